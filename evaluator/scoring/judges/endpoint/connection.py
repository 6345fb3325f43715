"""What the judges on an endpoint share: saved replies, the daily budget, embeddings and the version."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from evaluator.errors import BudgetSpentError, JudgeError
from evaluator.model import Usage
from evaluator.scoring.judges.endpoint.client import Endpoint
from evaluator.scoring.judges.endpoint.dialect import Prompt
from evaluator.scoring.judges.endpoint.errors import ContextTooLongError
from evaluator.scoring.judges.endpoint.replies import Reply
from evaluator.scoring.judges.ledger import Ledger
from evaluator.settings import JudgeSettings


class Session:
    """The calls for one sample or command. Each reply is looked up before it is paid for, and saved if usable."""

    def __init__(
        self,
        endpoint: Endpoint,
        ledger: Ledger,
        in_flight: WeakValueDictionary[str, asyncio.Lock],
        is_one_sample: bool,
    ) -> None:
        """Sessions share `in_flight`, so that identical concurrent requests are paid for once."""
        self.endpoint, self._ledger, self._in_flight = endpoint, ledger, in_flight
        self.usage = Usage()
        self._is_one_sample, self._chats, self._tokens_under_way = is_one_sample, 0, 0

    async def chat(self, prompt: Prompt, is_useful: Callable[[Reply], bool], *, keep: bool = False) -> Reply:
        """An unusable reply is not saved, so that a retry asks the model again."""

        async def call(spent: Usage) -> tuple[str, bool]:
            self._check_limits(prompt)
            self._chats += 1
            self._tokens_under_way += prompt.tokens
            try:
                reply = await self.endpoint.chat(prompt, spent)
            finally:
                self._chats += spent.calls - 1
                self._tokens_under_way -= prompt.tokens
            return reply.model_dump_json(), is_useful(reply)

        request: list[Any] = [self.endpoint.model, prompt.instructions, prompt.data, prompt.schema]
        # A rubric's steps outlast the options, since new steps would shift its scores.
        request += [] if keep else [self.endpoint.options]
        return Reply.model_validate_json(await self._cached(request, call, keep))

    async def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        async def call(spent: Usage) -> tuple[str, bool]:
            vectors = await self.endpoint.embed(model, texts, spent)
            return json.dumps([[round(value, 6) for value in vector] for vector in vectors]), True

        vectors: list[list[float]] = json.loads(await self._cached([model, *texts], call, keep=False))
        return vectors

    def require_room(self, calls: int, tokens: int) -> None:
        """Raises JudgeError if this much more would exceed what one sample may cost."""
        settings = self.endpoint.settings
        tokens += self.usage.prompt_tokens + self.usage.completion_tokens + self._tokens_under_way
        for variable, needed, limit in (
            ("EVALUATOR_JUDGE__TRACE_CALLS", self._chats + calls, settings.trace_calls),
            ("EVALUATOR_JUDGE__TRACE_TOKENS", tokens, settings.trace_tokens),
        ):
            if needed > limit:
                raise JudgeError(
                    "too_large", f"Judging it takes more than one trace may: {variable} is {limit}."
                )

    async def _cached(
        self, request: list[Any], call: Callable[[Usage], Awaitable[tuple[str, bool]]], keep: bool
    ) -> str:
        key = hashlib.sha256(json.dumps([self.endpoint.base_url, *request]).encode()).hexdigest()
        async with self._in_flight.setdefault(key, asyncio.Lock()):
            if (saved := await self._ledger.saved(key)) is not None:
                self.usage.saved_replies += 1
                return saved
            await self._check_budget()
            spent, text, is_useful = Usage(), "", False
            try:
                text, is_useful = await call(spent)
            finally:
                # A reply that was filtered, or made from a truncated prompt, is paid for too.
                if spent.calls:
                    self.usage.add(spent)
                    await asyncio.shield(
                        self._ledger.record(spent, key if is_useful else None, text, keep=keep)
                    )
            return text

    def _check_limits(self, prompt: Prompt) -> None:
        settings = self.endpoint.settings
        # The default context is only a guess, so the endpoint may try a longer prompt that cannot be split.
        if "context_tokens" in settings.model_fields_set and prompt.tokens > settings.context_tokens:
            raise ContextTooLongError(prompt.tokens)
        if self._is_one_sample:
            self.require_room(1, prompt.tokens)

    async def _check_budget(self) -> None:
        settings = self.endpoint.settings
        if not (settings.daily_tokens or settings.daily_cost):
            return
        spent = await self._ledger.spent_today()
        for variable, used, limit in (
            (
                "EVALUATOR_JUDGE__DAILY_TOKENS",
                spent.prompt_tokens + spent.completion_tokens,
                settings.daily_tokens,
            ),
            ("EVALUATOR_JUDGE__DAILY_COST", spent.cost, settings.daily_cost),
        ):
            if limit and used >= limit:
                raise BudgetSpentError(
                    f"The judge's budget for today is spent: {variable} is {limit:g}. Judging goes on at midnight UTC.",
                    retry_after=self._ledger.seconds_left_today(),
                )


class Connection:
    def __init__(self, settings: JudgeSettings, ledger: Ledger) -> None:
        self.endpoint = Endpoint(settings, ledger)
        self._ledger = ledger
        self._in_flight: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # It imports ONNX, which a command's help should not wait for.
        from evaluator.scoring.judges.local.embedder import LocalEmbedder

        self._embeddings = settings.endpoint_embedding_model or LocalEmbedder(settings)

    async def load(self) -> None:
        if not isinstance(self._embeddings, str):
            await self._embeddings.load()

    def session(self, *, is_one_sample: bool = False) -> Session:
        return Session(self.endpoint, self._ledger, self._in_flight, is_one_sample)

    def version(self, method: str, *details: object) -> str:
        embeddings = self._embeddings if isinstance(self._embeddings, str) else self._embeddings.version
        digest = hashlib.sha256(
            repr((embeddings, *details, *sorted(self.endpoint.options.items()))).encode()
        ).hexdigest()
        return f"{method}-{self.endpoint.model}-{digest[:6]}"

    async def embed(self, session: Session, texts: Sequence[str]) -> NDArray[np.float64]:
        """Returns one unit vector per text."""
        if isinstance(self._embeddings, str):
            vectors = np.array(await session.embed(self._embeddings, texts))
        else:
            vectors = np.asarray(await self._embeddings.embed(texts), dtype=np.float64)
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return vectors
