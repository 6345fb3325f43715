"""The shapes of the JSON API's replies, which also make its OpenAPI description."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from evaluator.model import Claim, Origin, Sample, State, Verdict
from evaluator.store import reports


class Problem(BaseModel):
    detail: str


class Budget(BaseModel):
    tokens_today: int
    daily_tokens: int | None
    cost_today: float
    daily_cost: float | None


class Status(reports.Status):
    budget: Budget
    judge: str | None = Field(description="The judge's version. Null while it loads.")
    problems: dict[str, str] = Field(description="The error of each background job that is failing.")
    alerts_firing: int


class _Trace(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str
    state: State
    reason: str | None
    detail: str | None = Field(description="What the reason means, and what to change.")
    started_at: datetime
    finished_at: datetime | None
    service: str | None
    environment: str | None
    release: str | None
    scores: dict[str, float]
    diagnosis: list[str]


class FailedClaim(BaseModel):
    verdict: Verdict
    text: str


class ListedTrace(_Trace):
    question: str | None = Field(description="Its beginning, as with the answer and the claim.")
    answer: str | None
    judge: str | None
    failed_claims: int
    worst_claim: FailedClaim | None


class TraceList(BaseModel):
    items: list[ListedTrace]
    next_offset: int | None
    next_cursor: str | None = Field(
        description="Null at the end. A text search can give a short page before."
    )


class WholeTrace(_Trace):
    """A trace that has a result has the result's other keys too."""

    sample: Sample | None
    origins: dict[str, Origin]
    unscored: dict[str, str]
    claims: list[Claim]
    undelivered: list[dict[str, Any]]
    langfuse_url: str | None
