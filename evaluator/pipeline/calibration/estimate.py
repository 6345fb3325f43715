"""The mean that people would give, and the labels that it may rest on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from evaluator.pipeline.calibration.pairs import Pair
from evaluator.stats.interval import Interval
from evaluator.stats.ppi import Population, powered_mean

FEWEST_LABELS = 10

# The traces that were drawn at random, each with how many of its day it stands for, if it has a day.
RandomSample = Mapping[str, float | None]


@dataclass(frozen=True)
class Estimate:
    raw_mean: float
    """Of the judge's scores."""
    calibrated: Interval
    labels_only: Interval
    judge_weight: float
    scores: int
    labels: int
    """How many labelled traces it rests on."""
    warnings: list[str]


def estimate(pairs: Sequence[Pair], population: Population, sample: RandomSample | None) -> Estimate | None:
    """None with too few labels. Without `sample`, the user vouches that all were picked at random."""
    used, warnings = (pairs, []) if sample is None else _prefer_random(pairs, sample)
    if len(used) < FEWEST_LABELS or not population.count:
        return None
    labels, scores = [pair.label for pair in used], [pair.score for pair in used]
    result = powered_mean(labels, scores, population, _weights(used, sample or {}))
    return Estimate(
        raw_mean=population.mean,
        calibrated=result.ppi,
        labels_only=result.labels_only,
        judge_weight=result.judge_weight,
        scores=population.count,
        labels=len(used),
        warnings=warnings,
    )


def _prefer_random(pairs: Sequence[Pair], sample: RandomSample) -> tuple[Sequence[Pair], list[str]]:
    random = [pair for pair in pairs if pair.trace_id in sample]
    if len(random) == len(pairs):
        return pairs, []
    outside = f"Labelled traces from outside the random sample: {len(pairs) - len(random)} of {len(pairs)}."
    if len(random) >= FEWEST_LABELS:
        return random, [f"{outside} The estimate leaves them out."]
    return pairs, [f"{outside} The estimate uses them, and is biased unless they were picked at random."]


def _weights(pairs: Sequence[Pair], sample: RandomSample) -> list[float]:
    """A busy day gives no more labels than a quiet one, so each of its labels counts for more."""
    stands_for = [sample.get(pair.trace_id) for pair in pairs]
    usual = fmean([count for count in stands_for if count] or [1])
    return [count or usual for count in stands_for]
