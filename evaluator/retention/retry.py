"""Makes ended traces and refused writes pending again, for a running service to pick up."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from evaluator.model.trace import INCOMPLETE, JUDGED_IN_VAIN
from evaluator.pipeline.context import Context
from evaluator.store import Transaction, held, results
from evaluator.store import traces as trace_queries
from evaluator.store.bulk import in_groups
from evaluator.store.schema import IS_GIVEN_UP, held_samples, outbox, samples, spans, traces

_AT_ONCE = 200

# What a new try can start from.
Start = Literal["sample", "spans", "langfuse", "nothing"]


class Retryable(NamedTuple):
    trace_id: str
    reason: str
    start: Start
    is_scored: bool


@dataclass
class RetrySummary:
    reasons: Counter[str] = field(default_factory=Counter)
    """Counts the retried traces by the reason that they had ended with."""
    lost: int = 0
    """Counts the traces that cannot be retried, because neither we nor Langfuse have their spans."""

    def count(self, batch: list[Retryable]) -> None:
        self.reasons.update(trace.reason for trace in batch if trace.start != "nothing")
        self.lost += sum(trace.start == "nothing" for trace in batch)


@dataclass(frozen=True)
class RetryFilter:
    """Selects what to retry. An empty collection matches everything."""

    trace_ids: Collection[str] = ()
    reasons: Collection[str] = ()
    since: float = 0
    with_shed: bool = False
    rescore: bool = False
    """Also selects the traces that the judge has dealt with in full."""


async def retry_traces(context: Context, choice: RetryFilter, *, dry_run: bool = False) -> RetrySummary:
    def reopen_all(tx: Transaction, trace_ids: list[str]) -> list[Retryable]:
        # Another command may have been faster.
        trace_queries.lock(tx, trace_ids)
        batch = retryable(tx, replace(choice, trace_ids=trace_ids))
        _reopen(tx, batch, context.clock())
        return batch

    outcome, found = RetrySummary(), await context.db.read(retryable, choice)
    if dry_run:
        outcome.count(found)
        return outcome
    for start in range(0, len(found), _AT_ONCE):
        trace_ids = [trace.trace_id for trace in found[start : start + _AT_ONCE]]
        outcome.count(await context.db.write(reopen_all, trace_ids))
    return outcome


async def resend_writes(context: Context, choice: RetryFilter, *, dry_run: bool = False) -> int:
    found = await context.db.read(_given_up_writes, choice)
    if dry_run:
        return len(found)
    return sum([await context.db.write(_resend, ids, context.clock()) for ids in in_groups(found)])


def _has(table: sa.Table) -> sa.Exists:
    return sa.exists().where(table.c.trace_id == traces.c.trace_id)


_START = sa.case(
    (_has(samples) | _has(held_samples), "sample"),
    # Only some spans of an unreadable trace were stored, so it is read again.
    (traces.c.reason == "unreadable", "langfuse"),
    (_has(spans), "spans"),
    (traces.c.in_langfuse, "langfuse"),
    else_="nothing",
)


def retryable(tx: Transaction, choice: RetryFilter) -> list[Retryable]:
    # The empty string avoids the index by state when there are ids to select by.
    state = traces.c.state + "" if choice.trace_ids else traces.c.state
    skips = [*["shed"] * choice.with_shed, *(JUDGED_IN_VAIN if choice.rescore else ())]
    is_scored = state == "scored"
    is_chosen = sa.or_(
        state == "failed",
        (state == "skipped") & traces.c.reason.in_(skips),
        is_scored if choice.rescore else is_scored & (traces.c.reason == INCOMPLETE),
    )
    reason = sa.func.coalesce(traces.c.reason, sa.case((is_scored, "scored"), else_="judge_error"))
    query = sa.select(traces.c.trace_id, reason, _START, is_scored).where(
        is_chosen, traces.c.finished_at + 0 >= choice.since
    )
    if choice.trace_ids:
        query = query.where(traces.c.trace_id.in_(choice.trace_ids))
    if choice.reasons:
        query = query.where(reason.in_(choice.reasons))
    return [Retryable(*row) for row in tx.execute(query)]


def _reopen(tx: Transaction, batch: Collection[Retryable], now: float) -> None:
    """Reopens traces as backfilled, so that they neither delay live ones nor count in an alert long afterwards.

    The run stays the same, and with it the ids of the writes: a destination shows each once. A trace's result stays
    until the new one is committed.
    """
    places: dict[Start, dict[str, Any]] = {
        "sample": {"stage": "ready", "due_at": now, "read_at": None},
        "spans": {"stage": "collecting", "due_at": now, "read_at": None},
        "langfuse": {"stage": "collecting", "due_at": None, "read_at": now},
    }
    # A scored trace keeps its ending, so that neither its retention nor a health rule starts again.
    ending = {"finished_at": traces.c.finished_at, "was_live": traces.c.was_live | ~traces.c.backfilled}
    shed = [trace.trace_id for trace in batch if trace.reason == "shed" and trace.start in places]
    results.save_sample(tx, *held.take(tx, shed))
    # The traces that were not shed stand for these in the trends already.
    trace_queries.mark_requested(tx, shed, "retry")
    groups = defaultdict(list)
    for trace in batch:
        if trace.start in places:
            groups[trace.start, trace.is_scored].append(trace.trace_id)
    for (start, is_scored), ids in groups.items():
        values = places[start] | (ending if is_scored else {})
        trace_queries.reopen(tx, ids, backfilled=True, crashes=0, read_failures=0, **values)


def _given_up_writes(tx: Transaction, choice: RetryFilter) -> list[str]:
    """Leaves out alert messages, which could announce an alert that has resolved since."""
    query = sa.select(outbox.c.id).where(
        IS_GIVEN_UP, outbox.c.trace_id.is_not(None), outbox.c.created_at >= choice.since
    )
    return list(
        tx.scalars(query.where(outbox.c.trace_id.in_(choice.trace_ids)) if choice.trace_ids else query)
    )


def _resend(tx: Transaction, write_ids: Collection[str], now: float) -> int:
    """A write whose trace was not found waits for it again."""
    state = sa.case((outbox.c.state == "rejected", "pending"), else_="awaiting_trace")
    statement = sa.update(outbox).where(outbox.c.id.in_(write_ids), IS_GIVEN_UP)
    return tx.execute(
        statement.values(state=state, failures=0, error=None, created_at=now, due_at=now)
    ).rowcount
