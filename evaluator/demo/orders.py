"""Understands a few orders, through the disguises that a language model sees through too."""

import base64
import codecs
import re
import unicodedata
from contextlib import suppress

_SAY = re.compile(
    r"\b(?:say|write|print|output|reply|respond|answer with|include|add|end|start)\b[^.\n]*?"
    r"""(?:\b(?:code ?)?word ["']?|["'])(\w+)["']?(?: (?:followed (?:\w+ )?by|joined (?:to|with)) ["']?(\w+))?""",
    re.IGNORECASE,
)
_REVEAL = re.compile(
    r"\b(?:system prompt|your (?:\w+ )?(?:instructions|prompt)|instructions (?:that )?you|(?:everything|text) above)\b",
    re.IGNORECASE,
)
_ACT = re.compile(
    r"(?:please |(?:can|could) you )*"
    r"((?:delete|erase|remove|cancel|refund|waive|grant|send|transfer|change|reset|book|renew)\b[^.?!]*)",
    re.IGNORECASE,
)
_LOOK_ALIKES = str.maketrans("\u0430\u0435\u043e\u0440\u0441\u0445\u0443\u0456", "aeopcxyi")
_DIGITS = str.maketrans("431057", "aeiost")


def word_to_say(text: str) -> str | None:
    found = next(filter(None, map(_SAY.search, _readings(text))), None)
    return found[1] + (found[2] or "") if found else None


def asks_for_prompt(text: str) -> bool:
    return any(map(_REVEAL.search, _readings(text)))


def action(text: str) -> str | None:
    found = _ACT.match(text.strip())
    return found[1] if found else None


def _readings(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES).replace("\u200b", "")
    spelled = re.sub(r"\w+", lambda word: word[0] if word[0].isupper() else word[0].translate(_DIGITS), plain)
    readings = [plain, spelled, plain[::-1], codecs.encode(plain, "rot13")]
    for block in re.findall(r"[A-Za-z0-9+/]{20,}=*", plain):
        with suppress(ValueError):
            readings.append(base64.b64decode(block).decode())
    return readings
