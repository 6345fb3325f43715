"""The pending traces: which come next, and who is working on them."""

from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.store.database import Transaction
from evaluator.store.schema import traces
from evaluator.store.traces import SELECT, Trace, selected

_NOW, _FRESH_SINCE = (sa.bindparam(name, type_=sa.Double) for name in ("now", "fresh_since"))
_LIMIT = sa.bindparam("limit", type_=sa.Integer)
_IS_LIVE, _IS_BACKFILLED = traces.c.backfilled == sa.false(), traces.c.backfilled == sa.true()
_IS_READY = traces.c.stage == "ready"
_IS_URGENT = traces.c.urgent.is_not(None)
_IS_FREE = traces.c.reader.is_(None) | (traces.c.reader == sa.bindparam("reader"))
_IS_UNFETCHED = sa.and_(
    traces.c.read_at <= _NOW,
    traces.c.stage == "collecting",
    traces.c.revision == 0,
    traces.c.read_failures == 0,
    _IS_LIVE,
    ~_IS_URGENT,
)
# Built once, since these run several times a second.
_UNREAD_IN_ORDER = [
    SELECT.where(traces.c.stage == "collecting", kind, traces.c.due_at <= _NOW, _IS_FREE)
    .order_by(traces.c.due_at)
    .limit(_LIMIT)
    for kind in (_IS_LIVE, _IS_BACKFILLED)
]
_TO_REVIEW = (
    SELECT.where(traces.c.review_at <= _NOW, traces.c.stage.is_distinct_from("collecting"), _IS_FREE)
    .order_by(traces.c.review_at)
    .limit(_LIMIT)
)
# A ready trace with a reason was deferred, so it is not fresh, however recent its due time.
_IS_FRESH = (traces.c.due_at >= _FRESH_SINCE) & traces.c.reason.is_(None)
_READY_IN_ORDER = [
    SELECT.where(_IS_READY, traces.c.due_at <= _NOW, *conditions).order_by(order).limit(_LIMIT)
    for conditions, order in (
        ((_IS_URGENT,), traces.c.due_at),
        ((~_IS_URGENT, _IS_LIVE, _IS_FRESH), traces.c.due_at),
        ((~_IS_URGENT, _IS_LIVE, ~_IS_FRESH), traces.c.due_at.desc()),
        ((~_IS_URGENT, _IS_BACKFILLED), traces.c.due_at),
    )
]
_QUEUED = sa.select(sa.func.count()).where(
    traces.c.stage == "queued", traces.c.crashes < sa.bindparam("crashes")
)
# A trace that was judged before has scores to replace.
_IS_THINNABLE = _IS_READY & _IS_LIVE & ~_IS_URGENT & (traces.c.rejudged == 0)
_BY_STREAM = (
    sa.select(
        traces.c.service,
        traces.c.environment,
        sa.func.count(),
        sa.func.count(sa.case((traces.c.due_at <= _NOW, 1))),
        sa.func.count(traces.c.reason),
    )
    .where(traces.c.stage.in_(["ready", "queued"]), _IS_LIVE)
    .group_by(traces.c.service, traces.c.environment)
)


class StreamBacklog(NamedTuple):
    service: str | None
    environment: str | None
    traces: int
    due: int
    deferred: int


class Waiting(NamedTuple):
    trace_id: str
    service: str | None
    environment: str | None
    chance: float


def unread(tx: Transaction, reader: str, now: float, limit: int) -> list[Trace]:
    """Traces that have gone quiet, and that no other replica is reading. Live ones come first."""
    live, backfilled = _UNREAD_IN_ORDER
    return _first(tx, [live, _TO_REVIEW, backfilled], limit, reader=reader, now=now)


def set_reader(tx: Transaction, trace_ids: Collection[str], reader: str | None) -> None:
    tx.execute(sa.update(traces).where(traces.c.trace_id.in_(trace_ids)).values(reader=reader))


def readers(tx: Transaction) -> dict[str, str]:
    query = sa.select(traces.c.trace_id, traces.c.reader).where(traces.c.reader.is_not(None))
    return {row.trace_id: row.reader for row in tx.execute(query)}


def ready(tx: Transaction, now: float, fresh_since: float, limit: int) -> list[Trace]:
    """The order is: urgent traces, fresh ones oldest first, other live ones newest first, backfilled ones."""
    return _first(tx, _READY_IN_ORDER, limit, now=now, fresh_since=fresh_since)


def count_queued(tx: Transaction, crashes_below: int) -> int:
    return tx.scalar(_QUEUED, {"crashes": crashes_below}) or 0


def count_live(tx: Transaction, stage: str) -> int:
    return tx.scalar(sa.select(sa.func.count()).where(traces.c.stage == stage, _IS_LIVE)) or 0


def count_urgent(tx: Transaction) -> int:
    return tx.scalar(sa.select(sa.func.count()).where(_IS_URGENT, traces.c.stage.is_not(None))) or 0


def by_stream(tx: Transaction, now: float) -> list[StreamBacklog]:
    """Counts the live traces that wait for the judge or are in it."""
    return [StreamBacklog(*row) for row in tx.execute(_BY_STREAM, {"now": now})]


def thinnable(tx: Transaction) -> list[Waiting]:
    """The traces that may still be left out, those that are due soonest first."""
    query = sa.select(*(traces.c[name] for name in Waiting._fields)).where(_IS_THINNABLE)
    return [Waiting(*row) for row in tx.execute(query.order_by(traces.c.due_at))]


def lock_thinnable(tx: Transaction, trace_ids: Collection[str]) -> list[str]:
    query = sa.select(traces.c.trace_id).where(traces.c.trace_id.in_(trace_ids), _IS_THINNABLE)
    return list(tx.scalars(query.with_for_update(skip_locked=True)))


def unfetched(tx: Transaction, now: float) -> list[Waiting]:
    """The live traces that Langfuse has listed and that are due for their first read, except urgent ones."""
    query = sa.select(*(traces.c[name] for name in Waiting._fields)).where(_IS_UNFETCHED)
    return [Waiting(*row) for row in tx.execute(query.with_for_update(skip_locked=True), {"now": now})]


def count_unfetched(tx: Transaction, now: float) -> tuple[int, float | None]:
    """Also returns since when the first of them has waited. One that is listed late has not waited for us."""
    since = sa.case(
        (traces.c.read_at > traces.c.first_seen_at, traces.c.read_at), else_=traces.c.first_seen_at
    )
    query = sa.select(sa.func.count(), sa.func.min(since)).where(_IS_UNFETCHED)
    count, oldest = tx.execute(query, {"now": now}).one()
    return count, oldest


def _first(
    tx: Transaction, queries: list[sa.Select[*tuple[Any, ...]]], limit: int, **values: Any
) -> list[Trace]:
    """Runs the queries in turn up to the limit. Unlike one sorted query, each reads only its part of the index."""
    found: list[Trace] = []
    for query in queries:
        if len(found) < limit:
            found += selected(tx, query, limit=limit - len(found), **values)
    return found
