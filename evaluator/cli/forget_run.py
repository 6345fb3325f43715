"""Forgets the chosen traces, and says what was deleted and what was not."""

import re
from collections import Counter
from contextlib import closing

from evaluator.cli.console import out
from evaluator.errors import RetryableError
from evaluator.model.text import one_line
from evaluator.pipeline.context import Context
from evaluator.pipeline.forget import forget, traces_of
from evaluator.settings import Settings
from evaluator.store import Database, compaction, erasure, traces
from evaluator.web.pages.formats import counted

_LARGEST_VACUUMED = 500 * 10**6
_NOUNS = {
    "spans": "span",
    "samples": "sample",
    "results": "result",
    "scores": "score",
    "replies": "saved judge answer",
    "outbox": "undelivered write",
    "labels": "label",
    "trials": "trial",
    "alerts": "alert example",
}


async def run_forget(
    settings: Settings,
    trace_ids: list[str],
    users: list[str],
    sessions: list[str],
    *,
    vacuum: bool | None,
    dry_run: bool,
) -> None:
    with closing(Database(settings.database_url)) as db:
        chosen = await _choose(db, settings, trace_ids, users, sessions)
        if dry_run:
            _say(*sorted(chosen), f"Would forget {counted(len(chosen), 'trace')} in {db.location}.")
            return
        if chosen:
            erased = await forget(Context(settings, db), chosen)
            _say(
                *sorted(chosen), f"Forgot {counted(len(chosen), 'trace')} in {db.location}.{_listed(erased)}"
            )
            for item_id in await db.read(erasure.items_from, chosen):
                _say(f"The ground truth's item {item_id} came from one of them. Delete it from its dataset.")
            _say("Langfuse, alerts that were sent, and backups keep their copies.")
        if not db.is_shared and (chosen or vacuum):
            _clean_file(db, vacuum)


async def _choose(
    db: Database, settings: Settings, trace_ids: list[str], users: list[str], sessions: list[str]
) -> set[str]:
    known, chosen = await db.read(traces.find, trace_ids), set()
    for given in trace_ids:
        # OTLP's ids are stored in lower case.
        key = given.lower() if given not in known and re.fullmatch("[0-9a-fA-F]{32}", given) else given
        chosen.add(key)
        if not await db.read(traces.find, [key]):
            _say(f"No trace has the id {key}. Once forgotten, it is ignored if it arrives.")
    for value in users:
        chosen |= await _owned(db, settings, "user_id", value)
    for value in sessions:
        chosen |= await _owned(db, settings, "session_id", value)
    return chosen


async def _owned(db: Database, settings: Settings, owner: erasure.Owner, value: str) -> set[str]:
    if not (found := await db.read(traces_of, settings, owner, value)):
        _say(f"No trace in {db.location} has the {owner.replace('_', ' ')} {value}.")
    return found


def _clean_file(db: Database, vacuum: bool | None) -> None:
    if vacuum or (vacuum is None and compaction.file_size(db) <= _LARGEST_VACUUMED):
        compaction.vacuum(db)
        _say("The file was written anew.")
    else:
        _say(
            "The rows were overwritten, but stray copies may stay in the file until `evaluator forget --vacuum`."
        )
    if not compaction.empty_log(db):
        raise RetryableError(
            f"Another process is reading, so {db.location}-wal may still hold the text. "
            "Run `evaluator forget --vacuum` when it is done."
        )


def _listed(erased: Counter[str]) -> str:
    parts = [counted(erased[table], noun) for table, noun in _NOUNS.items() if erased[table]]
    return f" Deleted: {', '.join(parts)}." if parts else ""


def _say(*lines: str) -> None:
    for line in lines:
        out.print(one_line(line), soft_wrap=True)
