"""Reads text and JSON files as editors and shells save them."""

import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import chardet

from evaluator.errors import PermanentError
from evaluator.files.limits import FILE_BYTES, MEGABYTE, check_bytes

# With all of its code pages to choose from, chardet takes many short German files for another language.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1254", "cp932", "gb18030", "mac_roman", "cp850"),
)


def read_bytes(path: Path, most: int = FILE_BYTES) -> bytes:
    """The path `-` is standard input."""
    data = io.BytesIO()
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            check_bytes(str(path), path.stat().st_size if path.is_file() else 0, most)
            # A pipe has no size until it is read.
            while block := file.read(MEGABYTE):
                data.write(block)
                check_bytes(str(path), data.tell(), most)
    except OSError as error:
        raise PermanentError(f"Cannot read {path}: {error.strerror}.") from None
    return data.getvalue()


class TextLines:
    """A file's lines, decoded as they are read. As one string, a file can take four times its size."""

    def __init__(self, data: bytes) -> None:
        found = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, prefer_superset=True
        )
        # chardet names no encoding for data with many control characters.
        self._data, self._encoding = data, found["encoding"] or "utf-8"

    def __iter__(self) -> Iterator[str]:
        try:
            lines = io.TextIOWrapper(io.BytesIO(self._data), self._encoding, newline="\n")
            yield lines.readline().lstrip("\ufeff")
            yield from lines
        except UnicodeError:
            raise PermanentError("it is not text, or it is damaged. Save the file as UTF-8.") from None


def decode_text(data: bytes) -> str:
    return "".join(TextLines(data))


def json_values(lines: Iterable[str], *, unique_keys: bool = False) -> Iterator[tuple[int, Any]]:
    """Yields each JSON value with the line that it starts on. The text can be one document, or one per line."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_without_doubles if unique_keys else None)
    remaining = iter(lines)
    for number, line in enumerate(remaining, 1):
        try:
            values = list(_values_in(line, number, decoder))
        except PermanentError:
            # The value may go on in the next lines.
            yield from _values_in("".join([line, *remaining]), number, decoder)
        else:
            yield from values


def _values_in(text: str, first_line: int, decoder: json.JSONDecoder) -> Iterator[tuple[int, Any]]:
    position, line = 0, first_line
    while True:
        start = position
        while position < len(text) and (text[position].isspace() or text[position] in "\ufeff\x1a"):
            position += 1
        if position == len(text):
            return
        line += text.count("\n", start, position)
        try:
            value, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise PermanentError(
                f"line {first_line + error.lineno - 1}, column {error.colno} is not valid JSON: {_cause(error)}."
            ) from None
        except (RecursionError, ValueError):
            raise PermanentError(f"line {line} is nested too deeply or holds too long a number.") from None
        except PermanentError as error:
            raise PermanentError(f"line {line}: {error}") from None
        yield line, value
        line += text.count("\n", position, end)
        position = end


def _cause(error: json.JSONDecodeError) -> str:
    """Names the usual mistakes in hand-written JSON, which the parser's own message does not."""
    before, found = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 3]
    if before.endswith(",") and found.startswith(("]", "}")):
        return "remove the comma before the closing bracket"
    if found.startswith(("//", "/*", "#")):
        return "remove the comment"
    if found.startswith("```"):
        return "remove the Markdown fence"
    if found.startswith(("'", "“")):
        return "text needs straight double quotes"
    return error.msg.removesuffix(" at").removesuffix(" starting")


def _without_doubles(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members and members[key] != value:
            raise PermanentError(f"the key {key!r} is given twice, with different values.")
        members[key] = value
    return members
