"""The state of the whole pipeline, for the API, the metrics and the commands."""

from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime
from typing import get_args

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.model import State
from evaluator.model.trace import INCOMPLETE, NOT_RAG
from evaluator.store import Transaction, changes, ledger, replicas
from evaluator.store.outbox import UNDELIVERED
from evaluator.store.replicas import Replica
from evaluator.store.schema import cohorts, entries, outbox, traces


class PipelineStatus(BaseModel):
    seen: int
    traces: dict[State, int]
    incomplete: int
    """The scored traces that lost some scores to a judge's error."""
    reasons: dict[str, int]
    fixes: dict[str, str]
    """The advice for each reason, taken from one trace that has it."""
    backlog: int
    """Traces that wait for the judge. The API adds those that wait to be read from Langfuse."""
    oldest_pending_at: datetime | None
    undelivered: int
    writes: dict[str, dict[str, int]]
    """What is left in the outbox, by destination and state."""
    spend: dict[str, int | float]
    """What the judge has used since the database was created."""
    shed: int
    """Traces that were left out because the judge could not keep up, since the database was created."""
    replicas: list[Replica]


def pipeline_status(tx: Transaction) -> PipelineStatus:
    states: dict[State, int] = dict.fromkeys(get_args(State), 0)
    reasons: dict[str, int] = {}
    sums = ledger.all_totals(tx)
    dropped = Counter[tuple[State, str]]({("skipped", NOT_RAG): int(sums.get(NOT_RAG, 0))})
    for (state, reason), count in (_trace_counts(tx) + dropped).items():
        states[state] += count
        if reason:
            reasons[reason] = reasons.get(reason, 0) + count
    writes: dict[str, dict[str, int]] = {}
    by_destination = (outbox.c.state, outbox.c.destination)
    for state, destination, count in tx.execute(
        sa.select(*by_destination, sa.func.count()).group_by(*by_destination)
    ):
        writes.setdefault(destination, {})[state] = count
    oldest = tx.scalar(sa.select(sa.func.min(traces.c.first_seen_at)).where(traces.c.state == "pending"))
    return PipelineStatus(
        seen=sum(states.values()),
        traces=states,
        incomplete=reasons.get(INCOMPLETE, 0),
        reasons=reasons,
        fixes=fixes(tx, reasons),
        backlog=tx.scalar(sa.select(sa.func.count()).where(traces.c.stage.in_(["ready", "queued"]))) or 0,
        oldest_pending_at=None if oldest is None else datetime.fromtimestamp(oldest, UTC),
        undelivered=sum(counts.get(state, 0) for counts in writes.values() for state in UNDELIVERED),
        writes=writes,
        spend={"judge_seconds": round(sums.get("judge_seconds", 0), 3)}
        | ledger.spent(tx).model_dump(exclude={"seconds", "saved_replies"}),
        shed=int(sums.get("shed", 0)),
        replicas=replicas.alive(tx),
    )


def fixes(tx: Transaction, reasons: Collection[str]) -> dict[str, str]:
    """Gives the advice for each reason, taken from one trace that has it."""
    # Naming the states lets the index find the row, and the order makes PostgreSQL use it.
    query = (
        sa.select(traces.c.detail)
        .where(traces.c.state.in_(get_args(State)))
        .order_by(traces.c.state)
        .limit(1)
    )
    return {reason: tx.scalar(query.where(traces.c.reason == reason)) or "" for reason in reasons}


def _trace_counts(tx: Transaction) -> Counter[tuple[State, str]]:
    """Counts by state and reason. Traces in the change log count as they are now, so no update is needed first."""
    before, now = (cohorts.c.state, cohorts.c.reason), (traces.c.state, traces.c.reason)
    parts = sa.union_all(
        sa.select(*before, sa.func.sum(cohorts.c.traces)).group_by(*before),
        sa.select(*before, -sa.func.count())
        .join_from(entries, cohorts, cohorts.c.id == entries.c.cohort_id)
        .where(entries.c.trace_id.in_(changes.CHANGED_IDS))
        .group_by(*before),
        # The empty text keeps the planner from reading the whole index by state.
        sa.select(*(changed := ((traces.c.state + "").label("outcome"), traces.c.reason)), sa.func.count())
        .where(traces.c.trace_id.in_(changes.CHANGED_IDS), traces.c.state != "pending")
        .group_by(*changed),
        sa.select(*now, sa.func.count()).where(traces.c.state == "pending").group_by(*now),
    )
    counts = Counter[tuple[State, str]]()
    for state, reason, count in tx.execute(parts):
        counts[state, reason or ""] += int(count)
    return +counts
