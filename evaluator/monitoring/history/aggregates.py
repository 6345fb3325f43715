"""Counts and sums over a span of time, read from the rollups so that their cost does not grow with the traces."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.store import Transaction, changes
from evaluator.store.schema import EVERY_TRACE, WIDTHS, cohorts, entries, measures, rollups, traces

_COLUMNS = [traces.c[name] for name in ("trace_id", "started_at", "service", "environment", "release")]
_HAS_NO_ENTRY = ~sa.exists().where(entries.c.trace_id == traces.c.trace_id)
# The traces that the rollups do not hold. One that has ended since the last update still counts as pending, and
# one that was reopened still counts as ended, so that a reader sees every trace exactly once.
NOT_ROLLED_UP = sa.union_all(
    sa.select(*_COLUMNS, traces.c.reason).where(traces.c.state == "pending", _HAS_NO_ENTRY),
    sa.select(*_COLUMNS, sa.null()).where(
        traces.c.trace_id.in_(changes.CHANGED_IDS), traces.c.state != "pending", _HAS_NO_ENTRY
    ),
).subquery()


@dataclass(frozen=True)
class Scope:
    """Selects traces by their labels. None matches any value."""

    service: str | None = None
    environment: str | None = None
    release: str | None = None

    def on(self, table: sa.FromClause) -> list[sa.ColumnElement[bool]]:
        chosen = {field.name: getattr(self, field.name) for field in fields(self)}
        return [table.c[name] == value for name, value in chosen.items() if value is not None]


@dataclass(frozen=True)
class Window:
    """From `since` up to `until`, in steps. Both are multiples of a width that divides the step."""

    since: int
    until: int
    step: int

    @property
    def width(self) -> int:
        return max(
            width for width in WIDTHS if self.step % width == self.since % width == self.until % width == 0
        )


class Measure(NamedTuple):
    id: int
    metric: str
    version: str


class Sums(NamedTuple):
    """Sums over the scores y of a sample, in which each stands for w traces."""

    sampled: int = 0
    weight: float = 0
    total: float = 0
    squares: float = 0
    """With the two before it, the sums of w, wy and wy². The next three have w² for w."""
    weight2: float = 0
    total2: float = 0
    squares2: float = 0

    @classmethod
    def of(cls, parts: Iterable["Sums"]) -> "Sums":
        return cls(*map(sum, zip(cls(), *parts, strict=True)))

    @classmethod
    def of_scores(cls, weighted: Iterable[tuple[float, float]]) -> "Sums":
        """Takes pairs of a score and its weight."""
        sampled, weight, total, squares, weight2, total2, squares2 = cls()
        for y, w in weighted:
            sampled, weight, total, squares = (
                sampled + (w > 0),
                weight + w,
                total + w * y,
                squares + w * y * y,
            )
            weight2, total2, squares2 = weight2 + w * w, total2 + w * w * y, squares2 + (w * y) ** 2
        return cls(sampled, weight, total, squares, weight2, total2, squares2)

    @property
    def mean(self) -> float:
        return min(max(self.total / self.weight, 0), 1)


class Outcome(NamedTuple):
    start: int
    state: str
    reason: str
    diagnosis: list[str]
    traces: int
    sampled: int
    """Those that were not judged on request."""
    weight: float
    """The number of traces that they stand for."""


@dataclass(frozen=True)
class Release:
    name: str
    first_at: float


def score_sums(tx: Transaction, scope: Scope, window: Window) -> dict[Measure, dict[int, Sums]]:
    """For each measure, in the order that they first appeared, its sums by the start of a step."""
    sums = (sa.func.sum(rollups.c[name]) for name in Sums._fields)
    query = sa.select(rollups.c.measure_id, step := _step(window), *sums).where(
        *_within(window), rollups.c.sampled > 0
    )
    if conditions := scope.on(cohorts):
        query = query.where(is_in_cohorts(conditions))
    found: dict[int, dict[int, Sums]] = {}
    for measure_id, start, count, *rest in tx.execute(query.group_by(rollups.c.measure_id, step)):
        found.setdefault(measure_id, {})[start] = Sums(int(count), *rest)
    return {measure: found[measure.id] for measure in all_measures(tx) if measure.id in found}


def outcomes(tx: Transaction, scope: Scope, window: Window) -> list[Outcome]:
    """Counts the traces of each step by how they ended."""
    kind = (_step(window), cohorts.c.state, cohorts.c.reason, cohorts.c.diagnosis)
    query = (
        sa.select(*kind, *(sa.func.sum(rollups.c[name]) for name in ("traces", "sampled", "weight")))
        .join_from(rollups, cohorts, cohorts.c.id == rollups.c.cohort_id)
        .where(*_within(window), rollups.c.measure_id == EVERY_TRACE, *scope.on(cohorts))
    )
    return [
        Outcome(start, state, reason, diagnosis.split(), int(count), int(sampled), weight)
        for start, state, reason, diagnosis, count, sampled, weight in tx.execute(query.group_by(*kind))
    ]


def pending(tx: Transaction, scope: Scope, window: Window) -> dict[str | None, int]:
    """Counts pending traces by what they wait for. They change too often to be rolled up."""
    # Adding 0 avoids the index by time, since far fewer traces are pending than began in the window.
    began, reason = NOT_ROLLED_UP.c.started_at + 0, NOT_ROLLED_UP.c.reason
    query = sa.select(reason, sa.func.count()).where(
        began >= window.since, began < window.until, *scope.on(NOT_ROLLED_UP)
    )
    return dict(tx.execute(query.group_by(reason)).all())


def all_measures(tx: Transaction) -> list[Measure]:
    return [Measure(*row) for row in tx.execute(sa.select(measures).order_by(measures.c.id))]


def measures_in(tx: Transaction, scope: Scope, window: Window) -> list[Measure]:
    query = sa.select(rollups.c.measure_id).where(*_within(window), is_in_cohorts(scope.on(cohorts)))
    used = set(tx.scalars(query.distinct()))
    return [measure for measure in all_measures(tx) if measure.id in used]


def choices(tx: Transaction) -> dict[str, list[str]]:
    """The values that each field of a scope has had, the latest first."""
    names = [field.name for field in fields(Scope)]
    query = sa.select(*(cohorts.c[name] for name in names)).order_by(cohorts.c.first_at)
    rows = tx.execute(query).mappings().all()
    return {name: list(dict.fromkeys(row[name] for row in rows if row[name]))[::-1] for name in names}


def releases(tx: Transaction, scope: Scope, window: Window) -> list[Release]:
    """The releases that replaced another during the window, in any service and environment of the scope."""
    place = (cohorts.c.service, cohorts.c.environment, cohorts.c.release)
    query = sa.select(*place, first_at := sa.func.min(cohorts.c.first_at)).group_by(*place).order_by(first_at)
    running, found = set(), dict[str, Release]()
    for service, environment, release, at in tx.execute(
        query.where(*Scope(scope.service, scope.environment).on(cohorts))
    ):
        if release and (service, environment) in running and window.since <= at < window.until:
            found.setdefault(release, Release(release, at))
        running.add((service, environment))
    return list(found.values())


def extent(tx: Transaction) -> tuple[float, float] | None:
    """When the first and the last trace began."""
    first, last = (tx.scalar(sa.select(end(traces.c.started_at))) for end in (sa.func.min, sa.func.max))
    return None if first is None or last is None else (first, last)


def is_in_cohorts(conditions: Iterable[sa.ColumnElement[bool]]) -> sa.ColumnElement[bool]:
    return rollups.c.cohort_id.in_(sa.select(cohorts.c.id).where(*conditions))


def _within(window: Window) -> list[sa.ColumnElement[bool]]:
    return [rollups.c.width == window.width, rollups.c.start >= window.since, rollups.c.start < window.until]


def _step(window: Window) -> sa.Label[Any]:
    return (rollups.c.start - (rollups.c.start - window.since) % window.step).label("step")
