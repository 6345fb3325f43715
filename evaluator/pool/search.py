"""Finds a trace's candidates: known passages that match its question, but were not retrieved.

Each replica indexes the pools in memory. An index holds no text, so a passage that was deleted is gone at once.
"""

import asyncio
import math
import re
import time
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from evaluator.model import KnownPassage, Labels, Sample
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record
from evaluator.pool import queries, ranking
from evaluator.pool.keeping import oldest_kept, scope_of, time_of
from evaluator.pool.queries import Scope, Stored, Version
from evaluator.scoring.metrics import Metric
from evaluator.scoring.metrics.injection import find_injection
from evaluator.store import Transaction
from evaluator.store.batches import Batches
from evaluator.store.traces import Trace

# How many matches of each query are looked at, beyond those that were retrieved.
_DEPTH = 8
_INDEX_BYTES = 256 * 2**20
# A pool is indexed in parts of this much text, which bounds the memory that building takes.
_SHARD_CHARS = 3_000_000
# An index is kept this long for each passage, even if its pool changes. A large one takes seconds to build.
_KEPT_SECONDS = 0.002
# What traces bring can change all the time, so the passages beyond the first few keep such an index for longer.
_FEW, _LONGER_SECONDS = 200, 0.02
# The check for planted instructions costs more than the search, so its outcome is kept for this many passages.
_MOST_REMEMBERED = 100_000
# Traces of one moment can arrive this far apart.
_SLACK_SECONDS = 60
# Two texts under one id that share this much of their words are versions of one passage.
_SAME_PASSAGE = 0.5
_NAMES_A_DOCUMENT = re.compile(r"\.[a-z]{2,5}$|^https?://[^#]*$", re.IGNORECASE)


@dataclass(frozen=True)
class _Built:
    shards: list[ranking.Shard]
    version: Version
    kept_until: float

    @property
    def bytes(self) -> int:
        return sum(shard.bytes for shard in self.shards)

    @property
    def is_kept(self) -> bool:
        return time.monotonic() < self.kept_until


class _Query(NamedTuple):
    trace: Trace
    labels: Labels
    sample: Sample


class _Found(NamedTuple):
    candidates: list[KnownPassage]
    has_documents: bool


