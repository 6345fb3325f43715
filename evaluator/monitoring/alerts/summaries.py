"""Puts the state of a series into a reading: the figures, and the sentences that a person on call gets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from heapq import nsmallest
from statistics import fmean
from typing import Literal

from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring.alerts.alert import Change, Example, GrownDiagnosis, Level, Reading
from evaluator.monitoring.alerts.detectors import Drop, Floor, Tally
from evaluator.monitoring.alerts.observation import Point, turned
from evaluator.monitoring.alerts.series import Series
from evaluator.settings import FloorSettings

_LONGEST_LABEL = 80
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC).timestamp()

_LEAST_GROWTH = 0.03
# A change counts as near if it came at most this many scores before the drop.
_NEAR = 100
# Before it, the new value must have been absent this long, or two that serve side by side would look like one.
_ABSENT = 10
_LEAST_SHARE = 0.2


def read_drop(series: Series, drop: Drop, advice: Mapping[str, str]) -> Reading:
    metric, points, tally = series.metric, drop.current, drop.baseline.tally
    value = turned(metric, fmean(point.quality for point in points))
    baseline = Level(mean=turned(metric, tally.mean), count=tally.count)
    if drop.incident is None:
        summary = f"{metric} has recovered to {value:.2f} ({len(points)} traces). Its baseline is {baseline.mean:.2f}."
        return Reading(False, summary, len(points), value, baseline=baseline)
    began_at, diagnosis = drop.incident.began_at, grown_diagnosis(points, tally, advice)
    summary = (
        f"{metric} {'rose' if metric in LOWER_IS_BETTER else 'dropped'} from {baseline.mean:.2f} "
        f"({baseline.count} traces) to {value:.2f} ({len(points)} traces){_time(', starting', began_at)}."
    )
    return Reading(
        firing=True,
        summary=" ".join([summary, *_causes(diagnosis, series.changes)]),
        count=len(points),
        value=value,
        threshold=turned(metric, drop.baseline.bound or 0),
        worst=_worst(metric, points),
        baseline=baseline,
        began_at=began_at,
        diagnosis=diagnosis,
        changes=series.changes,
    )


def read_floor(series: Series, floor: Floor, rule: FloorSettings, advice: Mapping[str, str]) -> Reading:
    metric, count, mean = series.metric, len(floor.recent), turned(series.metric, floor.mean)
    is_ceiling = series.kind == "ceiling"
    # One flag among hundreds of traces would show as 0.00.
    level = f"the mean of the last {count} scores is {mean:{'.2g' if is_ceiling else '.2f'}}"
    if not floor.firing:
        return Reading(False, f"{metric} has recovered: {level}.", count, mean, rule.threshold)
    low = [point for point in floor.recent if point.quality < rule.least_quality] or floor.recent
    diagnosis = grown_diagnosis(low, None, advice)
    beyond = "is above" if is_ceiling else "is below"
    verb = beyond if floor.mean < rule.least_quality else "is not yet clear of"
    return Reading(
        firing=True,
        summary=" ".join(
            [f"{metric} {verb} {rule.threshold:g}: {level}.", *_causes(diagnosis, series.changes)]
        ),
        count=count,
        value=mean,
        threshold=rule.threshold,
        worst=_worst(metric, low if is_ceiling else floor.recent),
        began_at=low[0].at,
        diagnosis=diagnosis,
        changes=series.changes,
    )


def _causes(diagnosis: GrownDiagnosis | None, changes: Sequence[Change]) -> list[str]:
    sentences = []
    if diagnosis:
        extent = (
            f"is on {diagnosis.share:.0%} of the low scores"
            if diagnosis.share_before is None
            else f"grew from {diagnosis.share_before:.0%} to {diagnosis.share:.0%} of traces"
        )
        sentences.append(f"The diagnosis {diagnosis.label} {extent}. {diagnosis.advice}")
    for change in changes:
        after = f"{change.after[:_LONGEST_LABEL]}{_time(' at', change.at.timestamp())}"
        before = f" from {change.before[:_LONGEST_LABEL]}" if change.before else ""
        sentences.append(f"The {change.label} changed{before} to {after}.")
    return sentences


def _worst(metric: str, points: Sequence[Point]) -> list[Example]:
    worst = nsmallest(3, reversed(points), key=lambda point: point.quality)
    return [
        Example(trace_id=point.trace_id, value=round(turned(metric, point.quality), 6)) for point in worst
    ]


def _time(lead: str, seconds: float) -> str:
    """Nothing for a backtest's lines that have no times, and are counted from 1970."""
    return "" if seconds < _EARLIEST else f"{lead} {datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"


def grown_diagnosis(
    points: Sequence[Point], before: Tally | None, advice: Mapping[str, str]
) -> GrownDiagnosis | None:
    """`advice` lists the stages in order. A broken one drags later ones along, so the earliest big rise wins."""
    counts = Counter(label for point in points for label in point.diagnosis)
    was = {label: before.diagnoses.get(label, 0) / before.count for label in advice} if before else {}
    growth = {
        label: counts[label] / len(points) - was.get(label, 0) for label in advice if label != "healthy"
    }
    enough = max(_LEAST_GROWTH, max(growth.values(), default=0) / 2)
    for label, amount in growth.items():
        if amount >= enough:
            share = counts[label] / len(points)
            return GrownDiagnosis(label=label, advice=advice[label], share=share, share_before=was.get(label))
    return None


def changes(points: Sequence[Point], length: int) -> list[Change]:
    """The releases and models that serve the last `length` points, and came in near the first of them."""
    labels: tuple[Literal["release", "model"], ...] = ("release", "model")
    onset, found = max(0, len(points) - length), []
    for label in labels:
        values = [getattr(point, label) for point in points]
        serving = Counter(values[onset:])
        arrivals = (
            index
            for index in range(max(_ABSENT, onset - _NEAR), len(values))
            if values[index]
            and serving[values[index]] >= _LEAST_SHARE * serving.total()
            and values[index] not in values[max(0, index - _NEAR) : index]
        )
        if (index := max(arrivals, default=None)) is not None:
            [(before, _)] = Counter(values[index - _ABSENT : index]).most_common(1)
            at = datetime.fromtimestamp(points[index].at, UTC)
            found.append(Change(label=label, before=before, after=values[index], at=at))
    return found
