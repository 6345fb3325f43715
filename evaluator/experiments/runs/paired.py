"""Tests and intervals for the differences between two runs over the same items."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

_ALL_SIGNS_UP_TO = 13
_DRAWS, _DRAWS_AT_ONCE = 10_000, 500
_ROUNDING = 1e-9


def interval(differences: Sequence[float], confidence: float) -> tuple[float, float] | None:
    """Student's interval for the mean difference of two scores from 0 to 1."""
    if (count := len(differences)) < 2:
        return None
    mean = float(np.mean(differences))
    error = float(np.std(differences, ddof=1)) / math.sqrt(count)
    margin = float(stdtrit(count - 1, (1 + confidence) / 2)) * error
    return max(mean - margin, -1.0), min(mean + margin, 1.0)


def gain_p_values(differences: NDArray[np.float64]) -> list[float]:
    """For each column, how likely so large a gain is in some column when the runs are equal.

    Rows are items, with 0 where there is no pair. Between equal runs, an item's differences are as
    likely as their opposites, whatever the scores' distribution, so each row's sign is flipped at
    random. Taking the largest statistic over the columns (Westfall and Young's step-down) allows for
    their number, and costs no power for columns that move together.
    """
    moved = differences[differences.any(axis=1)]
    scaled = moved / np.maximum(np.sqrt((moved**2).sum(axis=0)), _ROUNDING)
    order = np.argsort(scaled.sum(axis=0), kind="stable")
    scaled = scaled[:, order]
    observed = scaled.sum(axis=0)
    as_large, draws = np.zeros(len(order)), 0
    for signs in _signs(len(scaled)):
        as_large += (np.maximum.accumulate(signs @ scaled, axis=1) >= observed - _ROUNDING).sum(axis=0)
        draws += len(signs)
    # A smaller gain is never more significant than a larger one.
    stepped = np.maximum.accumulate((as_large / draws)[::-1])[::-1]
    return [float(p) for p in stepped[np.argsort(order)]]


def fewest_items(level: float) -> int:
    """How many items must all move one way before a p-value can come down to `level`."""
    return math.ceil(-math.log2(level))


def _signs(count: int) -> Iterator[NDArray[np.floating]]:
    if count <= _ALL_SIGNS_UP_TO:
        yield 1.0 - 2 * ((np.arange(2**count)[:, None] >> np.arange(count)) & 1)
        return
    yield np.ones((1, count))
    # Seeded, so that the same two runs always get the same verdict.
    random = np.random.default_rng(0)
    for _ in range(_DRAWS // _DRAWS_AT_ONCE):
        yield 1.0 - 2 * random.integers(0, 2, (_DRAWS_AT_ONCE, count), dtype=np.int8)
