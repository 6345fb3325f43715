"""`evaluator backfill` prints a forecast, asks whether to go ahead, and shows the progress."""

import logging
import sys
import time
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from evaluator.cli.console import configure_logging, duration, err, notify, out, progress_bar, run_command
from evaluator.cli.options import Config, moment
from evaluator.errors import PermanentError
from evaluator.monitoring.history.status import pipeline_status
from evaluator.settings import Settings, load_settings
from evaluator.store import traces

if TYPE_CHECKING:
    from evaluator.service.backfill import Forecast

app = typer.Typer(add_completion=False)


@app.command()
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
    now = time.time()
    start, end = moment(since, now, "--since"), moment(until, now, "--until") if until else now
    if start >= end:
        raise PermanentError(f"--since must lie before {'--until' if until else 'now'}.")
    settings = load_settings(config)
    if not settings.langfuse.enabled:
        raise PermanentError(
            "Backfill reads from Langfuse. Set LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL."
        )

    configure_logging(logging.WARNING)
    run_command(
        _backfill(settings, start, end, rescore=rescore, dry_run=dry_run, ask=not yes),
        "Stopped. Run the command again to go on; nothing is scored twice without --rescore.",
    )


async def _backfill(
    settings: Settings, start: float, end: float, *, rescore: bool, dry_run: bool, ask: bool
) -> None:
    from evaluator.connectors.langfuse.backfill import Backfill
    from evaluator.service import open_runtime
    from evaluator.service.backfill import complete, forecast

    async with open_runtime(settings) as runtime:
        context, client = runtime.context, runtime.langfuse
        assert client is not None
        expected = await forecast(runtime, client, start, end, rescore, notify)
        _print_forecast(expected, settings.langfuse.request_limit)
        if rescore:
            err.print(
                "Warning: with --rescore, Langfuse will hold both the old and the new value of each score."
            )
        must_confirm = ask and sys.stdin.isatty() and expected.traces.wanted
        if dry_run or (must_confirm and not typer.confirm("Go ahead?", default=True, err=True)):
            return
        began, job = time.time(), Backfill(context, client, start, end, rescore=rescore)
        with progress_bar() as progress:
            task = progress.add_task("Traces", total=expected.traces.listed)
            await complete(
                runtime,
                job,
                expected.traces,
                began,
                lambda ended, total: progress.update(task, completed=ended, total=total),
            )
        outcomes = await context.db.read(traces.backfill_outcomes, began)
        status = await context.db.read(pipeline_status)
        out.print(
            f"Scored {sum(count for (state, _), count in outcomes.items() if state == 'scored')} traces."
        )
        for (state, reason), count in Counter(outcomes).most_common():
            if reason:
                out.print(f"{count} {state}, {reason}: {status.fixes[reason]}", soft_wrap=True)
        if refused := sum(counts.get("rejected", 0) for counts in status.writes.values()):
            out.print(f"{refused} writes in the outbox were refused by their destination.")


def _print_forecast(expected: "Forecast", request_limit: int | None) -> None:
    traces, about = expected.traces, "" if expected.traces.is_exact else "about "
    pace = (
        f"{'the measured' if expected.is_measured else 'an assumed'} {expected.judge_seconds:.1f} s a trace"
    )
    limit = f" at {request_limit} a minute" if request_limit else ""
    notify(
        f"Estimate: {about}{traces.listed} traces in Langfuse, {about}{traces.wanted} to score. That takes about "
        f"{duration(expected.seconds)} at {pace}, and about {expected.requests} requests{limit}. "
        "Langfuse Cloud bills each score and evaluator observation."
    )
