"""A log of the traces that have ended, or that were reopened after their end.

A writer only appends an id, and its consumer looks up the trace as it is by then. Entries are deleted as they
are consumed instead of being read from a cursor, so writers need no lock and may commit in any order.
"""

from collections.abc import Collection, Iterable

import sqlalchemy as sa

from evaluator.store import bulk
from evaluator.store.database import Transaction, acquire_lock
from evaluator.store.schema import trace_changes

# Any number but that of the write lock would do. Every release must use the same one.
CONSUMER_LOCK = 7311146993654002

CHANGED_IDS = sa.select(trace_changes.c.trace_id)
_APPEND = sa.insert(trace_changes)


def append(tx: Transaction, trace_ids: Iterable[str]) -> None:
    bulk.insert(tx, _APPEND, [{"trace_id": trace_id} for trace_id in trace_ids])


def last_position(tx: Transaction) -> int | None:
    """None if the log is empty."""
    position: int | None = tx.scalar(sa.select(sa.func.max(trace_changes.c.position)))
    return position


def acquire_consumer_lock(tx: Transaction) -> None:
    """Makes this transaction the log's only consumer until it ends. Writers do not wait for it."""
    acquire_lock(tx, CONSUMER_LOCK)


def take(tx: Transaction, up_to: int, limit: int) -> list[str]:
    """Consumes the oldest entries up to a position. An id can come more than once. It needs the consumer lock."""
    position = trace_changes.c.position
    oldest = sa.select(position).where(position <= up_to).order_by(position).limit(limit)
    return list(
        tx.scalars(sa.delete(trace_changes).where(position.in_(oldest)).returning(trace_changes.c.trace_id))
    )


def discard(tx: Transaction, trace_ids: Collection[str]) -> None:
    """Consumes the entries of these traces, for a caller that deals with them at once."""
    acquire_consumer_lock(tx)
    tx.execute(sa.delete(trace_changes).where(trace_changes.c.trace_id.in_(trace_ids)))
