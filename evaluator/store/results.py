"""Samples, their results, and the single scores that alert rules watch."""

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.model import Anchor, Evaluation, Labels, Origin, Sample
from evaluator.store import bookkeeping
from evaluator.store.database import Transaction
from evaluator.store.schema import insert, results, samples, scores, traces


class Extracted(BaseModel):
    sample: Sample
    anchor: Anchor
    origins: dict[str, Origin]
    warnings: list[str]


def save_sample(tx: Transaction, extracted: Extracted) -> None:
    row = extracted.model_dump(mode="json")
    statement = insert(samples).values(trace_id=extracted.sample.id, **row)
    tx.execute(statement.on_conflict_do_update(index_elements=["trace_id"], set_=row))


def load_sample(tx: Transaction, trace_id: str) -> tuple[Extracted, Labels]:
    labels = [traces.c[name] for name in Labels.model_fields]
    query = sa.select(samples, *labels).join(traces, traces.c.trace_id == samples.c.trace_id)
    row = tx.execute(query.where(samples.c.trace_id == trace_id)).mappings().one()
    return Extracted.model_validate(dict(row)), Labels.model_validate(dict(row))


def save(tx: Transaction, evaluation: Evaluation, *, watched: bool) -> None:
    result = evaluation.result
    key = {"trace_id": result.id, "run": evaluation.run, "scored_at": evaluation.finished_at}
    tx.execute(
        sa.insert(results),
        key | {"judge_seconds": result.usage.seconds, "result": result.model_dump(mode="json")},
    )
    bookkeeping.add_to_total(tx, "judge_seconds", result.usage.seconds)
    rows = [
        key | {"metric": metric, "value": value, "version": result.versions.of(metric), "unwatched": watched}
        for metric, value in result.scores.items()
    ]
    if rows:
        tx.execute(sa.insert(scores), rows)
