"""Deletes the data of traces on request. It works beside a running service, from any process."""

from collections import Counter
from collections.abc import Set

from evaluator.model import Span
from evaluator.model.sample import short_key
from evaluator.monitoring.alerts.actions import remove_from_alerts
from evaluator.monitoring.history import search
from evaluator.monitoring.history.jobs import update_history
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_text
from evaluator.retention import erasure
from evaluator.retention.erasure import Owner
from evaluator.scoring.extract import extract
from evaluator.settings import Settings
from evaluator.store import Database, Transaction, ledger, spans

_TRACES_AT_ONCE, _REPLIES_AT_ONCE = 100, 2000
# A trace's end is timed before it commits, and perhaps by another replica's clock.
_SLACK_SECONDS = 60


def traces_of(tx: Transaction, settings: Settings, owner: Owner, value: str) -> set[str]:
    """Finds a user's or a session's traces, including those whose spans have not been read yet."""
    # Older traces may be from before redaction was turned on.
    forms = {short_key(value), short_key(redact_text(value, settings.redaction))}
    unread = {key for form in forms for key in erasure.perhaps_owned_by(tx, owner, form)}
    return {
        *erasure.owned_by(tx, owner, forms),
        *(key for key in unread if _is_owned(spans.load(tx, key), settings, owner, forms)),
    }


async def forget_traces(context: Context, trace_ids: Set[str]) -> Counter[str]:
    """Gives the number of rows that were deleted or changed, by table."""
    db = context.db
    # Trials and alerts come first. If the command is interrupted, a second one can still find the user's traces.
    trials = await db.read(erasure.trials_from, trace_ids)
    await db.write(erasure.delete_trials, trials)
    erased = Counter(
        trials=len(trials), alerts=await db.write(remove_from_alerts, context.settings.alerts, trace_ids)
    )
    ordered = sorted(trace_ids)
    for start in range(0, len(ordered), _TRACES_AT_ONCE):
        erased += await db.write(erasure.forget, ordered[start : start + _TRACES_AT_ONCE], context.clock())
    # An alert may have quoted one of them meanwhile.
    await db.write(remove_from_alerts, context.settings.alerts, trace_ids)
    await clear_remains(context)
    return erased


async def forget_ownerless_replies(db: Database) -> int:
    """Deletes all replies that commands and probes saved, since nothing tells whose text they quote."""
    total = 0
    while deleted := await db.write(ledger.delete_ownerless_replies, _REPLIES_AT_ONCE):
        total += deleted
    return total


async def clear_remains(context: Context) -> None:
    """Deletes what was stored for traces after they were forgotten, and their words in the search index."""
    db = context.db
    while late := await db.read(erasure.forgotten_with_remains, _TRACES_AT_ONCE):
        await db.write(erasure.erase_contents, late)
    while True:
        since = context.clock() - _SLACK_SECONDS
        # Whatever enters the index after this update has ended after `since`.
        await update_history(db)
        if (unused := await db.read(search.find_unused)) is None:
            return
        await db.write(search.delete_unused, unused, since)


def _is_owned(received: list[Span], settings: Settings, owner: Owner, values: Set[str]) -> bool:
    try:
        return getattr(extract(received, settings.mapping).labels, owner) in values
    except Exception:
        # Spans that cannot be extracted gave the trace no labels, so any attribute with the value counts.
        return any(str(value) in values for span in received for value in span.attributes.values())
