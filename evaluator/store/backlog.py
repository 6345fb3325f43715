"""The pending traces: which come next, and who is working on them."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.store.bulk import in_groups
from evaluator.store.database import Transaction
from evaluator.store.schema import NEEDS_JOB, traces
from evaluator.store.traces import SELECT, Trace, selected

_NOW = sa.bindparam("now", type_=sa.Double)
_LIMIT = sa.bindparam("limit", type_=sa.Integer)
_IS_LIVE, _IS_BACKFILLED = traces.c.backfilled == sa.false(), traces.c.backfilled == sa.true()
_IS_READY = traces.c.stage == "ready"
_IS_URGENT = traces.c.urgent.is_not(None)
_IS_FREE = traces.c.reader.is_(None) | (traces.c.reader == sa.bindparam("reader"))
_IS_UNFETCHED = sa.and_(
    traces.c.read_at <= _NOW,
    traces.c.stage == "collecting",
    traces.c.revision == 0,
    traces.c.read_failures == 0,
    _IS_LIVE,
    ~_IS_URGENT,
)
# Built once, since these run several times a second.
_UNREAD_IN_ORDER = [
    SELECT.where(traces.c.stage == "collecting", kind, traces.c.due_at <= _NOW, _IS_FREE)
    .order_by(traces.c.due_at)
    .limit(_LIMIT)
    for kind in (_IS_LIVE, _IS_BACKFILLED)
]
_TO_REVIEW = (
    SELECT.where(traces.c.review_at <= _NOW, traces.c.stage.is_distinct_from("collecting"), _IS_FREE)
    .order_by(traces.c.review_at)
    .limit(_LIMIT)
)
_UNREAD = [_UNREAD_IN_ORDER[0], _TO_REVIEW, _UNREAD_IN_ORDER[1]]
_LOCK_UNREAD = [query.with_for_update(skip_locked=True) for query in _UNREAD]
_WITHOUT_JOB = SELECT.where(NEEDS_JOB, traces.c.due_at <= _NOW).order_by(traces.c.due_at).limit(_LIMIT)
_LOCK_WITHOUT_JOB = _WITHOUT_JOB.with_for_update(skip_locked=True)
_SET_JOB = sa.update(traces).where(traces.c.trace_id == sa.bindparam("id"))
_WAITING_SINCE = sa.select(
    sa.exists().where(_IS_READY, _IS_LIVE, traces.c.due_at < _NOW, traces.c.job.is_not(None))
)
_IS_OF_JOBS = traces.c.job.is_not(None) & traces.c.job.in_(sa.bindparam("jobs", expanding=True))
# The empty string keeps the planner from reading all waiting traces through the index by stage.
_STAGE = traces.c.stage + ""
_START = (
    sa.update(traces)
    .where(
        traces.c.trace_id.in_(
            sa.select(traces.c.trace_id)
            .where(_IS_OF_JOBS, _STAGE == "ready")
            .with_for_update(skip_locked=True)
            .correlate(None)
        )
    )
    .values(stage="queued", attempt=traces.c.attempt + 1)
    .returning(traces.c.job, *SELECT.selected_columns)
)
# A trace that was judged before has scores to replace.
_IS_THINNABLE = _IS_READY & _IS_LIVE & ~_IS_URGENT & (traces.c.rejudged == 0)
_BY_STREAM = (
    sa.select(
        traces.c.service,
        traces.c.environment,
        sa.func.count(),
        sa.func.count(sa.case((traces.c.due_at <= _NOW, 1))),
        sa.func.count(traces.c.reason),
    )
    .where(traces.c.stage.in_(["ready", "queued"]), _IS_LIVE)
    .group_by(traces.c.service, traces.c.environment)
)


class StreamBacklog(NamedTuple):
    service: str | None
    environment: str | None
    traces: int
    due: int
    deferred: int


class Waiting(NamedTuple):
    trace_id: str
    service: str | None
    environment: str | None
    chance: float


def any_unread(tx: Transaction, reader: str, now: float) -> bool:
    return bool(_first(tx, _UNREAD, 1, reader=reader, now=now))


def lock_unread(tx: Transaction, reader: str, now: float, limit: int) -> list[Trace]:
    """Traces that have gone quiet, and that no other replica is reading or writing. Live ones come first."""
    return _first(tx, _LOCK_UNREAD, limit, reader=reader, now=now)


def set_reader(tx: Transaction, trace_ids: Collection[str], reader: str | None) -> None:
    tx.execute(sa.update(traces).where(traces.c.trace_id.in_(trace_ids)).values(reader=reader))


def readers(tx: Transaction) -> dict[str, str]:
    query = sa.select(traces.c.trace_id, traces.c.reader).where(traces.c.reader.is_not(None))
    return {row.trace_id: row.reader for row in tx.execute(query)}


def any_without_job(tx: Transaction, now: float) -> bool:
    return bool(selected(tx, _WITHOUT_JOB, now=now, limit=1))


def lock_without_job(tx: Transaction, now: float, limit: int) -> list[Trace]:
    """The traces that are due for the judge, and that are not in the queue yet."""
    return selected(tx, _LOCK_WITHOUT_JOB, now=now, limit=limit)


def set_jobs(tx: Transaction, jobs: Mapping[str, str]) -> None:
    if jobs:
        tx.execute(_SET_JOB, [{"id": trace_id, "job": job} for trace_id, job in jobs.items()])


def any_waiting_since(tx: Transaction, moment: float) -> bool:
    return bool(tx.scalar(_WAITING_SINCE, {"now": moment}))


def start(tx: Transaction, jobs: list[str]) -> list[tuple[str, Trace]]:
    """Begins a new attempt at each trace of these jobs, except those that another replica is writing."""
    return [(job, Trace(*trace)) for job, *trace in tx.execute(_START, {"jobs": jobs})]


def jobs_in_use(tx: Transaction, jobs: Collection[str]) -> set[str]:
    return set(tx.scalars(sa.select(traces.c.job).where(_IS_OF_JOBS), {"jobs": list(jobs)}))


def lock_in_judge(tx: Transaction, jobs: list[str]) -> list[Trace]:
    return selected(tx, SELECT.where(_IS_OF_JOBS, _STAGE == "queued").with_for_update(), jobs=jobs)


def release(tx: Transaction, jobs: Collection[str]) -> set[str]:
    """The traces that these jobs have left without an outcome need a new job.

    Returns the jobs that no trace names any more. The others have a trace that another replica is writing.
    """
    free = sa.select(traces.c.trace_id).where(_IS_OF_JOBS).with_for_update(skip_locked=True).correlate(None)
    released = set(jobs)
    for group in in_groups(jobs):
        tx.execute(
            sa.update(traces).where(traces.c.trace_id.in_(free)).values(stage="ready", job=None),
            {"jobs": group},
        )
        released -= jobs_in_use(tx, group)
    return released


def count_live(tx: Transaction, stage: str) -> int:
    return tx.scalar(sa.select(sa.func.count()).where(traces.c.stage == stage, _IS_LIVE)) or 0


def count_urgent(tx: Transaction) -> int:
    return tx.scalar(sa.select(sa.func.count()).where(_IS_URGENT, traces.c.stage.is_not(None))) or 0


def by_stream(tx: Transaction, now: float) -> list[StreamBacklog]:
    """Counts the live traces that wait for the judge or are in it."""
    return [StreamBacklog(*row) for row in tx.execute(_BY_STREAM, {"now": now})]


def thinnable(tx: Transaction) -> list[Waiting]:
    """The traces that may still be left out, those that are due soonest first."""
    query = sa.select(*(traces.c[name] for name in Waiting._fields)).where(_IS_THINNABLE)
    return [Waiting(*row) for row in tx.execute(query.order_by(traces.c.due_at))]


def lock_thinnable(tx: Transaction, trace_ids: Collection[str]) -> list[str]:
    query = sa.select(traces.c.trace_id).where(traces.c.trace_id.in_(trace_ids), _IS_THINNABLE)
    return list(tx.scalars(query.with_for_update(skip_locked=True)))


def unfetched(tx: Transaction, now: float) -> list[Waiting]:
    """The live traces that Langfuse has listed and that are due for their first read, except urgent ones."""
    query = sa.select(*(traces.c[name] for name in Waiting._fields)).where(_IS_UNFETCHED)
    return [Waiting(*row) for row in tx.execute(query.with_for_update(skip_locked=True), {"now": now})]


def count_unfetched(tx: Transaction, now: float) -> tuple[int, float | None]:
    """Also returns since when the first of them has waited. One that is listed late has not waited for us."""
    since = sa.case(
        (traces.c.read_at > traces.c.first_seen_at, traces.c.read_at), else_=traces.c.first_seen_at
    )
    query = sa.select(sa.func.count(), sa.func.min(since)).where(_IS_UNFETCHED)
    count, oldest = tx.execute(query, {"now": now}).one()
    return count, oldest


def _first(
    tx: Transaction, queries: list[sa.Select[*tuple[Any, ...]]], limit: int, **values: Any
) -> list[Trace]:
    """Runs the queries in turn up to the limit. Unlike one sorted query, each reads only its part of the index."""
    found: list[Trace] = []
    for query in queries:
        if len(found) < limit:
            found += selected(tx, query, limit=limit - len(found), **values)
    return found
