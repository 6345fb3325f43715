"""Decompresses a body piece by piece, so that a small request cannot fill the memory."""

import zlib

from evaluator.errors import PermanentError

_PIECE = 2**14
_WINDOW_BITS = {"gzip": 16 + zlib.MAX_WBITS, "x-gzip": 16 + zlib.MAX_WBITS, "deflate": zlib.MAX_WBITS}


def too_large(limit: int) -> PermanentError:
    return PermanentError(
        f"The body is over {limit} bytes, uncompressed. Send smaller batches, or raise EVALUATOR_MAX_BODY_BYTES.",
        status=413,
    )


def decompress(body: bytes, encoding: str, limit: int) -> bytes:
    if encoding in ("", "identity"):
        return body
    if encoding not in _WINDOW_BITS:
        raise PermanentError(
            f"Content-Encoding {encoding!r} is not supported. Use gzip or deflate.", status=415
        )
    plain = bytearray()
    stream = zlib.decompressobj(_WINDOW_BITS[encoding])
    # In small pieces, because the end of each member copies all that follows it.
    for start in range(0, len(body), _PIECE):
        piece = body[start : start + _PIECE]
        while piece:
            if stream.eof:  # A gzip body can be several members in a row.
                stream = zlib.decompressobj(_WINDOW_BITS[encoding])
            try:
                plain += stream.decompress(piece, limit + 1 - len(plain))
            except zlib.error:
                raise PermanentError(f"The body is not valid {encoding} data.") from None
            if len(plain) > limit:
                raise too_large(limit)
            piece = stream.unused_data
    if body and not stream.eof:
        raise PermanentError(f"The {encoding} data ends too early.")
    return bytes(plain)
