"""Filtered lists of traces, newest or worst first. A page costs the same however deep it lies."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from evaluator.model import State
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring.history import search
from evaluator.monitoring.history.aggregates import NOT_ROLLED_UP, Scope, is_in_cohorts
from evaluator.monitoring.history.facets import Facet
from evaluator.monitoring.history.rollups import badness
from evaluator.scoring.metrics.diagnosis import FAULTS
from evaluator.store import Transaction
from evaluator.store.schema import (
    DAY,
    EVERY_TRACE,
    HOUR,
    cohorts,
    entries,
    hours,
    measures,
    postings,
    ranks,
    rollups,
    scores,
    traces,
    words,
)

# A search goes back in time until it has read or found this many, and says how far it came.
MOST_READ = 10_000
MOST_FOUND = 1000

_MOST_WORDS_LOOKED_UP = 12
# The sort key of a trace that lacks the score, which is below that of any score.
_UNSCORED = -2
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
    facets: tuple[Facet, ...] = ()
    failed: bool | None = None
    """Whether the diagnosis names a fault."""
    keeps_unscored: bool = False
    """With the order `worst`, the traces that lack the score follow the others, newest first."""
    lacking: str | None = None
    """Keeps the traces that lack this score."""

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
    rare, searched_since = _rare_facet(tx, query), None
    if query.text or (rare and query.metric):
        places, searched_since = _search(tx, query, rare)
        places = sorted(places, reverse=True)[query.offset :]
    else:
        rows = tx.execute(_in_order(query, rare).offset(query.offset).limit(query.limit + 1))
        places = [Place(*row) for row in rows]
    if query.keeps_unscored and not query.text and len(places) <= query.limit:
        places += _unscored(tx, query, rare, query.limit + 1 - len(places))
    return Listing(places[: query.limit], len(places) > query.limit, searched_since)


def first_ids(tx: Transaction, query: TraceQuery) -> list[str]:
    """As many as the limit allows. Unlike a page, it goes on with a search until it has them."""
    found = find(tx, query)
    places = list(found.places)
    while len(places) < query.limit and found.searched_since is not None:
        found = find(tx, replace(query, until=found.searched_since, limit=query.limit - len(places)))
        places += found.places
    return [place.trace_id for place in places]


def has_traces(tx: Transaction, facet: Facet) -> bool:
    return tx.scalar(sa.select(postings.c.day).where(postings.c.facet == facet.key).limit(1)) is not None


def _rare_facet(tx: Transaction, query: TraceQuery) -> Facet | None:
    """The facet with the fewest traces, if all of them can be read. A common one soon turns up in any list."""
    counts = {}
    for facet in query.facets:
        some = sa.select(postings.c.day).where(*_of_facet(facet, query)).limit(MOST_READ).subquery()
        counts[facet] = tx.execute(sa.select(sa.func.count()).select_from(some)).scalar_one()
    return min((facet for facet in counts if counts[facet] < MOST_READ), key=counts.__getitem__, default=None)


def _unscored(tx: Transaction, query: TraceQuery, rare: Facet | None, limit: int) -> list[Place]:
    after = query.after if query.after and query.after.badness == _UNSCORED else None
    rest = replace(query, metric=None, lacking=query.metric, order="newest", after=after, limit=limit)
    return [Place(_UNSCORED, *row[1:]) for row in tx.execute(_in_order(rest, rare).limit(limit))]


def _in_order(query: TraceQuery, rare: Facet | None) -> Places:
    ended = _of_rare(query, rare) if rare else _ended(query)
    if query.metric or query.diagnosis or query.failed is not None or query.state not in (None, "pending"):
        return ended
    if not (query.state or query.reason or query.facets or query.scope != Scope()):
        return _newest(query, traces, traces.c.started_at)
    parts = (part.limit(query.offset + query.limit + 1) for part in (ended, _pending(query)))
    both = sa.union_all(*(sa.select(part.subquery()) for part in parts)).subquery()
    return sa.select(both).order_by(both.c.started_at.desc(), both.c.trace_id.desc())


def _of_rare(query: TraceQuery, rare: Facet) -> Places:
    return _newest(query, postings, postings.c.started_at).where(*_in_postings(query, rare))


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
        # A list without the facet is left out, or all of it would be read in vain.
        *(_is_posted(facet, day=rollups.c.start, cohort_id=rollups.c.cohort_id) for facet in query.facets),
        *_has_facets(query.facets, ranks, ranks.c.day),
        *_lacks_score(query, ranks),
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
    if query.facets:
        is_it = traces.c.trace_id == NOT_ROLLED_UP.c.trace_id
        select = select.where(sa.exists().where(is_it, *(facet.holds_for_trace() for facet in query.facets)))
    return select.where(NOT_ROLLED_UP.c.reason == query.reason) if query.reason else select


def _newest(query: TraceQuery, table: sa.FromClause, began: sa.ColumnElement[Any]) -> Places:
    select = sa.select(_NO_BADNESS, table.c.started_at, table.c.trace_id)
    select = select.where(*_period(began, query), *_lacks_score(query, table))
    if query.after:
        select = select.where(sa.tuple_(began, table.c.trace_id) < tuple(query.after[1:]))
    return select.order_by(began.desc(), table.c.trace_id.desc())


def _search(tx: Transaction, query: TraceQuery, rare: Facet | None) -> tuple[list[Place], float | None]:
    """Reads the entries of a rare facet, or else those of the latest hours that have the words."""
    terms, searched_since = search.terms(query.text or ""), None
    if query.text and not terms:
        return [], None
    select = sa.select(entries.c.started_at, entries.c.trace_id, entries.c.marks).where(
        *_period(entries.c.started_at, query), *(entries.c.text.contains(term) for term in terms)
    )
    if rare:
        select = select.where(
            entries.c.trace_id.in_(sa.select(postings.c.trace_id).where(*_in_postings(query, rare)))
        )
    else:
        chosen, searched_since = _hours_to_read(tx, query, terms)
        select = select.where(
            entries.c.hour.in_(chosen),
            entries.c.cohort_id.in_(sa.select(cohorts.c.id).where(*_of_cohort(query))),
            *_has_facets(query.facets, entries, entries.c.hour - entries.c.hour % DAY),
        ).order_by(entries.c.hour.desc(), entries.c.started_at.desc())
    wanted = set(tx.scalars(_measures(query))) if query.metric else {EVERY_TRACE}
    best, worst = _bounds(query)
    places: list[Place] = []
    with tx.execute(select) as rows:
        for started_at, trace_id, marks in rows:
            # Traces with the same start stay in one batch, because the next batch begins before that time.
            if not rare and len(places) >= MOST_FOUND and started_at < places[-1].started_at:
                searched_since = places[-1].started_at
                break
            found = [mark for measure_id, mark in marks if measure_id in wanted and best < mark < worst]
            for mark in found or ([_UNSCORED] if query.keeps_unscored and terms else []):
                places.append(Place(mark if query.order == "worst" else 0, started_at, trace_id))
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
        conditions.append(_has_diagnosis(query.diagnosis))
    if query.failed is not None:
        has_fault = sa.or_(*map(_has_diagnosis, FAULTS))
        conditions += [has_fault] if query.failed else [~has_fault, cohorts.c.state == "scored"]
    return conditions


def _has_diagnosis(label: str) -> Condition:
    return (" " + cohorts.c.diagnosis + " ").contains(f" {label} ", autoescape=True)


def _of_facet(facet: Facet, query: TraceQuery) -> list[Condition]:
    return [postings.c.facet == facet.key, *_period(postings.c.day, query, DAY)]


def _in_postings(query: TraceQuery, rare: Facet) -> list[Condition]:
    return [
        *_of_facet(rare, query),
        # Adding 0 has the facet's traces read once, and not looked up for each cohort.
        (postings.c.cohort_id + 0).in_(sa.select(cohorts.c.id).where(*_of_cohort(query))),
        *_has_facets([facet for facet in query.facets if facet != rare], postings, postings.c.day),
    ]


def _has_facets(facets: Iterable[Facet], table: sa.Table, day: sa.ColumnElement[Any]) -> list[Condition]:
    its = {name: table.c[name] for name in ("cohort_id", "started_at", "trace_id")}
    return [_is_posted(facet, day=day, **its) for facet in facets]


def _is_posted(facet: Facet, **key: sa.ColumnElement[Any]) -> Condition:
    other = postings.alias()
    return sa.exists().where(
        other.c.facet == facet.key, *(other.c[name] == value for name, value in key.items())
    )


def _lacks_score(query: TraceQuery, table: sa.FromClause) -> list[Condition]:
    if not query.lacking:
        return []
    own = traces.alias()
    is_current = (scores.c.trace_id == own.c.trace_id) & (scores.c.run == own.c.run)
    return [
        ~sa.exists().where(own.c.trace_id == table.c.trace_id, is_current, scores.c.metric == query.lacking)
    ]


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
