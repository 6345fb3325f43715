"""Reads text and JSON files as editors and shells save them."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import chardet

from evaluator.errors import PermanentError

# With all of its code pages to choose from, chardet takes many short German files for another language.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1254", "cp932", "gb18030", "mac_roman", "cp850"),
)


def read_bytes(path: Path) -> bytes:
    try:
        return sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    except OSError as error:
        raise PermanentError(f"Cannot read {path}: {error.strerror}.") from None


def decode_text(data: bytes) -> str:
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, prefer_superset=True)
    try:
        # chardet names no encoding for data with many control characters.
        return data.decode(found["encoding"] or "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        raise PermanentError("it is not text, or it is damaged. Save the file as UTF-8.") from None


def json_values(text: str, *, unique_keys: bool = False) -> Iterator[tuple[int, Any]]:
    """Yields each JSON value with the line that it starts on. The text can be one document, or one per line."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_without_doubles if unique_keys else None)
    position, line = 0, 1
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
                f"line {error.lineno}, column {error.colno} is not valid JSON: {_cause(error)}."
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
    before, found = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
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
