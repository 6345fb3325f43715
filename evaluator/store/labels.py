"""People's labels on traces."""

from collections.abc import Collection, Iterable

import sqlalchemy as sa

from evaluator.model.label import Label, Vote
from evaluator.store.database import Transaction
from evaluator.store.erasure import is_forgotten
from evaluator.store.schema import insert, scores, traces
from evaluator.store.schema.labels import drawn, labels


def save(tx: Transaction, label: Label) -> None:
    """Replaces what the same annotator said of this trace and metric before. A forgotten trace takes none."""
    if is_forgotten(tx, label.trace_id):
        return
    statement = insert(labels).values(label.model_dump())
    change = label.model_dump(include={"value", "comment", "labelled_at"})
    tx.execute(statement.on_conflict_do_update(index_elements=list(labels.primary_key), set_=change))


def withdraw(tx: Transaction, trace_id: str, metric: str, annotator: str) -> None:
    """Only a label that was given here. One from Langfuse would come back with the next read."""
    key = {"trace_id": trace_id, "metric": metric, "annotator": annotator, "source": "service"}
    tx.execute(sa.delete(labels).filter_by(**key))


def mirror_langfuse(tx: Transaction, metrics: Collection[str], since: float, given: Iterable[Label]) -> None:
    """Replaces all that came from Langfuse since then, which shows a deletion only by what is missing."""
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
    query = sa.select(*(labels.c[name] for name in Vote._fields)).where(labels.c.metric == metric)
    return list(map(Vote._make, tx.execute(query).all()))


def labelled_metrics(tx: Transaction) -> list[str]:
    return list(tx.scalars(sa.select(labels.c.metric).distinct().order_by(labels.c.metric)))


def next_unlabelled(tx: Transaction, metric: str) -> str | None:
    """None when the sample is used up. `pipeline.calibration.next_to_label` then draws more."""
    return next(iter(unlabelled(tx, metric, 1)), None)


def unlabelled(tx: Transaction, metric: str, limit: int) -> list[str]:
    """Traces of the random sample that have this score and no label for it, the latest draw first."""
    run = sa.select(traces.c.run).where(traces.c.trace_id == drawn.c.trace_id).correlate(drawn)
    is_scored = sa.exists().where(
        scores.c.trace_id == drawn.c.trace_id,
        scores.c.run == run.scalar_subquery(),
        scores.c.metric == metric,
    )
    is_labelled = sa.exists().where(labels.c.trace_id == drawn.c.trace_id, labels.c.metric == metric)
    query = sa.select(drawn.c.trace_id).where(is_scored, ~is_labelled)
    return list(tx.scalars(query.order_by(drawn.c.position.desc()).limit(limit)))


def _where(tx: Transaction, condition: sa.ColumnElement[bool]) -> list[Label]:
    query = sa.select(labels).where(condition).order_by(labels.c.labelled_at)
    return [Label.model_validate(row) for row in map(dict, tx.execute(query).mappings())]
