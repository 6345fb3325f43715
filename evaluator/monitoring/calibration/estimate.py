"""Pairs labels with scores, chooses and weights the pairs, and estimates the mean that people would give."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Literal

from evaluator.monitoring.calibration.label import Label, Vote
from evaluator.monitoring.calibration.ppi import Interval, Population, imbalance, powered_mean
from evaluator.monitoring.calibration.queries import LabelledTrace

FEWEST_LABELS = 10
# Without a limit, the first label of a very busy day would outweigh all others.
_WEIGHT_LIMIT = 4
# In standard errors. The limit is high because scores are skewed, so large deviations arise by chance.
_UNLIKE_RANDOM = 4

# The traces that were drawn at random, each with its sampling weight if it came from a daily draw.
RandomSample = Mapping[str, float | None]

Unpaired = Literal["unknown_trace", "outside_filters", "not_scored", "other_version"]


@dataclass(frozen=True)
class Estimate:
    raw_mean: float
    """The mean of the judge's scores."""
    calibrated: Interval
    labels_only: Interval
    judge_weight: float
    scores: int
    labels: int
    """The number of labelled traces that the estimate uses."""
    warnings: list[str]


@dataclass(frozen=True)
class LabelledScore:
    trace_id: str
    score: float
    votes: list[float]
    """One for each annotator."""

    @property
    def label(self) -> float:
        return sum(self.votes) / len(self.votes)


def estimate(
    pairs: Sequence[LabelledScore], population: Population, sample: RandomSample | None
) -> Estimate | None:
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


def _prefer_random(
    pairs: Sequence[LabelledScore], sample: RandomSample
) -> tuple[Sequence[LabelledScore], list[str]]:
    random = [pair for pair in pairs if pair.trace_id in sample]
    if len(random) == len(pairs):
        return pairs, []
    outside = f"Labelled traces from outside the random sample: {len(pairs) - len(random)} of {len(pairs)}."
    if len(random) >= FEWEST_LABELS:
        return random, [f"{outside} The estimate leaves them out."]
    return pairs, [f"{outside} The estimate uses them, and is biased unless they were picked at random."]


def _weights(pairs: Sequence[LabelledScore], sample: RandomSample) -> list[float]:
    """A busy day gives no more labels than a quiet one, so each of its labels counts for more."""
    stands_for = [sample.get(pair.trace_id) for pair in pairs]
    usual = median([count for count in stands_for if count] or [1])
    return [min(max(count or usual, usual / _WEIGHT_LIMIT), usual * _WEIGHT_LIMIT) for count in stands_for]


@dataclass(frozen=True)
class Pairing:
    pairs: list[LabelledScore]
    unpaired: dict[Unpaired, list[str]]


def pair_up(
    labels: Iterable[Label | Vote], labelled_traces: Mapping[str, LabelledTrace], version: str | None
) -> Pairing:
    """Labels come oldest first: where an annotator labelled a trace twice, the later label counts."""
    votes: dict[str, dict[tuple[str, str], float]] = {}
    for label in labels:
        votes.setdefault(label.trace_id, {})[label.source, label.annotator] = label.value
    pairing = Pairing([], {})
    for trace_id, by_annotator in votes.items():
        trace = labelled_traces.get(trace_id)
        if trace and trace.in_scope and version in trace.scores:
            pairing.pairs.append(LabelledScore(trace_id, trace.scores[version], list(by_annotator.values())))
        else:
            pairing.unpaired.setdefault(_why_unpaired(trace), []).append(trace_id)
    return pairing


def _why_unpaired(trace: LabelledTrace | None) -> Unpaired:
    if trace is None:
        return "unknown_trace"
    if not trace.in_scope:
        return "outside_filters"
    return "other_version" if trace.scores else "not_scored"
