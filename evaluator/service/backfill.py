"""Carries out `evaluator backfill`: forecasts its cost, and sees it through with or without a running service."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from evaluator.connectors.langfuse.backfill import Backfill, BackfillEstimate, estimate
from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.reading import IDS_PER_REQUEST
from evaluator.errors import PermanentError, RetryableError
from evaluator.monitoring.history.status import pipeline_status
from evaluator.pipeline.pacing import backoff
from evaluator.service.runtime import Runtime
from evaluator.service.serving import working
from evaluator.service.workers import Workers, claim_workers
from evaluator.store import Database, outbox, replicas, results, traces

# The forecast uses this until the database has timings of its own.
_ASSUMED_JUDGE_SECONDS = 2.0
_ASSUMED_SPANS = 10
_STALL_SECONDS = 180


@dataclass(frozen=True)
class Forecast:
    traces: BackfillEstimate
    seconds: float
    requests: int
    judge_seconds: float
    """For one trace."""
    is_measured: bool
    """Whether `judge_seconds` comes from this database, or is assumed."""


async def forecast(
    runtime: Runtime,
    client: LangfuseClient,
    start: float,
    end: float,
    rescore: bool,
    notify: Callable[[str], None],
) -> Forecast:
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
            notify("Langfuse asks us to wait.")
    measured = await context.db.read(results.recent_usage)
    each = _ASSUMED_JUDGE_SECONDS if measured is None else measured.seconds
    rows_per_page = 1000 if (await client.server()).api == "v4" else 100
    requests = math.ceil(found.wanted / IDS_PER_REQUEST) + math.ceil(
        (3 * found.listed + _ASSUMED_SPANS * found.wanted) / rows_per_page
    )
    seconds = max(
        found.wanted * each / runtime.create_judge().concurrency,
        requests * settings.langfuse.seconds_per_request - 60,
    )
    return Forecast(found, seconds, requests, each, is_measured=measured is not None)


async def complete(
    runtime: Runtime,
    backfill: Backfill,
    expected: BackfillEstimate,
    began: float,
    on_progress: Callable[[int, int], None],
) -> None:
    """Leaves the work to a running service if there is one, and does it here otherwise.

    `on_progress` gets the number of traces that have ended, and the total.
    """
    context = runtime.context
    async with AsyncExitStack() as stack:
        listing = asyncio.create_task(_list_with_retries(backfill))
        stack.callback(listing.cancel)
        workers: Workers | None = None
        last_state, changed_at = None, time.monotonic()
        while True:
            if workers is None and await _must_work_here(context.db):
                workers = await stack.enter_async_context(working(runtime))
            if is_listed := listing.done():
                listing.result()
            outcomes = await context.db.read(traces.backfill_outcomes, began)
            unwritten = await context.db.read(outbox.count_backfilled)
            seen = sum(outcomes.values())
            ended = sum(count for (state, _), count in outcomes.items() if state != "pending")
            on_progress(ended, seen if is_listed else max(seen, expected.listed))
            if is_listed and ended == seen and not unwritten:
                return
            if last_state != (last_state := (seen, ended, unwritten)):
                changed_at = time.monotonic()
            problem = _problem(workers, await context.db.read(replicas.alive))
            if deferred := next(
                (reason for state, reason in outcomes if state == "pending" and reason), None
            ):
                problem = (await context.db.read(pipeline_status)).fixes.get(deferred)
            if problem and time.monotonic() - changed_at > _STALL_SECONDS:
                raise RetryableError(
                    f"{problem} Progress is saved: run the command again, or start the service."
                )
            await asyncio.sleep(0.5)


def _problem(workers: Workers | None, alive: list[replicas.Replica]) -> str | None:
    """What holds the work up, here or in the service that does it."""
    own = workers.problems.values() if workers else ()
    theirs = (error for replica in alive for job, error in replica.problems.items() if "langfuse" in job)
    return next(filter(None, (*own, *theirs)), None)


async def _must_work_here(db: Database) -> bool:
    return not await db.read(replicas.is_served) if db.is_shared else await claim_workers(db)


async def _list_with_retries(backfill: Backfill) -> None:
    failures = 0
    while not backfill.is_listed:
        try:
            await backfill.enlist()
        except RetryableError as error:
            failures += error.status != 429
            if failures > 8:
                raise
            await asyncio.sleep(error.retry_after or backoff(failures, longest=30))
