"""The forms that save a reviewer's label and lead to the next trace of the random sample."""

import secrets
from typing import Any
from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from evaluator.errors import PermanentError
from evaluator.model.result import Score
from evaluator.model.sample import Text, storable
from evaluator.monitoring.calibration import ScoreScope, labels_needed
from evaluator.monitoring.calibration.reviewing import Reviewer, labels_of, set_label
from evaluator.monitoring.calibration.sampling import to_label
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.history.trends import current_scores
from evaluator.store import Transaction
from evaluator.web.backend import Backend
from evaluator.web.filters import PageFilters, choose_period
from evaluator.web.pages.rendering import PageLinks, page, read_form, validated
from evaluator.web.traces import read_trace

_COOKIE, _COOKIE_SECONDS = "evaluator_reviewer", 365 * 86400


class _ReviewForm(BaseModel):
    metric: Text
    annotator: Text = Field("", max_length=200)


class _WithdrawForm(_ReviewForm):
    trace_id: Text


class _LabelForm(_WithdrawForm):
    value: Score
    comment: Text = Field("", max_length=2000)
    go_on: bool = False


def routes(backend: Backend) -> APIRouter:
    context, router = backend.context, APIRouter()

    @router.post("/labels")
    async def label(request: Request) -> Response:
        form = await read_form(request, _LabelForm)
        reviewer, trace = (
            _reviewer(request, form.annotator),
            await context.db.read(read_trace, backend, form.trace_id),
        )
        if form.metric not in trace["scores"]:
            raise PermanentError("metric: this trace has no such score to hold a label against.")
        await context.db.write(
            set_label, reviewer, trace["id"], form.metric, form.value, form.comment, context.clock()
        )
        if form.go_on:
            return await next_trace(request, form.metric, reviewer)
        return _to_trace(request, trace["id"], form.metric, reviewer, "#label")

    @router.post("/labels/withdraw")
    async def withdraw(request: Request) -> Response:
        form = await read_form(request, _WithdrawForm)
        reviewer = _reviewer(request, form.annotator)
        await context.db.write(set_label, reviewer, form.trace_id, form.metric, None, "", context.clock())
        return _to_trace(request, form.trace_id, form.metric, reviewer, "#label")

    @router.post("/review")
    async def review(request: Request) -> Response:
        form = await read_form(request, _ReviewForm)
        return await next_trace(request, form.metric, _reviewer(request, form.annotator))

    async def next_trace(request: Request, metric: str, reviewer: Reviewer) -> Response:
        await catch_up(context.db)
        scope = await context.db.read(_scope, request, metric, context.clock())
        if found := await to_label(context, scope, 1, reviewer.annotator):
            return _to_trace(request, found[0], metric, reviewer, reviewing="true")
        return _remembering(reviewer, await page(request, backend, "reviewed.html", {"metric": metric}))

    return router


def label_card(
    tx: Transaction, request: Request, trace_id: str, metrics: list[str], now: float
) -> dict[str, Any]:
    """What a trace's page needs for its label form."""
    links, reviewer, labels = PageLinks.of(request), _reviewer(request), labels_of(tx, trace_id)
    own = {label.metric: label for label in labels if reviewer.gave(label)}
    metric = next((name for name in (links.given.get("metric"), *own, *metrics) if name in metrics), "")
    needed = None
    if "reviewing" in links.given:
        needed = labels_needed(tx, _scope(tx, request, metric, now))
    return {"labels": labels, "own": own, "metric": metric, "name": reviewer.name, "needed": needed}


def _scope(tx: Transaction, request: Request, metric: str, now: float) -> ScoreScope:
    filters = validated(PageFilters, PageLinks.of(request).shared)
    return current_scores(tx, metric, filters.scope, choose_period(tx, filters, now)[1])


def _to_trace(
    request: Request, trace_id: str, metric: str, reviewer: Reviewer, fragment: str = "", **more: str
) -> Response:
    address = PageLinks.of(request).changed("traces", trace_id, metric=metric, **more)
    return _remembering(reviewer, RedirectResponse(address + fragment, 303))


def _reviewer(request: Request, name: str = "") -> Reviewer:
    browser, _, last_name = storable(unquote(request.cookies.get(_COOKIE, ""))).partition(":")
    return Reviewer(name.strip() or last_name[:200], browser[:32] or secrets.token_hex(4))


def _remembering(reviewer: Reviewer, response: Response) -> Response:
    response.set_cookie(
        _COOKIE, quote(f"{reviewer.browser}:{reviewer.name}", safe=""), _COOKIE_SECONDS, httponly=True
    )
    return response
