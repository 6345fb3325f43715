"""Keeps a copy of the ground truth in the database, and finds the reference for a live trace in it."""

import asyncio
import logging
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.errors import EvaluatorError
from evaluator.experiments.datasets import matching
from evaluator.experiments.datasets.dataset import load_dataset
from evaluator.experiments.datasets.matching import topic_key
from evaluator.model import Sample, repeatable_id
from evaluator.model.item import Item, Match, question_key
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record, redact_text
from evaluator.pipeline.score import Matched
from evaluator.settings import JudgeSettings
from evaluator.store import Transaction, checkpoints
from evaluator.store.schema import items

log = logging.getLogger(__name__)

_STATE = "ground_truth"
_RETRY_SECONDS = 30


class State(BaseModel):
    source: str
    digest: str = ""
    items: int = 0
    left_out: list[str] = []
    read_at: float | None = None
    tried_at: float


def state(tx: Transaction, source: str | None) -> State | None:
    """Returns None until there has been an attempt to read this source."""
    found = checkpoints.load(tx, _STATE, State)
    return found if found and found.source == source else None


async def refresh(context: Context) -> None:
    """While the source cannot be read, the last good copy stays in use."""
    settings = context.settings
    source = settings.ground_truth.source
    assert source is not None
    known = await context.db.read(state, source)
    try:
        dataset = await load_dataset(source, settings)
    except EvaluatorError:
        await context.db.write(_note_failure, source, context.clock())
        raise
    now = context.clock()
    # Items are redacted like live traces, or their questions would no longer match.
    stored = await asyncio.to_thread(
        lambda: [redact_record(item, settings.redaction) for item in dataset.items]
    )
    left_out = [redact_text(line, settings.redaction) for line in dataset.left_out]
    digest = repeatable_id(*(item.model_dump_json() for item in stored), *left_out)
    read = State(
        source=source,
        digest=digest,
        items=len(stored),
        left_out=left_out,
        read_at=now,
        tried_at=now,
    )
    if known and known.digest == digest:
        await context.db.write(checkpoints.save, _STATE, read)
        return
    with_topics = await asyncio.to_thread(lambda: [(item, topic_key(item.user_input)) for item in stored])
    await context.db.write(_store, read, with_topics)
    log.info("The ground truth has %d items, from %s.", read.items, source)
    for line in left_out:
        log.warning("%r", line)


async def ensure_read(context: Context) -> None:
    """Reads the ground truth if the refresh job has not, as in a backfill.

    A trace is scored only once, so it must wait.
    """
    settings = context.settings.ground_truth
    if settings.source is None:
        return
    known = await context.db.read(state, settings.source)
    if known is None or context.clock() - known.tried_at > 2 * settings.refresh_seconds + _RETRY_SECONDS:
        try:
            await refresh(context)
        except EvaluatorError as error:
            log.warning("Cannot read the ground truth. %s", error)


async def match(context: Context, sample: Sample) -> Matched:
    await ensure_read(context)
    settings, db = context.settings.ground_truth, context.db
    own = (
        Match(how="reference", item_id=sample.item_id)
        if sample.reference or sample.reference_context_ids
        else None
    )
    note = None
    if settings.source and sample.item_id and (found := await db.read(having, "id", sample.item_id)):
        how = "reference" if sample.reference else "item_id"
        return Matched(matching.with_truth(sample, found[0]), matching.match_of(found[0], how))
    if sample.item_id and not sample.reference:
        note = "The trace's evaluator.item_id is not in the ground truth."
    if sample.reference or not settings.source:
        return Matched(sample, own, note)
    same = _with_truth(await db.read(having, "question_key", question_key(sample.user_input)))
    if item := matching.by_question(sample, same):
        return Matched(matching.with_truth(sample, item), matching.match_of(item, "question"), note)
    if len(same) > 1:
        return Matched(sample, own, "Several items have this question, and none is clearly meant.")
    if settings.match_by_embedding:
        topic = await asyncio.to_thread(topic_key, sample.user_input)
        similar = _with_truth(await db.read(having, "topic_key", topic))
        if near := await matching.by_embedding(
            sample, similar, embedder(context.settings.judge), settings.similarity
        ):
            return Matched(
                matching.with_truth(sample, near[0]), matching.match_of(near[0], "embedding", near[1]), note
            )
    return Matched(sample, own, note)


def embedder(judge: JudgeSettings) -> matching.Embed:
    return _embedder(judge.embedding_model, judge.cache_dir)


@cache
def _embedder(model: str | None, cache_dir: Path) -> matching.Embed:
    from evaluator.scoring.judges.local.embedder import LocalEmbedder

    return LocalEmbedder(JudgeSettings(embedding_model=model, cache_dir=cache_dir)).embed


def _with_truth(found: list[Item]) -> list[Item]:
    return [item for item in found if item.has_truth]


def _store(tx: Transaction, read: State, with_topics: list[tuple[Item, str]]) -> None:
    replace(tx, with_topics)
    checkpoints.save(tx, _STATE, read)


def _note_failure(tx: Transaction, source: str, now: float) -> None:
    if known := state(tx, source):
        checkpoints.save(tx, _STATE, known.model_copy(update={"tried_at": now}))
    else:
        _store(tx, State(source=source, tried_at=now), [])


def replace(tx: Transaction, with_topics: Iterable[tuple[Item, str]]) -> None:
    rows = [
        {
            "id": item.id,
            "position": position,
            "question_key": question_key(item.user_input),
            "topic_key": topic_key,
            "item": item.model_dump(mode="json"),
        }
        for position, (item, topic_key) in enumerate(with_topics)
    ]
    tx.execute(sa.delete(items))
    if rows:
        tx.execute(sa.insert(items), rows)


def every(tx: Transaction) -> list[Item]:
    return _where(tx, sa.true())


def having(tx: Transaction, key: Literal["id", "question_key", "topic_key"], value: str) -> list[Item]:
    return _where(tx, items.c[key] == value)


def _where(tx: Transaction, condition: sa.ColumnElement[bool]) -> list[Item]:
    query = sa.select(items.c.item).where(condition).order_by(items.c.position)
    return [Item.model_validate(item) for item in tx.scalars(query)]
