"""Reads a text through the light disguises that a language model also sees through."""

import base64
import codecs
import html
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0441\u0501\u0435\u043d\u04bb\u0456\u0458\u043a\u043c\u043e\u0440\u0455\u0442\u0443\u0445"
    "\u03b1\u03b2\u03b5\u03b7\u03b9\u03ba\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7\u0131\u0261",
    "abcdehhijkmopstyxabenikvoptuxig",
)
_DIGITS_AS_LETTERS = str.maketrans("013457@$", "oieastas")
_FIRST_TAG = 0xE0000
_TAGS = re.compile("[\U000e0020-\U000e007e]+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_TOKEN = re.compile(r"[^\W_]+|[:,]")
_SIGN_IN_WORD = re.compile(r"(?<=[a-z])[013457@$]|[013457@$](?=[a-z])")
_WORD_WITH_SIGNS = re.compile(r"[a-z013457@$]+")
_SPELT_OUT = re.compile(r" [a-z] [a-z] [a-z] [a-z] [a-z] ")
_BASE64 = re.compile(r"(?<![\w+/-])[A-Za-z0-9+/_-]{20,}")
_ESCAPE = re.compile(r"\\(?:u00|x)([0-7][0-9a-fA-F])")


def words_of(text: str) -> str:
    """In lower case and plain letters. Each word, comma and colon stands between single spaces."""
    if not text.isascii():
        text = _NOT_ASCII.sub(_plain, unicodedata.normalize("NFKD", text).casefold())
    text = text.lower().replace("'", "").replace("*", "")
    if _SIGN_IN_WORD.search(text):
        text = _WORD_WITH_SIGNS.sub(_lettered, text)
    return f" {' '.join(_TOKEN.findall(text))} "


def is_spelt_out(words: str) -> bool:
    return _SPELT_OUT.search(words) is not None


def turned(text: str) -> tuple[str, str]:
    """In ROT13, and backwards. Each undoes itself."""
    return codecs.encode(text, "rot13"), text[::-1]


def revealed(text: str) -> str:
    """Unicode's tag characters are an invisible copy of ASCII."""
    return _TAGS.sub(lambda tags: "".join(chr(ord(tag) - _FIRST_TAG) for tag in tags[0]), text)


def decodings(text: str, *, may_be_turned: bool) -> Iterator[str]:
    """What else the text says, once an encoding in it is undone."""
    if may_be_turned:
        yield from turned(text)
    if not text.isascii():
        yield from map(revealed, _TAGS.findall(text))
    if "&#" in text or "%" in text or "\\" in text:
        # A character reference with thousands of digits is too much for `int`.
        with suppress(ValueError):
            plain = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), unquote(html.unescape(text)))
            if plain != text:
                yield plain
    for run in _BASE64.findall(text):
        with suppress(ValueError):
            yield bytes.fromhex(run).decode()
        with suppress(ValueError):
            yield base64.urlsafe_b64decode(run + "==").decode()


def _plain(match: re.Match[str]) -> str:
    """Accents and invisible characters go, and so does a curly apostrophe."""
    character = match[0]
    is_noise = character == "\u2019" or unicodedata.category(character) in ("Mn", "Cf")
    return "" if is_noise else character.translate(_LOOKALIKES)


def _lettered(word: re.Match[str]) -> str:
    return word[0] if word[0].isdigit() else word[0].translate(_DIGITS_AS_LETTERS)
