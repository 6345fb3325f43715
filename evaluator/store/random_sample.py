"""The traces that chance picked for people to label."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from evaluator.store.database import Transaction
from evaluator.store.schema import insert, traces
from evaluator.store.schema.labels import drawn

# When scoring ended: after the first time, and no later than the second.
Period = tuple[float, float]
QueueState = Literal["sending", "queued"]


@dataclass(frozen=True)
class Unqueued:
    trace_id: str
    drawn_at: float
    is_in_doubt: bool
    """A request to add it has begun, and its answer never came."""


def pick(tx: Transaction, size: int, period: Period | None = None) -> list[str]:
    """Scored traces that are not in the sample yet, in random order."""
    query = sa.select(traces.c.trace_id).where(*_candidates(period))
    return list(tx.scalars(query.order_by(sa.func.random()).limit(size)))


def count_candidates(tx: Transaction, period: Period) -> int:
    return tx.scalar(sa.select(sa.func.count()).select_from(traces).where(*_candidates(period))) or 0


def add(tx: Transaction, trace_ids: Sequence[str], now: float, stands_for: float | None = None) -> None:
    rows = [{"trace_id": trace_id, "drawn_at": now, "stands_for": stands_for} for trace_id in trace_ids]
    if rows:
        tx.execute(insert(drawn).on_conflict_do_nothing(), rows)


def members(tx: Transaction) -> dict[str, float | None]:
    """Each trace of the sample, with how many of its day it stands for."""
    return {row[0]: row[1] for row in tx.execute(sa.select(drawn.c.trace_id, drawn.c.stands_for))}


def unqueued(tx: Transaction, since: float) -> list[Unqueued]:
    """Traces of the daily draws that Langfuse holds, and that are not known to be in its queue."""
    in_langfuse = sa.exists().where(traces.c.trace_id == drawn.c.trace_id, traces.c.in_langfuse == sa.true())
    query = sa.select(drawn.c.trace_id, drawn.c.drawn_at, drawn.c.queue_state).where(
        drawn.c.drawn_at >= since,
        drawn.c.stands_for.is_not(None),
        drawn.c.queue_state.is_distinct_from("queued"),
        in_langfuse,
    )
    rows = tx.execute(query.order_by(drawn.c.position))
    return [Unqueued(trace_id, drawn_at, state == "sending") for trace_id, drawn_at, state in rows]


def mark(tx: Transaction, trace_id: str, state: QueueState) -> None:
    tx.execute(sa.update(drawn).where(drawn.c.trace_id == trace_id).values(queue_state=state))


def _candidates(period: Period | None) -> list[sa.ColumnElement[bool]]:
    conditions = [traces.c.state == "scored", ~sa.exists().where(drawn.c.trace_id == traces.c.trace_id)]
    if period:
        conditions += [traces.c.finished_at > period[0], traces.c.finished_at <= period[1]]
    return conditions
