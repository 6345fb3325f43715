"""The list of traces, worst first, and a conversation."""

from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Query, Request, Response

from evaluator.monitoring.history import aggregates, known, views
from evaluator.monitoring.history.aggregates import Window
from evaluator.monitoring.history.facets import METADATA
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.monitoring.history.trends import in_reading_order
from evaluator.monitoring.topics import report as topic_report
from evaluator.settings import Settings
from evaluator.store import Transaction, traces
from evaluator.web.backend import Backend
from evaluator.web.filters import TraceFilters, choose_period
from evaluator.web.pages.overview import first_steps
from evaluator.web.pages.rendering import PageLinks, page
from evaluator.web.traces import ConversationFilters, read_conversation

_PAGE = 50
# The score to show for a diagnosis, where the default score says little about it.
_METRIC_FOR_DIAGNOSIS = {
    "rephrase_drift": "rephrase_fidelity",
    "retrieval_miss": "context_sufficiency",
    "reference_conflict": "context_recall",
    "unclear": "hallucination",
    "needless_refusal": "refusal",
    "off_topic": "answer_relevancy",
    "weak_generation": "answer_correctness",
}


class _PageFilters(TraceFilters):
    keeps_form = True


def routes(backend: Backend) -> APIRouter:
    db, router = backend.context.db, APIRouter()

    @router.get("/traces")
    async def list_traces(request: Request, filters: Annotated[_PageFilters, Query()]) -> Response:
        pasted = (filters.q or "").strip()
        if pasted and (known := await db.read(traces.find, {pasted, pasted.lower()})):
            return PageLinks.of(request).redirect("traces", next(iter(known)))
        if await db.read(aggregates.extent) is None:
            return await first_steps(request, backend, "traces")
        await catch_up(db)
        return await page(
            request,
            backend,
            "traces.html",
            await db.read(_view, filters, backend.context.settings, backend.context.clock()),
        )

    @router.get("/conversations/{session_id:path}")
    async def conversation(
        request: Request, session_id: str, filters: Annotated[ConversationFilters, Query()]
    ) -> Response:
        await catch_up(db)
        found = await db.read(read_conversation, backend, session_id, filters)
        return await page(request, backend, "conversation.html", found)

    return router


class Selection(NamedTuple):
    filters: TraceFilters
    query: TraceQuery
    metrics: list[str]
    shown: str | None


def select(tx: Transaction, given: TraceFilters, settings: Settings, window: Window) -> Selection:
    """What the page lists for these filters, with its defaults."""
    measures = aggregates.all_measures(tx)
    metrics = in_reading_order({measure.metric for measure in measures})
    preferred = _METRIC_FOR_DIAGNOSIS.get(given.diagnosis or "")
    shown = given.metric or (preferred if preferred in metrics else next(iter(metrics), None))
    filters = _with_defaults(given, shown)
    if (filters.metric, filters.version) not in {measure[1:] for measure in measures}:
        # After the user picks another metric, the form still sends the previous metric's version.
        filters.version = None
    query = filters.checked(tx, settings, window.since, window.until, _PAGE)
    known.check_values(tx, TraceQuery(metric=given.metric), settings)
    # An order must hide nothing, although refusals and skipped traces lack most scores.
    is_only_sorted = query.order == "worst" and (query.below, query.above, query.version) == (
        None,
        None,
        None,
    )
    return Selection(filters, replace(query, keeps_unscored=is_only_sorted), metrics, shown)


def _view(tx: Transaction, given: TraceFilters, settings: Settings, now: float) -> dict[str, Any]:
    chosen_range, window = choose_period(tx, given, now)
    filters, query, metrics, shown = select(tx, given, settings, window)
    items, listing = views.listed(tx, query)
    metadata = [*(METADATA + key for key in settings.mapping.metadata_keys), *(given.model_extra or ())]
    in_window = aggregates.measures_in(tx, filters.scope, window)
    return {
        "filters": filters,
        "given": given,
        "metadata_fields": [(name, name.removeprefix(METADATA)) for name in dict.fromkeys(metadata)],
        "topics": topic_report.names(tx, given.service),
        "notes": known.notes(tx, query),
        "leaves_out_unscored": filters.metric and not query.keeps_unscored,
        "range": chosen_range,
        "window": window,
        "choices": aggregates.choices(tx),
        "metrics": list(dict.fromkeys([*metrics, *filter(None, [shown])])),
        "metric": shown,
        "versions": [measure.version for measure in in_window if measure.metric == shown],
        "items": items,
        "listing": listing,
        "next_cursor": filters.next_cursor(listing),
    }


def _with_defaults(given: TraceFilters, metric: str | None) -> TraceFilters:
    """Sorts worst first by default, and by time if the selected traces cannot have a score."""
    if metric is None or given.reason or given.state not in (None, "scored"):
        return given.model_copy(
            update=dict.fromkeys(("metric", "version", "below", "above")) | {"order": "newest"}
        )
    is_open = given.metric is None and (given.q or given.diagnosis or given.failed or given.chosen_facets())
    order = given.order or ("newest" if is_open else "worst")
    needs_score = order == "worst" or given.below is not None or given.above is not None or given.version
    return given.model_copy(update={"metric": metric if needs_score else None, "order": order})
