"""Deletes what has been kept long enough, in batches short enough that other writes hardly wait.

What stays for good is one row for each day of spend, each score version and each forgotten trace.
"""

from pydantic import BaseModel

from evaluator.connectors.langfuse.polling import oldest_in_reach
from evaluator.experiments.runs import queries as run_queries
from evaluator.monitoring.history.jobs import update_history
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import prune_replies
from evaluator.retention import expired
from evaluator.retention.expired import Ending
from evaluator.retention.forget import clear_remains
from evaluator.store import Database, Transaction, checkpoints, outbox

_DAY = 86400
_TRACES_AT_ONCE, _ROWS_AT_ONCE = 100, 500
_SPANS = "retention.spans"
_BEGINNING = Ending(0, "")


class _Progress(BaseModel):
    """Spans have no time of their own, so pruning goes through their traces in the order that they ended."""

    last: Ending = _BEGINNING


async def prune(context: Context) -> None:
    db, now, keep = context.db, context.clock(), context.settings.retention

    def ago(days: float) -> float:
        return now - days * _DAY

    await clear_remains(context)
    await _prune_spans(db, ago(keep.spans_days))
    await prune_replies(context)
    for old in (
        expired.old_held_samples(now),
        expired.old_writes(ago(keep.rejected_days)),
        expired.old_labels(ago(keep.labels_days)),
        expired.unlinked_feedback(ago(keep.spans_days)),
        expired.old_feedback(ago(keep.results_days)),
        expired.old_alerts(ago(keep.alerts_days)),
        expired.old_incidents(ago(keep.alerts_days)),
    ):
        while keys := await db.read(old.find, _ROWS_AT_ONCE):
            await db.write(old.delete, keys)
    # Nothing will ever deliver to a destination that has been taken out of the settings.
    configured = [sink.destination for sink in context.sinks]
    while await db.write(outbox.abandon, configured, ago(keep.rejected_days), _ROWS_AT_ONCE):
        pass
    # A stress run is stored only so that its traces are recognised.
    for name in await db.read(expired.old_runs, ago(keep.runs_days), stress_before=ago(keep.results_days)):
        await db.write(_delete_run, name)
    await _prune_traces(context, ago(keep.results_days))


async def _prune_spans(db: Database, before: float) -> None:
    def commit(tx: Transaction, batch: list[Ending]) -> None:
        expired.delete_spans(tx, [each.trace_id for each in batch], before)
        checkpoints.save(tx, _SPANS, _Progress(last=batch[-1]))

    last = (await db.read(checkpoints.load, _SPANS, _Progress) or _Progress()).last
    if last.finished_at > before:
        # The clock was ahead, or the retention was shorter. The position moves back, so that no trace is missed.
        await db.write(checkpoints.save, _SPANS, _Progress(last=Ending(before, "")))
    while batch := await db.read(expired.ended, last, before, _TRACES_AT_ONCE):
        await db.write(commit, batch)
        last = batch[-1]


async def _prune_traces(context: Context, before: float) -> None:
    """Age counts from when a trace ended here, so backfilled results are kept as long as any others."""
    db, last = context.db, _BEGINNING
    await update_history(db)
    # A poll would take a deleted trace for a new one, and score it again.
    begun_before = await db.read(oldest_in_reach, context.settings)
    while batch := await db.read(expired.old_traces, last, before, begun_before, _TRACES_AT_ONCE):
        await db.write(expired.delete_traces, [each.trace_id for each in batch], before)
        last = batch[-1]


def _delete_run(tx: Transaction, name: str) -> None:
    if (run := run_queries.find(tx, name)) and not run.accepted:
        run_queries.delete(tx, name)
