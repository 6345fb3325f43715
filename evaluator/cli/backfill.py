import logging
import re
import time
from datetime import datetime
from typing import Annotated

import typer

from evaluator.cli.console import configure_logging, err
from evaluator.cli.options import Config
from evaluator.cli.signals import run_until_stopped
from evaluator.errors import PermanentError
from evaluator.settings import load_settings

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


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
    start, end = _moment(since, now, "--since"), _moment(until, now, "--until") if until else now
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


def _moment(text: str, now: float, flag: str) -> float:
    if match := re.fullmatch(r"(\d+(?:\.\d+)?) ?([smhdw])", text.strip().lower()):
        return max(0, now - float(match[1]) * _UNITS[match[2]])
    try:
        return datetime.fromisoformat(text.strip()).timestamp()
    except (ValueError, OverflowError):
        raise PermanentError(
            f"{flag} {text!r} is neither a duration, such as 7d, nor a date, such as 2026-12-01."
        ) from None
