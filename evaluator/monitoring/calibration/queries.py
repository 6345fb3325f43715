"""The SQL for labels, and for the scores that labels are compared with."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from evaluator.monitoring.calibration.design import ScoreScope
from evaluator.monitoring.calibration.label import Label, Vote
from evaluator.monitoring.calibration.ppi import Population
from evaluator.store import Transaction
from evaluator.store.bulk import in_groups
from evaluator.store.schema import insert, labels, results, samples, scores, traces
from evaluator.store.traces import is_forgotten

# How many requests a judged trace stands for.
WEIGHT = 1 / traces.c.chance

# A label from before later spans changed its trace is about another answer.
IS_CURRENT = ~sa.exists().where(
    traces.c.trace_id == labels.c.trace_id, traces.c.replaced_at > labels.c.labelled_at
)


def save(tx: Transaction, label: Label) -> None:
    """Replaces the annotator's earlier label for this trace and metric. Does nothing for a forgotten trace."""
    if is_forgotten(tx, label.trace_id):
        return
    statement = insert(labels).values(label.model_dump())
    change = label.model_dump(include={"value", "comment", "labelled_at"})
    tx.execute(statement.on_conflict_do_update(index_elements=list(labels.primary_key), set_=change))


def withdraw(tx: Transaction, trace_id: str, metric: str, annotator: str) -> None:
    """Deletes a label that was given in this service. One from Langfuse would return with the next read."""
    key = {"trace_id": trace_id, "metric": metric, "annotator": annotator, "source": "service"}
    tx.execute(sa.delete(labels).filter_by(**key))


def mirror_langfuse(tx: Transaction, metrics: Collection[str], since: float, given: Iterable[Label]) -> None:
    """Replaces all of Langfuse's labels since `since`, because Langfuse does not report deletions."""
    tx.execute(
        sa.delete(labels).where(
            labels.c.source == "langfuse", labels.c.metric.in_(metrics), labels.c.labelled_at >= since
        )
    )
    for label in given:
        save(tx, label)


def of_trace(tx: Transaction, trace_id: str) -> list[Label]:
    return _where(tx, labels.c.trace_id == trace_id)


def of_metric(tx: Transaction, metric: str) -> list[Label]:
    return _where(tx, labels.c.metric == metric)


def votes(tx: Transaction, metric: str) -> list[Vote]:
    query = sa.select(*(labels.c[name] for name in Vote._fields)).where(labels.c.metric == metric, IS_CURRENT)
    return list(map(Vote._make, tx.execute(query).all()))


def replaced_at(tx: Transaction, trace_ids: Iterable[str]) -> dict[str, float]:
    """When later spans last changed each of these traces, for those that they did change."""
    query = sa.select(traces.c.trace_id, traces.c.replaced_at).where(traces.c.replaced_at.is_not(None))
    groups = (tx.execute(query.where(traces.c.trace_id.in_(ids))) for ids in in_groups(trace_ids))
    return {trace_id: moment for rows in groups for trace_id, moment in rows}


def labelled_metrics(tx: Transaction) -> list[str]:
    return list(tx.scalars(sa.select(labels.c.metric).distinct().order_by(labels.c.metric)))


def _where(tx: Transaction, condition: sa.ColumnElement[bool]) -> list[Label]:
    query = sa.select(labels).where(condition, IS_CURRENT).order_by(labels.c.labelled_at)
    return [Label.model_validate(row) for row in map(dict, tx.execute(query).mappings())]


@dataclass(frozen=True)
class LabelledTrace:
    """What is known of one labelled trace."""

    in_scope: bool
    scores: dict[str, float]
    """By version: a trace that was scored again has several."""
    weight: float = 1
    is_requested: bool = False


def labelled_traces(tx: Transaction, scope: ScoreScope, trace_ids: Iterable[str]) -> dict[str, LabelledTrace]:
    # The filters are a column, so that the planner starts from the ids and never from a range of time.
    its_score = (scores.c.trace_id == traces.c.trace_id) & (scores.c.metric == scope.metric)
    about = (matches(scope), WEIGHT, traces.c.requested)
    query = sa.select(traces.c.trace_id, *about, scores.c.version, scores.c.value).outerjoin(
        scores, its_score
    )
    found: dict[str, LabelledTrace] = {}
    for ids in in_groups(trace_ids):
        rows = tx.execute(query.where(traces.c.trace_id.in_(ids)).order_by(scores.c.run))
        for trace_id, in_scope, weight, requested, version, value in rows:
            trace = found.setdefault(trace_id, LabelledTrace(bool(in_scope), {}, weight, bool(requested)))
            if version is not None:
                trace.scores[version] = value
    return found


def populations(tx: Transaction, scope: ScoreScope) -> dict[str, Population]:
    """Score statistics by version, with the most recently used version last. Reads every score in the scope."""
    later = scores.alias()
    is_replaced = sa.exists().where(
        *(later.c[name] == scores.c[name] for name in ("trace_id", "metric", "version")),
        later.c.run > scores.c.run,
    )
    sums: list[Any] = [
        sa.func.count(),
        sa.func.sum(WEIGHT * scores.c.value) / sa.func.sum(WEIGHT),
        sa.func.sum(WEIGHT * scores.c.value * scores.c.value) / sa.func.sum(WEIGHT),
    ]
    query = (
        sa.select(scores.c.version, *sums)
        .join(traces, traces.c.trace_id == scores.c.trace_id)
        .where(scores.c.metric == scope.metric, matches(scope), (scores.c.run == traces.c.run) | ~is_replaced)
        .group_by(scores.c.version)
        .order_by(sa.func.max(scores.c.id))
    )
    return {
        version: Population(count, mean, max(0, square - mean**2))
        for version, count, mean, square in tx.execute(query)
    }


def documents(tx: Transaction, scope: ScoreScope, trace_ids: Iterable[str]) -> Iterator[dict[str, Any]]:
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


def matches(scope: ScoreScope) -> sa.ColumnElement[bool]:
    """A trace that was judged out of turn is no random pick, so it is in no scope."""
    conditions = [
        traces.c[name] == value
        for name in ("service", "environment", "release")
        if (value := getattr(scope, name)) is not None
    ]
    if scope.since is not None:
        conditions.append(traces.c.started_at >= scope.since)
    if scope.until is not None:
        conditions.append(traces.c.started_at < scope.until)
    return sa.and_(traces.c.requested.is_(None), *conditions)
