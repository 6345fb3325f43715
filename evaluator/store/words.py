"""Splits text into the words that a search matches, whatever their case, accents or script."""

import re
import unicodedata

# Thai, Lao, Burmese, Khmer, kana and Han put no space between words, so each character counts as one.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_TERM = re.compile(r'"([^"]+)"|(\S+)')
_LONGEST_INDEXED = 40


def searchable(text: str) -> str:
    """The words, each after one space. A term matches where it is a part of this, so at a word's start."""
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return " " + " ".join(_WORD.findall(folded))


def indexed(text: str) -> set[str]:
    """Of a text that is searchable already."""
    return {word[:_LONGEST_INDEXED] for word in text.split()}


def terms(query: str) -> list[str]:
    """Words in quotes, or with no space between them, must follow each other."""
    found = (searchable(quoted or plain) for quoted, plain in _TERM.findall(query))
    return [term for term in found if term.strip()]
