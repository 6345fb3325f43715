"""A scored trace, as the alert rules see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from evaluator.model.result import LOWER_IS_BETTER
from evaluator.model.trace import Labels

_NO_LABELS = Labels()


class Source(NamedTuple):
    """Where traces come from. An incident is about one source."""

    service: str | None
    environment: str

    @property
    def group(self) -> dict[str, str]:
        return {label: value for label, value in self._asdict().items() if value}


@dataclass(slots=True)
class Observation:
    trace_id: str
    at: float
    """When the request began, by its sender's clock."""
    scores: Mapping[str, float]
    versions: Mapping[str, str] = field(default_factory=dict)
    diagnosis: Sequence[str] = ()
    labels: Labels = _NO_LABELS
    question: str | None = None
    is_replacement: bool = False
    """Whether the rules may have seen earlier scores of this trace."""
    arrived_at: float | None = None
    """When the trace reached us, by our clock. Without it, `at` is trusted."""
    chance: float = 1
    """Its chance of being picked for the judge."""
    origin: str = "judge"
    """Who gave the scores. Repeats are limited for each origin by itself."""
    documents: Sequence[str] = ()
    """The documents that were retrieved. This and `missed_document` are read only to explain an incident."""
    missed_document: str | None = None

    @property
    def source(self) -> Source:
        return Source(self.labels.service, self.labels.environment)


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
