"""An incident is one break in one service, with the alerts that it raised."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from evaluator.monitoring.alerts.alert import Alert, urgency
from evaluator.settings.fields import Severity

Stage = Literal["rewrite", "retrieval", "generation"]
STAGES: tuple[Stage, ...] = ("rewrite", "retrieval", "generation")


class StageChange(BaseModel):
    """How a stage's scores compare with those before the break."""

    stage: Stage
    verdict: Literal["worse", "unsure", "unchanged"]
    metric: str
    """The stage's score or diagnosis that changed most, with its means `before` and `after`."""
    before: float | None
    after: float


class Concentration(BaseModel):
    """A label's value that most of the low scores have."""

    label: str
    value: str
    share: float
    share_elsewhere: float
    """Its share of the other traces, before and since the break."""


class LostDocument(BaseModel):
    document: str
    share_before: float
    """The share of the traces before the break that retrieved it. None has since."""


class HitTopic(BaseModel):
    id: int
    name: str | None
    """It is made of users' words, so a message has it only with `include_text`."""
    traces: int
    failures: int
    share: float
    """Its share of the failures since the break."""
    rate_before: float | None
    """The share of its traces that failed before the break. None if it had none."""


class Member(BaseModel):
    """The latest alert of one series in an incident."""

    id: str
    series: str
    rule: str
    name: str
    metric: str | None
    group: dict[str, str]
    severity: Severity
    state: Literal["firing", "resolved"]
    fired_at: datetime
    role: Literal["leads", "follows"] | None = None
    """Whether it came with a notification, or joined without one. None until it is sent."""


class Incident(Alert):
    """It has the id of its first alert, and the rule and figures of its most severe one."""

    stage: Stage | None = None
    updated_stages: list[Stage] = []
    """The stages that updates have named after the first message."""
    also_possible: list[Stage] = []
    """Where the evidence is split, the other stages that may be the cause."""
    stages: list[StageChange] = []
    concentration: list[Concentration] = []
    lost_documents: list[LostDocument] = []
    topics: list[HitTopic] = []
    alerts: list[Member] = []
    update: Literal["stage", "severity"] | None = None
    """What had changed when the latest notification was sent. None for the first one and for repeats."""
    notified_stage: Stage | None = None
    notified_severity: Severity | None = None

    @property
    def service(self) -> str | None:
        return (self.source or {}).get("service")

    @property
    def headline(self) -> str:
        if self.stage is None:
            return "Quality got worse"
        stages = " or ".join([self.stage, *self.also_possible]).capitalize()
        return f"{stages} {'got worse' if any(each.before is not None for each in self.stages) else 'is failing'}"

    @property
    def title(self) -> str:
        return f"{self.headline} ({', '.join(f'{label}={value}' for label, value in self.group.items())})"

    @property
    def news(self) -> Literal["stage", "severity"] | None:
        """What those who were notified do not know yet. A fall in severity is no reason to page them."""
        if self.notified_severity is None:
            return None
        if self.stage != self.notified_stage:
            return "stage"
        return "severity" if urgency(self.severity) > urgency(self.notified_severity) else None


class Inquiry(BaseModel):
    """What the tracker remembers of an incident. It is never sent."""

    before: list[str] = []
    """The ids of the traces that the break is compared with."""
    compared_at: float = 0
    latest_compared: str | None = None
    is_succeeded: bool = False
    """Whether another break has followed it, so that later traffic says nothing about it."""
    is_accepted: bool = False
    """Whether its level was accepted as the new normal."""
