"""The traces that chance picked for people to label."""

from collections.abc import Sequence

import sqlalchemy as sa

from evaluator.store.database import Transaction
from evaluator.store.schema import insert, traces
from evaluator.store.schema.labels import drawn

# When scoring ended: after the first time, and no later than the second.
Period = tuple[float, float]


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


def _candidates(period: Period | None) -> list[sa.ColumnElement[bool]]:
    conditions = [traces.c.state == "scored", ~sa.exists().where(drawn.c.trace_id == traces.c.trace_id)]
    if period:
        conditions += [traces.c.finished_at > period[0], traces.c.finished_at <= period[1]]
    return conditions
