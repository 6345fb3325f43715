"""The client for the endpoint. It keeps to the rate limits, adapts to the server's dialect, and retries."""

import asyncio
import json
import logging
import re
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from math import inf
from typing import Any, cast
from urllib.parse import urlsplit

import openai
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from evaluator import http
from evaluator.errors import JudgeError, PermanentError, RetryableError
from evaluator.model import Usage
from evaluator.scoring.judges.endpoint.dialect import Dialect, Prompt, estimate_tokens
from evaluator.scoring.judges.endpoint.errors import RejectedError
from evaluator.scoring.judges.endpoint.replies import Reply
from evaluator.scoring.judges.ledger import Ledger, MemoryLedger
from evaluator.settings import JudgeSettings

log = logging.getLogger(__name__)

_OPENAI = "https://api.openai.com/v1"
_MAX_ATTEMPTS, _MAX_ATTEMPTS_IF_RATE_LIMITED = 4, 12
_MAX_RETRY_AFTER = 120
_BACKOFF = wait_exponential(multiplier=0.5, max=20)
_MIN_REPLY_TOKENS = 400
_HINTS = {
    "key": " Check EVALUATOR_JUDGE__API_KEY.",
    "model": " Check EVALUATOR_JUDGE__MODEL, and EVALUATOR_JUDGE__BASE_URL, which usually ends in /v1.",
}

_INITIAL_CONCURRENCY = 4
# A call this much slower than the fastest one of its size may have been queued on the server.
_SLOW_FACTOR, _SLOW_SECONDS = 3, 0.25
# Overload needs most recent calls to be slow, because every hosted model has a few slow calls.
_RECENT_CALLS, _SLOW_CALLS_FOR_OVERLOAD = 8, 6


class ContextTooLongError(JudgeError):
    def __init__(self, tokens: int) -> None:
        super().__init__("too_long", f"The endpoint's context cannot hold a prompt of about {tokens} tokens.")
        self.tokens = tokens


