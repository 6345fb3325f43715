"""The list of traces, worst first."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from evaluator.monitoring.history import aggregates, reports
from evaluator.store import Transaction, traces
from evaluator.web.backend import Backend
from evaluator.web.filters import TraceFilters, choose_period
from evaluator.web.pages.overview import first_steps
from evaluator.web.pages.rendering import Links, page
from evaluator.web.trends import in_reading_order

_PAGE = 50
# The score that says most about a diagnosis, where that is not the first.
_TELLING = {
    "rephrase_drift": "rephrase_fidelity",
    "retrieval_miss": "context_sufficiency",
    "needless_refusal": "refusal",
    "off_topic": "answer_relevancy",
    "weak_generation": "answer_correctness",
}


def routes(backend: Backend) -> APIRouter:
    db, router = backend.context.db, APIRouter()

    @router.get("/traces")
    async def list_traces(request: Request, filters: Annotated[TraceFilters, Query()]) -> Response:
        pasted = (filters.q or "").strip()
        if pasted and (known := await db.read(traces.find, {pasted, pasted.lower()})):
            return Links.of(request).redirect("traces", next(iter(known)))
        if await db.read(aggregates.extent) is None:
            return await first_steps(request, backend, "traces")
        return await page(
            request, backend, "traces.html", await db.read(_view, filters, backend.context.clock())
        )

    return router


def _view(tx: Transaction, given: TraceFilters, now: float) -> dict[str, Any]:
    chosen_range, window = choose_period(tx, given, now)
    measures = aggregates.all_measures(tx)
    metrics = in_reading_order({measure.metric for measure in measures})
    telling = _TELLING.get(given.diagnosis or "")
    shown = given.metric or (telling if telling in metrics else next(iter(metrics), None))
    filters = _with_defaults(given, shown)
    if (filters.metric, filters.version) not in {measure[1:] for measure in measures}:
        # The form sends the version of the metric that was chosen before.
        filters.version = None
    items, listing = reports.listed(tx, filters.query(window.since, window.until, _PAGE))
    in_window = aggregates.measures_in(tx, filters.scope, window)
    return {
        "filters": filters,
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
    """Worst first needs a score. Traces that can have none are listed by time."""
    if metric is None or given.reason or given.state not in (None, "scored"):
        return given.model_copy(
            update=dict.fromkeys(("metric", "version", "below", "above")) | {"order": "newest"}
        )
    # Ordering by a score would hide the matches that lack it, such as refusals.
    is_open = given.metric is None and (given.q or given.diagnosis)
    order = given.order or ("newest" if is_open else "worst")
    needs_score = order == "worst" or given.below is not None or given.above is not None or given.version
    return given.model_copy(update={"metric": metric if needs_score else None, "order": order})
