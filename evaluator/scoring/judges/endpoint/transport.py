"""Sends requests to the endpoint. It keeps to the rate limits, and retries what may pass in a moment."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any, cast
from urllib.parse import urlsplit

import openai
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from evaluator import http
from evaluator.errors import RetryableError
from evaluator.scoring.judges.endpoint.errors import RejectedError, ThrottledError, not_the_api
from evaluator.scoring.judges.endpoint.limiter import ConcurrencyLimiter
from evaluator.scoring.judges.endpoint.replies import token_counts
from evaluator.scoring.judges.ledger import Ledger
from evaluator.settings import JudgeSettings

log = logging.getLogger(__name__)

Body = dict[str, Any]

_OPENAI = "https://api.openai.com/v1"
_ATTEMPTS, _ATTEMPTS_IF_THROTTLED = 4, 12
_MAX_RETRY_AFTER, _LOGGED_PAUSE = 120, 10
_BACKOFF = wait_exponential(multiplier=0.5, max=20)
_HINTS = {
    "key": " Check EVALUATOR_JUDGE__API_KEY.",
    "model": " Check EVALUATOR_JUDGE__MODEL, and EVALUATOR_JUDGE__BASE_URL, which usually ends in /v1.",
}


class Transport:
    def __init__(self, settings: JudgeSettings, ledger: Ledger) -> None:
        self._settings, self.base_url = settings, settings.base_url or _OPENAI
        self.limiter = ConcurrencyLimiter(settings.concurrency, settings.timeout_seconds)
        self._requests = ledger.rate_limit(f"requests:{settings.model}", settings.requests_per_minute)
        self._tokens = ledger.rate_limit(f"tokens:{settings.model}", settings.tokens_per_minute)
        # Servers without keys still need the client to have one.
        key = settings.api_key.get_secret_value() if settings.api_key else "none"
        headers = {name: value.get_secret_value() for name, value in settings.headers.items()}
        self._secrets = [secret for secret in (key, *headers.values()) if len(secret) > 4]
        self._client = openai.AsyncOpenAI(
            base_url=self.base_url,
            api_key=key,
            default_headers=headers | ({"api-key": key} if settings.api_version else {}),
            default_query={"api-version": settings.api_version} if settings.api_version else None,
            timeout=settings.timeout_seconds,
            max_retries=0,
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )

    async def post(
        self, path: str, build: Callable[[], Body], tokens: int, attempts: int = _ATTEMPTS
    ) -> Body:
        """Raises RejectedError if the server blames the request. Throttling does not count among the `attempts`."""
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(RetryableError),
            wait=_wait,
            stop=partial(_should_stop, attempts),
            before_sleep=self._pause_others,
            reraise=True,
        )
        return await retrying(self._attempt, path, build, tokens)

    def describe(self, rejection: RejectedError) -> str:
        cause = rejection.message
        for secret in self._secrets:
            cause = cause.replace(secret, "***")
        return f"The judge answered {rejection.status}: {http.sanitize_error(cause)}"

    def _pause_others(self, state: RetryCallState) -> None:
        error, wait = _error_of(state), state.upcoming_sleep
        if isinstance(error, ThrottledError) or error.retry_after:
            self._requests.pause(wait)
            if wait >= _LOGGED_PAUSE:
                log.warning("Pausing the judge's calls for %.0f s. %s", wait, error)

    async def _attempt(self, path: str, build: Callable[[], Body], tokens: int) -> Body:
        timeout = self._settings.timeout_seconds
        async with self.limiter.slot():
            await self._tokens.take(tokens)
            await self._requests.take()
            # The timeout starts here, so waiting for our own limits never counts towards it.
            began = time.monotonic()
            try:
                async with asyncio.timeout(timeout):
                    # The client's typed methods are slow on large requests, and too strict about replies.
                    reply = await self._client.post(
                        path, body=build(), cast_to=bytes, options={"security": {"bearer_auth": True}}
                    )
                body = json.loads(reply)
            except (openai.APITimeoutError, TimeoutError):
                self.limiter.record_overload(began)
                raise RetryableError(
                    f"The judge took over EVALUATOR_JUDGE__TIMEOUT_SECONDS ({timeout:g})."
                ) from None
            except openai.APIConnectionError as error:
                host = urlsplit(self.base_url).netloc.rpartition("@")[2]
                raise RetryableError(
                    f"Cannot reach the judge at {host}: {error.__cause__ or error}"
                ) from None
            except openai.APIStatusError as error:
                raise self._status_error(error, began) from None
            except ValueError:
                raise not_the_api() from None
            if not isinstance(body, dict):
                raise not_the_api()
            read, written = token_counts(body, tokens)
            # Embeddings are not timed. They are so quick that any small delay would look like overload.
            if "choices" in body:
                # Writing a token takes far longer than reading one.
                self.limiter.record_success(began, work=50 + written + read / 20)
            await self._tokens.add(read + written - tokens)
            return body

    def _status_error(self, error: openai.APIStatusError, began: float) -> Exception:
        rejection = RejectedError(error.status_code, error.body or "")
        cause = rejection.cause
        if cause in ("too_long", "filtered", "request"):
            return rejection
        wait = http.retry_after(error.response.headers)
        wait = rejection.wait if wait is None else wait
        if (cause == "throttled" and (wait or 0) <= _MAX_RETRY_AFTER) or rejection.status in (503, 529):
            self.limiter.record_overload(began)
        message = self.describe(rejection) + _HINTS.get(cause, "")
        if cause == "throttled":
            return ThrottledError(message, wait, is_daily=rejection.names_a_daily_limit)
        return RetryableError(message, status=rejection.status, retry_after=wait)


def _wait(state: RetryCallState) -> float:
    wait = _error_of(state).retry_after
    return _BACKOFF(state) if wait is None else wait


def _should_stop(attempts: int, state: RetryCallState) -> bool:
    error = _error_of(state)
    if state.upcoming_sleep > _MAX_RETRY_AFTER:
        return True
    if isinstance(error, ThrottledError):
        return state.attempt_number >= _ATTEMPTS_IF_THROTTLED
    is_transient = error.status is None or error.status in (408, 409) or error.status >= 500
    return not is_transient or state.attempt_number >= attempts


def _error_of(state: RetryCallState) -> RetryableError:
    return cast(RetryableError, state.outcome and state.outcome.exception())
