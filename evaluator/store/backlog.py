"""The pending traces: which come next, and who is working on them."""

from collections.abc import Collection

import sqlalchemy as sa

from evaluator.store.database import Transaction
from evaluator.store.schema import traces
from evaluator.store.traces import SELECT, Trace, selected

_NOW, _FRESH_SINCE = (sa.bindparam(name, type_=sa.Double) for name in ("now", "fresh_since"))
_LIMIT = sa.bindparam("limit", type_=sa.Integer)
_IS_LIVE, _IS_READY = traces.c.backfilled == sa.false(), traces.c.stage == "ready"
# Built once, since these run several times a second.
_UNREAD = (
    SELECT.where(traces.c.stage == "collecting", traces.c.due_at <= _NOW)
    .where(traces.c.reader.is_(None) | (traces.c.reader == sa.bindparam("reader")))
    .order_by(traces.c.backfilled, traces.c.due_at)
    .limit(_LIMIT)
)
_READY_IN_ORDER = [
    SELECT.where(_IS_READY, *conditions).order_by(order).limit(_LIMIT)
    for conditions, order in (
        ((_IS_LIVE, traces.c.due_at.between(_FRESH_SINCE, _NOW)), traces.c.due_at),
        ((_IS_LIVE, traces.c.due_at < _FRESH_SINCE), traces.c.due_at.desc()),
        ((traces.c.backfilled == sa.true(), traces.c.due_at <= _NOW), traces.c.due_at),
    )
]
_QUEUED = sa.select(sa.func.count()).where(
    traces.c.stage == "queued", traces.c.crashes < sa.bindparam("crashes")
)


def unread(tx: Transaction, reader: str, now: float, limit: int) -> list[Trace]:
    """Traces that have gone quiet, and that no other replica is reading. Live ones come first."""
    return selected(tx, _UNREAD, reader=reader, now=now, limit=limit)


def set_reader(tx: Transaction, trace_ids: Collection[str], reader: str | None) -> None:
    tx.execute(sa.update(traces).where(traces.c.trace_id.in_(trace_ids)).values(reader=reader))


def readers(tx: Transaction) -> dict[str, str]:
    query = sa.select(traces.c.trace_id, traces.c.reader).where(traces.c.reader.is_not(None))
    return {row.trace_id: row.reader for row in tx.execute(query)}


def ready(tx: Transaction, now: float, fresh_since: float, limit: int) -> list[Trace]:
    """Fresh traces in their order, then the other live ones from the newest back, then history."""
    found: list[Trace] = []
    for query in _READY_IN_ORDER:
        if len(found) < limit:
            found += selected(tx, query, now=now, fresh_since=fresh_since, limit=limit - len(found))
    return found


def count_queued(tx: Transaction, crashes_below: int) -> int:
    return tx.scalar(_QUEUED, {"crashes": crashes_below}) or 0


def count_live(tx: Transaction, stage: str) -> int:
    return tx.scalar(sa.select(sa.func.count()).where(traces.c.stage == stage, _IS_LIVE)) or 0


def draw_waiting(tx: Transaction, count: int) -> list[str]:
    """Live traces that wait for the judge, at random."""
    query = sa.select(traces.c.trace_id).where(_IS_READY, _IS_LIVE)
    return list(tx.scalars(query.order_by(sa.func.random()).limit(count)))
