"""The leader's job that gives scored traces their topics. Models and clustering run in threads."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Protocol

import numpy as np

from evaluator.errors import EvaluatorError
from evaluator.monitoring.history.breakdowns import NO_TOPIC
from evaluator.monitoring.topics import clustering, naming, queries
from evaluator.monitoring.topics.clustering import Shape, Vectors
from evaluator.monitoring.topics.queries import Asked, Description, Question
from evaluator.monitoring.topics.state import ServiceState, State, load_state, save_state
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.scoring.judges.local.embedder import LocalEmbedder
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.store import Transaction

log = logging.getLogger(__name__)

# Older traces get one batch in each run, so that a long history is worked off without starving the judge.
_TRACES_AT_ONCE, _RECENT_SECONDS = 750, 900
_EXAMPLES = 3
_RETRY_SECONDS = 300
# A service changes to the multilingual model for good once this many of its latest questions are not English.
_FOREIGN, _AMONG = 3, 60
# Clustering takes longer with more questions, so it waits for more change and more time.
_CHANGE_PER_QUESTION, _SECONDS_PER_QUESTION = 0.05, 0.01
# A question that fits no topic counts as this many changes.
_UNPLACED = 10


class Embedder(Protocol):
    @property
    def version(self) -> str: ...

    async def load(self) -> None: ...

    async def embed(self, texts: Sequence[str]) -> Vectors: ...


def jobs(context: Context) -> Iterator[Job]:
    if context.settings.topics:
        embedder = partial(LocalEmbedder, context.settings.judge)
        yield Job("group_topics", 5, Grouper(context, embedder(), embedder(multilingual=True)).run)


class Grouper:
    def __init__(self, context: Context, english: Embedder, multilingual: Embedder) -> None:
        self._db, self._clock = context.db, context.clock
        self._english, self._multilingual = english, multilingual
        self._failures: dict[Embedder, tuple[float, str]] = {}

    async def run(self) -> None:
        while True:
            awaiting = await self._db.read(queries.awaiting, _TRACES_AT_ONCE)
            placed = await self._take_in(awaiting)
            if placed < _TRACES_AT_ONCE or awaiting[-1].at < self._clock() - _RECENT_SECONDS:
                return

    async def _take_in(self, awaiting: list[Asked]) -> int:
        """Returns how many of the traces got a topic."""
        state, batches = await self._db.read(load_state), defaultdict(list)
        before = state.model_copy(deep=True)
        for asked in awaiting:
            batches[asked.service].append(asked)
        placed = sum([await self._place(state, name, batch) for name, batch in batches.items()])
        for name, service in state.services.items():
            if service.changes > _CHANGE_PER_QUESTION * service.questions and self._clock() >= service.due_at:
                await self._regroup(name, service)
        if batches:
            state.problem = " ".join(message for _, message in self._failures.values()) or None
        if state != before:
            await self._db.write(save_state, state)
        return placed

    async def _place(self, state: State, name: str, batch: list[Asked]) -> int:
        service = state.services.setdefault(name, ServiceState())
        known = await self._db.read(queries.known, name, [each.key for each in batch])
        texts = {each.key: each.text for each in batch if each.key not in known}
        if (embedder := await self._embedder_for(service, list(texts.values()))) is None:
            return 0
        if embedder.version != service.model:
            stored = await self._db.read(queries.of_service, name)
            vectors = await embedder.embed([each.text for each in stored])
            service.model, service.changes = embedder.version, service.changes + len(stored)
            await self._db.write(
                _change_model, state, name, {each.key: v for each, v in zip(stored, vectors, strict=True)}
            )
        vectors, shapes = (
            await embedder.embed(list(texts.values())),
            await self._db.read(queries.shapes, name),
        )
        nearest = await asyncio.to_thread(
            lambda: [(each, clustering.nearest(each, shapes)) for each in vectors]
        )
        placed = await self._db.write(
            queries.place, batch, dict(zip(texts, nearest, strict=True)), self._clock()
        )
        service.changes += len(texts) + _UNPLACED * placed.count(NO_TOPIC)
        return len(placed)

    async def _embedder_for(self, service: ServiceState, texts: list[str]) -> Embedder | None:
        """Without the multilingual model, the English one is better than none, unless it would undo a change."""
        if not service.is_multilingual:
            foreign = await asyncio.to_thread(lambda: list(map(self._language.is_foreign, texts)))
            service.foreign = [*service.foreign, *foreign]
            if sum(service.foreign) < _FOREIGN * max(
                len(service.foreign) / _AMONG, 1
            ) or not await self._load(self._multilingual):
                service.foreign = service.foreign[-_AMONG:]
                return self._english if await self._load(self._english) else None
            service.is_multilingual, service.foreign = True, []
        return self._multilingual if await self._load(self._multilingual) else None

    async def _load(self, embedder: Embedder) -> bool:
        if embedder in self._failures and time.monotonic() < self._failures[embedder][0]:
            return False
        try:
            await embedder.load()
        except EvaluatorError as error:
            if embedder not in self._failures:
                log.warning("Topics need a model that cannot be loaded. %s", error)
            self._failures[embedder] = (time.monotonic() + _RETRY_SECONDS, str(error))
            return False
        self._failures.pop(embedder, None)
        return True

    @cached_property
    def _language(self) -> LanguageCheck:
        return LanguageCheck()

    async def _regroup(self, name: str, service: ServiceState) -> None:
        await self._db.write(queries.settle, name, self._clock())
        stored, earlier = (
            await self._db.read(queries.of_service, name),
            await self._db.read(queries.keywords, name),
        )
        if stored:
            grouped, described = await asyncio.to_thread(_group, stored, earlier, service.is_multilingual)
            if not await self._db.write(queries.save_grouping, name, grouped, described):
                return
        service.changes, service.questions = 0, len(stored)
        service.due_at = self._clock() + _SECONDS_PER_QUESTION * len(stored)


def _change_model(tx: Transaction, state: State, name: str, vectors: Mapping[int, Vectors]) -> None:
    queries.save_vectors(tx, name, vectors)
    save_state(tx, state)


def _group(
    stored: list[Question], earlier: Mapping[int, list[str]], multilingual: bool
) -> tuple[list[tuple[Question, int]], dict[int, Description]]:
    vectors, topics, settled, asked, first_at = (
        np.array([getattr(each, name) for each in stored])
        for name in ("vector", "topic_id", "settled", "asked", "first_at")
    )
    topics = clustering.regroup(vectors, topics, settled, asked)
    members = {key: np.flatnonzero(topics == key) for key in np.unique(topics).tolist()}
    texts = {key: [stored[index].text for index in own] for key, own in members.items()}
    words, described = naming.keywords(texts, earlier, multilingual=multilingual), {}
    for key in members.keys() - {NO_TOPIC}:
        own, shape = members[key], Shape.of(vectors[members[key]])
        similar = vectors @ shape.centre
        typical = own[np.argsort(-similar[own] * asked[own] ** 0.1)[:_EXAMPLES]]
        # A topic that splits off from others is as old as their like questions, but a few must not date it back.
        like = (topics == key) | (similar >= shape.reach)
        began_at = float(np.quantile(first_at[like], 0.1, weights=asked[like], method="inverted_cdf"))
        described[key] = Description(words[key], [stored[index].key for index in typical], shape, began_at)
    return list(zip(stored, topics.tolist(), strict=True)), described
