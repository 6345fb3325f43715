"""Scored traces, as the alert rules read them."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from evaluator.model import Labels, Result
from evaluator.model.observation import Observation
from evaluator.store.database import Transaction
from evaluator.store.schema import results, samples, scores, traces

_IS_UNWATCHED = scores.c.unwatched == sa.true()
_QUESTION = samples.c.sample["user_input"].as_string()
_SELECT = sa.select(
    traces.c.trace_id,
    traces.c.started_at,
    *(traces.c[name] for name in Labels.model_fields),
    _QUESTION.label("question"),
    results.c.result,
).select_from(
    traces.join(
        results, (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run)
    ).outerjoin(samples, samples.c.trace_id == traces.c.trace_id)
)


def has_unwatched(tx: Transaction) -> bool:
    return tx.scalar(sa.select(scores.c.id).where(_IS_UNWATCHED).limit(1)) is not None


def take_unwatched(tx: Transaction, most_scores: int) -> list[Observation]:
    """Those that no rule has seen, in the order of their scoring. They count as seen when the transaction commits."""
    oldest = sa.select(scores.c.trace_id).where(_IS_UNWATCHED).order_by(scores.c.id).limit(most_scores)
    ids = list(dict.fromkeys(tx.scalars(oldest)))
    tx.execute(sa.update(scores).where(scores.c.trace_id.in_(ids)).values(unwatched=False))
    found = {row.trace_id: _observation(row) for row in tx.execute(_SELECT.where(traces.c.trace_id.in_(ids)))}
    return [found[trace_id] for trace_id in ids if trace_id in found]


def history(tx: Transaction, since: float) -> Iterator[Observation]:
    """In the order of their requests, backfilled ones too."""
    query = _SELECT.where(traces.c.started_at >= since).order_by(traces.c.started_at, traces.c.trace_id)
    return map(_observation, tx.execute(query.execution_options(yield_per=1000)))


def question_and_failed_claim(tx: Transaction, trace_id: str) -> tuple[str | None, str | None]:
    if (row := tx.execute(_SELECT.where(traces.c.trace_id == trace_id)).first()) is None:
        return None, None
    claims = Result.model_validate(row.result).claims
    return row.question, next((claim.text for claim in claims if claim.verdict != "supported"), None)


def _observation(row: sa.Row[*tuple[Any, ...]]) -> Observation:
    result = Result.model_validate(row.result)
    labels = Labels.model_validate({name: value for name, value in row._mapping.items() if value is not None})
    versions = {metric: result.versions.of(metric) for metric in result.scores}
    return Observation(
        row.trace_id, row.started_at, result.scores, versions, result.diagnosis, labels, row.question
    )
