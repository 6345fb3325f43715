"""Fills the pool from traces and from users' documents, and keeps it within its limits."""

from collections.abc import Iterator, Sequence
from functools import partial

from evaluator.errors import PermanentError
from evaluator.model import KnownPassage, Labels
from evaluator.model.corpus import Chunk
from evaluator.model.sample import short_key
from evaluator.pipeline.context import Assembled, Context
from evaluator.pipeline.jobs import Job
from evaluator.pipeline.redaction import redact_record
from evaluator.pool import queries
from evaluator.pool.queries import Scope, Seen
from evaluator.settings import Settings
from evaluator.settings.service import PoolSettings
from evaluator.store import Transaction
from evaluator.store.traces import Trace

MAX_PASSAGE_CHARS = 8000
# One trace cannot crowd out what the others have retrieved.
_MAX_PER_TRACE = 200
_DELETED_AT_ONCE = 500


def scope_of(labels: Labels, settings: PoolSettings) -> Scope:
    """The pool that a trace's chunks join."""
    tenant = labels.tenant if settings.split_by != "none" else None
    user_id = labels.user_id if settings.split_by == "user_id" else None
    return Scope(labels.service or "", labels.environment, tenant or "", user_id or "")


def time_of(trace: Trace) -> float:
    """A sender's clock may be wrong, so a live trace counts from its arrival."""
    return trace.started_at if trace.backfilled else trace.last_seen_at


def oldest_kept(context: Context) -> float:
    return context.clock() - context.settings.pool.max_age_days * 86400


def learn(tx: Transaction, settings: Settings, batch: Sequence[Assembled]) -> None:
    """The chunks have been redacted with their spans. Those of earlier turns may have been withdrawn since."""
    seen = []
    for trace, labels, sample in batch if settings.pool.enabled else ():
        scope, documents = scope_of(labels, settings.pool), sample.documents()
        ids = dict(enumerate(sample.retrieved_context_ids or ()))
        for index in sample.current_chunks()[:_MAX_PER_TRACE]:
            if text := sample.retrieved_contexts[index].strip()[:MAX_PASSAGE_CHARS]:
                chunk_id = short_key(given) if (given := ids.get(index)) else None
                passage = KnownPassage(
                    text=text, chunk_id=chunk_id, document=documents[index], trace_id=trace.trace_id
                )
                seen.append(Seen(scope, passage, time_of(trace)))
    queries.save(tx, seen)


def passages_of(chunks: Sequence[Chunk], settings: Settings) -> list[KnownPassage]:
    _check_room(len(chunks), settings.pool)
    given = (
        KnownPassage(text=chunk.titled_text, chunk_id=short_key(chunk.id), document=short_key(chunk.document))
        for chunk in chunks
    )
    return list({each.text: redact_record(each, settings.redaction) for each in given}.values())


def add(tx: Transaction, context: Context, scope: Scope, passages: Sequence[KnownPassage]) -> int:
    """Replaces the scope's documents, so that what was edited or withdrawn leaves. Returns how many there were."""
    replaced = queries.delete_pool(tx, scope)
    _check_room(queries.count_added(tx) + len(passages), context.settings.pool)
    queries.save(tx, [Seen(scope, passage, context.clock()) for passage in passages])
    return replaced


def jobs(context: Context) -> Iterator[Job]:
    yield Job("trim_pool", context.settings.retention.every_seconds, partial(_trim, context))


async def _trim(context: Context) -> None:
    ids = await context.db.read(queries.surplus, oldest_kept(context), context.settings.pool.max_passages)
    for start in range(0, len(ids), _DELETED_AT_ONCE):
        await context.db.write(queries.delete, ids[start : start + _DELETED_AT_ONCE])


def _check_room(count: int, settings: PoolSettings) -> None:
    if count > settings.max_passages:
        raise PermanentError(
            f"That would make {count:,} added passages, and EVALUATOR_POOL__MAX_PASSAGES is "
            f"{settings.max_passages:,}. Nothing was changed."
        )
