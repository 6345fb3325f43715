"""The topics and the documents, most failures first, and one topic with its latest failures."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from evaluator.errors import PermanentError
from evaluator.monitoring import documents
from evaluator.monitoring.history import aggregates, views
from evaluator.monitoring.history.aggregates import Window
from evaluator.monitoring.history.facets import Facet
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.monitoring.history.trends import in_reading_order
from evaluator.monitoring.topics import report
from evaluator.store import Transaction
from evaluator.web.backend import Backend
from evaluator.web.filters import Offset, PageFilters, choose_period
from evaluator.web.pages.overview import first_steps
from evaluator.web.pages.rendering import page

_TOPICS, _DOCUMENTS, _FAILURES = 50, 50, 10


class _PagedFilters(PageFilters):
    offset: Offset = 0


def routes(backend: Backend) -> APIRouter:
    context, router = backend.context, APIRouter()

    async def show(
        request: Request,
        template: str,
        filters: PageFilters,
        view: Callable[[Transaction, Window], dict[str, Any]],
    ) -> Response:
        def values(tx: Transaction) -> dict[str, Any]:
            chosen_range, window = choose_period(tx, filters, context.clock())
            found = view(tx, window)
            shared = {"filters": filters, "range": chosen_range, "choices": aggregates.choices(tx)}
            return shared | found | {"window": found["report"].window}

        await catch_up(context.db)
        return await page(request, backend, template, await context.db.read(values))

    @router.get("/topics")
    async def list_topics(request: Request, filters: Annotated[_PagedFilters, Query()]) -> Response:
        def view(tx: Transaction, window: Window) -> dict[str, Any]:
            now = context.clock()
            found = report.report(tx, context.settings, filters.scope, window, now, _TOPICS, filters.offset)
            metrics = in_reading_order({metric for topic in found.items for metric in topic.scores})
            return {"report": found, "metrics": metrics[:2]}

        if await context.db.read(aggregates.extent) is None:
            return await first_steps(request, backend, "topics")
        return await show(request, "topics.html", filters, view)

    @router.get("/topics/{topic_id}")
    async def one_topic(
        request: Request, topic_id: int, filters: Annotated[PageFilters, Query()]
    ) -> Response:
        def view(tx: Transaction, window: Window) -> dict[str, Any]:
            if topic_id not in report.names(tx):
                raise PermanentError(
                    "No topic has this id. A topic under a day old can merge into others.", status=404
                )
            found = report.report(
                tx, context.settings, filters.scope, window, context.clock(), 1, only=topic_id
            )
            query = TraceQuery(
                facets=(Facet("topic", str(topic_id)),),
                failed=True,
                since=found.window.since,
                until=found.window.until,
                limit=_FAILURES,
                **vars(filters.scope),
            )
            return {"report": found, "topic": found.items[0], "failures": views.listed(tx, query)[0]}

        return await show(request, "topic.html", filters, view)

    @router.get("/documents")
    async def list_documents(request: Request, filters: Annotated[_PagedFilters, Query()]) -> Response:
        def view(tx: Transaction, window: Window) -> dict[str, Any]:
            return {
                "report": documents.report(
                    tx, filters.scope, window, context.clock(), _DOCUMENTS, filters.offset
                )
            }

        if await context.db.read(aggregates.extent) is None:
            return await first_steps(request, backend, "documents")
        return await show(request, "documents.html", filters, view)

    return router
