"""Tells whether something has begun or stopped, by how many of a service's scored traces lie before and after it."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import accumulate

import sqlalchemy as sa

from evaluator.monitoring.history.aggregates import Scope
from evaluator.store import Transaction
from evaluator.store.schema import DAY, EVERY_TRACE, cohorts, rollups, trace_facts

_HALF_HOUR = 1800
_LATEST = 2000
# The chance that any of a page's topics or documents is marked by coincidence.
_FALSE_MARKS = 0.01


@dataclass
class Timeline:
    """The latest traces are known one by one, and older ones by interval. Counts are therefore lower bounds."""

    starts: list[float] = field(default_factory=list)
    ends: list[float] = field(default_factory=list)
    running: list[int] = field(default_factory=lambda: [0])
    latest: list[float] = field(default_factory=list)

    @property
    def total(self) -> int:
        return self.running[-1]

    def after(self, moment: float) -> int:
        exact = len(self.latest) - bisect_right(self.latest, moment)
        return max(exact, self.total - self.running[bisect_right(self.starts, moment)])

    def before(self, moment: float) -> int:
        if index := bisect_left(self.latest, moment):
            return self.total - len(self.latest) + index
        return self.running[bisect_right(self.ends, moment)]

    def is_no_coincidence(self, occurrences: int, without: int, candidates: int) -> bool:
        """Whether chance would hardly keep that many occurrences out of a stretch of `without` traces."""
        rest = self.total - without
        if not (occurrences := min(occurrences, rest)) > 0:
            return False
        log_chance = _log_arrangements(rest, occurrences) - _log_arrangements(self.total, occurrences)
        return log_chance < math.log(_FALSE_MARKS / candidates)


def by_service(tx: Transaction, scope: Scope, now: float) -> dict[str, Timeline]:
    """Over all releases, since a release can be what stops a document."""
    scope, recent = replace(scope, release=None), int(now // DAY - 1) * DAY
    intervals = defaultdict(list)
    for width, is_wanted in ((DAY, rollups.c.start < recent), (_HALF_HOUR, rollups.c.start >= recent)):
        query = (
            sa.select(cohorts.c.service, rollups.c.start, sa.func.sum(rollups.c.traces))
            .join_from(rollups, cohorts, cohorts.c.id == rollups.c.cohort_id)
            .where(rollups.c.width == width, is_wanted, rollups.c.measure_id == EVERY_TRACE)
            .where(cohorts.c.state == "scored", *scope.on(cohorts))
        )
        for service, start, count in tx.execute(query.group_by(cohorts.c.service, rollups.c.start)):
            intervals[service].append((start, start + width, int(count)))
    found = defaultdict(Timeline)
    for service, own in intervals.items():
        starts, ends, counts = zip(*sorted(own), strict=True)
        found[service] = Timeline(list(starts), list(ends), [0, *accumulate(counts)])
    scored = sa.select(*trace_facts.c["service", "environment", "started_at"]).where(
        trace_facts.c.outcome.is_not(None)
    )
    latest = scored.order_by(trace_facts.c.started_at.desc()).limit(_LATEST).subquery()
    exact = (
        sa.select(latest.c.service, latest.c.started_at)
        .where(*scope.on(latest))
        .order_by(latest.c.started_at)
    )
    for row in tx.execute(exact):
        found[row.service].latest.append(row.started_at)
    return found


def _log_arrangements(places: int, items: int) -> float:
    return math.lgamma(places + 1) - math.lgamma(places - items + 1)
