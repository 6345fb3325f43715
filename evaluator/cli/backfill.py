import asyncio
import logging
import math
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack
from typing import Annotated

import typer
from rich.progress import Progress

from evaluator.cli.console import configure_logging, duration, err, out, progress_bar, run_until_stopped
from evaluator.cli.options import Config, moment
from evaluator.connectors.langfuse.backfill import Backfill, Estimate, estimate
from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.reading import IDS_PER_REQUEST
from evaluator.errors import PermanentError, RetryableError
from evaluator.monitoring.history import reports
from evaluator.pipeline.pacing import backoff
from evaluator.service import Runtime, Workers, claim_workers, open_runtime, working
from evaluator.settings import Settings, load_settings
from evaluator.store import Database, replicas

# For the estimate only, until this database has timings of its own.
_ASSUMED_JUDGE_SECONDS = 2.0
_ASSUMED_SPANS = 10
_PATIENCE_SECONDS = 180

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
    if not run_until_stopped(
        run_backfill(settings, start, end, rescore=rescore, dry_run=dry_run, ask=not yes)
    ):
        err.print("Stopped. Run the command again to go on; nothing is scored twice without --rescore.")
        raise typer.Exit(130)


async def run_backfill(
    settings: Settings, start: float, end: float, *, rescore: bool, dry_run: bool, ask: bool
) -> None:
    async with open_runtime(settings) as runtime:
        context, client = runtime.context, runtime.langfuse
        assert client is not None
        expected = await _estimate(runtime, client, start, end, rescore)
        if rescore:
            err.print(
                "Warning: with --rescore, Langfuse will hold both the old and the new value of each score."
            )
        if dry_run or (ask and sys.stdin.isatty() and expected.wanted and not _confirmed()):
            return
        began = time.time()
        with progress_bar() as progress:
            await _follow(
                runtime, Backfill(context, client, start, end, rescore=rescore), expected, began, progress
            )
        outcomes = await context.db.read(reports.history_outcomes, began)
        status = await context.db.read(reports.status)
        out.print(
            f"Scored {sum(count for (state, _), count in outcomes.items() if state == 'scored')} traces."
        )
        for (state, reason), count in Counter(outcomes).most_common():
            if reason:
                out.print(f"{count} {state}, {reason}: {status.fixes[reason]}", soft_wrap=True)
        if refused := sum(counts.get("rejected", 0) for counts in status.writes.values()):
            out.print(f"{refused} writes in the outbox were refused by their destination.")


async def _estimate(
    runtime: Runtime, client: LangfuseClient, start: float, end: float, rescore: bool
) -> Estimate:
    context, settings = runtime.context, runtime.context.settings
    while True:
        try:
            found = await estimate(context, client, start, end, rescore=rescore)
            break
        except RetryableError as error:
            if error.status == 401:
                raise PermanentError(str(error)) from None
            if error.status != 429:
                raise
            err.print("Langfuse asks us to wait.")
    measured = await context.db.read(reports.recent_judge_seconds)
    each = _ASSUMED_JUDGE_SECONDS if measured is None else measured
    rows_per_page = 1000 if (await client.server()).api == "v4" else 100
    requests = math.ceil(found.wanted / IDS_PER_REQUEST) + math.ceil(
        (3 * found.listed + _ASSUMED_SPANS * found.wanted) / rows_per_page
    )
    seconds = max(
        found.wanted * each / runtime.create_judge().concurrency,
        60 * (requests / settings.langfuse.requests_per_minute - 1),
    )
    about = "" if found.is_exact else "about "
    err.print(
        f"Estimate: {about}{found.listed} traces in Langfuse, {about}{found.wanted} to score. That takes about "
        f"{duration(seconds)} at {'an assumed' if measured is None else 'the measured'} {each:.1f} s a trace, and "
        f"about {requests} requests at {settings.langfuse.requests_per_minute} a minute. Langfuse Cloud bills each "
        "score and evaluator observation.",
        soft_wrap=True,
    )
    return found


def _confirmed() -> bool:
    return typer.confirm("Go ahead?", default=True, err=True)


async def _follow(
    runtime: Runtime, backfill: Backfill, expected: Estimate, began: float, progress: Progress
) -> None:
    """Leaves the work to a running service if there is one, and does it here otherwise."""
    context = runtime.context
    task = progress.add_task("Traces", total=expected.listed)
    async with AsyncExitStack() as stack:
        listing = asyncio.create_task(_list_patiently(backfill))
        stack.callback(listing.cancel)
        workers: Workers | None = None
        last_state, changed_at = None, time.monotonic()
        while True:
            if workers is None and await _is_left_to_us(context.db):
                workers = await stack.enter_async_context(working(runtime))
            if is_listed := listing.done():
                listing.result()
            outcomes = await context.db.read(reports.history_outcomes, began)
            unwritten = await context.db.read(reports.undelivered_history)
            seen = sum(outcomes.values())
            ended = sum(count for (state, _), count in outcomes.items() if state != "pending")
            progress.update(task, completed=ended, total=seen if is_listed else max(seen, expected.listed))
            if is_listed and ended == seen and not unwritten:
                return
            if last_state != (last_state := (seen, ended, unwritten)):
                changed_at = time.monotonic()
            problem = _problem(workers, await context.db.read(replicas.alive))
            if deferred := next(
                (reason for state, reason in outcomes if state == "pending" and reason), None
            ):
                problem = (await context.db.read(reports.status)).fixes.get(deferred)
            if problem and time.monotonic() - changed_at > _PATIENCE_SECONDS:
                raise RetryableError(
                    f"{problem} Progress is saved: run the command again, or start the service."
                )
            await asyncio.sleep(0.5)


def _problem(workers: Workers | None, alive: list[replicas.Replica]) -> str | None:
    """What holds the work up, here or in the service that does it."""
    own = workers.problems.values() if workers else ()
    theirs = (error for replica in alive for job, error in replica.problems.items() if "langfuse" in job)
    return next(filter(None, (*own, *theirs)), None)


async def _is_left_to_us(db: Database) -> bool:
    return not await db.read(replicas.is_served) if db.is_shared else await claim_workers(db)


async def _list_patiently(backfill: Backfill) -> None:
    failures = 0
    while not backfill.is_listed:
        try:
            await backfill.enlist()
        except RetryableError as error:
            failures += error.status != 429
            if failures > 8:
                raise
            await asyncio.sleep(error.retry_after or backoff(failures, longest=30))
