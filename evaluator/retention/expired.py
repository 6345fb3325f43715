"""Finds and deletes old rows, a batch at a time. Finding needs no lock, so deleting checks the age again."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.monitoring.history import rollups
from evaluator.retention.erasure import erase_contents
from evaluator.store import Transaction, bulk
from evaluator.store.schema import (
    IS_GIVEN_UP,
    alerts,
    entries,
    feedback,
    held_samples,
    incidents,
    labels,
    outbox,
    runs,
    spans,
    traces,
)
from evaluator.store.traces import IS_FORGOTTEN

_IS_IN_HISTORY = sa.exists().where(entries.c.trace_id == traces.c.trace_id)
_IS_KEPT = IS_FORGOTTEN | sa.exists().where(labels.c.trace_id == traces.c.trace_id)
_IS_UNDELIVERED = sa.exists().where(
    outbox.c.trace_id == traces.c.trace_id,
    # The empty string avoids the index by state, which would read every pending write for each trace.
    (outbox.c.state + "").in_(["pending", "awaiting_trace"]),
)


class Ending(NamedTuple):
    finished_at: float
    trace_id: str


class OldRows(NamedTuple):
    table: sa.Table
    condition: sa.ColumnElement[bool]

    def find(self, tx: Transaction, limit: int) -> list[dict[str, Any]]:
        query = sa.select(*self.table.primary_key).where(self.condition).limit(limit)
        return list(map(dict, tx.execute(query).mappings()))

    def delete(self, tx: Transaction, keys: Sequence[dict[str, Any]]) -> None:
        bulk.delete(tx, self.table, keys, self.condition)


def old_held_samples(now: float) -> OldRows:
    return OldRows(held_samples, held_samples.c.expires_at < now)


def old_writes(before: float) -> OldRows:
    return OldRows(outbox, sa.and_(IS_GIVEN_UP, outbox.c.created_at < before))


def old_labels(before: float) -> OldRows:
    return OldRows(labels, labels.c.labelled_at < before)


def unlinked_feedback(before: float) -> OldRows:
    return OldRows(feedback, feedback.c.linked_at.is_(None) & (feedback.c.received_at < before))


def old_feedback(before: float) -> OldRows:
    """It goes with its trace, but also where the trace stays for a label."""
    return OldRows(feedback, feedback.c.linked_at < before)


def old_alerts(before: float) -> OldRows:
    return OldRows(alerts, (alerts.c.state == "resolved") & (alerts.c.fired_at < before))


def old_incidents(before: float) -> OldRows:
    return OldRows(incidents, (incidents.c.state == "resolved") & (incidents.c.fired_at < before))


def old_runs(tx: Transaction, before: float, stress_before: float) -> list[str]:
    limit = sa.case((runs.c.kind == "stress", stress_before), else_=before)
    return list(tx.scalars(sa.select(runs.c.name).where(runs.c.started_at < limit, ~runs.c.accepted)))


def ended(
    tx: Transaction, after: Ending, before: float, limit: int, *conditions: sa.ColumnElement[bool]
) -> list[Ending]:
    return _endings(tx, after, limit, traces.c.finished_at < before, *conditions)


def delete_spans(tx: Transaction, trace_ids: Collection[str], before: float) -> None:
    still_old = sa.select(traces.c.trace_id).where(traces.c.trace_id.in_(trace_ids), _ended_before(before))
    tx.execute(
        sa.delete(spans).where(spans.c.trace_id.in_(still_old.order_by(traces.c.trace_id).with_for_update()))
    )


def old_traces(
    tx: Transaction, after: Ending, before: float, begun_before: float, limit: int
) -> list[Ending]:
    is_due = (_IS_IN_HISTORY | ~_IS_KEPT) & ~_IS_UNDELIVERED
    # Adding 0 avoids the index by start, since the order is by end.
    return _endings(
        tx, after, limit, traces.c.finished_at < before, traces.c.started_at + 0 < begun_before, is_due
    )


def delete_traces(tx: Transaction, trace_ids: Collection[str], before: float) -> int:
    """A labelled or forgotten trace is kept, but leaves the history, where it alone would represent its day.

    Returns how many have left the history.
    """
    query = sa.select(traces.c.trace_id, _IS_KEPT).where(
        traces.c.trace_id.in_(trace_ids), _ended_before(before), ~_IS_UNDELIVERED
    )
    kept = dict(tx.execute(query.order_by(traces.c.trace_id).with_for_update(of=traces)).all())
    rollups.remove(tx, kept)
    gone = [trace_id for trace_id, is_kept in kept.items() if not is_kept]
    erase_contents(tx, gone)
    tx.execute(sa.delete(traces).where(traces.c.trace_id.in_(gone)))
    return len(kept)


def _ended_before(moment: float) -> sa.ColumnElement[bool]:
    """For a query that selects by id, where the index by time would be the slower plan."""
    return traces.c.finished_at + 0 < moment


def _endings(tx: Transaction, after: Ending, limit: int, *conditions: sa.ColumnElement[bool]) -> list[Ending]:
    order = (traces.c.finished_at, traces.c.trace_id)
    query = sa.select(*order).where(
        traces.c.finished_at >= after.finished_at, sa.tuple_(*order) > tuple(after), *conditions
    )
    return [Ending(*row) for row in tx.execute(query.order_by(*order).limit(limit))]
