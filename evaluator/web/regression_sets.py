"""Any list of the dashboard as a file of items. `evaluator dataset add` selects its traces in the same way."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal
from urllib.parse import parse_qsl, unquote, urlsplit

from fastapi import APIRouter, Query, Response
from pydantic import Field, ValidationError

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.item_files import new_file
from evaluator.experiments.datasets.regression_sets import RegressionSet, regression_set
from evaluator.model.sample import Text
from evaluator.monitoring.alerts import low_scores
from evaluator.monitoring.feedback import queries as feedback
from evaluator.monitoring.feedback.queries import Kind
from evaluator.monitoring.history import listing
from evaluator.monitoring.history.jobs import catch_up
from evaluator.pipeline.context import Context
from evaluator.store import Transaction
from evaluator.web.backend import Backend
from evaluator.web.filters import Filters, TraceFilters, choose_period
from evaluator.web.pages.traces import select
from evaluator.web.security import needs_token

_OWN = {"incident", "feedback", "limit", "category", "format"}
# The pages that show one thing's traces, with the filter that selects them.
_PAGES = {"incidents": "incident", "alerts": "incident", "topics": "topic", "conversations": "session_id"}
_TYPES = {
    "jsonl": "application/x-ndjson",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class SetFilters(TraceFilters):
    incident: Text | None = Field(None, description="The low scores behind this incident or alert.")
    feedback: Kind | None = Field(None, description="The traces with this kind of feedback.")
    limit: int = Field(1000, ge=1, le=20_000, description="The most traces to read.")
    category: Text | None = Field(None, max_length=200)
    format: Literal["jsonl", "csv", "xlsx"] = "jsonl"


def routes(backend: Backend) -> APIRouter:
    router = APIRouter(prefix="/api/v1", dependencies=[needs_token(backend.context.settings)])

    @router.get("/regression-set", response_class=Response)
    async def download(filters: Annotated[SetFilters, Query()]) -> Response:
        """The questions of a list of traces, as a dataset for `evaluator run`. The filters default as on the pages."""
        found = await read_set(backend.context, filters)
        content = await asyncio.to_thread(new_file, f".{filters.format}", found.items)
        headers = {"content-disposition": f'attachment; filename="regression-set.{filters.format}"'}
        return Response(content, 200, headers, _TYPES[filters.format])

    return router


async def read_set(context: Context, filters: SetFilters) -> RegressionSet:
    await catch_up(context.db)
    trace_ids = await context.db.read(_listed, context, filters)
    found = await context.db.read(regression_set, trace_ids, filters.limit, filters.category)
    if not found.items:
        cause = "None of these traces has a stored question." if trace_ids else "No trace matches."
        raise PermanentError(cause, status=404)
    return found


def _listed(tx: Transaction, context: Context, filters: SetFilters) -> list[str]:
    """One more than the limit, which shows whether the list goes on."""
    now, limit = context.clock(), filters.limit + 1
    if filters.incident:
        _allow_only(filters, "incident")
        return low_scores.behind(tx, context, filters.incident, limit)
    _, window = choose_period(tx, filters, now)
    if filters.feedback:
        _allow_only(filters, "feedback", *Filters.model_fields)
        return feedback.trace_ids(tx, filters.feedback, filters.scope, window.since, window.until, limit)
    return listing.first_ids(tx, replace(select(tx, filters, context.settings, window).query, limit=limit))


def _allow_only(filters: SetFilters, name: str, *others: str) -> None:
    if extra := filters.model_dump(exclude_defaults=True).keys() - {
        name,
        *others,
        *_OWN - {"incident", "feedback"},
    }:
        raise PermanentError(f"{min(extra)}: cannot go with {name}.")


def filters_in(address: str) -> list[tuple[str, str]] | None:
    """The filters of the list at this address of the dashboard. None for any other address, such as a trace's."""
    parts = urlsplit(address)
    *_, parent, last = "", "", *map(unquote, parts.path.rstrip("/").split("/"))
    given = [(name, value) for name, value in parse_qsl(parts.query) if name not in ("cursor", "offset")]
    if parent in _PAGES:
        period = [pair for pair in given if pair[0] in Filters.model_fields and parent == "topics"]
        everything = [("range", "all")] if parent == "conversations" else []
        return [(_PAGES[parent], last), *period, *everything]
    if last == "feedback":
        return [
            ("feedback", dict(given).get("kind", "disagreement")),
            *(each for each in given if each[0] != "kind"),
        ]
    # Langfuse has a list of this name too, under /project/ID, and shows a trace beside it.
    is_langfuse = "project" in parts.path.split("/")[-3:-2]
    return given if last in ("traces", "regression-set") and not is_langfuse else None


def parse_filters(given: Sequence[tuple[str, str]]) -> SetFilters:
    tags = [value for name, value in given if name == "tag"]
    for name, value in given:
        if name != "tag" and dict(given)[name] != value:
            raise PermanentError(f"{name}: takes one value.")
    try:
        return SetFilters.model_validate(dict(given) | {"tag": tags})
    except ValidationError as error:
        raise PermanentError(
            " ".join(f"{each['loc'][0]}: {each['msg']}." for each in error.errors())
        ) from None
