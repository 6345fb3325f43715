"""The scores that labels are compared with."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from evaluator.stats.ppi import Population
from evaluator.store.database import Transaction
from evaluator.store.schema import results, samples, scores, traces
from evaluator.store.traces import in_groups


@dataclass(frozen=True)
class Scope:
    """The scores that an estimate is about. Times are those at which traces began; `until` is left out."""

    metric: str
    version: str | None = None
    """As in `Versions.of`. None means that of the latest score."""
    since: float | None = None
    until: float | None = None
    service: str | None = None
    environment: str | None = None
    release: str | None = None


@dataclass(frozen=True)
class Judged:
    """What is known of one labelled trace."""

    in_scope: bool
    scores: dict[str, float]
    """By version: a trace that was scored again has several."""


def judged(tx: Transaction, scope: Scope, trace_ids: Iterable[str]) -> dict[str, Judged]:
    # The filters are a column, so that the planner starts from the ids and never from a range of time.
    its_score = (scores.c.trace_id == traces.c.trace_id) & (scores.c.metric == scope.metric)
    query = sa.select(traces.c.trace_id, _matches(scope), scores.c.version, scores.c.value).outerjoin(
        scores, its_score
    )
    found: dict[str, Judged] = {}
    for ids in in_groups(trace_ids):
        rows = tx.execute(query.where(traces.c.trace_id.in_(ids)).order_by(scores.c.run))
        for trace_id, in_scope, version, value in rows:
            trace = found.setdefault(trace_id, Judged(bool(in_scope), {}))
            if version is not None:
                trace.scores[version] = value
    return found


def populations(tx: Transaction, scope: Scope) -> dict[str, Population]:
    """By version, the one that scored last at the end. This reads every score in the scope."""
    later = scores.alias()
    is_replaced = sa.exists().where(
        *(later.c[name] == scores.c[name] for name in ("trace_id", "metric", "version")),
        later.c.run > scores.c.run,
    )
    sums: list[Any] = [
        sa.func.count(),
        sa.func.avg(scores.c.value),
        sa.func.avg(scores.c.value * scores.c.value),
    ]
    query = (
        sa.select(scores.c.version, *sums)
        .join(traces, traces.c.trace_id == scores.c.trace_id)
        .where(
            scores.c.metric == scope.metric, _matches(scope), (scores.c.run == traces.c.run) | ~is_replaced
        )
        .group_by(scores.c.version)
        .order_by(sa.func.max(scores.c.id))
    )
    return {
        version: Population(count, mean, max(0, square - mean**2))
        for version, count, mean, square in tx.execute(query)
    }


def documents(tx: Transaction, scope: Scope, trace_ids: Iterable[str]) -> Iterator[dict[str, Any]]:
    """The results that gave these traces a score of the scope's version, each with its sample's fields."""
    query = (
        sa.select(samples.c.sample, results.c.result)
        .select_from(scores)
        .join(results, (results.c.trace_id == scores.c.trace_id) & (results.c.run == scores.c.run))
        .outerjoin(samples, samples.c.trace_id == scores.c.trace_id)
        .where(scores.c.metric == scope.metric, scores.c.version == scope.version)
        .order_by(scores.c.run)
    )
    for ids in in_groups(trace_ids):
        for sample, result in tx.execute(query.where(scores.c.trace_id.in_(ids))):
            yield (sample or {}) | result


def _matches(scope: Scope) -> sa.ColumnElement[bool]:
    conditions = [
        traces.c[name] == value
        for name in ("service", "environment", "release")
        if (value := getattr(scope, name)) is not None
    ]
    if scope.since is not None:
        conditions.append(traces.c.started_at >= scope.since)
    if scope.until is not None:
        conditions.append(traces.c.started_at < scope.until)
    return sa.and_(sa.true(), *conditions)
