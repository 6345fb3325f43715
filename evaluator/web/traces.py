"""The JSON API for traces and their scores over time. The pages call the same functions."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, ConfigDict, Field

from evaluator.errors import PermanentError
from evaluator.model import Claim, KnownPassage, Origin, Sample, State, Verdict
from evaluator.monitoring.feedback import queries as feedback
from evaluator.monitoring.history import known, trends, views
from evaluator.monitoring.history.jobs import catch_up
from evaluator.pipeline.sampling.requests import judge_first
from evaluator.store import Transaction
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, Limit, Offset, TraceFilters, choose_period, period_bounds
from evaluator.web.security import needs_token, only_json

_TURNS = 200


class _PagedFilters(TraceFilters):
    limit: Limit = 50
    offset: Offset = 0


class ConversationFilters(Filters):
    cursor: str | None = None


def routes(backend: Backend) -> APIRouter:
    db, clock = backend.context.db, backend.context.clock
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(backend.context.settings)])

    @router.get("/overview")
    async def overview(filters: Annotated[Filters, Query()]) -> trends.Overview:
        """Each score over time, by version, with the diagnoses and the funnel. The window grows to whole steps."""
        await catch_up(db)
        _, window = await db.read(choose_period, filters, clock())
        return await db.read(trends.overview, filters.scope, window)

    @router.get("/traces", response_model=TraceList)
    async def list_traces(filters: Annotated[_PagedFilters, Query()]) -> dict[str, Any]:
        """Newest first, or with `order=worst` by a metric. Deep pages are quicker by cursor than by offset."""
        await catch_up(db)
        period = period_bounds(filters, clock())
        query = await db.read(
            filters.checked, backend.context.settings, *period, filters.limit, filters.offset
        )
        items, listing = await db.read(views.listed, query)
        return {
            "items": items,
            "next_offset": filters.offset + filters.limit if listing.has_more else None,
            "next_cursor": filters.next_cursor(listing),
            "notes": await db.read(known.notes, query),
        }

    @router.get("/conversations/{session_id:path}", response_model=Conversation)
    async def conversation(
        session_id: str, filters: Annotated[ConversationFilters, Query()]
    ) -> dict[str, Any]:
        """A session's latest turns, oldest first. `next_cursor` leads to the earlier ones."""
        await catch_up(db)
        return await db.read(read_conversation, backend, session_id, filters)

    @router.get("/traces/{trace_id:path}", response_model=WholeTrace)
    async def get_trace(trace_id: str) -> dict[str, Any]:
        """One trace's state, the sample that was judged, and the result."""
        return await db.read(read_trace, backend, trace_id)

    @router.post(
        "/traces/{trace_id:path}/judge",
        status_code=202,
        response_model=WholeTrace,
        dependencies=[Depends(only_json)],
    )
    async def judge_trace(trace_id: str) -> dict[str, Any]:
        """Has a waiting or left-out trace judged before all others. Asking again does no harm."""
        return await db.write(request_judging, backend, trace_id)

    return router


def request_judging(tx: Transaction, backend: Backend, trace_id: str) -> dict[str, Any]:
    trace = read_trace(tx, backend, trace_id)
    outcome = judge_first(tx, trace["id"], "user", backend.context.clock())
    if outcome == "expired":
        raise PermanentError(
            "This trace was left out, and its text was not kept this long (EVALUATOR_SAMPLING__HOLD_SECONDS).",
            status=410,
        )
    if outcome == "ended" and trace["state"] != "scored":
        remedy = "`evaluator retry` tries it again." if trace["state"] == "failed" else trace["detail"]
        raise PermanentError(f"This trace has ended as {trace['reason']}. {remedy}", status=409)
    return read_trace(tx, backend, trace["id"])


def read_conversation(
    tx: Transaction, backend: Backend, session_id: str, given: ConversationFilters
) -> dict[str, Any]:
    filters = TraceFilters(**given.model_dump(), session_id=session_id)
    period = period_bounds(filters, backend.context.clock())
    query = filters.checked(tx, backend.context.settings, *period, _TURNS)
    items, listing = views.conversation(tx, query)
    if not (items and session_id):
        raise PermanentError("No trace with this session id has been seen.", status=404)
    return {"session_id": session_id, "items": items, "next_cursor": filters.next_cursor(listing)}


def read_trace(tx: Transaction, backend: Backend, trace_id: str) -> dict[str, Any]:
    trace = views.trace(tx, trace_id) or views.trace(tx, trace_id.lower())
    if trace is None:
        raise PermanentError("No trace with this id has been seen.", status=404)
    link = backend.context.links.trace(trace["trace_id"], True) if trace["in_langfuse"] else None
    # Until Langfuse has named its project, the link leads back to this service.
    is_in_langfuse = link != backend.context.links.trace(trace["trace_id"], False)
    return trace | {
        "feedback": feedback.of_trace(tx, trace["id"]),
        "langfuse_url": link if is_in_langfuse else None,
    }


class _Trace(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str
    state: State
    reason: str | None
    detail: str | None = Field(description="What the reason means, and what to change.")
    incomplete: bool = Field(description="Whether it is scored, but lost some scores to a judge's error.")
    started_at: datetime
    finished_at: datetime | None
    service: str | None
    environment: str | None
    release: str | None
    chance: float = Field(description="Its chance of being picked for the judge.")
    urgent: str | None = Field(description="Why it goes before other traces: `user` or `feedback`.")
    requested: str | None = Field(
        description="Why it is judged although it was not picked. It then stays out of trends and alerts."
    )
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
    notes: list[str] = Field(description="Why traces may be missing, such as a value that none has.")


class Conversation(BaseModel):
    session_id: str
    items: list[ListedTrace]
    next_cursor: str | None


class WholeTrace(_Trace):
    """A trace that has a result has the result's other keys too."""

    sample: Sample | None
    origins: dict[str, Origin]
    unscored: dict[str, str]
    claims: list[Claim]
    missed_passage: KnownPassage | None = Field(
        None, description="A known passage that answers better than the chunks."
    )
    possible_gap: bool = Field(
        False, description="Whether neither the chunks nor a known passage have the answer."
    )
    can_be_requested: bool
    feedback: list[dict[str, Any]]
    undelivered: list[dict[str, Any]]
    langfuse_url: str | None
