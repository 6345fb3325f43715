"""Incidents and alerts, firing and past, the traces behind each, and what a person can do about one."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, FiniteFloat

from evaluator.model import State
from evaluator.model.result import USER_FEEDBACK
from evaluator.monitoring.alerts import actions, low_scores
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.incidents.topics import with_topics
from evaluator.monitoring.alerts.incidents.wording import stage_sentences
from evaluator.monitoring.history import aggregates, periods, trends, views
from evaluator.monitoring.history.aggregates import Scope
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.pipeline.context import Context
from evaluator.store import Transaction
from evaluator.web.backend import Backend
from evaluator.web.filters import Offset
from evaluator.web.filters import page as paged
from evaluator.web.pages import charts
from evaluator.web.pages.charts import Chart, Mark, ReferenceLine
from evaluator.web.pages.formats import score
from evaluator.web.pages.rendering import PageLinks, between, page, read_form

_PAGE = 25
_TRACES, _PAST_INCIDENTS = 10, 5
# The chart starts this many times the alert's duration before it, to show the earlier level.
_LEAD_IN = 4
_SHORTEST_LEAD_IN = 1800
_STATES_BEHIND: dict[str, tuple[State, ...]] = {
    "no_data": ("skipped", "failed"),
    "skipped": ("skipped", "failed"),
    "judge_failing": ("pending", "failed"),
    "budget_spent": ("pending",),
    "backlog": ("pending",),
}
_ON_PURPOSE = ("not_sampled", "filtered_out", "own_trace", "probe", "experiment")


class _SilenceForm(BaseModel):
    seconds: FiniteFloat
    comment: str = Field("", max_length=500)


def routes(backend: Backend) -> APIRouter:
    context, router = backend.context, APIRouter()

    @router.get("/alerts")
    async def list_alerts(request: Request, offset: Offset = 0) -> Response:
        return await page(request, backend, "alerts.html", await context.db.read(_list_view, context, offset))

    @router.get("/alerts/{alert_id}")
    async def one_alert(request: Request, alert_id: str) -> Response:
        """An incident has the id of its first alert, and takes that alert's page."""
        if await context.db.read(incident_queries.find, alert_id):
            return await one_incident(request, alert_id)
        await catch_up(context.db)
        return await page(
            request, backend, "alert.html", await context.db.read(_alert_view, context, alert_id)
        )

    @router.get("/incidents")
    async def list_incidents(request: Request, offset: Offset = 0) -> Response:
        found = paged(await context.db.read(incident_queries.newest, None, _PAGE + 1, offset), _PAGE, offset)
        return await page(request, backend, "incidents.html", {"incidents": found.pop("items"), **found})

    @router.get("/incidents/{incident_id}")
    async def one_incident(request: Request, incident_id: str) -> Response:
        await catch_up(context.db)
        view = await context.db.read(_incident_view, context, incident_id)
        return await page(request, backend, "incident.html", view)

    @router.post("/alerts/{alert_id}/silence")
    async def silence(request: Request, alert_id: str) -> Response:
        form = await read_form(request, _SilenceForm)
        await actions.silence(context, form.seconds, alert_id=alert_id, comment=form.comment)
        return PageLinks.of(request).redirect("alerts", alert_id)

    @router.post("/alerts/{key}/unsilence")
    async def unsilence(request: Request, key: str) -> Response:
        """The key is an alert's id or a silence's."""
        await actions.unsilence(context, key)
        return PageLinks.of(request).redirect(
            "alerts", *[key] if await context.db.read(alert_queries.find, key) else []
        )

    @router.post("/alerts/{alert_id}/accept")
    async def accept(request: Request, alert_id: str) -> Response:
        await actions.accept(context, alert_id)
        return PageLinks.of(request).redirect("alerts", alert_id)

    return router


