import asyncio
from typing import Annotated

import typer

from evaluator.cli.options import Config
from evaluator.errors import PermanentError
from evaluator.model.sample import storable
from evaluator.settings import load_settings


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
    """Delete the data of a trace, a user or a session. This cannot be undone."""
    ids, users, sessions = trace_ids or [], user or [], session or []
    given = [*ids, *users, *sessions]
    if not (given or vacuum):
        raise PermanentError("Name what to forget: trace ids, --user or --session.")
    if not all(value.strip() and storable(value) == value for value in given):
        raise PermanentError("An id is empty, or is not valid text.")
    settings = load_settings(config)
    from evaluator.cli.forget_run import run_forget

    asyncio.run(run_forget(settings, ids, users, sessions, vacuum=vacuum, dry_run=dry_run))
