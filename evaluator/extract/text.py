"""Compares texts across the escaping and spacing that templates and serialisers add."""

import html
import re

_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|[nrt])")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def fingerprint(text: str) -> str:
    """The letters and digits of a text, in lower case."""
    if "\\" in text:
        text = _ESCAPE.sub(lambda match: chr(int(match[1] or match[2] or "20", 16)), text)
    return _NOT_ALPHANUMERIC.sub("", html.unescape(text)).lower()


def leading_part(text: str, length: int) -> str:
    """The start of a text that makes up `length` characters of its fingerprint."""
    for index, character in enumerate(text):
        length -= character.isalnum()
        if length <= 0:
            return text[: index + 1]
    return text


def shared_start(first: str, second: str) -> int:
    differences = (index for index, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1])
    return next(differences, min(len(first), len(second)))
