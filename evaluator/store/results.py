"""Samples, their results, and the single scores that alert rules watch."""

from collections.abc import Collection
from statistics import fmean
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.model import Anchor, Evaluation, KnownPassage, Labels, Origin, Replaced, Result, Sample, Usage
from evaluator.store import bulk, changes, ledger
from evaluator.store.database import Transaction
from evaluator.store.schema import insert, results, samples, scores, traces

StoredSample = dict[str, Any]


class Extracted(BaseModel):
    sample: Sample
    anchor: Anchor
    origins: dict[str, Origin]
    warnings: list[str]
    replaced: Replaced | None = None


_SAVE_SAMPLE = insert(samples)
_SAVE_SAMPLE = _SAVE_SAMPLE.on_conflict_do_update(
    index_elements=["trace_id"], set_={name: _SAVE_SAMPLE.excluded[name] for name in Extracted.model_fields}
)
_ADD_SCORES = sa.insert(scores)
_LOAD_SAMPLE = (
    sa.select(samples, *(traces.c[name] for name in Labels.model_fields))
    .join(traces, traces.c.trace_id == samples.c.trace_id)
    .where(samples.c.trace_id.in_(sa.bindparam("ids", expanding=True)))
)


def save_sample(tx: Transaction, *batch: Extracted) -> None:
    if batch:
        tx.execute(
            _SAVE_SAMPLE, [{"trace_id": each.sample.id, **each.model_dump(mode="json")} for each in batch]
        )


def load_sample(tx: Transaction, trace_id: str) -> tuple[Extracted, Labels]:
    return load_samples(tx, [trace_id])[trace_id]


def load_samples(tx: Transaction, trace_ids: list[str]) -> dict[str, tuple[Extracted, Labels]]:
    return {key: parse_sample(row) for key, row in stored_samples(tx, trace_ids).items()}


def stored_samples(tx: Transaction, trace_ids: list[str]) -> dict[str, StoredSample]:
    """For a caller that parses each by itself, so that a damaged one fails alone."""
    return {row["trace_id"]: dict(row) for row in tx.execute(_LOAD_SAMPLE, {"ids": trace_ids}).mappings()}


def parse_sample(row: StoredSample) -> tuple[Extracted, Labels]:
    return Extracted.model_validate(row), Labels.model_validate(row)


def take_samples(tx: Transaction, trace_ids: list[str]) -> list[Extracted]:
    taken = sa.delete(samples).where(samples.c.trace_id.in_(trace_ids)).returning(samples)
    return [Extracted.model_validate(dict(row)) for row in tx.execute(taken).mappings()]


def save(tx: Transaction, *batch: Evaluation, watched: bool) -> None:
    if not batch:
        return
    whole, single = [], []
    for evaluation in batch:
        result = evaluation.result
        key = {"trace_id": result.id, "run": evaluation.run, "scored_at": evaluation.finished_at}
        quotes = result.missed_passage and result.missed_passage.trace_id
        whole.append(
            key
            | {
                "judge_seconds": result.usage.seconds,
                "result": result.model_dump(mode="json"),
                "quotes": quotes,
            }
        )
        single += [
            key
            | {"metric": metric, "value": value, "version": result.versions.of(metric), "unwatched": watched}
            for metric, value in result.scores.items()
        ]
    tx.execute(sa.insert(results), whole)
    ledger.add_to_total(tx, "judge_seconds", sum(each.result.usage.seconds for each in batch))
    bulk.insert(tx, _ADD_SCORES, single)


def current(tx: Transaction, trace_ids: list[str]) -> dict[str, Result]:
    """The results of the traces' current runs."""
    query = sa.select(results.c.trace_id, results.c.result).join(
        traces, (traces.c.trace_id == results.c.trace_id) & (traces.c.run == results.c.run)
    )
    rows = tx.execute(query.where(traces.c.trace_id.in_(trace_ids))).all() if trace_ids else []
    return {trace_id: Result.model_validate(result) for trace_id, result in rows}


def drop(tx: Transaction, trace_id: str, run: int) -> float:
    """Deletes one result with its scores, and returns when it was scored."""
    tx.execute(sa.delete(scores).where(scores.c.trace_id == trace_id, scores.c.run == run))
    dropped = sa.delete(results).where(results.c.trace_id == trace_id, results.c.run == run)
    return float(tx.execute(dropped.returning(results.c.scored_at)).scalar_one())


def take(tx: Transaction, trace_id: str) -> dict[int, Result]:
    """Deletes a trace's results and scores, and returns the results by run."""
    tx.execute(sa.delete(scores).where(scores.c.trace_id == trace_id))
    dropped = sa.delete(results).where(results.c.trace_id == trace_id)
    rows = tx.execute(dropped.returning(results.c.run, results.c.result))
    return {run: Result.model_validate(result) for run, result in rows}


def remove_quotes(tx: Transaction, trace_ids: Collection[str]) -> None:
    """Blanks the missed passages that other traces' results took from these."""
    quoting = sa.select(results.c.trace_id, results.c.run, results.c.result).with_for_update()
    blank = {"missed_passage": KnownPassage(text=None).model_dump(mode="json")}
    for trace_id, run, result in tx.execute(quoting.where(results.c.quotes.in_(trace_ids))).all():
        row = sa.update(results).where(results.c.trace_id == trace_id, results.c.run == run)
        tx.execute(row.values(result=result | blank, quotes=None))
        changes.append(tx, [trace_id])


def last_scored_at(tx: Transaction) -> float | None:
    moment: float | None = tx.scalar(sa.select(sa.func.max(results.c.scored_at)))
    return moment


def count_since(tx: Transaction, moment: float) -> int:
    return tx.scalar(sa.select(sa.func.count()).where(results.c.scored_at >= moment)) or 0


def recent_usage(tx: Transaction, count: int = 50) -> Usage | None:
    """The judge's mean time, tokens and cost for the latest results."""
    query = sa.select(results.c.result["usage"]).order_by(results.c.scored_at.desc()).limit(count)
    recent = [Usage.model_validate(usage or {}) for usage in tx.scalars(query)]
    # Results from saved replies, or from an earlier judge that was free, say nothing about the next.
    if not (recent := [usage for usage in recent if usage.calls] or recent):
        return None
    return Usage(
        seconds=fmean(usage.seconds for usage in recent),
        prompt_tokens=round(fmean(usage.prompt_tokens for usage in recent)),
        completion_tokens=round(fmean(usage.completion_tokens for usage in recent)),
        cost=fmean(usage.cost for usage in recent),
    )
