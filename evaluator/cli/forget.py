"""`evaluator forget` deletes the chosen traces, and says what was deleted and what was not."""

import asyncio
import re
from collections import Counter
from contextlib import closing
from typing import Annotated

import typer

from evaluator.cli.console import say
from evaluator.cli.options import Config
from evaluator.errors import PermanentError, RetryableError
from evaluator.model.sample import storable
from evaluator.pipeline.context import Context
from evaluator.retention import erasure
from evaluator.retention.forget import forget_ownerless_replies, forget_traces, traces_of
from evaluator.settings import Settings, load_settings
from evaluator.store import Database, traces
from evaluator.text import counted

_LARGEST_VACUUMED = 500 * 10**6
_NOUNS = {
    "spans": "span",
    "samples": "sample",
    "results": "result",
    "scores": "score",
    "replies": "saved judge answer",
    "outbox": "undelivered write",
    "labels": "label",
    "feedback": "user vote",
    "passages": "known passage",
    "trials": "trial",
    "alerts": "alert example",
}

app = typer.Typer(add_completion=False)


@app.command()
def forget(
    trace_ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TRACE_ID]...", help="The traces to forget.", show_default=False),
    ] = None,
    user: Annotated[
        list[str] | None, typer.Option(help="Every trace of this user id. Can be repeated.")
    ] = None,
    session: Annotated[list[str] | None, typer.Option(help="Every trace of this session id.")] = None,
    vacuum: Annotated[
        bool | None,
        typer.Option(
            help="Write a SQLite file anew, so that no stray copy stays in it. The service's writes wait meanwhile.",
            show_default="up to 500 MB",
        ),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the traces and stop.")] = False,
    config: Config = None,
) -> None:
    ids, users, sessions = trace_ids or [], user or [], session or []
    given = [*ids, *users, *sessions]
    if not (given or vacuum):
        raise PermanentError("Name what to forget: trace ids, --user or --session.")
    if not all(value.strip() and storable(value) == value for value in given):
        raise PermanentError("An id is empty, or is not valid text.")
    settings = load_settings(config)
    asyncio.run(_forget(settings, ids, users, sessions, vacuum=vacuum, dry_run=dry_run))


async def _forget(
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
            say(*sorted(chosen), f"Would forget {counted(len(chosen), 'trace')} in {db.location}.")
            return
        if chosen:
            erased = await forget_traces(Context(settings, db), chosen)
            say(*sorted(chosen), f"Forgot {counted(len(chosen), 'trace')} in {db.location}.{_listed(erased)}")
            for item_id in await db.read(erasure.items_from, chosen):
                say(f"The ground truth's item {item_id} came from one of them. Delete it from its dataset.")
            say("Langfuse, alerts that were sent, and backups keep their copies.")
        # A person whose text came only from a file has no trace here.
        if ownerless := await forget_ownerless_replies(db) if trace_ids or users or sessions else 0:
            say(
                f"Deleted {counted(ownerless, _NOUNS['replies'])} from commands and probes, which may quote anyone."
            )
        if not db.is_shared and (chosen or ownerless or vacuum):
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
            say(f"No trace has the id {key}. Once forgotten, it is ignored if it arrives.")
    for value in users:
        chosen |= await _owned(db, settings, "user_id", value)
    for value in sessions:
        chosen |= await _owned(db, settings, "session_id", value)
    return chosen


async def _owned(db: Database, settings: Settings, owner: erasure.Owner, value: str) -> set[str]:
    if not (found := await db.read(traces_of, settings, owner, value)):
        say(f"No trace in {db.location} has the {owner.replace('_', ' ')} {value}.")
    return found


def _clean_file(db: Database, vacuum: bool | None) -> None:
    if vacuum or (vacuum is None and erasure.file_size(db) <= _LARGEST_VACUUMED):
        erasure.vacuum(db)
        say("The file was written anew.")
    else:
        say(
            "The rows were overwritten, but stray copies may stay in the file until `evaluator forget --vacuum`."
        )
    if not erasure.empty_log(db):
        raise RetryableError(
            f"Another process is reading, so {db.location}-wal may still hold the text. "
            "Run `evaluator forget --vacuum` when it is done."
        )


def _listed(erased: Counter[str]) -> str:
    parts = [counted(erased[table], noun) for table, noun in _NOUNS.items() if erased[table]]
    return f" Deleted: {', '.join(parts)}." if parts else ""
