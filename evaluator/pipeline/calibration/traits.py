"""What may sway a judge: how long the answer is, and where its evidence stands."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from evaluator.pipeline.calibration.pairs import Pair
from evaluator.stats.bias import Pairs


class _Evidence(BaseModel):
    chunk: int


class _Claim(BaseModel):
    text: str = ""
    evidence: _Evidence | None = None


class Traits(BaseModel):
    """Read from a result, and from its sample where that is at hand."""

    response: str | None = None
    retrieved_contexts: list[Any] = []
    claims: list[_Claim] = []
    chunk_relevance: list[bool] = []

    @property
    def length(self) -> int | None:
        """A result does not hold the answer, but its claims come close."""
        return len(self.response or " ".join(claim.text for claim in self.claims)) or None

    @property
    def position(self) -> str | None:
        """Of the chunk that most claims rest on, or else of the first relevant one."""
        cited = Counter(claim.evidence.chunk for claim in self.claims if claim.evidence)
        relevant = [index for index, is_relevant in enumerate(self.chunk_relevance) if is_relevant]
        chunk = min(cited or relevant, key=lambda index: (-cited[index], index), default=None)
        count = len(self.retrieved_contexts or self.chunk_relevance)
        if chunk is None or count == 1:
            return None
        if chunk == 0:
            return "first chunk"
        if not count:
            return "a later chunk"
        return "last chunk" if chunk == count - 1 else "a middle chunk"


def by_length(pairs: Sequence[Pair], traits: Mapping[str, Traits]) -> dict[str, Pairs]:
    """Thirds, or fewer groups where many answers are equally long."""
    known = [(length, pair) for pair in pairs if (length := traits.get(pair.trace_id, Traits()).length)]
    known.sort(key=lambda each: each[0])
    groups: dict[int, list[tuple[int, Pair]]] = {}
    thirds: dict[int, int] = {}
    for rank, (length, pair) in enumerate(known):
        groups.setdefault(thirds.setdefault(length, 3 * rank // len(known)), []).append((length, pair))
    return {
        f"{group[0][0]} to {group[-1][0]} characters": [(pair.score, pair.label) for _, pair in group]
        for group in groups.values()
    }


def by_position(pairs: Sequence[Pair], traits: Mapping[str, Traits]) -> dict[str, Pairs]:
    known = [(traits.get(pair.trace_id, Traits()).position, pair) for pair in pairs]
    return {
        name: [(pair.score, pair.label) for position, pair in known if position == name]
        for name in ("first chunk", "a middle chunk", "last chunk", "a later chunk")
    }
