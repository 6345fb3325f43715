"""The first page: what is firing, each score over time, and what became of the traces."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from evaluator.store import Transaction, reports, tallies
from evaluator.store.listing import TraceQuery
from evaluator.web import periods, trends
from evaluator.web.api import read_status
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters
from evaluator.web.pages.charts import Chart, Mark
from evaluator.web.pages.rendering import page

_WORST = 5


def routes(backend: Backend) -> APIRouter:
    db, router = backend.context.db, APIRouter()

    @router.get("/")
    async def overview(request: Request, filters: Annotated[Filters, Query()]) -> Response:
        if await db.read(tallies.extent) is None:
            return await first_steps(request, backend, "overview")
        return await page(request, backend, "overview.html", await db.read(_view, backend, filters))

    return router


async def first_steps(request: Request, backend: Backend, section: str) -> Response:
    settings = backend.context.settings
    values = {
        "section": section,
        "address": (settings.public_url or str(request.base_url)).rstrip("/"),
        "needs_token": settings.auth_token is not None,
        "polls_langfuse": settings.langfuse.enabled and settings.langfuse.poll,
        "status": await backend.context.db.read(read_status, backend),
    }
    return await page(request, backend, "first_steps.html", values)


def _view(tx: Transaction, backend: Backend, filters: Filters) -> dict[str, Any]:
    chosen_range, window = periods.choose(tx, filters, backend.context.clock())
    found = trends.overview(tx, filters.scope, window)
    releases = [Mark("release", release.name, release.first_at) for release in found.releases]
    charts = {trend.metric: Chart(found.window, trend.series, releases) for trend in found.trends}
    worst = []
    if found.trends:
        query = TraceQuery(
            metric=found.trends[0].metric,
            version=found.trends[0].series[-1].version,
            order="worst",
            since=window.since,
            until=window.until,
            limit=_WORST,
            **vars(filters.scope),
        )
        worst = reports.listed(tx, query)[0]
    return {
        "filters": filters,
        "range": chosen_range,
        "window": window,
        "choices": tallies.choices(tx),
        "overview": found,
        "trends": found.trends,
        "charts": charts,
        "axis": Chart(found.window, []),
        "worst": worst,
        "firing": [],
        "status": read_status(tx, backend),
        "last_scored_at": reports.last_scored_at(tx),
    }
