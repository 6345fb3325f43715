"""Makes one call to the endpoint: within its limits, in its dialect, and again if it is busy."""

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
from typing import Any
from urllib.parse import urlsplit

import openai

from evaluator import http
from evaluator.errors import JudgeError, PermanentError, RetryableError
from evaluator.model import Usage
from evaluator.scoring.judges.endpoint.dialect import Dialect, Prompt, estimate_tokens
from evaluator.scoring.judges.endpoint.errors import RefusedError
from evaluator.scoring.judges.endpoint.replies import Reply
from evaluator.scoring.judges.ledger import Ledger, MemoryLedger
from evaluator.settings import JudgeSettings

log = logging.getLogger(__name__)

_OPENAI = "https://api.openai.com/v1"
_TRIES, _TRIES_WHEN_LIMITED = 4, 12
_LEAST_ROOM = 400
_HINTS = {
    "key": " Check EVALUATOR_JUDGE__API_KEY.",
    "model": " Check EVALUATOR_JUDGE__MODEL, and EVALUATOR_JUDGE__BASE_URL, which usually ends in /v1.",
}

_START = 4
# A call this much slower than the best, for its size, may have been queueing on the server.
_SLOW_FACTOR, _SLOW_SECONDS = 3, 0.25
# A queue delays nearly every call. A few slow ones are the tail that any hosted model has.
_LATEST, _SLOW_OF_LATEST = 8, 6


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
        self._most_read = 0
        self.throttle = Throttle(settings.concurrency, settings.timeout_seconds)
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
        """Adds what it costs to `spent`, even if it then fails."""
        tokens = estimate_tokens(prompt.instructions + prompt.data)
        body = await self._ask(prompt, tokens, spent)
        reply, read = self._reply(body), _counts(body).get("prompt_tokens", 0)
        if self._looks_cut(read):
            padded = replace(prompt, data=prompt.data + " pad" * 200, room=16)
            probed = _counts(await self._ask(padded, tokens, spent)).get("prompt_tokens", 0)
            if 0 < probed < read + 100:
                raise ContextTooLongError(read)
            read = probed
        self._most_read = max(self._most_read, read)
        return reply

    def _looks_cut(self, read: int) -> bool:
        """Ollama drops what does not fit without a word. It shows as a round count that padding does not raise."""
        return read > self._most_read and any(abs(read - 2**power) <= 16 for power in range(10, 18))

    async def _ask(self, prompt: Prompt, tokens: int, spent: Usage) -> dict[str, Any]:
        used = self.dialect

        async def send() -> bytes:
            nonlocal used
            # Read only now: other calls may have learned something while this one waited.
            used = self.dialect
            return await self._post("/chat/completions", {"model": self.model, **used.body(prompt)})

        while True:
            try:
                body = await self._call(send, tokens)
            except RefusedError as refusal:
                room = min(prompt.room, used.most_room)
                if refusal.counts_reply_room and used.room_key and room > _LEAST_ROOM:
                    # Not remembered: a shorter prompt leaves more room.
                    prompt = replace(prompt, room=max(room * 2 // 3, _LEAST_ROOM))
                else:
                    self._learn(used, prompt, refusal, tokens)
                continue
            if "choices" in body:
                spent.add(self._usage(body, tokens, self.settings.prompt_price))
            return body

    async def embed(self, model: str, texts: Sequence[str], spent: Usage) -> list[list[float]]:
        tokens = estimate_tokens("".join(texts))
        request = {"model": model, "input": list(texts), "encoding_format": "float"}
        try:
            body = await self._call(lambda: self._post("/embeddings", request), tokens)
        except RefusedError as refusal:
            raise JudgeError("embedding_failed", self._describe(refusal)) from None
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
        """The client's typed methods walk the whole request first, and expect more of a reply than servers give."""
        return await self._client.post(
            path, body=request, cast_to=bytes, options={"security": {"bearer_auth": True}}
        )

    async def _call(self, send: Callable[[], Awaitable[bytes]], tokens: int) -> dict[str, Any]:
        failures = 0
        while True:
            try:
                return await self._try(send, tokens)
            except RetryableError as error:
                failures += 1
                is_limited = error.status == 429 and "quota" not in str(error).lower()
                is_passing = is_limited or error.status in (None, 408, 409) or (error.status or 0) >= 500
                wait = error.retry_after if error.retry_after is not None else min(0.25 * 2**failures, 20)
                if is_limited or error.retry_after:
                    self._requests.pause(wait)
                if (
                    not is_passing
                    or wait > 120
                    or failures >= (_TRIES_WHEN_LIMITED if is_limited else _TRIES)
                ):
                    raise
                await asyncio.sleep(wait)

    async def _try(self, send: Callable[[], Awaitable[bytes]], tokens: int) -> dict[str, Any]:
        async with self.throttle.slot():
            await self._tokens.take(tokens)
            await self._requests.take()
            # The timeout starts here, so waiting for our own limits never counts towards it.
            began = time.monotonic()
            try:
                async with asyncio.timeout(self.settings.timeout_seconds):
                    body = json.loads(await send())
            except (openai.APITimeoutError, TimeoutError):
                self.throttle.overloaded(began)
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
            # An embedding is so quick that any hiccup, even our own, would look like a queue.
            if "choices" in body:
                # Writing a token takes far longer than reading one.
                self.throttle.answered(began, work=50 + usage.completion_tokens + usage.prompt_tokens / 20)
            await self._tokens.add(usage.prompt_tokens + usage.completion_tokens - tokens)
            return body

    def _status_error(self, error: openai.APIStatusError, began: float) -> Exception:
        refusal = RefusedError(error.status_code, error.body or "")
        cause = refusal.cause
        if cause in ("too_long", "filtered", "request"):
            return refusal
        # A gateway may pass throttling on under another status.
        status = 429 if cause == "throttled" else refusal.status
        if status in (429, 503, 529):
            self.throttle.overloaded(began)
        wait = http.retry_after(error.response.headers)
        return RetryableError(
            self._describe(refusal) + _HINTS.get(cause, ""), status=status, retry_after=wait
        )

    def _learn(self, used: Dialect, prompt: Prompt, refusal: RefusedError, tokens: int) -> None:
        if refusal.cause == "filtered":
            raise JudgeError("content_filter", "The endpoint's content filter refused this trace's text.")
        if refusal.cause == "too_long":
            raise ContextTooLongError(tokens)
        if (corrected := used.corrected(prompt, refusal.body)) is None:
            raise JudgeError("request_refused", self._describe(refusal))
        if self.dialect == used:
            log.info("Adjusting to the judge's endpoint. %s", self._describe(refusal))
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
        # A server that reports nothing must not escape the budget.
        read = counts.get("prompt_tokens") or estimate
        written = counts.get(
            "completion_tokens", estimate_tokens(str(body["choices"])) if "choices" in body else 0
        )
        cost = (read * price + written * self.settings.completion_price) / 1e6
        return Usage(calls=1, prompt_tokens=read, completion_tokens=written, cost=cost)

    def _describe(self, refusal: RefusedError) -> str:
        body = refusal.body
        cause = str(body.get("message") or body if isinstance(body, dict) else body)
        for secret in self._secrets:
            cause = cause.replace(secret, "***")
        return f"The judge answered {refusal.status}: {http.sanitize_error(cause)}"

    def _not_the_api(self) -> RetryableError:
        return RetryableError(
            "The judge's reply is not that of an OpenAI-compatible API. Check EVALUATOR_JUDGE__BASE_URL."
        )


def _counts(body: dict[str, Any]) -> dict[str, int]:
    """The server's own token counts, if it gives any."""
    counts = body.get("usage")
    return {key: n for key, n in counts.items() if isinstance(n, int)} if isinstance(counts, dict) else {}


class Throttle:
    def __init__(self, most: int, timeout: float) -> None:
        self._most, self._timeout = most, timeout
        self.limit = float(min(_START, most))
        self._running = 0
        self._has_backed_off = False
        self._backed_off_at = 0.0
        self._best_pace = self._quickest = inf
        self._were_slow: deque[bool] = deque(maxlen=_LATEST)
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

    def answered(self, began: float, work: float) -> None:
        """`work` is the call's size, in any one unit."""
        seconds = time.monotonic() - began
        # The best is slowly forgotten, so that one lucky call does not set the standard for ever.
        self._best_pace = min(self._best_pace * 1.002, seconds / work)
        self._quickest = min(self._quickest * 1.002, seconds)
        # Where most of a call's time is fixed, a small call is no quicker than a large one.
        is_slow = seconds > _SLOW_FACTOR * max(self._best_pace * work, self._quickest) + _SLOW_SECONDS
        self._were_slow.append(is_slow)
        if seconds > self._timeout / 2 or (is_slow and sum(self._were_slow) >= _SLOW_OF_LATEST):
            self.overloaded(began, factor=0.7)
        elif not is_slow and self._running >= int(self.limit):
            self.limit = min(self._most, self.limit + (1 / self.limit if self._has_backed_off else 1))

    def overloaded(self, began: float, factor: float = 0.5) -> None:
        # Calls that were already under way say nothing about the new limit.
        if began >= self._backed_off_at:
            self.limit = max(1, self.limit * factor)
            self._has_backed_off, self._backed_off_at = True, time.monotonic()
