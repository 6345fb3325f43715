"""What else moved when the scores did."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal

from evaluator.alerts.baseline import Tally
from evaluator.alerts.point import Point
from evaluator.model.alert import Change, GrownDiagnosis

_LEAST_GROWTH = 0.03
# A change counts as near if it came at most this many scores before the drop.
_NEAR = 100
# Before it, the new value must have been absent this long, or two that serve side by side would look like one.
_ABSENT = 10
_LEAST_SHARE = 0.2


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
