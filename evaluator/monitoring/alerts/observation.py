"""A scored trace, as the alert rules see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from evaluator.model.result import LOWER_IS_BETTER
from evaluator.model.trace import Labels

_NO_LABELS = Labels()


@dataclass(slots=True)
class Observation:
    trace_id: str
    at: float
    """When the request began."""
    scores: Mapping[str, float]
    versions: Mapping[str, str] = field(default_factory=dict)
    diagnosis: Sequence[str] = ()
    labels: Labels = _NO_LABELS
    question: str | None = None


class Point(NamedTuple):
    trace_id: str
    at: float
    quality: float
    """The score, turned so that higher is better."""
    diagnosis: tuple[str, ...] = ()
    release: str | None = None
    model: str | None = None


def point_of(observation: Observation, metric: str) -> Point:
    labels, quality = observation.labels, turned(metric, observation.scores[metric])
    return Point(
        observation.trace_id,
        observation.at,
        quality,
        tuple(observation.diagnosis),
        labels.release,
        labels.model,
    )


def turned(metric: str, value: float) -> float:
    """From a score to a quality, and back."""
    return 1 - value if metric in LOWER_IS_BETTER else value
