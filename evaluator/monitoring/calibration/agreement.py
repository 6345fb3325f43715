"""How well a judge's scores match people's labels, and whether the judge is more lenient with some answers."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

import numpy as np
from numpy.typing import NDArray

from evaluator.monitoring.calibration.ppi import CONFIDENCE, Interval, bounded_mean

_DRAWS = 10_000
_SHUFFLES = 1999

# A score and its label.
Pairs = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Confusion:
    both_yes: int
    only_people_yes: int
    only_judge_yes: int
    both_no: int


@dataclass(frozen=True)
class Agreement:
    """The last three figures are None unless people gave both positive and negative labels."""

    confusion: Confusion
    accuracy: Interval
    balanced_accuracy: Interval | None
    kappa: Interval | None
    auroc: Interval | None


def agreement(verdicts: Sequence[bool], scores: Sequence[float], threshold: float) -> Agreement:
    """The judge says yes with a score of `threshold` or more."""
    people, judge = np.asarray(verdicts, bool), np.asarray(scores, float)
    says_yes = judge >= threshold
    cells = [int(np.sum(theirs & its)) for theirs in (people, ~people) for its in (says_yes, ~says_yes)]
    confusion, accuracy = Confusion(*cells), bounded_mean((people == says_yes).astype(float))
    if people.all() or not people.any():
        return Agreement(confusion, accuracy, None, None, None)
    # These are Jeffreys intervals. A bootstrap would give a sample without errors an interval of no width.
    tables = np.random.default_rng(0).dirichlet(np.add(cells, 0.5), _DRAWS).T
    seen = np.divide(cells, len(people))
    balanced, kappa = (_around(float(figure(seen)), figure(tables)) for figure in (_balanced, _kappa))
    return Agreement(confusion, accuracy, balanced, kappa, _auroc(judge[people], judge[~people]))


def _balanced(table: NDArray[np.float64]) -> NDArray[np.float64]:
    both_yes, only_people, only_judge, both_no = table
    return np.asarray((both_yes / (both_yes + only_people) + both_no / (both_no + only_judge)) / 2)


def _kappa(table: NDArray[np.float64]) -> NDArray[np.float64]:
    both_yes, only_people, only_judge, both_no = table
    people_yes, judge_yes = both_yes + only_people, both_yes + only_judge
    by_chance = people_yes * judge_yes + (1 - people_yes) * (1 - judge_yes)
    return np.asarray((both_yes + both_no - by_chance) / (1 - by_chance))


def _around(value: float, draws: NDArray[np.float64]) -> Interval:
    low, high = np.quantile(draws, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return Interval(value, min(float(low), value), max(float(high), value))


def _auroc(yes: NDArray[np.float64], no: NDArray[np.float64]) -> Interval:
    """A tie counts as half. The interval is Newcombe's (2006), which has a width even at 1."""
    ranked = np.sort(no)
    wins = np.searchsorted(ranked, yes, "left") + np.searchsorted(ranked, yes, "right")
    value = float(wins.mean()) / (2 * len(no))
    area = np.linspace(0, 1, 10_001)
    spread = 1 + ((len(yes) + len(no)) / 2 - 1) * ((1 - area) / (2 - area) + area / (1 + area))
    error = np.sqrt(area * (1 - area) * spread) / math.sqrt(len(yes) * len(no))
    plausible = area[np.abs(area - value) <= NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * error]
    return Interval(value, float(plausible.min(initial=value)), float(plausible.max(initial=value)))


@dataclass(frozen=True)
class BiasGroup:
    name: str
    labels: int
    judge: float
    people: float
    leniency: Interval


@dataclass(frozen=True)
class Bias:
    groups: list[BiasGroup]
    p_value: float
    """The chance of groups this far apart, if the judge were equally lenient in all."""


def leniency(pairs: Pairs, lower_is_better: bool) -> Interval:
    """The mean gap between score and label. It is positive if the judge is more lenient than people."""
    unit = bounded_mean([(gap + 1) / 2 for gap in _gaps(pairs, lower_is_better)])
    return Interval(2 * unit.value - 1, 2 * unit.low - 1, 2 * unit.high - 1)


def bias(grouped: Mapping[str, Pairs], lower_is_better: bool) -> Bias | None:
    """None unless there are two groups to compare."""
    grouped = {name: pairs for name, pairs in grouped.items() if pairs}
    if len(grouped) < 2:
        return None
    groups = [
        BiasGroup(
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
    seen, random, as_extreme = spread() - 1e-9, np.random.default_rng(0), 1
    for _ in range(_SHUFFLES):
        random.shuffle(values)
        as_extreme += spread() >= seen
    return as_extreme / (_SHUFFLES + 1)
