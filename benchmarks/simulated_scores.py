"""Streams of scores with a chosen mean."""

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]

REPEATS = 5


def graded(random: np.random.Generator, mean: float, size: int) -> Scores:
    """Like faithfulness. At a mean of 0.90, three in four are exactly 1, and the deviation is 0.21."""
    imperfect = random.random(size) < (1 - mean) / 0.4
    return np.where(imperfect, random.beta(2.1, 1.4, size), 1.0)


def binary(random: np.random.Generator, mean: float, size: int) -> Scores:
    return (random.random(size) < mean).astype(float)


def repeated(random: np.random.Generator, scores: Scores) -> Scores:
    """Each question is asked five times in a row. Its answer is reworded, and scores about the same."""
    scores = scores.repeat(REPEATS)
    return np.where(scores < 1, (scores + random.normal(0, 0.03, len(scores))).clip(0, 1), scores)
