"""A trace's state, from its first span to its end."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.model import Labels, Skip, State
from evaluator.model.trace import Urgency
from evaluator.store import changes
from evaluator.store.bulk import in_groups
from evaluator.store.database import Transaction
from evaluator.store.schema import insert, results, spans, traces
from evaluator.store.spans import Source

_QUESTION_CHARACTERS = 1000

FORGOTTEN = Skip("forgotten", "`evaluator forget` deleted its data. Only its id and times are kept.")
IS_FORGOTTEN = (traces.c.state == "skipped") & (traces.c.reason == FORGOTTEN.reason)


class Trace(NamedTuple):
    trace_id: str
    state: State
    reason: str | None
    stage: str | None
    source: Source
    backfilled: bool
    in_langfuse: bool
    read_failures: int
    revision: int
    attempt: int
    run: int
    started_at: float
    last_seen_at: float
    crashes: int
    judge_failures: int
    read_at: float | None
    review_at: float | None
    rejudged: int
    closed: bool
    listed_at: float | None
    chance: float
    urgent: Urgency | None
    requested: str | None


@dataclass(frozen=True)
class NewTrace:
    trace_id: str
    source: Source
    started_at: float
    skip: Skip | None = None
    labels: Labels | None = None
    backfilled: bool = False
    read_at: float | None = None
    due_at: float | None = None
    listed_at: float | None = None
    chance: float = 1
    """Below 1 if it was sampled before it was read. It has passed if its `selection.draw` is below this."""


SELECT = sa.select(*(traces.c[name] for name in Trace._fields))
# Built once, since building a statement costs more than running it.
_FIND = SELECT.where(traces.c.trace_id.in_(sa.bindparam("ids", expanding=True)))
_ADD = insert(traces).on_conflict_do_nothing().returning(traces.c.trace_id, traces.c.state)
_LOCK = _FIND.order_by(traces.c.trace_id).with_for_update()
_LOCK_FREE = _FIND.with_for_update(skip_locked=True)
_AMEND = sa.update(traces).where(traces.c.trace_id == sa.bindparam("id"))
_KEEP_NO_TEXT = ("filtered_out", "own_trace", "probe", "experiment", FORGOTTEN.reason)
_NOTE_QUESTION = _AMEND.where(*(traces.c.reason.is_distinct_from(reason) for reason in _KEEP_NO_TEXT))


def find(tx: Transaction, trace_ids: Iterable[str]) -> dict[str, Trace]:
    found = (selected(tx, _FIND, ids=ids) for ids in in_groups(trace_ids))
    return {trace.trace_id: trace for group in found for trace in group}


def lock(tx: Transaction, trace_ids: Iterable[str], *, skip_busy: bool = False) -> dict[str, Trace]:
    """Finds traces, and keeps others from changing them until the transaction ends. The order avoids deadlocks."""
    query = _LOCK_FREE if skip_busy else _LOCK
    found = (selected(tx, query, ids=ids) for ids in in_groups(sorted(trace_ids)))
    return {trace.trace_id: trace for group in found for trace in group}


def is_forgotten(tx: Transaction, trace_id: str) -> bool:
    return bool(tx.scalar(sa.select(IS_FORGOTTEN).where(traces.c.trace_id == trace_id)))


def add(tx: Transaction, new: Collection[NewTrace], now: float) -> set[str]:
    """Returns the ids of those that were not stored before."""
    # Pushed traces have no labels yet, and each column costs time.
    no_labels = dict.fromkeys(Labels.model_fields) if any(trace.labels for trace in new) else {}
    rows = [
        {
            "trace_id": trace.trace_id,
            "source": trace.source,
            "in_langfuse": trace.source == "langfuse",
            "backfilled": trace.backfilled,
            "started_at": trace.started_at,
            "first_seen_at": now,
            "last_seen_at": now,
            "listed_at": trace.listed_at,
            "chance": trace.chance,
            **(trace.labels.model_dump() if trace.labels else no_labels),
            **(_ended("skipped", trace.skip, now) if trace.skip else _collecting(trace.due_at)),
            "read_at": None if trace.skip else trace.read_at,
        }
        # A fixed order keeps two replicas that were sent the same traces from deadlocking.
        for trace in sorted(new, key=lambda trace: trace.trace_id)
    ]
    added = tx.execute(_ADD, rows).all() if rows else []
    changes.append(tx, _ended_ids(added))
    return {row.trace_id for row in added}


def collect(tx: Transaction, trace_ids: Iterable[str], last_seen_at: float, due_at: float | None) -> None:
    """Notes new spans. A trace that was skipped for lack of them is pending again."""
    reopen(tx, trace_ids, due_at=due_at, last_seen_at=last_seen_at, revision=traces.c.revision + 1)


def schedule_review(tx: Transaction, trace_ids: Iterable[str], last_seen_at: float, review_at: float) -> None:
    """Notes new spans of traces that are past assembly. Their state stays as it is."""
    _update(tx, trace_ids, review_at=review_at, last_seen_at=last_seen_at, revision=traces.c.revision + 1)


def postpone_review(tx: Transaction, trace_id: str, review_at: float) -> None:
    _update(tx, [trace_id], review_at=review_at)


def end_review(tx: Transaction, trace_id: str, left_out: str | None = None) -> None:
    _update(tx, [trace_id], review_at=None, left_out=left_out)


def close(tx: Transaction, trace_id: str, left_out: str) -> None:
    """The trace takes no more spans, and `left_out` says why."""
    _update(tx, [trace_id], closed=True, review_at=None, left_out=left_out)


def mark_replaced(tx: Transaction, trace_id: str, now: float) -> None:
    _update(tx, [trace_id], replaced_at=now)


def set_chance(tx: Transaction, trace_ids: Iterable[str], chance: float) -> None:
    _update(tx, trace_ids, chance=chance)


def resample(tx: Transaction, trace_ids: Iterable[str], chance: float) -> None:
    """Notes that these traces are in a sample with at least this chance, such as that of a backfill."""
    is_lower = traces.c.chance < chance
    for ids in in_groups(trace_ids):
        changed = sa.update(traces).where(
            traces.c.trace_id.in_(ids), is_lower | traces.c.requested.is_not(None)
        )
        changed = changed.values(chance=sa.case((is_lower, chance), else_=traces.c.chance), requested=None)
        changes.append(tx, _ended_ids(tx.execute(changed.returning(traces.c.trace_id, traces.c.state))))


def mark_requested(tx: Transaction, trace_ids: Iterable[str], why: str | None = None) -> None:
    """For traces that are judged although they were not picked. By default, the reason is why each is urgent."""
    _update(tx, trace_ids, requested=why or traces.c.urgent)


def mark_urgent(tx: Transaction, trace_id: str, why: Urgency) -> None:
    """A trace that waits in a job leaves that, and gets one that goes first."""
    _update(tx, [trace_id], urgent=why, job=sa.case((traces.c.stage == "ready", None), else_=traces.c.job))


def mark_listed(tx: Transaction, trace_id: str, listed_at: float) -> None:
    _update(tx, [trace_id], listed_at=listed_at)


def restart(tx: Transaction, trace_ids: Iterable[str], now: float, *, backfilled: bool) -> None:
    """Reopens traces that have ended, to be read from Langfuse and scored again."""
    has_result = sa.exists().where(results.c.trace_id == traces.c.trace_id, results.c.run == traces.c.run)
    run = traces.c.run + sa.case((has_result, 1), else_=0)
    afresh = {"read_failures": 0, "crashes": 0, "rejudged": 0, "closed": False, "left_out": None}
    reopen(tx, trace_ids, run=run, backfilled=backfilled, read_at=now, **afresh)


def reopen(tx: Transaction, trace_ids: Iterable[str], **values: Any) -> None:
    """Makes traces pending, by default at the stage `collecting`, and sets further columns."""
    for ids in in_groups(trace_ids):
        # The rows are locked, so that none of them can end unnoticed before the update.
        changes.append(tx, [key for key, trace in lock(tx, ids).items() if trace.state != "pending"])
        _update(tx, ids, **(_collecting(None) | {"judge_failures": 0, "was_live": False} | values))


def mark_in_langfuse(tx: Transaction, trace_ids: Iterable[str]) -> None:
    _update(tx, trace_ids, in_langfuse=True)


def due_for_reading(tx: Transaction, now: float, limit: int) -> list[Trace]:
    order = (traces.c.backfilled, traces.c.read_failures, traces.c.read_at, traces.c.started_at)
    return selected(tx, SELECT.where(traces.c.read_at <= now).order_by(*order).limit(limit))


def schedule_read(
    tx: Transaction, trace_ids: Iterable[str], read_at: float | None, failed: bool = False
) -> None:
    _update(tx, trace_ids, read_at=read_at, read_failures=traces.c.read_failures + 1 if failed else 0)


def postpone(tx: Transaction, trace_id: str, due_at: float | None) -> None:
    _update(tx, [trace_id], due_at=due_at)


def describe(tx: Transaction, found: Mapping[str, tuple[Labels, float]]) -> None:
    """Sets the labels and the start time of pending traces."""
    if found:
        rows = [
            {"id": key, "started_at": start, **labels.model_dump()} for key, (labels, start) in found.items()
        ]
        tx.execute(_AMEND, rows)


def note_questions(tx: Transaction, asked: Mapping[str, str]) -> None:
    """Keeps the questions, so that a search also finds the traces that end without a sample."""
    if rows := [{"id": key, "question": text[:_QUESTION_CHARACTERS]} for key, text in asked.items() if text]:
        tx.execute(_NOTE_QUESTION, rows)


def mark_ready(tx: Transaction, trace_ids: Iterable[str], due_at: float, why: Skip | None = None) -> None:
    """`why` says why a trace is deferred, such as a spent budget."""
    reason, detail = (why.reason, why.detail) if why else (None, None)
    _update(tx, trace_ids, stage="ready", job=None, due_at=due_at, reason=reason, detail=detail)


def wake_deferred(tx: Transaction, now: float) -> None:
    deferred = sa.select(traces.c.trace_id).where(traces.c.stage == "ready", traces.c.due_at > now)
    _update(tx, list(tx.scalars(deferred.with_for_update(skip_locked=True))), due_at=now)


def end(tx: Transaction, trace_id: str, state: State, why: Skip | None, now: float) -> None:
    end_all(tx, [trace_id], state, why, now)


def end_all(
    tx: Transaction,
    trace_ids: Iterable[str],
    state: State,
    why: Skip | None,
    now: float,
    *,
    keep_reading: bool = False,
) -> None:
    ids = list(trace_ids)
    # A trace that is scored again keeps its first ending, from which its retention counts.
    first_ending = sa.case((traces.c.state == "pending", traces.c.finished_at))
    values = _ended(state, why, now) | {"finished_at": sa.func.coalesce(first_ending, now)}
    _update(tx, ids, **values, **({} if keep_reading else {"read_at": None}))
    changes.append(tx, ids)


def note_crash(tx: Transaction, trace_ids: Iterable[str]) -> None:
    _update(tx, trace_ids, crashes=traces.c.crashes + 1)


def note_judge_failure(tx: Transaction, trace_id: str) -> None:
    _update(tx, [trace_id], judge_failures=traces.c.judge_failures + 1)


def backfill_outcomes(tx: Transaction, since: float) -> dict[tuple[State, str | None], int]:
    """Counts the backfilled traces that are pending or ended after a time, by state and reason."""
    query = sa.select(traces.c.state, traces.c.reason, sa.func.count()).where(
        traces.c.backfilled == sa.true(), (traces.c.state == "pending") | (traces.c.finished_at >= since)
    )
    return {(row[0], row[1]): row[2] for row in tx.execute(query.group_by(traces.c.state, traces.c.reason))}


def latest_pushed(tx: Transaction, count: int) -> list[str]:
    """The ids of the latest traces that came over OTLP and still have their spans."""
    has_spans = sa.exists().where(spans.c.trace_id == traces.c.trace_id)
    query = sa.select(traces.c.trace_id).where(traces.c.source == "otlp", has_spans)
    return list(tx.scalars(query.order_by(traces.c.started_at.desc()).limit(count)))


def arrivals(tx: Transaction, since: float) -> tuple[int, float | None]:
    """How many traces came over OTLP after a time, and when the first of them did."""
    query = sa.select(sa.func.count(), sa.func.min(traces.c.first_seen_at))
    count, first = tx.execute(query.where(traces.c.first_seen_at >= since, traces.c.source == "otlp")).one()
    return count, first


def _collecting(due_at: float | None) -> dict[str, Any]:
    return {"state": "pending", "stage": "collecting", "due_at": due_at} | dict.fromkeys(
        ("reason", "detail", "finished_at", "job")
    )


def _ended(state: State, why: Skip | None, now: float) -> dict[str, Any]:
    reason, detail = (why.reason, why.detail) if why else (None, None)
    return {
        "state": state,
        "stage": None,
        "job": None,
        "due_at": None,
        "reason": reason,
        "detail": detail,
        "finished_at": now,
    }


def _update(tx: Transaction, trace_ids: Iterable[str], **values: Any) -> None:
    for ids in in_groups(trace_ids):
        tx.execute(sa.update(traces).where(traces.c.trace_id.in_(ids)).values(values))


def _ended_ids(states: Iterable[sa.Row[Any, Any]]) -> list[str]:
    return [trace_id for trace_id, state in states if state != "pending"]


def selected(tx: Transaction, query: sa.Select[*tuple[Any, ...]], **values: Any) -> list[Trace]:
    return [Trace._make(row) for row in tx.execute(query, values)]
