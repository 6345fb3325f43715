import logging
import time
from typing import Annotated

import typer

from evaluator.cli.console import configure_logging, err
from evaluator.cli.options import Config
from evaluator.cli.signals import run_until_stopped
from evaluator.cli.times import moment
from evaluator.errors import PermanentError
from evaluator.settings import load_settings


def backfill(
    since: Annotated[
        str, typer.Option(help="How far back: 90m, 12h, 7d, 2w, or a date or time in ISO format.")
    ],
    until: Annotated[
        str | None, typer.Option(help="Where to stop, in the same form.", show_default="now")
    ] = None,
    rescore: Annotated[
        bool, typer.Option("--rescore", help="Also score traces that have been scored.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the estimate and stop.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask after the estimate.")] = False,
    config: Config = None,
) -> None:
    """Score past Langfuse traces. They never raise an alert."""
    now = time.time()
    start, end = moment(since, now, "--since"), moment(until, now, "--until") if until else now
    if start >= end:
        raise PermanentError(f"--since must lie before {'--until' if until else 'now'}.")
    settings = load_settings(config)
    if not settings.langfuse.enabled:
        raise PermanentError(
            "Backfill reads from Langfuse. Set LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL."
        )
    from evaluator.cli.backfill_run import run_backfill

    configure_logging(logging.WARNING)
    if not run_until_stopped(
        run_backfill(settings, start, end, rescore=rescore, dry_run=dry_run, ask=not yes)
    ):
        err.print("Stopped. Run the command again to go on; nothing is scored twice without --rescore.")
        raise typer.Exit(130)
