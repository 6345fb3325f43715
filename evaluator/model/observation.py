"""A scored trace, as the alert rules see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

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
