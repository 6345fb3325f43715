"""Reads text and JSON files as editors and shells save them."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evaluator.errors import PermanentError

_LETTER = r"[^\W\d_ªº²³¹¼½¾]"
_SIGNS_OF_ANOTHER_ENCODING = re.compile(
    "|".join(
        [
            # Undefined bytes, and what Mac Roman, DOS, Turkish and Central European letters turn into.
            r"[\ufffd\x00ŠšŽžŸýÝþÞðÐƒˆ˜¤¦¨¬¯¸]",
            r"[ìù][a-z]|õ(?!e)|[a-zß-ÿ][À-ÖØ-Þ]",
            rf"{_LETTER}[‚„†‡‰‹›”¡¢£¥§©±³¹¼½¾¿]{_LETTER}|[a-z]{{2}}[‚¹]|[a-z][a-ln-z]³",
            # Other scripts come out as runs of accented letters and symbols.
            r"[À-ÿ]{3}|[¡-ÿ]{4}",
            # UTF-8 that was joined with something else, or cut off.
            r"[ÂÃ][^\x00-\x7fÀ-ÿ]|â€|â‚|ï»¿|[ÂÃâ]\Z",
        ]
    )
)


def read_bytes(path: Path) -> bytes:
    try:
        return sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    except OSError as error:
        raise PermanentError(f"Cannot read {path}: {error.strerror}.") from None


def decode_text(data: bytes) -> str:
    """UTF-8, the UTF-16 that PowerShell and Excel write, or Windows-1252 where that is evident."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and (text := western_text(data)):
            return text
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        name = encoding.removesuffix("-sig").upper()
        raise PermanentError(f"line {line} is not {name} text. Save the file as UTF-8.") from None


def json_values(text: str, *, unique_keys: bool = False) -> Iterator[tuple[int, Any]]:
    """Each JSON value in a text, with the line it starts on: one document, or one per line."""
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
    """The parser says what it expected. For the usual slips, what it found helps more."""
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


def western_text(data: bytes) -> str | None:
    text = data.decode("cp1252", "replace")
    return None if _SIGNS_OF_ANOTHER_ENCODING.search(text) else text
