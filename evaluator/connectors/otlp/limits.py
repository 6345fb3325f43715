"""Keeps a small request from filling the memory: decompresses it in pieces, and counts its values before parsing."""

import re
import zlib
from functools import cache
from itertools import islice
from typing import Any

from google.protobuf.message import DecodeError, Message

from evaluator.errors import PermanentError
from evaluator.model.span import LONGEST_VECTOR, vector_note

_PIECE = 2**14
_WINDOW_BITS = {"gzip": 16 + zlib.MAX_WBITS, "x-gzip": 16 + zlib.MAX_WBITS, "deflate": zlib.MAX_WBITS}

# Any body up to this size fits in memory once parsed, so ordinary batches skip the count.
_HARMLESS_BYTES = 2**20
# Real traces average more bytes than this per field.
_BYTES_PER_FIELD = 16
# What a span, an event or a link costs in memory, in fields.
_RECORD = 8
_FIXED_WIDTHS = {1: 8, 5: 4}
_DOUBLES = re.compile(rb"(?:\x0a\x09\x21.{8})++", re.DOTALL)
_JSON_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?|[\[{,]', re.DOTALL)
_JSON_VECTOR = re.compile(
    rb'"arrayValue":\s*\{\s*"values":\s*\[(?:\s*\{\s*"doubleValue":[^{}]*+\},?){%d,}+\s*\]\s*\}'
    % (LONGEST_VECTOR + 1)
)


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
    # The pieces are small, because zlib copies all remaining input at the end of each gzip member.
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


def expands_too_far() -> PermanentError:
    return PermanentError(
        "The body holds more values than can be unpacked at once. Send smaller batches, "
        "or raise EVALUATOR_MAX_BODY_BYTES.",
        status=413,
    )


def check_protobuf(body: bytes, request_type: type[Message], max_body_bytes: int) -> None:
    if len(body) <= _HARMLESS_BYTES:
        return
    try:
        _walk(body, request_type.DESCRIPTOR, max_body_bytes // _BYTES_PER_FIELD)
    except (IndexError, KeyError):
        raise DecodeError from None


def check_json(body: bytes, max_body_bytes: int) -> None:
    most = max_body_bytes // _BYTES_PER_FIELD
    # The quick count includes what is inside strings.
    may_exceed = len(body) > _HARMLESS_BYTES and sum(map(body.count, b'[{,"')) > most
    if may_exceed and next(islice(_JSON_TOKEN.finditer(body), most, None), None):
        raise expands_too_far()


def without_json_vectors(body: bytes) -> bytes:
    """Removes embeddings before parsing: they would not be stored, and protobuf parses them slowly."""
    return _JSON_VECTOR.sub(
        lambda vector: b'"stringValue":"%s"' % vector_note(vector[0].count(b"doubleValue")).encode(), body
    )


def _walk(body: bytes, root: Any, room: int) -> None:
    fields, at, end = _messages_in(root), 0, len(body)
    outer: list[tuple[dict[int, tuple[Any, int]], int]] = []
    while at < end or outer:
        if at >= end:
            if at > end:
                raise DecodeError
            fields, end = outer.pop()
            continue
        if (room := room - 1) < 0:
            raise expands_too_far()
        tag, at = _varint(body, at)
        if tag & 7 not in (0, 2):
            at += _FIXED_WIDTHS[tag & 7]
            continue
        length, at = _varint(body, at)
        if tag & 7 == 0:
            continue
        kind, cost = fields.get(tag >> 3, (None, 0))
        room -= cost
        if kind is None or (kind.name == "ArrayValue" and _DOUBLES.fullmatch(body, at, at + length)):
            at += length
        elif len(outer) > 200:
            raise DecodeError("MaxDepth")
        else:
            outer.append((fields, end))
            fields, end = _messages_in(kind), at + length


@cache
def _messages_in(descriptor: Any) -> dict[int, tuple[Any, int]]:
    """Maps each message field's number to its type and its fixed memory cost."""
    return {
        field.number: (kind, _RECORD if field.is_repeated and not kind.name.endswith("Value") else 0)
        for field in descriptor.fields
        if (kind := field.message_type)
    }


def _varint(body: bytes, at: int) -> tuple[int, int]:
    if (value := body[at]) < 128:
        return value, at + 1
    value &= 127
    for shift in range(7, 70, 7):
        at += 1
        value |= (body[at] & 127) << shift
        if body[at] < 128:
            return value, at + 1
    raise DecodeError