def _list_view(tx: Transaction, context: Context, offset: int) -> dict[str, Any]:
    past = alert_queries.newest(tx, "resolved", _PAGE + 1, offset)
    return {
        "firing": incident_queries.with_lone_alerts(tx),
        "incidents": [] if offset else incident_queries.newest(tx, "resolved", _PAST_INCIDENTS),
        "past": past[:_PAGE],
        "next_offset": offset + _PAGE if len(past) > _PAGE else None,
        "silences": alert_queries.active_silences(tx, context.clock()),
        "baselines": alert_queries.baselines(tx),
    }


def _incident_view(tx: Transaction, context: Context, incident_id: str) -> dict[str, Any]:
    incident = with_topics(tx, incident_queries.get(tx, incident_id), context.clock())
    members = [alert for each in incident.alerts if (alert := alert_queries.find(tx, each.id))]
    return _detail_view(tx, context, incident) | {"members": members, "verdict": stage_sentences(incident)}


def _alert_view(tx: Transaction, context: Context, alert_id: str) -> dict[str, Any]:
    alert = alert_queries.get(tx, alert_id)
    return _detail_view(tx, context, alert) | {"incident": incident_queries.find(tx, alert.incident_id or "")}


def _detail_view(tx: Transaction, context: Context, alert: Alert) -> dict[str, Any]:
    now, scope = context.clock(), low_scores.scope_of(alert)
    chart = query = None
    if alert.rule in charts.ON_LIVE_SCORES and alert.metric != USER_FEEDBACK:
        chart, query = _chart(tx, alert, scope, now), low_scores.query(alert, now, _TRACES)
        found = low_scores.traces(tx, context, alert, _TRACES)
    elif states := _STATES_BEHIND.get(alert.rule):
        since, until = alert.period(now)
        found, _ = views.listed(tx, query := _unscored(tx, states, since - 86400, until))
    else:
        found = views.summaries(tx, [example.trace_id for example in alert.worst_traces])
    return {
        "alert": alert,
        "silences": [each for each in alert_queries.active_silences(tx, now) if each.covers(alert)],
        "scope": {name: value for name, value in vars(scope).items() if value},
        "chart": chart,
        "is_exact": low_scores.is_exact(context, alert),
        "traces": found,
        "more": query and _parameters(query, alert),
    }


def _unscored(tx: Transaction, states: tuple[State, ...], since: float, until: float) -> TraceQuery:
    """Selects the unscored traces with the most common reason, leaving out those skipped on purpose."""
    reasons = trends.overview(tx, Scope(), periods.window(since, until), metrics=()).reasons
    found = next((each for each in reasons if each.state in states and each.reason not in _ON_PURPOSE), None)
    reason = found.reason if found and len(states) > 1 else None
    return TraceQuery(None if reason else states[0], reason, since=since, until=until, limit=_TRACES)


def _parameters(query: TraceQuery, alert: Alert) -> dict[str, str | None]:
    """The URL parameters for the trace list. While the alert fires, the period has no end."""
    until = query.until + 1 if alert.resolved_at and query.until else None
    chosen = {name: getattr(query, name) for name in ("state", "reason", "metric", *vars(query.scope))}
    return chosen | between(query.since or 0, until)


def _chart(tx: Transaction, alert: Alert, scope: Scope, now: float) -> Chart | None:
    since, until = alert.period(now)
    first, last = aggregates.extent(tx) or (since, since)
    # The chart ends at the last trace, so that empty time takes no space.
    until = min(until, max(last, since))
    start = max(since - max(_LEAD_IN * (until - since), _SHORTEST_LEAD_IN), min(first, since))
    window = periods.window(start, max(min(until + (until - start) / 4, now, last + 1), since + 1))
    found = trends.overview(tx, scope, window, [alert.metric or ""])
    if not found.trends:
        return None
    marks = [Mark("release", release.name, release.first_at) for release in found.releases]
    marks.append(Mark("alert", f"Alert: {alert.title}", *alert.period(window.until)))
    name, level = (
        ("Baseline", alert.baseline.mean)
        if alert.baseline
        else ("Ceiling" if alert.rule == "ceiling" else "Floor", alert.threshold)
    )
    rules = [] if level is None else [ReferenceLine(f"{name} {score(level)}", level, window.since)]
    return Chart(found.window, found.trends[0].series, marks, rules)
