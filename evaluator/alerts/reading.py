"""What a rule says after each observation."""

from dataclasses import dataclass, field

from evaluator.model import Example


@dataclass(frozen=True)
class Reading:
    firing: bool
    summary: str
    count: int
    value: float | None = None
    threshold: float | None = None
    worst: list[Example] = field(default_factory=list)
