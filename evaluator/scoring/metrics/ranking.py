"""Measures of a ranked list, as trec_eval defines them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Ranking:
    gains: Sequence[float]
    """The grade of what stands at each rank; 0 where that is not relevant."""
    relevant: Sequence[float]
    """The grades of all that is relevant, retrieved or not. There is at least one."""

    @classmethod
    def of(cls, ids: Sequence[str | None], grades: Mapping[str, float]) -> Self:
        """An id that comes again takes up its rank, and gains nothing."""
        unseen: dict[str | None, float] = {key: grade for key, grade in grades.items() if grade > 0}
        relevant = list(unseen.values())
        return cls([unseen.pop(key, 0.0) for key in ids], relevant)


def recall(ranking: Ranking, k: int) -> float:
    return _hits(ranking, k) / len(ranking.relevant)


def precision(ranking: Ranking, k: int) -> float:
    """Over k, even where fewer were retrieved."""
    return _hits(ranking, k) / k


def reciprocal_rank(ranking: Ranking, _k: int) -> float:
    """Over the whole list."""
    return next((1 / rank for rank, gain in enumerate(ranking.gains, 1) if gain), 0.0)


def ndcg(ranking: Ranking, k: int) -> float:
    best = sorted(ranking.relevant, reverse=True)
    return min(_discounted(ranking.gains[:k]) / _discounted(best[:k]), 1.0)


def _hits(ranking: Ranking, k: int) -> int:
    return sum(gain > 0 for gain in ranking.gains[:k])


def _discounted(gains: Sequence[float]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))
