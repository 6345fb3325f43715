"""The client for the endpoint. It adapts to the server, and tells a request that cannot work from an outage."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from evaluator import http
from evaluator.errors import JudgeError, PermanentError, RetryableError
from evaluator.model import Usage
from evaluator.scoring.judges.endpoint.dialect import CONTROL, Dialect, Prompt, estimate_tokens
from evaluator.scoring.judges.endpoint.errors import (
    ContextTooLongError,
    OverRateLimitError,
    RejectedError,
    RequestFailingError,
    ThrottledError,
    not_the_api,
)
from evaluator.scoring.judges.endpoint.replies import Reply, read_reply, token_counts
from evaluator.scoring.judges.endpoint.transport import Body, Transport
from evaluator.scoring.judges.endpoint.truncation import TruncationCheck
from evaluator.scoring.judges.ledger import Ledger, MemoryLedger
from evaluator.settings import JudgeSettings

log = logging.getLogger(__name__)

_CHAT, _EMBEDDINGS = "/chat/completions", "/embeddings"
_MIN_REPLY_TOKENS = 400
# A request is to blame once it has failed this often right after a tiny one succeeded.
_CONTROLLED_TRIES = 3
_LONGEST_HOLD_SECONDS = 120


class Endpoint:
    def __init__(self, settings: JudgeSettings, ledger: Ledger | None = None) -> None:
        if not settings.model:
            raise PermanentError(f"The {settings.kind} judge needs a model's name in EVALUATOR_JUDGE__MODEL.")
        if not (settings.base_url or settings.api_key):
            raise PermanentError(
                f"The {settings.kind} judge needs EVALUATOR_JUDGE__BASE_URL, or for OpenAI EVALUATOR_JUDGE__API_KEY."
            )
        self.settings, self.model = settings, settings.model
        self.transport = Transport(settings, ledger or MemoryLedger())
        self.base_url = self.transport.base_url
        effort = {"reasoning_effort": settings.reasoning_effort} if settings.reasoning_effort else {}
        self.options: Body = effort | settings.extra_body
        """What the user adds to every chat request."""
        self._dialect = Dialect(max_tokens_cap=settings.reply_tokens or Dialect.max_tokens_cap)
        self._truncation = TruncationCheck()
        self._thinking_room = self._largest_served = 0
        self._hold: tuple[float, ThrottledError] | None = None

    async def chat(self, prompt: Prompt, spent: Usage) -> Reply:
        """Adds the call's cost to `spent`, even if the call then fails."""
        # Errors are logged, and a server may quote the prompt in them.
        with http.sending(prompt.data):
            room = self._thinking_room
            while True:
                wanted = self.settings.reply_tokens or prompt.max_tokens + room
                body, allowed = await self._ask(replace(prompt, max_tokens=wanted), spent)
                await self._check_whole(prompt, body, spent)
                reply, (_, written) = read_reply(body), token_counts(body, 0)
                thought = written - estimate_tokens(reply.answer or "")
                if not reply.is_truncated:
                    # Only room that was enough is kept, so that one endless thought does not raise it for all.
                    needed = 2 * thought if thought > prompt.max_tokens / 2 else 0
                    self._thinking_room = max(self._thinking_room, room, needed)
                    return reply
                if reply.answer and thought < written / 2:
                    # The answer itself is too long. The caller knows how to ask for less.
                    return reply
                if allowed < wanted or allowed >= self._dialect.max_tokens_cap:
                    if reply.answer:
                        return reply
                    raise JudgeError(
                        "truncated_reply",
                        f"The model used up its {allowed} reply tokens before it answered. Lower "
                        "EVALUATOR_JUDGE__REASONING_EFFORT, or raise EVALUATOR_JUDGE__REPLY_TOKENS.",
                    )
                room = max(self._thinking_room, room + 3 * wanted)

    async def embed(self, model: str, texts: Sequence[str], spent: Usage) -> list[list[float]]:
        def request(inputs: Sequence[str]) -> Body:
            return {"model": model, "input": list(inputs), "encoding_format": "float"}

        tokens = estimate_tokens("".join(texts))
        with http.sending(list(texts)):
            try:
                body = await self._send(
                    _EMBEDDINGS, partial(request, texts), partial(request, ["ok"]), tokens, spent
                )
            except RejectedError as rejection:
                raise JudgeError("embedding_failed", self.transport.describe(rejection)) from None
        try:
            rows = sorted(body["data"], key=lambda row: row.get("index") or 0)
            return [[float(value) for value in row["embedding"]] for row, _ in zip(rows, texts, strict=True)]
        except (AttributeError, KeyError, TypeError, ValueError):
            raise not_the_api() from None

    async def _check_whole(self, prompt: Prompt, body: Body, spent: Usage) -> None:
        async def count(other: Prompt) -> int:
            try:
                return token_counts((await self._ask(other, spent))[0], 0)[0]
            except ContextTooLongError:
                # A server that refuses long prompts does not cut them.
                return 0

        read, _ = token_counts(body, 0)
        if await self._truncation.is_cut(prompt, read, count):
            log.warning(
                "The endpoint cut a prompt of about %d tokens to %d, so its reply is not used. A larger context, "
                "such as OLLAMA_CONTEXT_LENGTH, saves calls.",
                prompt.tokens,
                read,
            )
            raise ContextTooLongError(prompt.tokens, at_most=2 * read)

    async def _ask(self, prompt: Prompt, spent: Usage) -> tuple[Body, int]:
        """Returns the reply, and the limit that it had."""
        used = self._dialect

        def build() -> Body:
            nonlocal used
            # The dialect is read only now, because another call may have corrected it while this one waited.
            used = self._dialect
            return self._request(used, prompt)

        while True:
            allowed = min(prompt.max_tokens, self._dialect.max_tokens_cap)
            # A lower limit is not stored in the dialect, because a shorter prompt allows a longer reply.
            shorter = replace(prompt, max_tokens=max(allowed * 2 // 3, _MIN_REPLY_TOKENS))
            can_shorten = bool(self._dialect.max_tokens_key) and allowed > _MIN_REPLY_TOKENS
            control = partial(self._request, self._dialect, CONTROL)
            try:
                return await self._send(_CHAT, build, control, prompt.tokens, spent, allowed), allowed
            except OverRateLimitError:
                if not can_shorten or prompt.tokens > allowed:
                    raise
                prompt = shorter
            except RequestFailingError as error:
                if not (error.status == 403 and prompt.logprobs and used.logprobs):
                    raise
                self._dialect = replace(self._dialect, logprobs=False)
            except RejectedError as rejection:
                if rejection.includes_reply_tokens and can_shorten:
                    prompt = shorter
                else:
                    self._correct_dialect(used, prompt, rejection)

    def _request(self, dialect: Dialect, prompt: Prompt) -> Body:
        return {"model": self.model, **dialect.body(prompt), **self.options}

    async def _send(
        self,
        path: str,
        build: Callable[[], Body],
        control: Callable[[], Body],
        tokens: int,
        spent: Usage,
        reply_tokens: int = 0,
    ) -> Body:
        """If the request fails, the tiny `control` request shows whether the endpoint fails for all."""

        async def post(request: Callable[[], Body], estimate: int, **limits: int) -> Body:
            body = await self.transport.post(path, request, estimate, **limits)
            if "choices" in body or "data" in body:
                spent.add(self._usage(path, body, estimate))
            return body

        async def serves_others() -> bool:
            try:
                # A rejection also shows that the endpoint is up and within its limits.
                with suppress(RejectedError):
                    await post(control, CONTROL.tokens, attempts=1)
            except RetryableError:
                return False
            return True

        if self._hold and time.monotonic() < self._hold[0]:
            raise ThrottledError(str(self._hold[1]), self._hold[1].retry_after)
        size, failures = tokens + reply_tokens, 0
        while True:
            try:
                body = await (post(build, tokens, attempts=1) if failures else post(build, tokens))
            except ThrottledError as error:
                # Azure throttles one request above its tokens a minute for a day, and goes on serving smaller ones.
                if size > self._largest_served and not error.is_daily and await serves_others():
                    log.warning(
                        "A request of about %d tokens exceeds the endpoint's rate limit. %s", size, error
                    )
                    raise OverRateLimitError(tokens) from None
                log.warning("The endpoint's rate limit stops the judge for now. %s", error)
                self._hold = time.monotonic() + min(error.retry_after or 0, _LONGEST_HOLD_SECONDS), error
                raise
            except RetryableError as error:
                if failures == _CONTROLLED_TRIES:
                    raise RequestFailingError(error) from None
                if not await serves_others():
                    raise
                failures += 1
            else:
                self._largest_served = max(self._largest_served, size)
                return body

    def _correct_dialect(self, used: Dialect, prompt: Prompt, rejection: RejectedError) -> None:
        described = self.transport.describe(rejection)
        if rejection.cause == "filtered":
            raise JudgeError("content_filter", "The endpoint's content filter refused this trace's text.")
        if rejection.cause == "too_long":
            raise ContextTooLongError(prompt.tokens)
        if any(map(rejection.names, self.options)):
            raise RetryableError(
                f"{described} Check EVALUATOR_JUDGE__REASONING_EFFORT and EVALUATOR_JUDGE__EXTRA_BODY."
            )
        if (corrected := used.corrected(prompt, rejection.body)) is None:
            raise JudgeError("request_refused", described)
        if self._dialect == used:
            log.info("Adjusting to the judge's endpoint. %s", described)
            self._dialect = corrected

    def _usage(self, path: str, body: Body, estimate: int) -> Usage:
        settings, (read, written) = self.settings, token_counts(body, estimate)
        price = settings.prompt_price if path == _CHAT else settings.embedding_price
        cost = (read * price + written * settings.completion_price) / 1e6
        return Usage(calls=1, prompt_tokens=read, completion_tokens=written, cost=cost)
