"""The JSON API for traces, trends and the service's state. The pages call the same functions."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from evaluator.errors import PermanentError
from evaluator.model import Claim, Origin, Sample, State, Verdict
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.history import reports
from evaluator.monitoring.history.jobs import catch_up
from evaluator.pipeline.ledger import day_of
from evaluator.store import Transaction, ledger
from evaluator.web import trends
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, Limit, Offset, TraceFilters, choose_period, period_bounds
from evaluator.web.security import needs_token


class _PagedFilters(TraceFilters):
    limit: Limit = 50
    offset: Offset = 0


def routes(backend: Backend) -> APIRouter:
    db, clock = backend.context.db, backend.context.clock
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(backend.context.settings)])

    @router.get("/status")
    async def status() -> Status:
        """Counts of traces by state and reason, the backlog, undelivered writes, and what is failing."""
        return await db.read(read_status, backend)

    @router.get("/overview")
    async def overview(filters: Annotated[Filters, Query()]) -> trends.Overview:
        """Each score over time, by version, with the diagnoses and the funnel. The window grows to whole steps."""
        await catch_up(db)
        _, window = await db.read(choose_period, filters, clock())
        return await db.read(trends.overview, filters.scope, window)

    @router.get("/traces", response_model=TraceList)
    async def list_traces(filters: Annotated[_PagedFilters, Query()]) -> dict[str, Any]:
        """Newest first, or with `order=worst` by a metric. Deep pages are quicker by cursor than by offset."""
        query = filters.query(*period_bounds(filters, clock()), filters.limit, filters.offset)
        await catch_up(db)
        items, listing = await db.read(reports.listed, query)
        return {
            "items": items,
            "next_offset": filters.offset + filters.limit if listing.has_more else None,
            "next_cursor": filters.next_cursor(listing),
        }

    @router.get("/traces/{trace_id:path}", response_model=WholeTrace)
    async def get_trace(trace_id: str) -> dict[str, Any]:
        """One trace's state, the sample that was judged, and the result."""
        return await db.read(read_trace, backend, trace_id)

    return router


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


def read_status(tx: Transaction, backend: Backend) -> Status:
    today, judge = ledger.spent(tx, day_of(backend.context.clock())), backend.context.settings.judge
    status = reports.status(tx)
    # Every replica reports the leader's problems too. Its own come from memory, since its heartbeat is older.
    others = [replica for replica in status.replicas if replica.id != backend.replica]
    problems = {job: error for replica in others for job, error in replica.problems.items()}
    return Status(
        **dict(status),
        budget=Budget(
            tokens_today=today.prompt_tokens + today.completion_tokens,
            daily_tokens=judge.daily_tokens,
            cost_today=today.cost,
            daily_cost=judge.daily_cost,
        ),
        judge=backend.judge_version()
        or next(filter(None, (replica.judge_version for replica in others)), None),
        problems=problems | {job: error for job, error in dict(backend.problems).items() if error},
        alerts_firing=len(alert_queries.firing(tx)),
    )


def read_trace(tx: Transaction, backend: Backend, trace_id: str) -> dict[str, Any]:
    trace = reports.trace(tx, trace_id) or reports.trace(tx, trace_id.lower())
    if trace is None:
        raise PermanentError("No trace with this id has been seen.", status=404)
    link = backend.context.links.trace(trace["trace_id"], True) if trace["in_langfuse"] else None
    # Until Langfuse has named its project, the link leads back to this service.
    is_in_langfuse = link != backend.context.links.trace(trace["trace_id"], False)
    return trace | {"langfuse_url": link if is_in_langfuse else None}


class Problem(BaseModel):
    detail: str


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
