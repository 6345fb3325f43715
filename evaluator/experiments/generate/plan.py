"""Decides how many questions of each category there are, and which chunks they are about.

Nothing here is random, so a resumed run sends the same prompts and finds their replies saved.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, islice

import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.model import repeatable_id
from evaluator.model.corpus import Chunk
from evaluator.scoring.judges.local.text.words import terms
from evaluator.scoring.metrics.injection import find_injection
from evaluator.store import Transaction
from evaluator.store.schema import samples, traces
from evaluator.text import BM25

SHARES = {"single_fact": 40, "multi_document": 20, "ambiguous": 10, "unanswerable": 15, "false_premise": 15}
_OF_TWO_CHUNKS = ("multi_document", "ambiguous")
# The most questions of one category that are drafted from one chunk.
_ROUNDS = 3
_LEAST_BYTES = 30
_NEIGHBOURS = 30

_MOST_TRACES = 20_000


@dataclass(frozen=True)
class Task:
    id: str
    category: str
    chunks: tuple[Chunk, ...]
    round: int


def parse_shares(text: str | None) -> Mapping[str, float]:
    """Parses `single_fact,unanswerable` or `single_fact=3,unanswerable=1`."""
    if not text:
        return SHARES
    shares = {}
    for part in text.split(","):
        name, _, share = (each.strip() for each in part.partition("="))
        if name not in SHARES:
            raise PermanentError(f"--categories: {name!r} is no category. Choose from {', '.join(SHARES)}.")
        try:
            shares[name] = float(share or 1)
        except ValueError:
            shares[name] = math.nan
        if not 0 < shares[name] < math.inf:
            raise PermanentError(
                f"--categories: the share of {name} must be a number above 0, not {share!r}."
            )
    return shares


def quotas(count: int, shares: Mapping[str, float]) -> dict[str, int]:
    """Shares out the count, starting with one for each category.

    No quota falls as it rises, so a set can be topped up.
    """
    given = dict.fromkeys(shares, 0)
    for _ in range(count):
        given[max(shares, key=lambda name: (not given[name], shares[name] / (given[name] + 0.5)))] += 1
    return given


class ChunkSearch:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self.chunks = chunks
        self._bm25 = BM25([sorted(terms(chunk.titled_text)) for chunk in chunks])

    def nearest(self, text: str, count: int, outside: str | None = None) -> list[Chunk]:
        """The chunks that share rare words with the text, best first. `outside` names a document to leave out."""
        # The terms are sorted, so that rounding cannot give another order when a run is resumed.
        found = (self.chunks[at] for at, score in self._bm25.ranking(sorted(terms(text))) if score > 0)
        return list(islice((chunk for chunk in found if chunk.document != outside), count))


class Plan:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        # Repeated text, such as a page footer, is kept only once.
        self.chunks = list({" ".join(chunk.text.split()): chunk for chunk in reversed(chunks)}.values())[::-1]
        self._by_document: dict[str, list[Chunk]] = defaultdict(list)
        for chunk in sorted(filter(_is_substantial, self.chunks), key=lambda chunk: chunk.key):
            self._by_document[chunk.document].append(chunk)
        self.instructing: dict[str, None] = {}
        """The ids of the chunks that were skipped so far because they contain instructions for a model."""
        if not self._by_document:
            raise PermanentError("No chunk is long enough to ask a question about.")

    @cached_property
    def search(self) -> ChunkSearch:
        return ChunkSearch(self.chunks)

    def tasks(self, category: str) -> Iterator[Task]:
        for round_ in range(_ROUNDS):
            for seed in self._spread(list(SHARES).index(category) / len(SHARES)):
                if self._instructs(seed):
                    continue
                chunks: tuple[Chunk, ...] = (seed,)
                if category in _OF_TWO_CHUNKS:
                    if (partner := self._partner(seed, round_, category == "multi_document")) is None:
                        continue
                    chunks = (seed, partner)
                digest = repeatable_id(category, seed.key, round_)[:8]
                yield Task(f"{category.replace('_', '-')}-{digest}", category, chunks, round_)

    def _spread(self, shift: float) -> list[Chunk]:
        """Documents take turns, and each category starts at another place among them and in them.

        A document with four times the chunks gets twice the turns, so one long manual neither drowns the short
        pages nor is passed over.
        """
        turns = []
        documents = sorted(self._by_document, key=repeatable_id)
        for place, document in enumerate(documents):
            chunks = self._by_document[document]
            first, phase = int(shift * len(chunks)), (place / len(documents) + shift) % 1
            for rank, chunk in enumerate(chunks[first:] + chunks[:first]):
                turns.append(((rank + phase) / math.sqrt(len(chunks)), chunk))
        return [chunk for _, chunk in sorted(turns, key=lambda turn: turn[0])]

    def _partner(self, seed: Chunk, round_: int, elsewhere: bool) -> Chunk | None:
        """Finds a chunk on a related subject.

        With `elsewhere`, it is from another document, if there is more than one.
        """
        outside = seed.document if elsewhere and len(self._by_document) > 1 else None
        found = self.search.nearest(seed.titled_text, _NEIGHBOURS, outside)
        near = [chunk for chunk in found if chunk.id != seed.id and _is_substantial(chunk)]
        return next(islice(filterfalse(self._instructs, near), round_, None), None)

    def _instructs(self, chunk: Chunk) -> bool:
        if found := find_injection(chunk.titled_text):
            self.instructing[chunk.id] = None
        return found is not None


def _is_substantial(chunk: Chunk) -> bool:
    return len(chunk.text.encode()) >= _LEAST_BYTES


def seen(
    tx: Transaction, since: float = 0, service: str | None = None, environment: str | None = None
) -> list[tuple[str | None, str]]:
    """Returns the distinct (id, text) pairs of the chunks that the newest stored traces retrieved."""
    query = (
        sa.select(samples.c.sample)
        .join(traces, traces.c.trace_id == samples.c.trace_id)
        .where(traces.c.started_at >= since)
        .order_by(traces.c.started_at.desc(), traces.c.trace_id.desc())
        .limit(_MOST_TRACES)
    )
    for column, wanted in ((traces.c.service, service), (traces.c.environment, environment)):
        if wanted:
            query = query.where(column == wanted)
    found: dict[tuple[str | None, str], None] = {}
    for sample in tx.scalars(query.execution_options(yield_per=200)):
        texts = sample.get("retrieved_contexts") or []
        found |= dict.fromkeys(
            zip(sample.get("retrieved_context_ids") or [None] * len(texts), texts, strict=False)
        )
    return list(found)
