"""How far a judge's scores lie above people's labels, and whether that differs between groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from evaluator.stats.interval import Interval
from evaluator.stats.ppi import bounded_mean

_SHUFFLES = 1999

# A score and its label.
Pairs = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Group:
    name: str
    labels: int
    judge: float
    people: float
    leniency: Interval


@dataclass(frozen=True)
class Bias:
    groups: list[Group]
    p_value: float
    """The chance of groups this far apart, if the judge were equally lenient in all."""


def leniency(pairs: Pairs, lower_is_better: bool) -> Interval:
    """Positive where the judge is kinder than people."""
    unit = bounded_mean([(gap + 1) / 2 for gap in _gaps(pairs, lower_is_better)])
    return Interval(2 * unit.value - 1, 2 * unit.low - 1, 2 * unit.high - 1)


def bias(grouped: Mapping[str, Pairs], lower_is_better: bool) -> Bias | None:
    """None unless there are two groups to compare."""
    grouped = {name: pairs for name, pairs in grouped.items() if pairs}
    if len(grouped) < 2:
        return None
    groups = [
        Group(
            name,
            len(pairs),
            judge=fmean(score for score, _ in pairs),
            people=fmean(label for _, label in pairs),
            leniency=leniency(pairs, lower_is_better),
        )
        for name, pairs in grouped.items()
    ]
    return Bias(groups, _permutation_test([_gaps(pairs, lower_is_better) for pairs in grouped.values()]))


def _gaps(pairs: Pairs, lower_is_better: bool) -> list[float]:
    return [label - score if lower_is_better else score - label for score, label in pairs]


def _permutation_test(groups: list[list[float]]) -> float:
    sizes = np.array([len(group) for group in groups])
    starts, values = np.cumsum(sizes) - sizes, np.concatenate(groups)

    def spread() -> float:
        return float(np.sum(np.add.reduceat(values, starts) ** 2 / sizes))

    # The margin keeps rounding from breaking ties.
    seen, random, as_far = spread() - 1e-9, np.random.default_rng(0), 1
    for _ in range(_SHUFFLES):
        random.shuffle(values)
        as_far += spread() >= seen
    return as_far / (_SHUFFLES + 1)