class Endpoint:
    def __init__(self, settings: JudgeSettings, ledger: Ledger | None = None) -> None:
        if not settings.model:
            raise PermanentError(f"The {settings.kind} judge needs a model's name in EVALUATOR_JUDGE__MODEL.")
        if not (settings.base_url or settings.api_key):
            raise PermanentError(
                f"The {settings.kind} judge needs EVALUATOR_JUDGE__BASE_URL, or for OpenAI EVALUATOR_JUDGE__API_KEY."
            )
        self.settings, self.model, self.base_url = settings, settings.model, settings.base_url or _OPENAI
        self.dialect = Dialect()
        self._longest_prompt_read = 0
        self.limiter = ConcurrencyLimiter(settings.concurrency, settings.timeout_seconds)
        ledger = ledger or MemoryLedger()
        self._requests = ledger.rate_limit(f"requests:{self.model}", settings.requests_per_minute)
        self._tokens = ledger.rate_limit(f"tokens:{self.model}", settings.tokens_per_minute)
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

    async def chat(self, prompt: Prompt, spent: Usage) -> Reply:
        """Adds the call's cost to `spent`, even if the call then fails."""
        tokens = estimate_tokens(prompt.instructions + prompt.data)
        body = await self._ask(prompt, tokens, spent)
        reply, read = self._reply(body), _counts(body).get("prompt_tokens", 0)
        if self._may_be_truncated(read):
            padded = replace(prompt, data=prompt.data + " pad" * 200, max_tokens=16)
            probed = _counts(await self._ask(padded, tokens, spent)).get("prompt_tokens", 0)
            if 0 < probed < read + 100:
                raise ContextTooLongError(read)
            read = probed
        self._longest_prompt_read = max(self._longest_prompt_read, read)
        return reply

    def _may_be_truncated(self, read: int) -> bool:
        """Ollama silently truncates long prompts. The sign is a count near a power of two that padding cannot raise."""
        return read > self._longest_prompt_read and any(abs(read - 2**power) <= 16 for power in range(10, 18))

    async def _ask(self, prompt: Prompt, tokens: int, spent: Usage) -> dict[str, Any]:
        used = self.dialect

        async def send() -> bytes:
            nonlocal used
            # The dialect is read only now, because another call may have corrected it while this one waited.
            used = self.dialect
            return await self._post("/chat/completions", {"model": self.model, **used.body(prompt)})

        while True:
            try:
                body = await self._call(send, tokens)
            except RejectedError as rejection:
                max_tokens = min(prompt.max_tokens, used.max_tokens_cap)
                if rejection.includes_reply_tokens and used.max_tokens_key and max_tokens > _MIN_REPLY_TOKENS:
                    # The lower limit is not stored in the dialect, because a shorter prompt allows a longer reply.
                    prompt = replace(prompt, max_tokens=max(max_tokens * 2 // 3, _MIN_REPLY_TOKENS))
                else:
                    self._correct_dialect(used, prompt, rejection, tokens)
                continue
            if "choices" in body:
                spent.add(self._usage(body, tokens, self.settings.prompt_price))
            return body

    async def embed(self, model: str, texts: Sequence[str], spent: Usage) -> list[list[float]]:
        tokens = estimate_tokens("".join(texts))
        request = {"model": model, "input": list(texts), "encoding_format": "float"}
        try:
            body = await self._call(lambda: self._post("/embeddings", request), tokens)
        except RejectedError as rejection:
            raise JudgeError("embedding_failed", self._describe(rejection)) from None
        try:
            rows = sorted(body["data"], key=lambda row: row.get("index") or 0)
            vectors = [
                [float(value) for value in row["embedding"]] for row, _ in zip(rows, texts, strict=True)
            ]
        except (AttributeError, KeyError, TypeError, ValueError):
            raise self._not_the_api() from None
        spent.add(self._usage(body, tokens, self.settings.embedding_price))
        return vectors

    async def _post(self, path: str, request: dict[str, Any]) -> bytes:
        """Bypasses the client's typed methods, which are slow on large requests and too strict about replies."""
        return await self._client.post(
            path, body=request, cast_to=bytes, options={"security": {"bearer_auth": True}}
        )

    async def _call(self, send: Callable[[], Awaitable[bytes]], tokens: int) -> dict[str, Any]:
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(RetryableError),
            wait=self._back_off,
            stop=_should_stop,
            reraise=True,
        )
        return await retrying(self._attempt, send, tokens)

    def _back_off(self, state: RetryCallState) -> float:
        """Returns the wait before the next attempt. If the server asked us to slow down, all calls wait."""
        error = _error_of(state)
        wait = _BACKOFF(state) if error.retry_after is None else error.retry_after
        if _is_rate_limited(error) or error.retry_after:
            self._requests.pause(wait)
        return wait

    async def _attempt(self, send: Callable[[], Awaitable[bytes]], tokens: int) -> dict[str, Any]:
        async with self.limiter.slot():
            await self._tokens.take(tokens)
            await self._requests.take()
            # The timeout starts here, so waiting for our own limits never counts towards it.
            began = time.monotonic()
            try:
                async with asyncio.timeout(self.settings.timeout_seconds):
                    body = json.loads(await send())
            except (openai.APITimeoutError, TimeoutError):
                self.limiter.record_overload(began)
                raise RetryableError(
                    f"The judge took over EVALUATOR_JUDGE__TIMEOUT_SECONDS ({self.settings.timeout_seconds:g})."
                ) from None
            except openai.APIConnectionError as error:
                host = urlsplit(self.base_url).netloc.rpartition("@")[2]
                raise RetryableError(
                    f"Cannot reach the judge at {host}: {error.__cause__ or error}"
                ) from None
            except openai.APIStatusError as error:
                raise self._status_error(error, began) from None
            except ValueError:
                raise self._not_the_api() from None
            if not isinstance(body, dict):
                raise self._not_the_api()
            usage = self._usage(body, tokens, 0)
            # Embeddings are not timed. They are so quick that any small delay would look like overload.
            if "choices" in body:
                # Writing a token takes far longer than reading one.
                self.limiter.record_success(
                    began, work=50 + usage.completion_tokens + usage.prompt_tokens / 20
                )
            await self._tokens.add(usage.prompt_tokens + usage.completion_tokens - tokens)
            return body

    def _status_error(self, error: openai.APIStatusError, began: float) -> Exception:
        rejection = RejectedError(error.status_code, error.body or "")
        cause = rejection.cause
        if cause in ("too_long", "filtered", "request"):
            return rejection
        # A gateway may pass throttling on under another status.
        status = 429 if cause == "throttled" else rejection.status
        if status in (429, 503, 529):
            self.limiter.record_overload(began)
        wait = http.retry_after(error.response.headers)
        return RetryableError(
            self._describe(rejection) + _HINTS.get(cause, ""), status=status, retry_after=wait
        )

    def _correct_dialect(self, used: Dialect, prompt: Prompt, rejection: RejectedError, tokens: int) -> None:
        if rejection.cause == "filtered":
            raise JudgeError("content_filter", "The endpoint's content filter refused this trace's text.")
        if rejection.cause == "too_long":
            raise ContextTooLongError(tokens)
        if (corrected := used.corrected(prompt, rejection.body)) is None:
            raise JudgeError("request_refused", self._describe(rejection))
        if self.dialect == used:
            log.info("Adjusting to the judge's endpoint. %s", self._describe(rejection))
            self.dialect = corrected

    def _reply(self, body: dict[str, Any]) -> Reply:
        try:
            choice = body["choices"][0]
            message = choice.get("message") or {}
            if choice.get("finish_reason") == "content_filter" or message.get("refusal"):
                raise JudgeError("content_filter", "The endpoint refused to judge this trace's text.")
            content = message.get("content") or ""
            if isinstance(content, list):
                content = "".join(part.get("text") or "" for part in content)
            digits = [
                {option["token"]: option["logprob"] for option in [*(token.get("top_logprobs") or []), token]}
                for token in (choice.get("logprobs") or {}).get("content") or []
                if re.fullmatch(r"\W*\d\W*", token["token"])
            ]
            return Reply(text=content, is_cut=choice.get("finish_reason") == "length", digits=digits)
        except (AttributeError, IndexError, KeyError, TypeError, ValueError):
            raise self._not_the_api() from None

    def _usage(self, body: dict[str, Any], estimate: int, price: float) -> Usage:
        counts = _counts(body)
        # If the server reports no counts, the estimates are used, so that the budget still applies.
        read = counts.get("prompt_tokens") or estimate
        written = counts.get(
            "completion_tokens", estimate_tokens(str(body["choices"])) if "choices" in body else 0
        )
        cost = (read * price + written * self.settings.completion_price) / 1e6
        return Usage(calls=1, prompt_tokens=read, completion_tokens=written, cost=cost)

    def _describe(self, rejection: RejectedError) -> str:
        body = rejection.body
        cause = str(body.get("message") or body if isinstance(body, dict) else body)
        for secret in self._secrets:
            cause = cause.replace(secret, "***")
        return f"The judge answered {rejection.status}: {http.sanitize_error(cause)}"

    def _not_the_api(self) -> RetryableError:
        return RetryableError(
            "The judge's reply is not that of an OpenAI-compatible API. Check EVALUATOR_JUDGE__BASE_URL."
        )


def _should_stop(state: RetryCallState) -> bool:
    error = _error_of(state)
    if state.upcoming_sleep > _MAX_RETRY_AFTER:
        return True
    if _is_rate_limited(error):
        return state.attempt_number >= _MAX_ATTEMPTS_IF_RATE_LIMITED
    is_transient = error.status is None or error.status in (408, 409) or error.status >= 500
    return not is_transient or state.attempt_number >= _MAX_ATTEMPTS


def _is_rate_limited(error: RetryableError) -> bool:
    # A spent quota is also a 429, but it does not pass in a few seconds.
    return error.status == 429 and "quota" not in str(error).lower()


def _error_of(state: RetryCallState) -> RetryableError:
    return cast(RetryableError, state.outcome and state.outcome.exception())


def _counts(body: dict[str, Any]) -> dict[str, int]:
    """The server's own token counts, if it gives any."""
    counts = body.get("usage")
    return {key: n for key, n in counts.items() if isinstance(n, int)} if isinstance(counts, dict) else {}


class ConcurrencyLimiter:
    """Finds how many concurrent calls the endpoint can take, by additive increase and multiplicative decrease."""

    def __init__(self, maximum: int, timeout: float) -> None:
        self._maximum, self._timeout = maximum, timeout
        self.limit = float(min(_INITIAL_CONCURRENCY, maximum))
        self._running = 0
        self._has_backed_off = False
        self._backed_off_at = 0.0
        self._best_pace = self._quickest = inf
        self._were_slow: deque[bool] = deque(maxlen=_RECENT_CALLS)
        self._changed = asyncio.Condition()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._changed:
            await self._changed.wait_for(lambda: self._running < int(self.limit))
            self._running += 1
        try:
            yield
        finally:
            self._running -= 1
            async with self._changed:
                self._changed.notify(max(1, int(self.limit) - self._running))

    def record_success(self, began: float, work: float) -> None:
        """Adjusts the limit after a successful call. `work` is the call's size, in any consistent unit."""
        seconds = time.monotonic() - began
        # The best times decay slowly, so that one lucky call does not set the baseline for ever.
        self._best_pace = min(self._best_pace * 1.002, seconds / work)
        self._quickest = min(self._quickest * 1.002, seconds)
        # Where most of a call's time is fixed, a small call is no quicker than a large one.
        is_slow = seconds > _SLOW_FACTOR * max(self._best_pace * work, self._quickest) + _SLOW_SECONDS
        self._were_slow.append(is_slow)
        if seconds > self._timeout / 2 or (is_slow and sum(self._were_slow) >= _SLOW_CALLS_FOR_OVERLOAD):
            self.record_overload(began, factor=0.7)
        elif not is_slow and self._running >= int(self.limit):
            self.limit = min(self._maximum, self.limit + (1 / self.limit if self._has_backed_off else 1))

    def record_overload(self, began: float, factor: float = 0.5) -> None:
        # Calls that began before the last decrease say nothing about the new limit.
        if began >= self._backed_off_at:
            self.limit = max(1, self.limit * factor)
            self._has_backed_off, self._backed_off_at = True, time.monotonic()
