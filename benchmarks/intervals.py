"""Statistics with 95% intervals, from resampling whole groups."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000

Values = NDArray[np.float64]
# From labels, scores and how often each row was drawn. NaN where a class is absent.
Statistic = Callable[[NDArray[np.bool_], Values, Values], float]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, style: str) -> str:
        return f"{self.value:{style}} ({self.low:{style}} to {self.high:{style}})"


class Comparison(NamedTuple):
    judge: Estimate
    baseline: Estimate
    difference: Estimate


def auroc(labels: NDArray[np.bool_], scores: Values, counts: Values) -> float:
    ranks = np.unique(scores, return_inverse=True)[1]
    positive, negative = (np.bincount(ranks, counts * mask) for mask in (labels, ~labels))
    pairs = positive.sum() * negative.sum()
    return float(positive @ (negative.cumsum() - negative / 2) / pairs) if pairs else np.nan


def balanced_accuracy(labels: NDArray[np.bool_], scores: Values, counts: Values) -> float:
    # For verdicts of 0 and 1, the two are the same.
    return auroc(labels, (scores >= 0.5).astype(float), counts)


def mean(_labels: NDArray[np.bool_], scores: Values, counts: Values) -> float:
    return float(np.average(scores, weights=counts))


def compare(
    statistic: Statistic,
    groups: Sequence[str],
    labels: Sequence[bool],
    judge: Sequence[float],
    baseline: Sequence[float],
) -> Comparison:
    """Both are measured on the same draws, so that the difference is paired."""
    names, group_of = np.unique(groups, return_inverse=True)
    draws = np.random.default_rng(0).multinomial(len(names), np.full(len(names), 1 / len(names)), RESAMPLES)
    counts = np.vstack([np.ones(len(groups)), draws[:, group_of]])
    truth = np.array(labels, bool)
    ours, theirs = (
        np.array([statistic(truth, scores, each) for each in counts])
        for scores in np.array([judge, baseline], float)
    )
    return Comparison(_estimate(ours), _estimate(theirs), _estimate(ours - theirs))


def _estimate(values: Values) -> Estimate:
    """The first value is that of the rows as they are."""
    if np.isnan(values[0]):
        return Estimate(np.nan, np.nan, np.nan)
    low, high = np.nanpercentile(values[1:], [2.5, 97.5])
    return Estimate(float(values[0]), float(low), float(high))
