"""Reads text and JSON files as editors and shells save them."""

import codecs
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evaluator.errors import PermanentError


def read_bytes(path: Path) -> bytes:
    try:
        return sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    except OSError as error:
        raise PermanentError(f"Cannot read {path}: {error.strerror}.") from None


def decode_text(data: bytes) -> str:
    """UTF-8, or the UTF-16 that PowerShell writes."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.removeprefix(codecs.BOM_UTF8)[: error.start].count(b"\n") + 1
        raise PermanentError(f"line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value in a text, with the line it starts on: one document, or one per line."""
    decoder = json.JSONDecoder(strict=False)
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
                f"line {error.lineno}, column {error.colno} is not valid JSON: {error.msg}."
            ) from None
        except (RecursionError, ValueError):
            raise PermanentError(f"line {line} is nested too deeply or holds too long a number.") from None
        yield line, value
        line += text.count("\n", position, end)
        position = end