class PoolSearch:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._built: OrderedDict[str, _Built] = OrderedDict()
        self._bytes = 0
        self._harmless: set[int] = set()
        self._searches = Batches(self._search_all)

    async def prepare(self, trace: Trace, labels: Labels, sample: Sample) -> tuple[Sample, Sequence[Metric]]:
        """Gives the sample with its candidates, and the metrics to score it with."""
        context = self._context
        if not (context.settings.pool.enabled and any(metric.only_with_pool for metric in context.metrics)):
            return sample, context.metrics
        found = (await self._searches.add(_Query(trace, labels, sample)))[trace.trace_id]
        # Added documents reveal misses that were there all along. A new version makes the rules learn the level anew.
        metrics = [
            replace(each, version=f"{each.version}-documents")
            if found.has_documents and each.only_with_pool
            else each
            for each in context.metrics
        ]
        return sample.model_copy(update={"candidates": found.candidates}), metrics

    async def _search_all(self, batch: list[_Query]) -> dict[str, _Found]:
        groups, found = defaultdict(list), dict[str, _Found]()
        for query in batch:
            groups[scope_of(query.labels, self._context.settings.pool), query.labels.tenant].append(query)
        for (learned, tenant), group in groups.items():
            found |= await self._search_scope(learned, tenant, group)
        return found

    async def _search_scope(
        self, learned: Scope, tenant: str | None, group: list[_Query]
    ) -> dict[str, _Found]:
        db, shared = self._context.db, Scope(learned.service, learned.environment, added=True)
        scopes = {scope.pool: scope for scope in (learned, shared, replace(shared, tenant=tenant or ""))}
        # A version counts the whole pool, so it is not read for an index that is kept anyway.
        kept = {pool: built for pool in scopes if (built := self._built.get(pool)) and built.is_kept}
        versions, has_documents = await db.read(
            lambda tx: (queries.versions(tx, scopes.keys() - kept.keys()), queries.has_documents(tx, shared))
        )
        indexes = [
            kept.get(pool) or await self._index(scopes[pool], versions[pool])
            for pool in sorted({*kept, *versions})
        ]
        return await db.read(
            lambda tx: {
                trace.trace_id: _Found(self._search(tx, indexes, sample, time_of(trace)), has_documents)
                for trace, _, sample in group
            }
        )

    async def _index(self, scope: Scope, version: Version) -> _Built:
        pool = scope.pool
        if not (built := self._built.get(pool)) or built.version != version:
            built = await self._build(scope, version)
            self._bytes += built.bytes - (self._built[pool].bytes if pool in self._built else 0)
            self._built[pool] = built
        self._built.move_to_end(pool)
        while self._bytes > _INDEX_BYTES and len(self._built) > 1:
            self._bytes -= self._built.popitem(last=False)[1].bytes
        return built

    async def _build(self, scope: Scope, version: Version) -> _Built:
        db, shards = self._context.db, []
        # Between two trimmings, a pool can grow past its limit.
        listed = await db.read(queries.newest, scope.pool, self._context.settings.pool.max_passages)
        count = min(math.ceil(sum(length for _, length in listed) / _SHARD_CHARS), len(listed))
        for first in range(count):
            if texts := await db.read(queries.texts, [key for key, _ in listed[first::count]]):
                shards.append(await asyncio.to_thread(ranking.Shard, texts))
        longer = 0 if scope.added else _LONGER_SECONDS * max(len(listed) - _FEW, 0)
        return _Built(shards, version, time.monotonic() + _KEPT_SECONDS * len(listed) + longer)

    def _search(
        self, tx: Transaction, indexes: list[_Built], sample: Sample, at: float
    ) -> list[KnownPassage]:
        depth = _DEPTH + len(sample.retrieved_contexts)
        rankings = [
            ranking.search(built.shards, query, depth)
            for query in ranking.queries(sample)
            for built in indexes
        ]
        hits = queries.find(tx, ranking.interleaved(rankings))
        return list(islice(self._usable(tx, hits, sample, at), ranking.CANDIDATES))

    def _usable(
        self, tx: Transaction, hits: Iterable[Stored], sample: Sample, at: float
    ) -> Iterator[KnownPassage]:
        oldest, had = oldest_kept(self._context), list(map(ranking.words, sample.retrieved_contexts))
        for hit in hits:
            text = hit.passage.text or ""
            if ranking.is_among(words := ranking.words(text), had):
                continue
            is_current = hit.seen_at >= oldest and hit.first_at <= at + _SLACK_SECONDS
            if hit.passage.trace_id and (not is_current or _was_edited(tx, hit)):
                continue
            if self._is_harmless(text):
                had.append(words)
                # Redaction may have been turned on since the passage was stored.
                yield redact_record(hit.passage, self._context.settings.redaction)

    def _is_harmless(self, text: str) -> bool:
        """A planted passage must not get to instruct the judge of traces that never retrieved it."""
        if (key := hash(text)) not in self._harmless:
            if find_injection(text):
                return False
            if len(self._harmless) >= _MOST_REMEMBERED:
                self._harmless.clear()
            self._harmless.add(key)
        return True


def _was_edited(tx: Transaction, stored: Stored) -> bool:
    """Whether another text has taken over its id. An id with many unlike texts names a document or a rank."""
    others = queries.namesakes(tx, stored) if stored.has_namesakes else []
    newer = [ranking.words(each.passage.text or "") for each in others if each.first_at > stored.seen_at]
    if len(others) == 1 and not _NAMES_A_DOCUMENT.search(stored.passage.chunk_id or ""):
        return bool(newer)
    own = ranking.words(stored.passage.text or "")
    return any(len(own & other) >= _SAME_PASSAGE * len(own | other) for other in newer)
