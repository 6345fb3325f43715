"""What a rule says about one thing that it watches."""

import json
from dataclasses import dataclass, field

from evaluator.model import Example, repeatable_id
from evaluator.model.alert import Change, GrownDiagnosis, Level, Severity


@dataclass(frozen=True)
class Subject:
    """What an alert would be about. It has at most one firing alert at a time."""

    rule: str
    metric: str | None = None
    severity: Severity = "warning"
    name: str | None = None
    group: dict[str, str] = field(default_factory=dict)

    @property
    def series(self) -> str:
        return repeatable_id(
            self.rule, self.name or self.rule, self.metric, json.dumps(self.group, sort_keys=True)
        )[:16]


@dataclass(frozen=True)
class Reading:
    firing: bool
    summary: str
    count: int
    value: float | None = None
    threshold: float | None = None
    worst: list[Example] = field(default_factory=list)
    baseline: Level | None = None
    began_at: float | None = None
    diagnosis: GrownDiagnosis | None = None
    changes: list[Change] = field(default_factory=list)
