"""Raw spans, kept as they arrived."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import fields
from operator import attrgetter
from typing import Literal, NamedTuple

import sqlalchemy as sa

from evaluator.model import Span, SpanEvent
from evaluator.model.span import TRACE_OBJECT
from evaluator.store import bulk, json_text
from evaluator.store.database import Transaction
from evaluator.store.schema import insert, spans, traces

Source = Literal["otlp", "langfuse"]

_FIELDS = [field.name for field in fields(Span)]
_VALUES = attrgetter(*_FIELDS)
# From the least complete copy of a span to the most complete.
_COPIES = ("open", "langfuse", "otlp")
_ADD = insert(spans).on_conflict_do_nothing()
_REFRESH = insert(spans)
_REFRESH = _REFRESH.on_conflict_do_update(
    index_elements=list(spans.primary_key),
    set_={"body": _REFRESH.excluded.body},
    where=spans.c.body != _REFRESH.excluded.body,
)
_IS_AMONG = spans.c.trace_id.in_(sa.bindparam("ids", expanding=True))
_LOAD = sa.select(spans).where(_IS_AMONG)
_KEYS = sa.select(*spans.primary_key).where(_IS_AMONG)
_SIZES = (
    sa.select(
        spans.c.trace_id, sa.func.count(spans.c.span_id.distinct()), sa.func.sum(sa.func.length(spans.c.body))
    )
    .where(_IS_AMONG)
    .group_by(spans.c.trace_id)
)


class Size(NamedTuple):
    spans: int
    bytes: int


def add(tx: Transaction, batch: Iterable[Span], source: Source) -> set[str]:
    """Stores the spans that are new, and gives the traces that they belong to. The caller has locked those."""
    fixed: list[dict[str, str]] = []
    # A legacy Langfuse server updates its trace object in place.
    changing: dict[str, dict[str, str]] = {}
    for span in batch:
        row = {
            "trace_id": span.trace_id,
            "span_id": span.span_id,
            "copy": source if span.end_ns or span.is_placeholder else "open",
            "body": json_text.dumps(dict(zip(_FIELDS, _VALUES(span), strict=True))),
        }
        if source == "langfuse" and TRACE_OBJECT in span.attributes:
            changing[span.trace_id] = row
        else:
            fixed.append(row)
    groups = bulk.in_groups({row["trace_id"] for row in fixed})
    known = {tuple(key) for ids in groups for key in tx.execute(_KEYS, {"ids": ids})}
    new = [row for row in fixed if (row["trace_id"], row["span_id"], row["copy"]) not in known]
    bulk.insert(tx, _ADD, new)
    grown = {row["trace_id"] for row in new}
    if changing:
        grown.update(tx.scalars(_REFRESH.returning(spans.c.trace_id), list(changing.values())))
    return grown


def held_traces(tx: Transaction, trace_ids: Collection[str]) -> set[str]:
    """Those of the traces that still have spans."""
    has_spans = sa.exists().where(spans.c.trace_id == traces.c.trace_id)
    query = sa.select(traces.c.trace_id).where(traces.c.trace_id.in_(trace_ids), has_spans)
    return set(tx.scalars(query)) if trace_ids else set()


def ids_of(tx: Transaction, trace_ids: Collection[str]) -> set[tuple[str, str]]:
    """The trace id and span id of each of these traces' spans."""
    query = sa.select(spans.c.trace_id, spans.c.span_id).where(spans.c.trace_id.in_(trace_ids))
    return {(row.trace_id, row.span_id) for row in tx.execute(query)} if trace_ids else set()


def sizes(tx: Transaction, trace_ids: Collection[str]) -> dict[str, Size]:
    return {trace_id: Size(*size) for trace_id, *size in tx.execute(_SIZES, {"ids": list(trace_ids)})}


def delete(tx: Transaction, trace_ids: Collection[str]) -> None:
    tx.execute(sa.delete(spans).where(spans.c.trace_id.in_(trace_ids)))


def load(tx: Transaction, trace_id: str) -> list[Span]:
    return list(map(parse, stored(tx, [trace_id]).get(trace_id, ())))


def stored(tx: Transaction, trace_ids: list[str]) -> dict[str, list[str]]:
    """The best copy of each trace's spans, for a caller that parses each trace by itself."""
    best: dict[str, dict[str, str]] = defaultdict(dict)
    rows = tx.execute(_LOAD, {"ids": trace_ids}).all()
    for trace_id, span_id, _, body in sorted(rows, key=lambda row: (_COPIES.index(row[2]), row[1])):
        best[trace_id][span_id] = body
    return {trace_id: list(bodies.values()) for trace_id, bodies in best.items()}


def parse(body: str) -> Span:
    span = Span(**json_text.loads(body))
    span.events = [SpanEvent(*event) for event in span.events]
    return span
