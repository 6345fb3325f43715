"""The JSON API."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import RedirectResponse

from evaluator.errors import PermanentError
from evaluator.model import State
from evaluator.pipeline.ledger import day_of
from evaluator.store import alerts, ledger, reports
from evaluator.web.auth import needs_token
from evaluator.web.backend import Backend
from evaluator.web.paging import Limit, Offset, page


def routes(backend: Backend) -> APIRouter:
    db = backend.context.db
    router = APIRouter(dependencies=[needs_token(backend.context.settings)])

    @router.get("/", include_in_schema=False)
    async def home() -> RedirectResponse:
        return RedirectResponse("api/v1/status")

    @router.get("/api/v1/status")
    async def status() -> dict[str, Any]:
        """Counts of traces by state and reason, the backlog, undelivered writes, and what is failing."""
        today = await db.read(ledger.spent, day_of(backend.context.clock()))
        judge = backend.context.settings.judge
        return (await db.read(reports.status)).model_dump() | {
            "budget": {
                "tokens_today": today.prompt_tokens + today.completion_tokens,
                "daily_tokens": judge.daily_tokens,
                "cost_today": today.cost,
                "daily_cost": judge.daily_cost,
            },
            "judge": backend.judge_version(),
            "problems": {job: error for job, error in backend.problems.items() if error},
            "alerts_firing": len(await db.read(alerts.firing)),
        }

    @router.get("/api/v1/traces")
    async def list_traces(
        state: State | None = None,
        reason: str | None = None,
        environment: str | None = None,
        service: str | None = None,
        metric: str | None = None,
        below: float | None = None,
        limit: Limit = 50,
        offset: Offset = 0,
    ) -> dict[str, Any]:
        """Newest first. `metric` keeps the traces with that score, and `below` those where it is lower."""
        if below is not None and metric is None:
            raise PermanentError("below: needs a metric to compare, as in metric=faithfulness&below=0.6.")
        query = reports.TraceQuery(state, reason, environment, service, metric, below, limit + 1, offset)
        return page(await db.read(reports.newest_traces, query), limit, offset)

    @router.get("/api/v1/traces/{trace_id:path}")
    async def get_trace(trace_id: str) -> dict[str, Any]:
        """One trace's state, the sample that was judged, and the result."""
        trace = await db.read(reports.trace, trace_id) or await db.read(reports.trace, trace_id.lower())
        if trace is None:
            raise PermanentError("No trace with this id has been seen.", status=404)
        return trace | {
            "langfuse_url": backend.link(trace["trace_id"], True) if trace["in_langfuse"] else None
        }

    return router
