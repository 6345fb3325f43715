"""The SQL for the random sample: the traces that can be drawn, the draws, and who was handed which."""

import math
import random
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any, Literal

import sqlalchemy as sa

from evaluator.monitoring.calibration.design import Draw, Frame, Judged, ScoreScope, Survey
from evaluator.monitoring.calibration.queries import IS_CURRENT, WEIGHT, matches
from evaluator.store import Transaction
from evaluator.store.bulk import in_groups
from evaluator.store.schema import drawn, insert, labels, scores, traces

QueueState = Literal["sending", "queued"]

_SURVEYED = 2000
_PRIME, _GOLDEN = 1_000_003, 618_034

_JUDGED = sa.select(
    *(traces.c[name] for name in Judged._fields[:5]),
    WEIGHT,
    *(scores.c[name] for name in ("scored_at", "version", "value")),
).join_from(traces, scores, scores.c.trace_id == traces.c.trace_id)


def survey(tx: Transaction, scope: ScoreScope) -> Survey:
    """The same scope gives the same traces, so that an estimate does not change from one look to the next."""
    return _thinned(tx, scope, _SURVEYED, _GOLDEN, 0)


def candidates(tx: Transaction, frame: Frame, count: int) -> Survey:
    """The traces of the frame that have not been drawn yet."""
    is_drawn = sa.exists().where(drawn.c.trace_id == traces.c.trace_id, _is_for(frame.metric))
    # Adding 0 avoids the index by the end.
    is_recent = traces.c.finished_at + 0 > frame.scored_after
    salt = random.randrange(1, _PRIME), random.randrange(_PRIME)
    found, share = _thinned(tx, frame, max(_SURVEYED, 8 * count), *salt, ~is_drawn, is_recent)
    return Survey(
        [each for each in found if frame.scored_after < each.scored_at <= frame.scored_until], share
    )


def _thinned(
    tx: Transaction, scope: ScoreScope, size: int, factor: int, offset: int, *more: sa.ColumnElement[bool]
) -> Survey:
    """Keeps traces by a hash of their start, so that those it drops are only seen in the index by time."""
    period = [traces.c.started_at >= (scope.since or 0), traces.c.started_at < (scope.until or 2.0**62)]
    lot = (sa.cast(traces.c.started_at * 1e6, sa.BigInteger) % _PRIME * factor + offset) % _PRIME
    # Appending an empty string avoids the index by state.
    query = _JUDGED.where(*period, matches(scope), traces.c.state + "" == "scored", _has_score(scope), *more)
    started = tx.scalar(sa.select(sa.func.count()).select_from(traces).where(*period)) or 1
    share = size / started
    while True:
        cut = min(math.ceil(share * _PRIME), _PRIME)
        found = list(_judged(tx, query.where(lot < cut), scope.metric))
        if cut == _PRIME or len(found) >= size / 4:
            return Survey(found, cut / _PRIME)
        share *= size / 2 / max(len(found), 1)


def judged(tx: Transaction, metric: str, trace_ids: Iterable[str]) -> list[Judged]:
    groups = (_JUDGED.where(traces.c.trace_id.in_(ids)) for ids in in_groups(trace_ids))
    return [trace for query in groups for trace in _judged(tx, query, metric)]


def _judged(tx: Transaction, query: sa.Select[*tuple[Any, ...]], metric: str) -> Iterator[Judged]:
    found: dict[str, Judged] = {}
    rows = tx.execute(query.where(scores.c.metric == metric) if metric else query).all()
    for *columns, version, value in sorted(rows, key=lambda row: row.scored_at):
        found.setdefault(columns[0], Judged._make([*columns, {}])).scores[version] = value
    return iter(found.values())


def _has_score(scope: ScoreScope) -> sa.ColumnElement[bool]:
    own = scores.alias()
    is_wanted = own.c.version == scope.version if scope.version else own.c.run == traces.c.run
    of_metric = [own.c.metric == scope.metric] if scope.metric else []
    return sa.exists().where(own.c.trace_id == traces.c.trace_id, is_wanted, *of_metric)


