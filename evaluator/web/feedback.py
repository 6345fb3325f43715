"""End users' feedback, as JSON."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, StrictBool

from evaluator.model.result import USER_FEEDBACK
from evaluator.model.sample import Key, Text
from evaluator.monitoring.calibration.label import Scale
from evaluator.monitoring.feedback import queries, recording
from evaluator.monitoring.feedback.queries import Kind
from evaluator.settings.fields import Ends
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, Limit, Offset, choose_period, page, period_bounds
from evaluator.web.security import needs_token, only_json


class NewFeedback(BaseModel):
    model_config = ConfigDict(extra="forbid")

    trace_id: Annotated[Key, Field(min_length=1)]
    value: StrictBool | FiniteFloat | Text | None = Field(
        description="true or false, a word such as up or down, or a number. null withdraws the feedback."
    )
    scale: Ends | None = Field(
        None, description="The worst and the best number, as in [1, 5]. Thumbs need none."
    )
    name: str = Field(
        USER_FEEDBACK, pattern=r"^[\w .-]{1,64}$", description="A trace has one value for each name."
    )
    comment: Annotated[Text, Field(max_length=10_000)] | None = None


class FeedbackFilters(Filters):
    kind: Kind = "all"
    limit: Limit = 50
    offset: Offset = 0


def routes(backend: Backend) -> APIRouter:
    context, db = backend.context, backend.context.db
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(context.settings)])

    @router.post("/feedback", dependencies=[Depends(only_json)])
    async def save_feedback(new: NewFeedback) -> dict[str, Any]:
        """Replaces the trace's feedback of this name, and gives all that it has. The trace may come later."""
        scale = Scale(*new.scale) if new.scale else None
        trace_id = await recording.receive(
            context, new.trace_id, new.name, new.value, scale, new.comment or ""
        )
        return {"feedback": await db.read(queries.of_trace, trace_id)}

    @router.get("/feedback")
    async def list_feedback(filters: Annotated[FeedbackFilters, Query()]) -> dict[str, Any]:
        """Feedback with its traces, newest first. `kind=disagreement` keeps that which contradicts the judge."""
        chosen = (filters.kind, filters.scope, *period_bounds(filters, context.clock()))
        items = await db.read(queries.listed, *chosen, filters.limit + 1, filters.offset)
        return page(items, filters.limit, filters.offset)

    @router.get("/feedback/trend")
    async def feedback_trend(filters: Annotated[Filters, Query()]) -> queries.Summary:
        """The mean over time, from 0 for the worst to 1, and how often users and the judge disagree."""
        _, window = await db.read(choose_period, filters, context.clock())
        return await db.read(queries.summary, filters.scope, window)

    return router
