"""End users' feedback over time, and the traces on which they and the judge disagree."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from evaluator.monitoring.feedback import queries
from evaluator.monitoring.feedback.mirror import unknown_scale
from evaluator.monitoring.feedback.queries import Kind
from evaluator.monitoring.history import aggregates
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.store import Transaction
from evaluator.web.backend import Backend
from evaluator.web.filters import Offset, PageFilters, choose_period
from evaluator.web.pages.charts import Chart
from evaluator.web.pages.rendering import page

_PAGE = 50


class _Filters(PageFilters):
    kind: Kind = "disagreement"
    offset: Offset = 0


def routes(backend: Backend) -> APIRouter:
    router = APIRouter()

    @router.get("/feedback")
    async def feedback(request: Request, filters: Annotated[_Filters, Query()]) -> Response:
        return await page(
            request, backend, "feedback.html", await backend.context.db.read(_view, backend, filters)
        )

    return router


def feedback_card(tx: Transaction, scope: Scope, window: Window) -> dict[str, Any]:
    found = queries.summary(tx, scope, window)
    return {"feedback": found, "feedback_chart": found.trend and Chart(window, [found.trend])}


def _view(tx: Transaction, backend: Backend, filters: _Filters) -> dict[str, Any]:
    settings, scope = backend.context.settings, filters.scope
    chosen_range, window = choose_period(tx, filters, backend.context.clock())
    card = feedback_card(tx, scope, window)
    items = queries.listed(tx, filters.kind, scope, window.since, window.until, _PAGE + 1, filters.offset)
    unreadable = queries.unreadable_names(tx, scope, window) if card["feedback"].unreadable else []
    return card | {
        "filters": filters,
        "range": chosen_range,
        "window": window,
        "choices": aggregates.choices(tx),
        "items": items[:_PAGE],
        "next_offset": filters.offset + _PAGE if items[_PAGE:] else None,
        "problems": list(map(unknown_scale, unreadable)),
        "names": settings.feedback.names if settings.langfuse.enabled else [],
    }
