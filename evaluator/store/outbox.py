"""Writes that have not reached their destination yet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from evaluator.model import Write
from evaluator.store import bulk
from evaluator.store.database import Transaction
from evaluator.store.schema import insert, outbox, traces

# For statements that select by id, where the index by state would be the slower plan.
_UNINDEXED_STATE = outbox.c.state + ""
_WRITES_PER_TRACE = 20
UNDELIVERED = ("pending", "awaiting_trace")
# Built once, since building a statement costs more than running it.
_ADD = insert(outbox).on_conflict_do_nothing()
_DUE = (
    sa.select(outbox.c.id, outbox.c.destination, outbox.c.payload, outbox.c.trace_id, outbox.c.failures)
    .where(outbox.c.state == "pending", outbox.c.destination == sa.bindparam("destination"))
    .where(outbox.c.due_at <= sa.bindparam("now"))
    .order_by(outbox.c.position)
    .limit(sa.bindparam("limit", type_=sa.Integer))
)


@dataclass(frozen=True)
class AwaitedTrace:
    trace_id: str
    started_at: float
    awaited_since: float


def add(tx: Transaction, writes: Iterable[Write], now: float, *, look_up_at: float | None = None) -> None:
    """With `look_up_at`, the writes wait until Langfuse is known to hold their trace."""
    rows = [
        {
            "id": write.id,
            "destination": write.destination,
            "trace_id": write.trace_id,
            "payload": write.payload,
            "state": "pending" if look_up_at is None else "awaiting_trace",
            "created_at": now,
            "due_at": now if look_up_at is None else look_up_at,
        }
        for write in writes
    ]
    bulk.insert(tx, _ADD, rows)


def due(tx: Transaction, destination: str, now: float, limit: int) -> list[Write]:
    return [Write(*row) for row in tx.execute(_DUE, {"destination": destination, "now": now, "limit": limit})]


def settle(tx: Transaction, ids: Iterable[str], rejected: Mapping[str, str]) -> None:
    """Deletes the writes that arrived, and keeps those that were refused, with the cause."""
    tx.execute(sa.delete(outbox).where(outbox.c.id.in_([key for key in ids if key not in rejected])))
    for key, cause in rejected.items():
        tx.execute(sa.update(outbox).where(outbox.c.id == key).values(state="rejected", error=cause))


def discard(tx: Transaction, trace_id: str, since: float = 0) -> None:
    tx.execute(sa.delete(outbox).where(outbox.c.trace_id == trace_id, outbox.c.created_at >= since))


def record_failure(tx: Transaction, ids: Iterable[str], error: str, due_at: float) -> None:
    values = {"failures": outbox.c.failures + 1, "error": error, "due_at": due_at}
    tx.execute(sa.update(outbox).where(outbox.c.id.in_(list(ids))).values(values))


def awaited(tx: Transaction, now: float, limit: int) -> list[AwaitedTrace]:
    # Only the first writes are grouped, since after an outage there may be millions.
    first = (
        sa.select(outbox.c.trace_id, outbox.c.created_at)
        .where(outbox.c.state == "awaiting_trace", outbox.c.due_at <= now)
        .order_by(outbox.c.destination, outbox.c.position)
        .limit(limit * _WRITES_PER_TRACE)
        .subquery()
    )
    since = sa.func.min(first.c.created_at)
    query = (
        sa.select(first.c.trace_id, traces.c.started_at, since)
        .join(traces, traces.c.trace_id == first.c.trace_id)
        .group_by(first.c.trace_id, traces.c.started_at)
    )
    return [AwaitedTrace(*row) for row in tx.execute(query.order_by(since).limit(limit))]


def release(tx: Transaction, trace_ids: Iterable[str], now: float) -> None:
    """Makes the writes of these traces due, now that Langfuse has them. That includes writes that were given up."""
    for ids in bulk.in_groups(trace_ids):
        is_held = outbox.c.trace_id.in_(ids) & _UNINDEXED_STATE.in_(["awaiting_trace", "trace_not_found"])
        tx.execute(sa.update(outbox).where(is_held).values(state="pending", due_at=now))


def keep_waiting(tx: Transaction, trace_id: str, until: float | None) -> None:
    """Sets when to look for the trace in Langfuse again. None gives up on it."""
    values = {"state": "trace_not_found"} if until is None else {"due_at": until}
    is_held = (outbox.c.trace_id == trace_id) & (_UNINDEXED_STATE == "awaiting_trace")
    tx.execute(sa.update(outbox).where(is_held).values(values))


def abandon(tx: Transaction, configured: list[str], before: float, limit: int) -> int:
    """Deletes old undelivered writes whose destination is not in `configured`, and returns their number."""
    old = sa.select(outbox.c.position).where(
        outbox.c.state.in_(UNDELIVERED), outbox.c.destination.not_in(configured), outbox.c.created_at < before
    )
    return tx.execute(sa.delete(outbox).where(outbox.c.position.in_(old.limit(limit)))).rowcount


def count_backfilled(tx: Transaction) -> int:
    """Counts the pending writes of backfilled traces."""
    query = sa.select(sa.func.count()).select_from(
        outbox.join(traces, traces.c.trace_id == outbox.c.trace_id)
    )
    return tx.scalar(query.where(outbox.c.state == "pending", traces.c.backfilled == sa.true())) or 0
