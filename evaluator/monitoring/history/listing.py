"""Filtered lists of traces, newest or worst first. A page costs the same however deep it lies."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from evaluator.model import State
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring.history import search
from evaluator.monitoring.history.aggregates import NOT_ROLLED_UP, Scope, is_in_cohorts
from evaluator.monitoring.history.rollups import badness
from evaluator.store import Transaction
from evaluator.store.schema import (
    DAY,
    EVERY_TRACE,
    HOUR,
    cohorts,
    entries,
    hours,
    measures,
    ranks,
    rollups,
    traces,
    words,
)

# A search goes back in time until it has read or found this many, and says how far it came.
MOST_READ = 10_000
MOST_FOUND = 1000

_MOST_WORDS_LOOKED_UP = 12
_NO_BADNESS = sa.literal_column("0", sa.Double).label("badness")
_LAST_CHARACTER = "\U0010ffff"

Order = Literal["newest", "worst"]
Condition = sa.ColumnElement[bool]
Places = sa.Select[*tuple[Any, ...]]


class Place(NamedTuple):
    """A trace's sort key in a list. The greatest comes first."""

    badness: float
    started_at: float
    trace_id: str


@dataclass(frozen=True)
class TraceQuery:
    state: State | None = None
    reason: str | None = None
    environment: str | None = None
    service: str | None = None
    metric: str | None = None
    """Keeps the traces that have this score. The bounds, the version and the order `worst` need it."""
    below: float | None = None
    limit: int = 50
    offset: int = 0
    above: float | None = None
    version: str | None = None
    release: str | None = None
    diagnosis: str | None = None
    since: float | None = None
    until: float | None = None
    text: str | None = None
    order: Order = "newest"
    after: Place | None = None

    @property
    def scope(self) -> Scope:
        return Scope(self.service, self.environment, self.release)


@dataclass(frozen=True)
class Listing:
    places: list[Place]
    has_more: bool
    searched_since: float | None = None
    """Where a text search stopped, if before the end. Pass it as `until` to continue."""


def find(tx: Transaction, query: TraceQuery) -> Listing:
    searched_since = None
    if query.text:
        places, searched_since = _search(tx, query)
        places = sorted(places, reverse=True)[query.offset :]
    else:
        rows = tx.execute(_in_order(query).offset(query.offset).limit(query.limit + 1))
        places = [Place(*row) for row in rows]
    return Listing(places[: query.limit], len(places) > query.limit, searched_since)


def _in_order(query: TraceQuery) -> Places:
    if query.metric or query.diagnosis or query.state not in (None, "pending"):
        return _ended(query)
    if not (query.state or query.reason or query.scope != Scope()):
        return _newest(query, traces, traces.c.started_at)
    parts = (part.limit(query.offset + query.limit + 1) for part in (_ended(query), _pending(query)))
    both = sa.union_all(*(sa.select(part.subquery()) for part in parts)).subquery()
    return sa.select(both).order_by(both.c.started_at.desc(), both.c.trace_id.desc())


def _ended(query: TraceQuery) -> Places:
    """`ranks` has a sorted list for each day, cohort and measure. The daily rollups say which lists exist."""
    is_its_list = (
        (ranks.c.day == rollups.c.start)
        & (ranks.c.cohort_id == rollups.c.cohort_id)
        & (ranks.c.measure_id == rollups.c.measure_id)
    )
    mark = ranks.c.badness if query.order == "worst" else _NO_BADNESS
    select = sa.select(mark, ranks.c.started_at, ranks.c.trace_id).join_from(rollups, ranks, is_its_list)
    select = select.where(
        rollups.c.width == DAY,
        *_period(rollups.c.start, query, DAY),
        *_period(ranks.c.started_at, query),
        *_of_measure(query),
        is_in_cohorts(_of_cohort(query)),
    )
    key = [ranks.c.started_at, ranks.c.trace_id]
    if query.order == "worst":
        key = order = [ranks.c.badness, *key]
    else:
        order = [rollups.c.start, *key]
        if query.after:
            select = select.where(rollups.c.start <= query.after.started_at)
    if query.after:
        select = select.where(sa.tuple_(*key) < tuple(query.after[-len(key) :]))
    return select.order_by(*map(sa.desc, order))


def _pending(query: TraceQuery) -> Places:
    # Adding 0 avoids the index by time, all of which would be read to find the few pending traces.
    select = _newest(query, NOT_ROLLED_UP, NOT_ROLLED_UP.c.started_at + 0)
    select = select.where(*query.scope.on(NOT_ROLLED_UP))
    return select.where(NOT_ROLLED_UP.c.reason == query.reason) if query.reason else select


