"""Outgoing HTTP: decides whether a failed request is worth repeating, and quotes the server's error safely."""

import html
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from itertools import groupby

import httpx

from evaluator.errors import PermanentError, RetryableError
from evaluator.secrecy import hide_secrets
from evaluator.text import one_line

# Statuses that blame what was sent. Any other can end when a server recovers or a setting is
# corrected, and what waits for that must not be thrown away.
_ABOUT_THE_CONTENT = {400, 413, 414, 422, 431}
_LONGEST_PAUSE = 3600

_LONGEST = 300
_CUT_VALUE = re.compile(r"[\d\s()+/.-]*\S{0,80}\Z")
# Shorter runs of characters are often shared by chance, as in "is not a".
_LEAST_SHARED = 12
_GAP = "[…]"
_WORD = re.compile(r"[^\W_]+")
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nrt])")
_QUOTED = re.compile(r"""(?<!\w)(["'`])(.+?)\\*\1(?!\w)""")
_ID = re.compile(r"[0-9a-f]{32}")

_being_sent: ContextVar[object] = ContextVar("being_sent", default=None)


def new_client(timeout: float = 30) -> httpx.AsyncClient:
    # Left alone, httpx ignores the CAs that an administrator has installed.
    trusted = httpx.create_ssl_context()
    if "SSL_CERT_FILE" not in os.environ:
        trusted.load_default_certs()
    # A redirect would send trace text to a host that the user did not name.
    return httpx.AsyncClient(timeout=timeout, follow_redirects=False, verify=trusted)


@contextmanager
def reaching(name: str, url: str) -> Iterator[None]:
    """Names only the host, because the rest of a webhook's URL is a secret."""
    try:
        yield
    except httpx.RequestError as error:
        cause = sanitize_error(str(error)).rstrip(".") or type(error).__name__
        if "CERTIFICATE_VERIFY_FAILED" in cause and re.search("issuer|self.signed", cause):
            cause += ". To trust its CA, set EVALUATOR_TLS__CA_FILE"
        raise RetryableError(f"Cannot reach {name} at {httpx.URL(url).netloc.decode()}: {cause}.") from None


def check(response: httpx.Response, name: str) -> None:
    if response.is_success:
        return
    status = response.status_code
    message = f"{name} answered {status}: {_cause(response)}"
    if status in _ABOUT_THE_CONTENT:
        raise PermanentError(message, status=status)
    raise RetryableError(message, status=status, retry_after=retry_after(response.headers))


def retry_after(headers: Mapping[str, str]) -> float | None:
    header = headers.get("retry-after", "").strip()
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(header).astimezone(UTC) - datetime.now(UTC)).total_seconds()
        except ValueError:
            return None
    return min(seconds, _LONGEST_PAUSE) if seconds >= 0 else None


def _cause(response: httpx.Response) -> str:
    if response.is_redirect:
        return "a redirect, which is not followed. Set the final URL."
    text = response.text
    if "html" in response.headers.get("content-type", ""):
        text = ""
    with suppress(ValueError, AttributeError):
        body = response.json()
        text = " ".join(str(body[key]) for key in ("message", "error") if body.get(key)) or text
    return sanitize_error(text.strip() or response.reason_phrase, _sent(response.request))


def _sent(request: httpx.Request) -> bytes | None:
    try:
        return request.content
    except httpx.RequestNotRead:
        return None


@contextmanager
def sending(content: object) -> Iterator[None]:
    """Tells `sanitize_error` what is being sent, for callers that have no access to the request."""
    token = _being_sent.set(content)
    try:
        yield
    finally:
        _being_sent.reset(token)


def sanitize_error(text: str, sent: object = None) -> str:
    """Shortens another server's error to one line, without secrets or text that it repeats from `sent`."""
    if len(text := hide_secrets(text[: 20 * _LONGEST], is_ours=False)) > _LONGEST:
        # Redaction would not recognise half an address or number.
        text = _CUT_VALUE.sub("", text[:_LONGEST]) + "…"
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
