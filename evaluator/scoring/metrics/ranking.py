"""Measures of a ranked list, as trec_eval defines them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Ranking:
    gains: Sequence[float]
    """The relevance grade of the chunk at each rank, or 0 if it is not relevant."""
    relevant: Sequence[float]
    """The grades of all relevant chunks, retrieved or not. There is at least one."""

    @classmethod
    def of(cls, ids: Sequence[str | None], grades: Mapping[str, float]) -> Self:
        """A repeated id occupies a rank but adds no gain."""
        unseen: dict[str | None, float] = {key: grade for key, grade in grades.items() if grade > 0}
        relevant = list(unseen.values())
        return cls([unseen.pop(key, 0.0) for key in ids], relevant)


def recall(ranking: Ranking, k: int) -> float:
    return _hits(ranking, k) / len(ranking.relevant)


def precision(ranking: Ranking, k: int) -> float:
    """Divides by k, even if fewer chunks were retrieved."""
    return _hits(ranking, k) / k


def reciprocal_rank(ranking: Ranking, _k: int) -> float:
    """Looks at the whole list, not only at the first k."""
    return next((1 / rank for rank, gain in enumerate(ranking.gains, 1) if gain), 0.0)


def ndcg(ranking: Ranking, k: int) -> float:
    best = sorted(ranking.relevant, reverse=True)
    return min(_discounted(ranking.gains[:k]) / _discounted(best[:k]), 1.0)


def _hits(ranking: Ranking, k: int) -> int:
    return sum(gain > 0 for gain in ranking.gains[:k])


def _discounted(gains: Sequence[float]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))
