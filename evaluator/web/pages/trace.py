"""One trace: its answer claim by claim, the chunks, the scores and the spans."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from evaluator.model import Citation, Claim, Labels, Result, Sample, Span, Verdict
from evaluator.monitoring.history import facets
from evaluator.monitoring.history.trends import in_reading_order
from evaluator.monitoring.topics import report as topic_report
from evaluator.scoring.extract import extract
from evaluator.scoring.extract.steps import Step, read_steps
from evaluator.scoring.metrics.injection import injections, quote
from evaluator.settings import Settings
from evaluator.store import Transaction, spans
from evaluator.web.backend import Backend
from evaluator.web.pages.labelling import label_card
from evaluator.web.pages.rendering import PageLinks, page
from evaluator.web.traces import read_trace, request_judging

log = logging.getLogger(__name__)

_WORST_FIRST: tuple[Verdict, ...] = ("contradicted", "unsupported", "uncertain", "supported")

Stretch = tuple[int, int]

_MOST_ROWS = 150
_DEEPEST = 6
_NARROWEST = 0.6


def routes(backend: Backend) -> APIRouter:
    router = APIRouter()

    @router.get("/traces/{trace_id:path}")
    async def trace(request: Request, trace_id: str) -> Response:
        if not trace_id:
            return PageLinks.of(request).redirect("traces")
        return await page(
            request, backend, "trace.html", await backend.context.db.read(_view, request, backend, trace_id)
        )

    @router.post("/traces/{trace_id:path}/judge")
    async def judge(request: Request, trace_id: str) -> Response:
        trace = await backend.context.db.write(request_judging, backend, trace_id)
        return PageLinks.of(request).redirect("traces", trace["id"])

    return router


def _view(tx: Transaction, request: Request, backend: Backend, trace_id: str) -> dict[str, Any]:
    trace = read_trace(tx, backend, trace_id)
    result = Result.model_validate(trace) if "versions" in trace else None
    received = spans.load(tx, trace["id"])
    sample, spans_in_time = _read_spans(received, trace, backend.context.settings)
    return {
        "trace": trace,
        "sample": sample,
        "result": result,
        "metrics": (metrics := in_reading_order(set(trace["scores"]))),
        "timeline": spans_in_time,
        "topic": topic_report.of_trace(tx, trace["id"]),
        "facets": list(facets.of_labels(Labels.of(trace))),
        "has_spans": bool(received),
        "review": label_card(tx, request, trace["id"], metrics, backend.context.clock()),
        **(_highlights(sample, result) if sample else {}),
    }


@dataclass(frozen=True)
class SpanRow:
    name: str
    kind: str
    depth: int
    left: float
    width: float
    """Both in percent of the whole request."""
    seconds: float | None
    """None for a span that has not ended."""
    error: str | None
    gave: list[str]
    """The parts of the sample that came from this span."""


@dataclass(frozen=True)
class Timeline:
    rows: list[SpanRow]
    left_out: int
    seconds: float
    ended_at: float


def _read_spans(
    received: list[Span], trace: dict[str, Any], settings: Settings
) -> tuple[Sample | None, Timeline | None]:
    """A trace that was not judged has no sample, so it shows what its spans hold so far."""
    sample = Sample.model_validate(trace["sample"]) if trace["sample"] else None
    try:
        if sample is None and received:
            sample = extract(received, settings.mapping).sample()
        return sample, _timeline(received, trace["origins"])
    except Exception:
        # The same error made the trace fail, and its page must still open to show that.
        log.exception("Cannot read the spans of trace %s", trace["id"])
        return sample, None


def _highlights(sample: Sample, result: Result | None) -> dict[str, Any]:
    background = sample.all_background()

    def placed(claims: list[Claim], text: str) -> list[PlacedClaim]:
        return _place(claims, text, sample.retrieved_contexts, background)

    claims = placed(result.claims if result else [], sample.response)
    ids, relevance = sample.retrieved_context_ids or [], result.chunk_relevance if result else []
    documents = sample.documents()
    is_flagged = result and result.scores.get("context_injection")
    planted = {found.chunk: quote(found.text) for found in injections(sample)} if is_flagged else {}
    return {
        "planted": planted,
        "claims": sorted(claims, key=_severity),
        "answer": _answer_pieces(sample.response, claims, result.citations if result else []),
        "statements": placed(result.reference_claims if result else [], sample.reference or ""),
        "chunks": [
            {
                "id": ids[index] if index < len(ids) else None,
                "document": documents[index],
                "is_relevant": relevance[index] if index < len(relevance) else None,
                "is_earlier": index in sample.earlier_chunks,
                "length": len(text),
                "pieces": _chunk_pieces(text, index, claims),
            }
            for index, text in enumerate(sample.retrieved_contexts)
        ],
        "background": [
            {
                "is_from_user": text not in sample.background,
                "length": len(text),
                "pieces": _chunk_pieces(text, index, claims),
            }
            for index, text in enumerate(background, len(sample.retrieved_contexts))
        ],
    }


@dataclass(frozen=True)
class PlacedClaim:
    """A claim, and where it and its evidence can be shown."""

    number: int
    claim: Claim
    in_text: Stretch | None
    chunk: int | None
    """The texts of the background are numbered on from the chunks."""
    in_chunk: Stretch | None


class TextPiece(NamedTuple):
    text: str
    worst: PlacedClaim | None
    """Claims can overlap, as when a judge draws two from one sentence. The worst one colours the piece."""
    opening: list[PlacedClaim]
    closing: list[PlacedClaim]
    is_miscited: bool
    """Whether the piece is the mark of a wrong citation."""


def _place(
    claims: Sequence[Claim], text: str, chunks: Sequence[str], background: Sequence[str]
) -> list[PlacedClaim]:
    placed, position = [], 0
    for number, claim in enumerate(claims, 1):
        in_text = _locate(text, claim.text, claim.start, claim.end, position)
        position = in_text[1] if in_text else position
        chunk = in_chunk = None
        if (found := claim.evidence) and found.source == "background":
            holders = (
                index
                for index, each in enumerate(background, len(chunks))
                if each[found.start : found.end] == found.text
            )
            if (chunk := next(holders, None)) is not None:
                in_chunk = found.start, found.end
        elif found and found.chunk is not None and 0 <= found.chunk < len(chunks):
            chunk, in_chunk = found.chunk, _locate(chunks[found.chunk], found.text, found.start, found.end, 0)
        placed.append(PlacedClaim(number, claim, in_text, chunk, in_chunk))
    return placed


def _answer_pieces(
    text: str, claims: Iterable[PlacedClaim], citations: Iterable[Citation]
) -> list[TextPiece]:
    miscited = [(citation.start, citation.end) for citation in citations if citation.has_failed]
    return _cut(text, [(claim.in_text, claim) for claim in claims if claim.in_text], miscited)


def _chunk_pieces(text: str, index: int, claims: Iterable[PlacedClaim]) -> list[TextPiece]:
    return _cut(
        text, [(claim.in_chunk, claim) for claim in claims if claim.in_chunk and claim.chunk == index]
    )


def _severity(placed: PlacedClaim) -> int:
    return _WORST_FIRST.index(placed.claim.verdict)


def _locate(text: str, part: str, start: int | None, end: int | None, expected_at: int) -> Stretch | None:
    if start is not None and end is not None and 0 <= start < end <= len(text):
        return start, end
    # Search from the end of the previous claim, so that a repeated sentence is found each time.
    found = [at for at in (text.find(part, expected_at), text.find(part)) if at >= 0]
    return (found[0], found[0] + len(part)) if found and part else None


def _cut(
    text: str, stretches: list[tuple[Stretch, PlacedClaim]], miscited: Sequence[Stretch] = ()
) -> list[TextPiece]:
    edges = sorted({0, len(text), *chain(*(stretch for stretch, _ in stretches), *miscited)})
    return [
        TextPiece(
            text[left:right],
            min(
                (claim for (start, end), claim in stretches if start <= left < end),
                key=_severity,
                default=None,
            ),
            [claim for (start, _), claim in stretches if start == left],
            [claim for (_, end), claim in stretches if end == right],
            any(start <= left < end for start, end in miscited),
        )
        for left, right in pairwise(edges)
    ]


def _timeline(spans: Sequence[Span], origins: Mapping[str, Mapping[str, str]]) -> Timeline | None:
    steps = _in_tree_order(read_steps([span for span in spans if not span.is_placeholder]))
    if not steps:
        return None
    began = min((step.span.start_ns for step in steps if step.span.start_ns), default=0)
    ended = max(max(step.span.start_ns, step.span.end_ns) for step in steps)
    percent = 100 / max(ended - began, 1)

    def row(step: Step) -> SpanRow:
        span = step.span
        start = max(span.start_ns, began)
        length = max((span.end_ns or ended) - start, 0)
        return SpanRow(
            span.name,
            step.kind,
            min(len(step.ancestors), _DEEPEST),
            round(min((start - began) * percent, 100 - _NARROWEST), 2),
            round(max(length * percent, _NARROWEST), 2),
            length / 1e9 if span.end_ns else None,
            span.error,
            [part for part, origin in origins.items() if origin["span_id"] == span.span_id],
        )

    # A long trace is truncated, but keeps the spans that failed or that the sample came from.
    rows = [
        row
        for index, row in enumerate(map(row, steps))
        if index < _MOST_ROWS or row.gave or (row.error is not None and index < 10 * _MOST_ROWS)
    ]
    return Timeline(rows, len(steps) - len(rows), (ended - began) / 1e9, ended / 1e9)


def _in_tree_order(steps: list[Step]) -> list[Step]:
    children = defaultdict(list)
    for step in steps:
        children[step.parent].append(step)
    ordered: dict[Step, None] = {}
    # Parent ids can form a cycle that no root reaches, so every step is also tried as a starting point.
    waiting = [*children[None], *steps][::-1]
    while waiting:
        if (step := waiting.pop()) not in ordered:
            ordered[step] = None
            waiting += children[step][::-1]
    return list(ordered)
