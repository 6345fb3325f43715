"""The JSON API for topics and documents."""

from typing import Annotated

from fastapi import APIRouter, Query

from evaluator.monitoring import documents
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.topics import report
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, Limit, Offset, choose_period
from evaluator.web.security import needs_token


class _PagedFilters(Filters):
    limit: Limit = 50
    offset: Offset = 0


def routes(backend: Backend) -> APIRouter:
    db, clock, settings = backend.context.db, backend.context.clock, backend.context.settings
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(settings)])

    @router.get("/topics")
    async def list_topics(filters: Annotated[_PagedFilters, Query()]) -> report.TopicsReport:
        """Most failed requests first. `/api/v1/traces?topic=ID` lists a topic's traces."""
        await catch_up(db)
        _, window = await db.read(choose_period, filters, now := clock())
        return await db.read(
            report.report, settings, filters.scope, window, now, filters.limit, filters.offset
        )

    @router.get("/documents")
    async def list_documents(filters: Annotated[_PagedFilters, Query()]) -> documents.DocumentsReport:
        """Most failed requests first. `/api/v1/traces?document=NAME` lists a document's traces."""
        await catch_up(db)
        _, window = await db.read(choose_period, filters, now := clock())
        return await db.read(documents.report, filters.scope, window, now, filters.limit, filters.offset)

    return router
