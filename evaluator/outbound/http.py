"""Outgoing HTTP: one place that decides whether a failed request is worth repeating."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from evaluator.errors import PermanentError, RetryableError
from evaluator.outbound.echoes import short_cause

# Statuses that blame what was sent. Any other can end when a server recovers or a setting is
# corrected, and what waits for that must not be thrown away.
_ABOUT_THE_CONTENT = {400, 413, 414, 422, 431}
_LONGEST_PAUSE = 3600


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
        cause = short_cause(str(error)).rstrip(".") or type(error).__name__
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
    return short_cause(text.strip() or response.reason_phrase, _sent(response.request))


def _sent(request: httpx.Request) -> bytes | None:
    try:
        return request.content
    except httpx.RequestNotRead:
        return None
