"""Incidents, alerts and baselines as JSON, and the actions on them."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, ConfigDict

from evaluator.model.sample import Key, Text
from evaluator.monitoring.alerts import actions, low_scores
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert, BaselineStatus, Silence
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.incidents.incident import Incident
from evaluator.monitoring.alerts.incidents.topics import with_names, with_topics
from evaluator.monitoring.history.jobs import catch_up
from evaluator.web.backend import Backend
from evaluator.web.filters import Limit, Offset, page
from evaluator.web.security import needs_token, only_json


class NewSilence(BaseModel):
    # A misspelt key would otherwise silence everything.
    model_config = ConfigDict(extra="forbid")

    seconds: float
    alert_id: Text | None = None
    rule: Text | None = None
    metric: Text | None = None
    comment: Text = ""


class AlertFilters(BaseModel):
    model_config = ConfigDict(extra="forbid")

    state: Literal["firing", "resolved"] | None = None
    service: Key | None = None
    environment: Key | None = None
    limit: Limit = 50
    offset: Offset = 0


def routes(backend: Backend) -> APIRouter:
    context, db = backend.context, backend.context.db
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(context.settings)])
    json_only = [Depends(only_json)]

    async def listed(newest: Callable[..., list[Any]], filters: AlertFilters) -> dict[str, Any]:
        found = await db.read(newest, **filters.model_dump() | {"limit": filters.limit + 1})
        return page(found, filters.limit, filters.offset)

    @router.get("/alerts")
    async def list_alerts(filters: Annotated[AlertFilters, Query()]) -> dict[str, Any]:
        """Newest first."""
        return await listed(alert_queries.newest, filters)

    @router.get("/alerts/{alert_id}")
    async def get_alert(alert_id: str) -> Alert:
        return await db.read(alert_queries.get, alert_id)

    @router.post("/alerts/{alert_id}/accept", dependencies=json_only)
    async def accept_level(alert_id: str) -> BaselineStatus:
        """Resolves a drop alert, and makes its level the new baseline."""
        return (await actions.accept(context, alert_id))[0]

    @router.get("/incidents")
    async def list_incidents(filters: Annotated[AlertFilters, Query()]) -> dict[str, Any]:
        """Newest first. An incident is silenced and accepted like the alert that has its id."""
        found = await listed(incident_queries.newest, filters)
        return found | {"items": await db.read(with_names, found["items"])}

    @router.get("/incidents/{incident_id}")
    async def get_incident(incident_id: str) -> Incident:
        return await db.read(with_topics, await db.read(incident_queries.get, incident_id), context.clock())

    @router.get("/incidents/{incident_id}/traces")
    async def list_incident_traces(incident_id: str, limit: Limit = 50, offset: Offset = 0) -> dict[str, Any]:
        """The traces with low scores since it began, worst first."""
        await catch_up(db)
        incident = await db.read(incident_queries.get, incident_id)
        return page(await db.read(low_scores.traces, context, incident, limit + 1, offset), limit, offset)

    @router.get("/baselines")
    async def list_baselines() -> dict[str, list[BaselineStatus]]:
        """What the drop rules have learned, and how far along they are."""
        return {"items": await db.read(alert_queries.baselines)}

    @router.post("/baselines/{series}/accept", dependencies=json_only)
    async def relearn(series: str) -> BaselineStatus:
        """Learns the baseline anew, as after an improvement."""
        return (await actions.accept(context, series))[0]

    @router.get("/silences")
    async def list_silences() -> dict[str, list[Silence]]:
        return {"items": await db.read(alert_queries.active_silences, context.clock())}

    @router.post("/silences", dependencies=json_only, status_code=201)
    async def add_silence(new: NewSilence) -> Silence:
        """Holds back the messages of one alert, a rule or a metric. With none named, of all."""
        return await actions.silence(context, **new.model_dump())

    @router.delete("/silences/{silence_id}", status_code=204)
    async def end_silence(silence_id: str) -> None:
        await actions.unsilence(context, silence_id)

    return router
