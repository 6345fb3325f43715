"""Compares texts across the escaping and spacing that templates and serialisers add."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable

# This much of a fingerprint identifies a chunk in a prompt that shortened it.
OPENING = 48

# A shorter fingerprint occurs in other texts by chance.
DISTINCTIVE = 20

_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|[nrt])")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_ASCII_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())


def fingerprint(text: str) -> str:
    """The letters and digits of a text, in lower case."""
    if "\\" in text:
        text = _ESCAPE.sub(lambda match: chr(int(match[1] or match[2] or "20", 16)), text)
    # Most removed characters are ASCII, and deleting bytes is twenty times quicker than the pattern.
    encoded = html.unescape(text).encode(errors="ignore")
    text = encoded.translate(None, _ASCII_SIGNS).decode()
    return (text if text.isascii() else _NOT_ALPHANUMERIC.sub("", text)).lower()


def word_overlap(first: str, second: str) -> float:
    """The share of two texts' words that both have."""
    ours, theirs = (set(re.findall(r"\w+", text.lower())) for text in (first, second))
    return len(ours & theirs) / (len(ours | theirs) or 1)


class Finder:
    """Tells which of many keys a text holds, in one pass over it.

    Each key is indexed by a piece from each of its first positions, so a scan in strides meets one of them.
    """

    _PIECE, _STRIDE = 10, 6
    # For so few keys, one search each is quicker.
    _FEW = 30

    def __init__(self, keys: Iterable[str]) -> None:
        self._searched: list[str] = []
        self._filed: dict[str, list[tuple[str, int]]] = defaultdict(list)
        distinct = set(keys) - {""}
        for key in distinct:
            if len(distinct) <= self._FEW or len(key) < self._PIECE + self._STRIDE:
                self._searched.append(key)
                continue
            for offset in range(self._STRIDE):
                self._filed[key[offset : offset + self._PIECE]].append((key, offset))

    def found_in(self, text: str) -> set[str]:
        return {key for key in self._searched if key in text} | {
            key
            for at in range(0, len(text) if self._filed else 0, self._STRIDE)
            for key, offset in self._filed.get(text[at : at + self._PIECE], ())
            if at >= offset and text.startswith(key, at - offset)
        }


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
