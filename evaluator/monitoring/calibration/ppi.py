"""The mean that people would give, from a few of their labels and many scores of a judge.

The estimate is PPI++ (Angelopoulos, Duchi and Zrnic, 2023). The paper's interval is the normal one,
which is too short when failures are rare: 30 labels without a failure give it no width at all. Ours
is a score interval. It nears the paper's as labels grow, and Wilson's for yes/no labels alone.

Repeated questions do no harm, because traces are drawn individually. A test checks the estimate against the
authors' package.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

Values = Sequence[float] | NDArray[np.float64]

# Scores with less variance than this differ only by rounding.
_NO_VARIANCE = 1e-12

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Population:
    """All of the judge's scores, those of the labelled traces included."""

    count: int
    mean: float
    variance: float
    """The mean of the squares less the square of the mean."""

    @classmethod
    def of(cls, scores: Values) -> Self:
        return cls(len(scores), float(np.mean(scores)), float(np.var(scores)))


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class PoweredMean:
    ppi: Interval
    labels_only: Interval
    judge_weight: float
    """The paper's lambda: 0 where the judge tells nothing about the labels, and at most 1."""
    standard_error: float


def powered_mean(
    labels: Values,
    scores: Values,
    population: Population,
    weights: Values | None = None,
    worth: float = math.inf,
) -> PoweredMean:
    """`scores` are those of the labelled traces. `weights` undo unequal chances of being drawn.

    The interval is that of at most `worth` labels. The weights alone overstate a sample that happens to lack the
    traces with a low chance.
    """
    human, judge = np.asarray(labels, float), np.asarray(scores, float)
    shares = _shares(len(human), weights)
    labelled_mean, judge_mean = float(shares @ human), float(shares @ judge)
    count = min(_effective_count(shares), worth)
    inflation = _effective_count(shares) / count
    labels_variance = inflation * _variance_of_mean(human, shares)
    labels_only = _score_interval(labelled_mean, labels_variance, count)

    unlabelled = population.count - len(human)
    if unlabelled <= 0 or population.variance < _NO_VARIANCE:
        return PoweredMean(labels_only, labels_only, 0, math.sqrt(labels_variance))
    unlabelled_share = unlabelled / population.count
    covariance = float(shares @ ((human - labelled_mean) * (judge - judge_mean)))
    weight = clip(unlabelled_share * covariance / population.variance)
    # The paper compares the labelled scores with the unlabelled ones. The population holds both.
    estimate = labelled_mean + weight * (population.mean - judge_mean) / unlabelled_share
    judge_variance = weight**2 * population.variance
    variance = inflation * _variance_of_mean(human - weight * judge, shares) + judge_variance / unlabelled
    interval = _score_interval(clip(estimate), variance, count, judge_variance)
    return PoweredMean(interval, labels_only, weight, math.sqrt(variance))


def bounded_mean(values: Values, weights: Values | None = None) -> Interval:
    """The mean of values from 0 to 1."""
    array, shares = np.asarray(values, float), _shares(len(values), weights)
    return _score_interval(float(shares @ array), _variance_of_mean(array, shares), _effective_count(shares))


def imbalance(scores: Values, population: Population, weights: Values | None = None) -> float:
    """How many standard errors the mean of these scores lies from where a random sample's would."""
    unlabelled_share = 1 - len(scores) / population.count
    if unlabelled_share <= 0 or population.variance < _NO_VARIANCE:
        return 0
    shares = _shares(len(scores), weights)
    error = math.sqrt(unlabelled_share * population.variance / _effective_count(shares))
    return abs(float(shares @ np.asarray(scores)) - population.mean) / error


def _shares(count: int, weights: Values | None) -> NDArray[np.float64]:
    given = np.ones(count) if weights is None else np.asarray(weights, float)
    return given / float(given.sum())


def _effective_count(shares: NDArray[np.float64]) -> float:
    return 1 / float(shares @ shares)


def _variance_of_mean(values: NDArray[np.float64], shares: NDArray[np.float64]) -> float:
    return float(shares**2 @ (values - shares @ values) ** 2)


def _score_interval(mean: float, variance: float, count: float, judge_variance: float = 0) -> Interval:
    """The means that the labels do not rule out, each tested with the variance that it would bring.

    A mean that is lower by the share `s` of the way to 0 is taken to arise from that share of traces
    being labelled 0 whatever the judge said, and likewise upwards. This is the case that a small
    sample misses.
    """
    critical = float(stdtrit(max(count - 1, 1), (1 + CONFIDENCE) / 2)) ** 2

    def reach(room: float) -> float:
        # (s room)² = critical ((1 - s) variance + (s judge_variance + s (1 - s) room²) / count)
        if room == 0:
            return 0
        square = room**2 * (1 + critical / count)
        linear = critical * ((room**2 + judge_variance) / count - variance)
        score = room * (linear + math.sqrt(linear**2 + 4 * square * critical * variance)) / (2 * square)
        # Close to 0 or 1, the score interval is too short by up to half a label, so it is widened.
        return max(score, min(score + 0.5 / count, math.sqrt(critical * variance)))

    mean = clip(mean)
    return Interval(mean, clip(mean - reach(mean)), clip(mean + reach(1 - mean)))


def clip(value: float) -> float:
    return min(max(value, 0.0), 1.0)
