"""What the health rules read. Backfilled traces never count, and no query reads more than the latest rows."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from evaluator.store.database import Transaction
from evaluator.store.schema import outbox, traces

_IS_LIVE = traces.c.backfilled == sa.false()
_LATEST = 2000


class Ending(NamedTuple):
    reason: str | None
    detail: str


class Waiting(NamedTuple):
    traces: int
    since: float | None
    for_budget: int


def last_arrival(tx: Transaction, ignoring: Collection[str]) -> float | None:
    is_theirs = traces.c.reason.is_(None) | traces.c.reason.not_in(ignoring)
    latest = sa.select(traces.c.first_seen_at).where(_IS_LIVE, is_theirs).order_by(traces.c.started_at.desc())
    # Several, because a sender's clock may be ahead.
    return max(tx.scalars(latest.limit(200)), default=None)


def first_start(tx: Transaction) -> float | None:
    start: float | None = tx.scalar(sa.select(sa.func.min(traces.c.started_at)))
    return start


def count_between(tx: Transaction, start: float, end: float, ignoring: Collection[str], most: int) -> int:
    is_theirs = traces.c.reason.is_(None) | traces.c.reason.not_in(ignoring)
    return len(
        tx.execute(
            sa.select(traces.c.trace_id).where(traces.c.started_at.between(start, end), is_theirs).limit(most)
        ).all()
    )


def latest_endings(tx: Transaction, ignoring: Collection[str], count: int) -> list[Ending]:
    """Of traces that were scored or skipped. A judge's failures have a rule of their own."""
    columns = (traces.c.state, traces.c.reason, traces.c.detail, traces.c.backfilled, traces.c.finished_at)
    latest = (
        sa.select(*columns)
        .where(traces.c.finished_at.is_not(None))
        .order_by(traces.c.finished_at.desc())
        .limit(_LATEST)
        .subquery()
    )
    query = sa.select(latest.c.reason, latest.c.detail).where(
        latest.c.backfilled == sa.false(),
        latest.c.state != "failed",
        latest.c.reason.is_(None) | latest.c.reason.not_in(ignoring),
    )
    return [
        Ending(reason, detail or "")
        for reason, detail in tx.execute(query.order_by(latest.c.finished_at.desc()).limit(count))
    ]


def waiting(tx: Transaction) -> Waiting:
    """The traces that are complete and wait for the judge."""
    for_budget = sa.func.count(sa.case((traces.c.reason == "budget_spent", 1)))
    query = sa.select(sa.func.count(), sa.func.min(traces.c.last_seen_at), for_budget)
    return Waiting(*tx.execute(query.where(traces.c.stage.in_(["ready", "queued"]), _IS_LIVE)).one())


def stuck_writes(tx: Transaction, before: float) -> tuple[dict[str, int], str | None]:
    """By destination, those that were due before a time or refused since, and one of their errors."""
    is_overdue = (outbox.c.state == "pending") & (outbox.c.created_at < before)
    # A write that waited for its trace was not due until that appeared.
    is_overdue &= (outbox.c.due_at < before) | (outbox.c.strikes > 0)
    is_overdue |= (outbox.c.state == "awaiting_trace") & (outbox.c.due_at < before)
    was_refused = (outbox.c.state == "rejected") & (outbox.c.due_at >= before)
    query = (
        sa.select(outbox.c.destination, sa.func.count(), sa.func.max(outbox.c.error))
        .join(traces, traces.c.trace_id == outbox.c.trace_id)
        .where(is_overdue | was_refused, _IS_LIVE)
        .group_by(outbox.c.destination)
    )
    rows = tx.execute(query).all()
    return {row[0]: row[1] for row in rows}, next((row[2] for row in rows if row[2]), None)