def _is_for(metric: str) -> sa.ColumnElement[bool]:
    """The daily draws are for every metric."""
    return drawn.c.metric.in_(["", metric]) if metric else sa.true()


def _is_labelled(metric: str) -> sa.ColumnElement[bool]:
    return sa.exists().where(labels.c.trace_id == drawn.c.trace_id, labels.c.metric == metric, IS_CURRENT)


def add(tx: Transaction, draw: Draw, now: float, reviewer: str | None = None) -> bool:
    """False if the trace was drawn meanwhile. A daily draw has no reviewer."""
    row = draw._asdict() | {"frame": asdict(draw.frame), "metric": draw.frame.metric}
    statement = insert(drawn).values(**row, drawn_at=now, reviewer=reviewer).on_conflict_do_nothing()
    return tx.scalar(statement.returning(drawn.c.position)) is not None


def answered(tx: Transaction, metric: str, labelled: Collection[str]) -> list[Draw]:
    """The draws that count for a metric. One of a trace without that score was a chance for the others too."""
    is_scored = sa.exists().where(scores.c.trace_id == drawn.c.trace_id, scores.c.metric == metric)
    query = sa.select(drawn.c.trace_id, drawn.c.frame, drawn.c.pool, is_scored).where(_is_for(metric))
    return [
        Draw(trace_id, Frame(**frame), pool)
        for trace_id, frame, pool, has_score in tx.execute(query)
        if trace_id in labelled or not has_score
    ]


def is_labelled(tx: Transaction, trace_id: str, metric: str) -> bool:
    return bool(tx.scalar(sa.select(_is_labelled(metric)).where(drawn.c.trace_id == trace_id).limit(1)))


def held_by(tx: Transaction, scope: ScoreScope, reviewer: str, limit: int) -> list[str]:
    """The traces that this reviewer was handed, and that still have no label."""
    return _unlabelled(tx, scope, drawn.c.reviewer == reviewer, limit)


def take_over(
    tx: Transaction, scope: ScoreScope, reviewer: str, limit: int, before: float, now: float
) -> list[str]:
    """Hands on traces that were handed out before that time, and still have no label."""
    found = _unlabelled(tx, scope, drawn.c.drawn_at < before, limit)
    for ids in in_groups(found):
        chosen = sa.update(drawn).where(drawn.c.trace_id.in_(ids), _is_for(scope.metric))
        tx.execute(chosen.values(reviewer=reviewer, drawn_at=now))
    return found


def _unlabelled(
    tx: Transaction, scope: ScoreScope, condition: sa.ColumnElement[bool], limit: int
) -> list[str]:
    is_wanted = sa.exists().where(traces.c.trace_id == drawn.c.trace_id, matches(scope), _has_score(scope))
    query = sa.select(drawn.c.trace_id).where(
        condition, _is_for(scope.metric), is_wanted, ~_is_labelled(scope.metric)
    )
    return list(tx.scalars(query.order_by(drawn.c.position).limit(limit)))


@dataclass(frozen=True)
class Unqueued:
    trace_id: str
    drawn_at: float
    is_in_doubt: bool
    """A request to queue it was started, but no answer was recorded."""


def unqueued(tx: Transaction, since: float) -> list[Unqueued]:
    """Traces of the daily draws that Langfuse holds, and that are not known to be in its queue."""
    in_langfuse = sa.exists().where(traces.c.trace_id == drawn.c.trace_id, traces.c.in_langfuse == sa.true())
    query = sa.select(drawn.c.trace_id, drawn.c.drawn_at, drawn.c.queue_state).where(
        drawn.c.drawn_at >= since,
        drawn.c.reviewer.is_(None),
        drawn.c.queue_state.is_distinct_from("queued"),
        in_langfuse,
    )
    rows = tx.execute(query.order_by(drawn.c.position))
    return [Unqueued(trace_id, drawn_at, state == "sending") for trace_id, drawn_at, state in rows]


def mark(tx: Transaction, trace_id: str, state: QueueState) -> None:
    tx.execute(sa.update(drawn).where(drawn.c.trace_id == trace_id).values(queue_state=state))
