"""The secrets of this process, and how they are kept out of messages."""

import html
import json
import re
from collections.abc import Iterable, Mapping
from os.path import commonprefix
from urllib.parse import quote, quote_plus, unquote

MASK = "***"
_SHORTEST = 3
# A long secret is recognised by this many characters, so that it is hidden even when truncated.
_PREFIX_LENGTH = 16
_URL_USER = re.compile(r"(?<=://)[^\s/]*:[^\s/]*(?=@)")

_secrets: list[str] = []


def set_secrets(secrets: Iterable[str]) -> None:
    """Replaces the secrets that were set before."""
    forms = {form for secret in secrets if len(secret) >= _SHORTEST for form in _forms(secret)}
    _secrets[:] = filter(None, forms)


def hide_secrets(text: str, *, is_ours: bool = True) -> str:
    """Masks the secrets, and the user and password in any URL.

    In our own sentences, a password that is an ordinary word stays, because a reader could guess it from the gap.
    """
    text = replace_even_if_cut(text, {secret: MASK for secret in _secrets if not _is_ordinary(secret)})
    for secret in () if is_ours else filter(_is_ordinary, _secrets):
        text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", MASK, text)
    return _URL_USER.sub(MASK, text)


def replace_even_if_cut(text: str, substitutes: Mapping[str, str]) -> str:
    """Also replaces truncated matches. It finds all matches first, because two may start alike or overlap."""
    found = []
    for unwanted, substitute in substitutes.items():
        start = -1
        while (start := text.find(unwanted[:_PREFIX_LENGTH], start + 1)) >= 0:
            length = len(commonprefix([text[start : start + len(unwanted)], unwanted]))  # noqa: RUF071 (not paths)
            found.append((start, -length, substitute))
    parts, done = [], 0
    for start, minus_length, substitute in sorted(found):
        if start >= done:
            parts += [text[done:start], substitute]
        done = max(done, start - minus_length)
    return "".join([*parts, text[done:]])


def _is_ordinary(secret: str) -> bool:
    return len(secret) < 6 or (secret.isalpha() and len(secret) < 12)


def _forms(secret: str) -> set[str]:
    """The secret as it is, and escaped in the ways that servers and libraries quote it."""
    in_json = json.dumps(secret)[1:-1]
    in_urls = {
        quote(secret, safe="", errors="replace"),
        quote_plus(secret, errors="replace"),
        unquote(secret),
    }
    return {secret, in_json, in_json.replace("/", "\\/"), repr(secret)[1:-1], html.escape(secret), *in_urls}
