"""The first page: what is firing, each score over time, and what became of the traces."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert, most_urgent_first
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.calibration import labels_needed
from evaluator.monitoring.history import aggregates, trends, views
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.scoring.metrics.diagnosis import LLM_SETTINGS, USE_AN_LLM, is_much_unclear
from evaluator.store import Transaction, results
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, PageFilters, choose_period
from evaluator.web.pages import charts
from evaluator.web.pages.charts import Chart, Mark
from evaluator.web.pages.feedback import feedback_card
from evaluator.web.pages.rendering import page
from evaluator.web.status import read_status

_WORST = 5
# An alert that overlaps the window may have fired up to this long before or after it.
_ALERT_MARGIN = 7 * 86400


def routes(backend: Backend) -> APIRouter:
    db, router = backend.context.db, APIRouter()

    @router.get("/")
    async def overview(request: Request, filters: Annotated[PageFilters, Query()]) -> Response:
        if await db.read(aggregates.extent) is None:
            return await first_steps(request, backend, "overview")
        await catch_up(db)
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


def _undecided(found: trends.Overview, judge_kind: str) -> dict[str, Any] | None:
    unclear = next((each for each in found.diagnoses if each.label == "unclear"), None)
    if unclear is None or not is_much_unclear(unclear.count, found.funnel["scored"]):
        return None
    remedy = {"advice": USE_AN_LLM, "settings": LLM_SETTINGS} if judge_kind == "local" else {}
    return {"share": unclear.share, **remedy}


def _view(tx: Transaction, backend: Backend, filters: Filters) -> dict[str, Any]:
    now, scope = backend.context.clock(), filters.scope
    chosen_range, window = choose_period(tx, filters, now)
    found = trends.overview(tx, scope, window)
    firing = most_urgent_first(alert_queries.firing(tx).values())
    alarming = [
        alert.metric
        for alert in firing
        if alert.rule in charts.ON_LIVE_SCORES and charts.is_within(alert.group, scope)
    ]
    # Firing metrics come first, because the first metric decides which traces are shown as the worst.
    ordered = sorted(found.trends, key=lambda trend: [*alarming, trend.metric].index(trend.metric))
    return {
        "filters": filters,
        "range": chosen_range,
        "window": window,
        "choices": aggregates.choices(tx),
        "overview": found,
        "undecided": _undecided(found, backend.context.settings.judge.kind),
        "trends": ordered,
        "charts": _charts(tx, found, scope, firing, now),
        "axis": Chart(found.window, []),
        "worst": _worst(tx, ordered[0], scope, window) if ordered else [],
        "labels_needed": _labels_needed(tx, ordered[0], scope, window) if ordered else 0,
        "firing": incident_queries.with_lone_alerts(tx),
        **feedback_card(tx, scope, found.window),
        "alarming": alarming,
        "status": read_status(tx, backend),
        "last_scored_at": results.last_scored_at(tx),
    }


def _charts(
    tx: Transaction, found: trends.Overview, scope: Scope, firing: list[Alert], now: float
) -> dict[str, Chart]:
    window, baselines = found.window, alert_queries.baselines(tx)
    nearby = alert_queries.between(tx, window.since - _ALERT_MARGIN, window.until + _ALERT_MARGIN)
    episodes = [*firing, *(alert for alert in nearby if alert.state == "resolved")]
    releases = [Mark("release", release.name, release.first_at) for release in found.releases]
    return {
        trend.metric: Chart(
            window,
            trend.series,
            releases + charts.episodes(episodes, trend.metric, scope, now + window.step),
            charts.baselines(baselines, trend, scope),
        )
        for trend in found.trends
    }


def _labels_needed(tx: Transaction, trend: trends.Trend, scope: Scope, window: Window) -> int:
    if trend.series[-1].estimate:
        return 0
    return labels_needed(tx, trends.current_scores(tx, trend.metric, scope, window))


def _worst(tx: Transaction, trend: trends.Trend, scope: Scope, window: Window) -> list[dict[str, Any]]:
    query = TraceQuery(
        metric=trend.metric,
        version=trend.series[-1].version,
        order="worst",
        since=window.since,
        until=window.until,
        limit=_WORST,
        **vars(scope),
    )
    return views.listed(tx, query)[0]
