"""Outgoing HTTP: one place that decides whether a failed request is worth repeating."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from evaluator.errors import PermanentError, RetryableError

# Statuses that blame what was sent. Any other can end when a server recovers or a setting is
# corrected, and what waits for that must not be thrown away.
_ABOUT_THE_CONTENT = {400, 413, 414, 422, 431}
_LONGEST_PAUSE = 3600


def new_client(timeout: float = 30) -> httpx.AsyncClient:
    # A redirect would send trace text to a host that the user did not name.
    return httpx.AsyncClient(timeout=timeout, follow_redirects=False)


@contextmanager
def reaching(name: str, url: str) -> Iterator[None]:
    """Names only the host, because the rest of a webhook's URL is a secret."""
    try:
        yield
    except httpx.RequestError as error:
        cause = str(error) or type(error).__name__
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
    return short_cause(text) or response.reason_phrase


def short_cause(text: str) -> str:
    """Another server's words, fit for one line of a log."""
    return " ".join("".join(char if char.isprintable() else " " for char in text[:300]).split())
