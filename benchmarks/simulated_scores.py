"""Streams of scores with a chosen mean, and whole traces whose scores go together."""

import math
from typing import NamedTuple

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


class Break(NamedTuple):
    stage: str | None = None
    share: float = 0
    """The share of the traffic that it hits."""
    declines: float = 0.5
    """How often the model declines when the chunks lack the answer. Otherwise it answers from memory."""


NO_BREAK = Break()
BREAKS = {
    "stale_from_memory": Break("retrieval", 1, declines=0),
    "stale_declining": Break("retrieval", 1, declines=1),
    "stale_30_percent": Break("retrieval", 0.3),
    "rewrite_drifts": Break("rewrite", 1),
    "generator_invents": Break("generation", 1),
}


def traces(random: np.random.Generator, size: int, broken: Break = NO_BREAK) -> list[dict[str, float]]:
    """Every score that a default rule watches, from a judge that is about as sure as the local one.

    One search in ten misses even in healthy traffic, which lowers several scores at once.
    """

    def happens(chance: float | Scores) -> NDArray[np.bool_]:
        return random.random(size) < chance

    def either(is_bad: NDArray[np.bool_], bad: tuple[float, float], good: tuple[float, float]) -> Scores:
        return np.where(is_bad, random.beta(*bad, size), random.beta(*good, size))

    is_hit = happens(broken.share)
    drifts = happens(0.02) | (is_hit & (broken.stage == "rewrite"))
    is_stale = (is_hit & (broken.stage == "retrieval")) | (drifts & happens(0.8))
    skips = happens(0.005)
    misses = is_stale | skips | happens(0.08)
    refuses = (misses & ~skips & happens(np.where(is_hit, broken.declines, 0.5))) | happens(0.01)
    invents = misses | (is_hit & (broken.stage == "generation"))
    faithful = np.where(invents, random.binomial(3, 0.35, size) / 3, graded(random, 0.93, size))
    is_found = misses & happens(np.where(is_stale, 0.5, 0.15))
    columns = {
        "faithfulness": np.where(refuses, np.nan, faithful),
        "context_sufficiency": either(misses, (1.5, 1.3), (2.2, 0.7)) * ~skips,
        "context_recall": np.where(happens(0.2), graded(random, 0.92, size) * ~misses, np.nan),
        "missed_passage": either(is_found, (4, 1.5), (0.2, 6)),
        "rephrase_fidelity": either(drifts, (1.5, 2.5), (8, 1)),
        "refusal": refuses.astype(float),
        "skipped_search": skips.astype(float),
    }
    rows = np.array(list(columns.values())).T.tolist()
    return [
        {name: value for name, value in zip(columns, row, strict=True) if not math.isnan(value)}
        for row in rows
    ]
