"""The mean that people would give, and the labels that it may rest on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from evaluator.pipeline.calibration.pairs import Pair
from evaluator.stats.interval import Interval
from evaluator.stats.ppi import Population, imbalance, powered_mean

FEWEST_LABELS = 10
# Without a limit, the first label of a very busy day would outweigh all others.
_WEIGHT_LIMIT = 4
# Standard errors. Scores are skewed, so chance gets further than the normal curve says.
_UNLIKE_RANDOM = 4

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
    is_drawn = sample is not None and all(pair.trace_id in sample for pair in used)
    if not is_drawn and imbalance(scores, population) > _UNLIKE_RANDOM:
        warnings.append(
            f"The labelled traces do not look like a random sample: the judge gave them {fmean(scores):.2f}, "
            f"and all traces {population.mean:.2f}. Do not trust the estimate."
        )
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
    usual = median([count for count in stands_for if count] or [1])
    return [min(max(count or usual, usual / _WEIGHT_LIMIT), usual * _WEIGHT_LIMIT) for count in stands_for]
