"""Alerts, silences and rule results. An alert is one episode of a rule, from firing to resolved."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeVar

from pydantic import BaseModel

from evaluator.model import repeatable_id
from evaluator.settings.fields import Severity

# An alert's times are rounded to microseconds, so its first trace may seem to come before its start.
ROUNDING = 0.001


class Example(BaseModel):
    trace_id: str
    value: float
    url: str | None = None
    question: str | None = None
    """This and `claim` are trace text. They are set only in messages, and only with `include_text`."""
    claim: str | None = None
    """The first claim that the chunks do not support."""


class BaselineLevel(BaseModel):
    mean: float
    count: int


class GrownDiagnosis(BaseModel):
    label: str
    advice: str
    share: float
    share_before: float | None = None


class DeploymentChange(BaseModel):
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
    baseline: BaselineLevel | None = None
    began_at: datetime | None = None
    diagnosis: GrownDiagnosis | None = None
    changes: list[DeploymentChange] = []
    worst_traces: list[Example] = []
    url: str | None = None
    fired_at: datetime
    ended_at: datetime | None = None
    """When the scores came back. It takes more traces to be sure of that, so the alert resolves later."""
    resolved_at: datetime | None = None
    notifications: int = 0
    """How many firing notifications were sent."""
    notified_at: datetime | None = None
    silenced_until: datetime | None = None
    source: dict[str, str] | None = None
    """The service and environment whose scores made it fire. Such an alert is sent as part of an incident."""
    incident_id: str | None = None

    @property
    def title(self) -> str:
        where = ", ".join(f"{label}={value}" for label, value in self.group.items())
        return " ".join(filter(None, [self.name or self.rule, self.metric, where and f"({where})"]))

    @property
    def level(self) -> str:
        """The first sentence of the summary, which gives the figures."""
        return self.summary.partition(". ")[0].removesuffix(".") + "."

    def period(self, now: float) -> tuple[float, float]:
        """From the start of the problem until its end, or until `now` while it fires."""
        # `began_at` comes from the app's clock, which may be ahead of ours.
        began_at = min(self.began_at or self.fired_at, self.fired_at)
        ended_at = self.ended_at or self.resolved_at
        return began_at.timestamp() - ROUNDING, ended_at.timestamp() if ended_at else now


AnyAlert = TypeVar("AnyAlert", bound=Alert)


def urgency(severity: Severity) -> int:
    return ("info", "warning", "critical").index(severity)


def most_urgent_first(alerts: Iterable[AnyAlert]) -> list[AnyAlert]:
    return sorted(alerts, key=lambda alert: (-urgency(alert.severity), -alert.fired_at.timestamp()))


class Silence(BaseModel):
    """Holds back the messages of the alerts that match everything it names."""

    id: str
    series: str | None = None
    rule: str | None = None
    """A rule's kind or name."""
    metric: str | None = None
    incident_id: str | None = None
    """It also covers this incident's other alerts, up to the `severity` that the incident had."""
    severity: Severity = "critical"
    until: datetime
    comment: str = ""

    def covers(self, alert: Alert) -> bool:
        if self.incident_id and self.incident_id == alert.incident_id:
            return urgency(alert.severity) <= urgency(self.severity)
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
    """The count at which the next stage begins. Once the baseline is learned, it equals `count`."""
    mean: float | None
    bound: float | None
    """The rule fires when the scores stay beyond this level."""
    firing: bool
    suspicion: float = 0
    """How near the rule is to firing: 0 in ordinary traffic, and 1 while it fires."""
    accepted_at: datetime | None


@dataclass(frozen=True)
class Subject:
    """The rule, metric and group that an alert is about. A subject has at most one firing alert."""

    rule: str
    metric: str | None = None
    severity: Severity = "warning"
    name: str | None = None
    group: dict[str, str] = field(default_factory=dict)
    source: dict[str, str] | None = None

    @property
    def series(self) -> str:
        return repeatable_id(
            self.rule, self.name or self.rule, self.metric, json.dumps(self.group, sort_keys=True)
        )[:16]


@dataclass(frozen=True)
class RuleResult:
    """What a rule found when it was last checked. The manager turns it into an alert."""

    firing: bool
    summary: str
    count: int
    value: float | None = None
    threshold: float | None = None
    worst: list[Example] = field(default_factory=list)
    baseline: BaselineLevel | None = None
    began_at: float | None = None
    ended_at: float | None = None
    diagnosis: GrownDiagnosis | None = None
    changes: list[DeploymentChange] = field(default_factory=list)
