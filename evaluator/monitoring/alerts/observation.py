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
    is_replacement: bool = False
    """Whether the rules may have seen earlier scores of this trace."""


class ScorePoint(NamedTuple):
    """What a series keeps of one score. It is stored as a JSON array, so the order of the fields is fixed."""

    trace_id: str
    at: float
    quality: float
    """The score, oriented so that higher is better."""
    diagnosis: tuple[str, ...] = ()
    release: str | None = None
    model: str | None = None


def point_of(observation: Observation, metric: str) -> ScorePoint:
    labels, quality = observation.labels, oriented(metric, observation.scores[metric])
    return ScorePoint(
        observation.trace_id,
        observation.at,
        quality,
        tuple(observation.diagnosis),
        labels.release,
        labels.model,
    )


def oriented(metric: str, value: float) -> float:
    """Flips a lower-is-better score so that higher is better. Applying it again gives the score back."""
    return 1 - value if metric in LOWER_IS_BETTER else value
