"""Pairs labels with scores, chooses and weights the pairs, and estimates the mean that people would give."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from evaluator.monitoring.calibration.design import FEWEST_LABELS, Design
from evaluator.monitoring.calibration.label import Label, Vote
from evaluator.monitoring.calibration.ppi import Interval, Population, clip, imbalance, powered_mean
from evaluator.monitoring.calibration.queries import LabelledTrace
from evaluator.text import counted

# In standard errors. The limit is high because scores are skewed, so large deviations arise by chance.
_UNLIKE_RANDOM = 4

# A smaller share of traces that the labels do not cover is not worth a warning. The interval still allows for it.
_NOTABLE = 0.05

Unpaired = Literal["unknown_trace", "requested", "outside_filters", "not_scored", "other_version"]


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
    weight: float = 1
    """How many requests the trace stands for, where only some are judged."""

    @property
    def label(self) -> float:
        return sum(self.votes) / len(self.votes)


def estimate(
    pairs: Sequence[LabelledScore], population: Population, sample: Design | None
) -> Estimate | None:
    """None with too few labels. Without `sample`, the user vouches that all were picked at random."""
    if len(pairs) < FEWEST_LABELS or not population.count:
        return None
    if sample and not sample.needed and len(pairs) < population.count:
        return _from_sample(pairs, population, sample)
    warnings, scores, weights = [], [pair.score for pair in pairs], [pair.weight for pair in pairs]
    if sample and len(pairs) < population.count:
        # The user may have picked their own at random. Of ours, we know that they do not cover the scope.
        if len(pairs) - sample.drawn < FEWEST_LABELS:
            return None
        warnings.append(
            f"The random sample needs {counted(sample.needed, 'more label')}. Until then the estimate uses all "
            "labels, and is biased unless they were picked at random from the whole period."
        )
    if imbalance(scores, population, weights) > _UNLIKE_RANDOM:
        warnings.append(
            f"The labelled traces do not look like a random sample: the judge gave them {fmean(scores, weights):.2f}, "
            f"and all traces {population.mean:.2f}. Do not trust the estimate."
        )
    result = powered_mean([pair.label for pair in pairs], scores, population, weights)
    return Estimate(
        population.mean,
        result.ppi,
        result.labels_only,
        result.judge_weight,
        population.count,
        len(pairs),
        warnings,
    )


def _from_sample(pairs: Sequence[LabelledScore], population: Population, sample: Design) -> Estimate:
    used = [pair for pair in pairs if pair.trace_id in sample.weights]
    rest, rest_mean = sample.uncovered, sample.uncovered_mean
    mean = clip((population.mean - rest * rest_mean) / (1 - rest))
    covered = Population(round(sample.effective_scores), mean, population.variance)
    labels, scores = [pair.label for pair in used], [pair.score for pair in used]
    weights = [sample.weights[pair.trace_id] for pair in used]
    result = powered_mean(labels, scores, covered, weights, sample.effective_labels)

    def of_all(part: Interval, guess: float) -> Interval:
        """The interval holds whatever people would say of the traces that the labels do not cover."""
        value, low, high = ((1 - rest) * each for each in (part.value, part.low, part.high))
        return Interval(value + rest * guess, low, clip(high + rest))

    warnings = []
    if outside := len(pairs) - len(used):
        warnings.append(
            f"Labelled traces from outside the random sample: {outside} of {len(pairs)}. The estimate leaves them out."
        )
    if rest >= _NOTABLE:
        warnings.append(
            f"The labels do not cover {rest:.0%} of the traces, such as those that came after them, "
            "so the interval is wider. More labels will narrow it."
        )
    return Estimate(
        raw_mean=population.mean,
        calibrated=of_all(result.ppi, clip(rest_mean + result.ppi.value - mean)),
        labels_only=of_all(result.labels_only, result.labels_only.value),
        judge_weight=result.judge_weight,
        scores=population.count,
        labels=len(used),
        warnings=warnings,
    )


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
            given = list(by_annotator.values())
            pairing.pairs.append(LabelledScore(trace_id, trace.scores[version], given, trace.weight))
        else:
            pairing.unpaired.setdefault(_why_unpaired(trace), []).append(trace_id)
    return pairing


def _why_unpaired(trace: LabelledTrace | None) -> Unpaired:
    if trace is None:
        return "unknown_trace"
    if not trace.in_scope:
        return "requested" if trace.is_requested else "outside_filters"
    return "other_version" if trace.scores else "not_scored"