def _newest(query: TraceQuery, table: sa.FromClause, began: sa.ColumnElement[Any]) -> Places:
    select = sa.select(_NO_BADNESS, table.c.started_at, table.c.trace_id).where(*_period(began, query))
    if query.after:
        select = select.where(sa.tuple_(began, table.c.trace_id) < tuple(query.after[1:]))
    return select.order_by(began.desc(), table.c.trace_id.desc())


def _search(tx: Transaction, query: TraceQuery) -> tuple[list[Place], float | None]:
    if not (terms := search.terms(query.text or "")):
        return [], None
    chosen, searched_since = _hours_to_read(tx, query, terms)
    select = sa.select(entries.c.started_at, entries.c.trace_id, entries.c.marks).where(
        entries.c.hour.in_(chosen),
        *_period(entries.c.started_at, query),
        entries.c.cohort_id.in_(sa.select(cohorts.c.id).where(*_of_cohort(query))),
        *(entries.c.text.contains(term) for term in terms),
    )
    wanted = set(tx.scalars(_measures(query))) if query.metric else {EVERY_TRACE}
    best, worst = _bounds(query)
    places: list[Place] = []
    with tx.execute(select.order_by(entries.c.hour.desc(), entries.c.started_at.desc())) as rows:
        for started_at, trace_id, marks in rows:
            # Traces with the same start stay in one batch, because the next batch begins before that time.
            if len(places) >= MOST_FOUND and started_at < places[-1].started_at:
                searched_since = places[-1].started_at
                break
            places += [
                Place(mark if query.order == "worst" else 0, started_at, trace_id)
                for measure_id, mark in marks
                if measure_id in wanted and best < mark < worst
            ]
    return [place for place in places if query.after is None or place < query.after], searched_since


def _hours_to_read(tx: Transaction, query: TraceQuery, terms: list[str]) -> tuple[list[int], float | None]:
    longest = sorted(search.indexed(" ".join(terms)), key=len, reverse=True)[:_MOST_WORDS_LOOKED_UP]
    has_words = (
        sa.exists().where(
            words.c.hour == hours.c.hour, words.c.word >= word, words.c.word < word + _LAST_CHARACTER
        )
        for word in longest
    )
    select = sa.select(hours).where(*_period(hours.c.hour, query, HOUR), *has_words)
    chosen: list[int] = []
    read = 0
    for hour, count in tx.execute(select.order_by(hours.c.hour.desc())).all():
        # Each hour counts as at least 5 texts, which bounds the parameters of the next statement.
        if read >= MOST_READ:
            return chosen, chosen[-1]
        chosen.append(hour)
        read += max(count, 5)
    return chosen, None


def _period(column: sa.ColumnElement[Any], query: TraceQuery, width: int = 0) -> list[Condition]:
    """With a width, the column holds the start of an interval of that many seconds."""
    conditions = [] if query.until is None else [column < query.until]
    if query.since is not None:
        conditions.append(column > query.since - width if width else column >= query.since)
    return conditions


def _of_cohort(query: TraceQuery) -> list[Condition]:
    conditions = query.scope.on(cohorts)
    conditions += [
        cohorts.c[name] == value for name in ("state", "reason") if (value := getattr(query, name))
    ]
    if query.diagnosis:
        conditions.append((" " + cohorts.c.diagnosis + " ").contains(f" {query.diagnosis} ", autoescape=True))
    return conditions


def _of_measure(query: TraceQuery) -> list[Condition]:
    if not query.metric:
        return [rollups.c.measure_id == EVERY_TRACE, ranks.c.badness == 0]
    best, worst = _bounds(query)
    conditions = [rollups.c.measure_id.in_(_measures(query)), ranks.c.badness > best]
    # An index scan uses only one upper bound, so the looser one is left out when the cursor is tighter.
    is_bounded = query.order == "worst" and query.after and query.after.badness < worst
    return conditions if is_bounded else [*conditions, ranks.c.badness < worst]


def _measures(query: TraceQuery) -> sa.Select[Any]:
    select = sa.select(measures.c.id).where(measures.c.metric == query.metric)
    return select.where(measures.c.version == query.version) if query.version else select


def _bounds(query: TraceQuery) -> list[float]:
    """Badness must lie strictly between these."""
    above, below = -2 if query.above is None else query.above, 2 if query.below is None else query.below
    ends = [badness(query.metric or "", value) for value in (above, below)]
    return ends if query.metric in LOWER_IS_BETTER else ends[::-1]
