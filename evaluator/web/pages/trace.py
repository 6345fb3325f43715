"""One trace: its answer claim by claim, the chunks, the scores and the spans."""

import logging
from typing import Any

from fastapi import APIRouter, Request, Response

from evaluator.extract import extract
from evaluator.metrics.injection import injections, quote
from evaluator.model import Claim, Result, Sample, Span
from evaluator.settings import Settings
from evaluator.store import Transaction, labels, spans
from evaluator.web.api import read_trace
from evaluator.web.backend import Backend
from evaluator.web.pages import marking
from evaluator.web.pages.links import Links
from evaluator.web.pages.rendering import page
from evaluator.web.pages.timeline import Timeline, timeline
from evaluator.web.trends import in_reading_order

log = logging.getLogger(__name__)


def routes(backend: Backend) -> APIRouter:
    router = APIRouter()

    @router.get("/traces/{trace_id:path}")
    async def trace(request: Request, trace_id: str) -> Response:
        if not trace_id:
            return Links.of(request).redirect("traces")
        return await page(
            request, backend, "trace.html", await backend.context.db.read(_view, backend, trace_id)
        )

    return router


def _view(tx: Transaction, backend: Backend, trace_id: str) -> dict[str, Any]:
    trace = read_trace(tx, backend, trace_id)
    result = Result.model_validate(trace) if "versions" in trace else None
    received = spans.load(tx, trace["id"])
    sample, spans_in_time = _read_spans(received, trace, backend.context.settings)
    return {
        "trace": trace,
        "sample": sample,
        "result": result,
        "metrics": in_reading_order(set(trace["scores"])),
        "timeline": spans_in_time,
        "has_spans": bool(received),
        "labels": labels.of_trace(tx, trace["id"]),
        **(_marked(sample, result) if sample else {}),
    }


def _read_spans(
    received: list[Span], trace: dict[str, Any], settings: Settings
) -> tuple[Sample | None, Timeline | None]:
    """A trace that was not judged has no sample, so it shows what its spans hold so far."""
    sample = Sample.model_validate(trace["sample"]) if trace["sample"] else None
    try:
        if sample is None and received:
            sample = extract(received, settings.mapping).sample()
        return sample, timeline(received, trace["origins"])
    except Exception:
        # Such spans are why the trace failed, and its page must still say so.
        log.exception("Cannot read the spans of trace %s", trace["id"])
        return sample, None


def _marked(sample: Sample, result: Result | None) -> dict[str, Any]:
    def placed(claims: list[Claim], text: str) -> list[marking.Placed]:
        return marking.place(claims, text, sample.retrieved_contexts)

    claims = placed(result.claims if result else [], sample.response)
    ids, relevance = sample.retrieved_context_ids or [], result.chunk_relevance if result else []
    is_flagged = result and result.scores.get("context_injection")
    planted = {found.chunk: quote(found.text) for found in injections(sample)} if is_flagged else {}
    return {
        "planted": planted,
        "claims": sorted(claims, key=marking.severity),
        "answer": marking.of_text(sample.response, claims),
        "statements": placed(result.reference_claims if result else [], sample.reference or ""),
        "chunks": [
            {
                "id": ids[index] if index < len(ids) else None,
                "is_relevant": relevance[index] if index < len(relevance) else None,
                "length": len(text),
                "pieces": marking.of_chunk(text, index, claims),
            }
            for index, text in enumerate(sample.retrieved_contexts)
        ],
    }
