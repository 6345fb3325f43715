"""Describes the state of a series as a rule result: the figures, the likely causes and the alert's text."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from heapq import nsmallest
from statistics import fmean
from typing import Literal

from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring.alerts.alert import (
    BaselineLevel,
    DeploymentChange,
    Example,
    GrownDiagnosis,
    RuleResult,
)
from evaluator.monitoring.alerts.detectors import Drop, Floor, RunningStats
from evaluator.monitoring.alerts.observation import ScorePoint, oriented
from evaluator.monitoring.alerts.series import RuleSeries
from evaluator.scoring.metrics.diagnosis import FAULTS
from evaluator.settings import FloorSettings

_MAX_LABEL_CHARS = 80
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC).timestamp()

_LEAST_GROWTH = 0.03
# A change counts as near if it came at most this many scores before the drop.
_NEAR = 100
# This many scores must precede the new value. Otherwise two releases that run side by side would look like a change.
_ABSENT = 10
_LEAST_SHARE = 0.2
_MUCH_BETTER = 0.1


def describe_drop(series: RuleSeries, drop: Drop, advice: Mapping[str, str]) -> RuleResult:
    metric, points, stats = series.metric, drop.current, drop.baseline.stats
    value = oriented(metric, fmean(point.quality for point in points))
    baseline = BaselineLevel(mean=oriented(metric, stats.mean), count=stats.count)
    if drop.episode is None:
        summary = f"{metric} has recovered to {value:.2f} ({len(points)} traces). Its baseline is {baseline.mean:.2f}."
        return RuleResult(False, summary, len(points), value, baseline=baseline, ended_at=drop.settled_at)
    began_at, diagnosis = drop.episode.began_at, _grown_diagnosis(points, stats, advice)
    summary = (
        f"{metric} {'rose' if metric in LOWER_IS_BETTER else 'dropped'} from {baseline.mean:.2f} "
        f"({baseline.count} traces) to {value:.2f} ({len(points)} traces){_time(', starting', began_at)}."
    )
    return RuleResult(
        firing=True,
        summary=" ".join([summary, *causes(diagnosis, series.changes)]),
        count=len(points),
        value=value,
        threshold=oriented(metric, drop.bound or 0),
        worst=_worst(metric, points),
        baseline=baseline,
        began_at=began_at,
        diagnosis=diagnosis,
        changes=series.changes,
    )


def describe_floor(
    series: RuleSeries, floor: Floor, rule: FloorSettings, advice: Mapping[str, str]
) -> RuleResult:
    metric, count, mean = series.metric, len(floor.recent), oriented(series.metric, floor.mean)
    is_ceiling = series.kind == "ceiling"
    # A ceiling shows significant digits, because one flagged trace among hundreds would round to 0.00.
    level = f"the mean of the last {count} scores is {mean:{'.2g' if is_ceiling else '.2f'}}"
    if not floor.firing:
        return RuleResult(False, f"{metric} has recovered: {level}.", count, mean, rule.threshold)
    low = [point for point in floor.recent if point.quality < rule.least_quality] or floor.recent
    diagnosis = _grown_diagnosis(low, None, advice)
    beyond = "is above" if is_ceiling else "is below"
    verb = beyond if floor.mean < rule.least_quality else "is not yet clear of"
    return RuleResult(
        firing=True,
        summary=" ".join(
            [f"{metric} {verb} {rule.threshold:g}: {level}.", *causes(diagnosis, series.changes)]
        ),
        count=count,
        value=mean,
        threshold=rule.threshold,
        worst=_worst(metric, low if is_ceiling else floor.recent),
        began_at=low[0].at,
        diagnosis=diagnosis,
        changes=series.changes,
    )


def causes(diagnosis: GrownDiagnosis | None, changes: Sequence[DeploymentChange]) -> list[str]:
    sentences = []
    if diagnosis:
        extent = (
            f"is on {diagnosis.share:.0%} of the low scores"
            if diagnosis.share_before is None
            else f"grew from {diagnosis.share_before:.0%} to {diagnosis.share:.0%} of traces"
        )
        sentences.append(f"The diagnosis {diagnosis.label} {extent}. {diagnosis.advice}")
    for change in changes:
        after = f"{change.after[:_MAX_LABEL_CHARS]}{_time(' at', change.at.timestamp())}"
        before = f" from {change.before[:_MAX_LABEL_CHARS]}" if change.before else ""
        sentences.append(f"The {change.label} changed{before} to {after}.")
    return sentences


def _worst(metric: str, points: Sequence[ScorePoint]) -> list[Example]:
    worst = nsmallest(3, reversed(points), key=lambda point: point.quality)
    return [
        Example(trace_id=point.trace_id, value=round(oriented(metric, point.quality), 6)) for point in worst
    ]


def _time(lead: str, seconds: float) -> str:
    """Returns nothing for backtest lines without a time, whose clock starts in 1970."""
    return "" if seconds < _EARLIEST else f"{lead} {datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"


def _grown_diagnosis(
    points: Sequence[ScorePoint], before: RunningStats | None, advice: Mapping[str, str]
) -> GrownDiagnosis | None:
    """Picks the earliest stage in `advice` whose share rose clearly, since a broken stage also harms later ones."""
    counts = Counter(label for point in points for label in point.diagnosis)
    was = {label: before.diagnoses.get(label, 0) / before.count for label in advice} if before else {}
    growth = {label: counts[label] / len(points) - was.get(label, 0) for label in advice if label in FAULTS}
    enough = max(_LEAST_GROWTH, max(growth.values(), default=0) / 2)
    for label, amount in growth.items():
        if amount >= enough:
            share = counts[label] / len(points)
            return GrownDiagnosis(label=label, advice=advice[label], share=share, share_before=was.get(label))
    return None


def find_changes(points: Sequence[ScorePoint], length: int) -> list[DeploymentChange]:
    """Finds the releases and models that serve the last `length` points and first appeared near their start."""
    labels: tuple[Literal["release", "model"], ...] = ("release", "model")
    onset, found = max(0, len(points) - length), []
    level = fmean(point.quality for point in points[onset:])
    for label in labels:
        values = [getattr(point, label) for point in points]
        serving = Counter(values[onset:])
        quality: dict[str | None, float] = defaultdict(float)
        for value, point in zip(values[onset:], points[onset:], strict=True):
            quality[value] += point.quality / serving[value]
        arrivals = (
            index
            for index in range(max(_ABSENT, onset - _NEAR), len(values))
            if values[index]
            and serving[values[index]] >= _LEAST_SHARE * serving.total()
            # A fix also arrives near a drop, but its scores are better.
            and quality[values[index]] <= level + _MUCH_BETTER
            and values[index] not in values[max(0, index - _NEAR) : index]
        )
        if (index := max(arrivals, default=None)) is not None:
            [(before, _)] = Counter(values[index - _ABSENT : index]).most_common(1)
            at = datetime.fromtimestamp(points[index].at, UTC)
            found.append(DeploymentChange(label=label, before=before, after=values[index], at=at))
    return found
