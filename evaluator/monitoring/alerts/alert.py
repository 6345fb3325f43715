"""One episode of a rule's condition holding, from firing to resolved, and what stands around it."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from evaluator.model import repeatable_id
from evaluator.settings.fields import Severity


class Example(BaseModel):
    trace_id: str
    value: float
    url: str | None = None
    question: str | None = None
    """Trace text, as is the next. Only in messages, and only where the user has turned that on."""
    claim: str | None = None
    """The first that the chunks do not support."""


class Level(BaseModel):
    mean: float
    count: int


class GrownDiagnosis(BaseModel):
    label: str
    advice: str
    share: float
    share_before: float | None = None


class Change(BaseModel):
    """Another release or model began to serve."""

    label: Literal["release", "model"]
    before: str | None
    after: str
    at: datetime


class Alert(BaseModel):
    id: str
    rule: str
    """The kind of rule, such as `drop`, `floor` or `judge_failing`."""
    name: str = ""
    """The rule's name in the settings. A built-in rule is named after its kind."""
    series: str = ""
    """The same for every episode of one rule, metric and group."""
    metric: str | None = None
    group: dict[str, str] = {}
    severity: Severity = "warning"
    state: Literal["firing", "resolved"]
    summary: str
    value: float | None = None
    """The current level, over `count` observations."""
    threshold: float | None = None
    count: int
    baseline: Level | None = None
    began_at: datetime | None = None
    diagnosis: GrownDiagnosis | None = None
    changes: list[Change] = []
    worst_traces: list[Example] = []
    url: str | None = None
    fired_at: datetime
    resolved_at: datetime | None = None
    notifications: int = 0
    """How often the channels were told that it fires."""
    notified_at: datetime | None = None
    silenced_until: datetime | None = None

    @property
    def title(self) -> str:
        where = ", ".join(f"{label}={value}" for label, value in self.group.items())
        return " ".join(filter(None, [self.name or self.rule, self.metric, where and f"({where})"]))


class Silence(BaseModel):
    """Holds back the messages of the alerts that match everything it names."""

    id: str
    series: str | None = None
    rule: str | None = None
    """A rule's kind or name."""
    metric: str | None = None
    until: datetime
    comment: str = ""

    def covers(self, alert: Alert) -> bool:
        return (
            self.series in (None, alert.series)
            and self.rule in (None, alert.rule, alert.name)
            and self.metric in (None, alert.metric)
        )


class BaselineStatus(BaseModel):
    """What a drop rule has learned of one series."""

    series: str
    name: str
    metric: str
    group: dict[str, str]
    version: str
    stage: Literal["collecting", "learning", "learned"]
    """`collecting` cannot fire yet, and `learning` catches large drops."""
    count: int
    needed: int
    """The count at which the next stage begins; once learned, the count itself."""
    mean: float | None
    bound: float | None
    """A lasting level beyond this fires."""
    firing: bool
    accepted_at: datetime | None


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
