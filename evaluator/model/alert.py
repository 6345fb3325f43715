"""One episode of a rule's condition holding, from firing to resolved."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel


class Example(BaseModel):
    trace_id: str
    value: float
    url: str | None = None


class Alert(BaseModel):
    id: str
    rule: str
    metric: str | None = None
    state: Literal["firing", "resolved"]
    summary: str
    value: float | None = None
    threshold: float | None = None
    count: int
    fired_at: datetime
    resolved_at: datetime | None = None
    worst_traces: list[Example] = []
