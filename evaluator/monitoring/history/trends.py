"""What happened in a window: each score over time, the diagnoses, and what became of the traces."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring import calibration
from evaluator.monitoring.calibration.estimate import Estimate
from evaluator.monitoring.calibration.ppi import Population
from evaluator.monitoring.history import aggregates, status
from evaluator.monitoring.history.aggregates import Measure, Outcome, Release, Scope, Sums, Window
from evaluator.scoring.metrics import METRICS
from evaluator.scoring.metrics.diagnosis import FAULTS
from evaluator.store import Transaction

# Steps are joined until they hold this many traces on average, as long as a line keeps enough points.
_TRACES_PER_STEP = 8
_FEWEST_STEPS = 12
_RECENT_SCORES = 20
_Z = 1.96
_FIRST = ("faithfulness", "context_sufficiency")


@dataclass(frozen=True)
class Level:
    """A mean with its 95% interval."""

    mean: float
    low: float
    high: float
    count: int


@dataclass(frozen=True)
class Series:
    """The scores of one version of a metric and its judge."""

    version: str
    level: Level
    recent: Level
    """The level of the last steps that together hold 20 scores, since the very last may have only just begun."""
    steps: dict[int, Level]
    """The level of each step by its start, in seconds since the epoch. A step without scores is left out."""
    estimate: Estimate | None


@dataclass(frozen=True)
class Trend:
    metric: str
    lower_is_better: bool
    series: list[Series]
    """The version in use comes last."""


@dataclass(frozen=True)
class Diagnosis:
    label: str
    count: int
    """The judged traces of the sample that have it."""
    estimated: int
    """The traces that they stand for."""
    share: float
    """The estimated share of the traces. A trace can have several labels."""
    steps: dict[int, float]


@dataclass(frozen=True)
class Reason:
    state: str
    reason: str
    count: int
    fix: str


@dataclass(frozen=True)
class Overview:
    window: Window
    trends: list[Trend]
    releases: list[Release]
    diagnoses: list[Diagnosis]
    funnel: dict[str, int]
    """Seen and sampled, then what became of the sampled: scored, skipped, failed or pending."""
    reasons: list[Reason]


def overview(
    tx: Transaction, scope: Scope, window: Window, metrics: Collection[str] | None = None
) -> Overview:
    """If `metrics` is given, only those get a trend."""
    outcomes = aggregates.outcomes(tx, scope, window)
    scored = [outcome for outcome in outcomes if outcome.state == "scored" and outcome.sampled]
    window = _coarser(window, scored)
    ended = Counter(
        {("pending", reason or ""): n for reason, n in aggregates.pending(tx, scope, window).items()}
    )
    for outcome in outcomes:
        ended[outcome.state, outcome.reason] += outcome.traces
    fixes = status.fixes(tx, {reason for _, reason in ended if reason})
    commonest = sorted(ended.items(), key=lambda pair: (-pair[1], pair[0]))
    return Overview(
        window,
        _trends(tx, scope, window, metrics),
        aggregates.releases(tx, scope, window),
        _diagnoses(scored, window),
        _funnel(ended),
        [Reason(state, why, count, fixes[why]) for (state, why), count in commonest if why],
    )


def level(sums: Sums) -> Level:
    """Uses Agresti and Coull's interval, which adds two 0s and two 1s, so a few perfect scores leave it wide.

    The four get the weight that a typical trace's score has, and the variance is that of a weighted mean.
    """
    typical = sums.weight2 / sums.weight
    padded = Sums.of([sums, Sums.of_scores([(0, typical), (1, typical)] * 2)])
    mean, centre = sums.mean, padded.mean
    spread = padded.squares2 - 2 * centre * padded.total2 + centre**2 * padded.weight2
    margin = _Z * math.sqrt(max(spread, 0)) / padded.weight
    return Level(mean, max(min(centre - margin, mean), 0), min(max(centre + margin, mean), 1), sums.sampled)


def current_scores(tx: Transaction, metric: str, scope: Scope, window: Window) -> calibration.ScoreScope:
    """The scores of the metric's version in use, which are those that people are asked to label."""
    sums = aggregates.score_sums(tx, scope, window)
    own = [measure for measure in reversed(sums) if measure.metric == metric]
    latest = max(own, key=lambda measure: max(sums[measure]), default=None)
    return calibration.ScoreScope(
        metric, latest.version if latest else None, window.since, window.until, **vars(scope)
    )


