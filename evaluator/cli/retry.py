import asyncio
import time
from typing import Annotated

import typer

from evaluator.cli.options import Config
from evaluator.cli.times import moment
from evaluator.settings import load_settings


def retry(
    trace_ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TRACE_ID]...", help="Only these traces.", show_default="all"),
    ] = None,
    reason: Annotated[
        list[str] | None, typer.Option(help="Only traces that ended with this reason. Can be repeated.")
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(help="Only what failed since then: 90m, 12h, 7d, or a date or time in ISO format."),
    ] = None,
    shed: Annotated[bool, typer.Option("--shed", help="Also traces that were shed under load.")] = False,
    writes: Annotated[
        bool,
        typer.Option("--writes", help="Also resend writes that were rejected, or whose trace was not found."),
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count them and stop.")] = False,
    config: Config = None,
) -> None:
    """Run failed traces again. The service scores them, after its live traffic."""
    start = moment(since, time.time(), "--since") if since is not None else 0
    settings = load_settings(config)
    from evaluator.cli.retry_run import run_retry
    from evaluator.store.reopening import Choice

    ids, reasons = trace_ids or [], reason or []
    choice = Choice(ids, reasons, start, with_shed=shed or bool(ids) or "shed" in reasons)
    asyncio.run(run_retry(settings, choice, writes=writes, dry_run=dry_run))
