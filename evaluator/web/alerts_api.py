"""Alerts and baselines as JSON, and what a person can do about them."""

from typing import Any, Literal

from fastapi import APIRouter

from evaluator.store import alerts
from evaluator.web.auth import needs_token
from evaluator.web.backend import Backend
from evaluator.web.paging import Limit, Offset, page


def routes(backend: Backend) -> APIRouter:
    db = backend.context.db
    router = APIRouter(dependencies=[needs_token(backend.context.settings)])

    @router.get("/api/v1/alerts")
    async def list_alerts(
        state: Literal["firing", "resolved"] | None = None, limit: Limit = 50, offset: Offset = 0
    ) -> dict[str, Any]:
        """Newest first."""
        return page(await db.read(alerts.newest, state, limit + 1, offset), limit, offset)

    return router
