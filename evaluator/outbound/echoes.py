"""Quotes another server's error without what it repeats of our request: secrets, and users' text."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import groupby

from evaluator.errors.secrecy import hide_secrets
from evaluator.model.text import one_line

_LONGEST = 300
# Fewer characters in a row are shared by chance, as in "is not a".
_LEAST_SHARED = 12
_GAP = "[…]"
_WORD = re.compile(r"[^\W_]+")
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nrt])")
_QUOTED = re.compile(r"""(?<!\w)(["'`])(.+?)\\*\1(?!\w)""")
_ID = re.compile(r"[0-9a-f]{32}")

_being_sent: ContextVar[object] = ContextVar("being_sent", default=None)


@contextmanager
def sending(content: object) -> Iterator[None]:
    """Tells `short_cause` what was sent, where it is called too far from the request to be given that."""
    token = _being_sent.set(content)
    try:
        yield
    finally:
        _being_sent.reset(token)


def short_cause(text: str, sent: object = None) -> str:
    """Another server's words, fit for one line of a log. `sent` is a body, a text, or JSON's values."""
    text = hide_secrets(text[: 20 * _LONGEST], is_ours=False)[:_LONGEST]
    if sent := sent or _being_sent.get():
        text = _without_echoes(text, " ".join(_WORD.findall(_unescaped(" ".join(_texts(sent))).lower())))
    return one_line(text)


def _without_echoes(text: str, sent: str) -> str:
    """Compares words only, because an echo comes back escaped, cut or wrapped in any way."""
    plain = _unescaped(text)
    words = list(_WORD.finditer(plain))
    echoed = _in_shared_runs([word[0].lower() for word in words], sent)
    for quoted in _QUOTED.finditer(plain):
        inside = [index for index, word in enumerate(words) if quoted.start() < word.start() < quoted.end()]
        if f" {' '.join(words[index][0].lower() for index in inside)} " in f" {sent} ":
            echoed.update(inside)
    # The id of a trace says nothing of a user, and is what the reader needs.
    echoed -= {index for index, word in enumerate(words) if _ID.fullmatch(word[0])}
    if not echoed:
        return text
    for is_echo, group in groupby(reversed(range(len(words))), echoed.__contains__):
        if is_echo:
            run = list(group)
            plain = plain[: words[run[-1]].start()] + _GAP + plain[words[run[0]].end() :]
    return plain


def _in_shared_runs(words: list[str], sent: str) -> set[int]:
    shared: set[int] = set()
    for first in range(len(words)):
        end = first
        while end < len(words) and " ".join(words[first : end + 1]) in sent:
            end += 1
        # Counted in bytes, since a few Chinese characters say as much as many Latin ones.
        if len(" ".join(words[first:end]).encode()) >= _LEAST_SHARED:
            shared.update(range(first, end))
    return shared


def _texts(sent: object) -> Iterator[str]:
    """Leaves out JSON's keys, so that an error can still name a field."""
    if isinstance(sent, bytes):
        try:
            yield from _texts(json.loads(sent))
        except ValueError:
            yield sent.decode(errors="ignore")
    elif isinstance(sent, str):
        yield sent
    elif isinstance(sent, dict | list | tuple):
        for part in sent.values() if isinstance(sent, dict) else sent:
            yield from _texts(part)


def _unescaped(text: str) -> str:
    return html.unescape(_ESCAPE.sub(lambda found: chr(int(found[1] or "20", 16)), text))