def in_reading_order(metrics: set[str]) -> list[str]:
    known = list(dict.fromkeys([*_FIRST, *METRICS]))
    return [name for name in known if name in metrics] + sorted(metrics.difference(known))


def _coarser(window: Window, scored: list[Outcome]) -> Window:
    starts = {outcome.start for outcome in scored}
    if not starts:
        return window
    wanted = math.ceil(_TRACES_PER_STEP * len(starts) / sum(outcome.sampled for outcome in scored))
    steps = (max(starts) - min(starts)) // window.step + 1
    return replace(window, step=window.step * max(1, min(wanted, steps // _FEWEST_STEPS)))


def _trends(tx: Transaction, scope: Scope, window: Window, metrics: Collection[str] | None) -> list[Trend]:
    found: dict[str, list[Series]] = {}
    sums = aggregates.score_sums(tx, scope, window)
    # The sort is stable, so of two versions that share the last step the newer comes last.
    for measure, steps in sorted(sums.items(), key=lambda item: max(item[1])):
        if metrics is not None and measure.metric not in metrics:
            continue
        estimate = _estimate(tx, measure, scope, window, Sums.of(steps.values()))
        series = series_of(measure.version, steps, estimate)
        found.setdefault(measure.metric, []).append(series)
    return [Trend(name, name in LOWER_IS_BETTER, found[name]) for name in in_reading_order(set(found))]


def series_of(version: str, steps: dict[int, Sums], estimate: Estimate | None = None) -> Series:
    levels = {start: level(steps[start]) for start in sorted(steps)}
    return Series(version, level(Sums.of(steps.values())), _recent(steps), levels, estimate)


def _recent(steps: dict[int, Sums]) -> Level:
    sums = Sums()
    for start in sorted(steps, reverse=True):
        if sums.sampled < _RECENT_SCORES:
            sums = Sums.of([sums, steps[start]])
    return level(sums)


def _estimate(tx: Transaction, measure: Measure, scope: Scope, window: Window, sums: Sums) -> Estimate | None:
    population = Population(sums.sampled, sums.mean, max(0, sums.squares / sums.weight - sums.mean**2))
    about = calibration.ScoreScope(measure.metric, measure.version, window.since, window.until, **vars(scope))
    return calibration.calibrated_estimate(tx, about, population)


def _diagnoses(scored: list[Outcome], window: Window) -> list[Diagnosis]:
    totals, counts = defaultdict[int, float](float), Counter[str]()
    labelled = defaultdict[str, defaultdict[int, float]](lambda: defaultdict(float))
    for outcome in scored:
        start = outcome.start - (outcome.start - window.since) % window.step
        totals[start] += outcome.weight
        for label in outcome.diagnosis:
            labelled[label][start] += outcome.weight
            counts[label] += outcome.sampled
    found = [
        Diagnosis(
            label,
            counts[label],
            round(estimated := sum(weights.values())),
            estimated / sum(totals.values()),
            {start: weights[start] / totals[start] for start in sorted(totals)},
        )
        for label, weights in labelled.items()
    ]
    return sorted(
        found, key=lambda diagnosis: (diagnosis.label not in FAULTS, -diagnosis.share, diagnosis.label)
    )


def _funnel(ended: Counter[tuple[str, str]]) -> dict[str, int]:
    states = dict.fromkeys(("scored", "skipped", "failed", "pending"), 0)
    for (state, reason), count in ended.items():
        states[state] += 0 if reason == "not_sampled" else count
    return {"seen": ended.total(), "sampled": sum(states.values()), **states}
