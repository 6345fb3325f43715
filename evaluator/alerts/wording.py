"""Puts the state of a series into a reading: the figures, and the sentences that a person on call gets."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from heapq import nsmallest
from statistics import fmean

from evaluator.alerts.causes import grown_diagnosis
from evaluator.alerts.drop import Drop
from evaluator.alerts.floor import Floor
from evaluator.alerts.point import Point, turned
from evaluator.alerts.reading import Reading
from evaluator.alerts.series import Series
from evaluator.model import Example
from evaluator.model.alert import Change, GrownDiagnosis, Level
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.settings import FloorSettings

_LONGEST_LABEL = 80
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC).timestamp()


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
