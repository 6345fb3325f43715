"""Runs jobs on an interval. A job that fails is reported, backs off, and never stops the others."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.interval import IntervalTrigger

from evaluator.errors import EvaluatorError, RetryableError
from evaluator.pipeline.pacing import backoff

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, longest_rest: float = 30) -> None:
        self._longest_rest = longest_rest
        self.problems: dict[str, str | None] = {}
        self._scheduler = AsyncIOScheduler(
            timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None}
        )
        self._running: dict[str, asyncio.Task[None]] = {}
        self._failures: dict[str, int] = {}
        self._resting_until: dict[str, float] = {}
        self._retried: set[str] = set()
        self.is_on = False

    def every(
        self, seconds: float, name: str, job: Callable[[], Awaitable[object]], *, retries: bool = True
    ) -> None:
        """With `retries`, a job whose service was away runs again after its rest, however long the interval."""
        if retries:
            self._retried.add(name)
        self._add(name, job, "interval", seconds=seconds)

    def on(self, trigger: BaseTrigger, name: str, job: Callable[[], Awaitable[object]]) -> None:
        """At the trigger's times only, so not at the start."""
        self._add(name, job, trigger)

    def _add(
        self, name: str, job: Callable[[], Awaitable[object]], trigger: object, **options: object
    ) -> None:
        async def tick() -> None:
            is_due = name not in self._running and time.monotonic() >= self._resting_until.get(name, 0)
            if is_due and self.is_on:
                self._running[name] = asyncio.create_task(self._run(name, job))

        self.problems[name] = None
        self._scheduler.add_job(tick, trigger, id=name, **options)

    def start(self) -> None:
        """Also after a pause. Every job on an interval runs at once."""
        # It reports every single run.
        logging.getLogger("apscheduler").setLevel(logging.ERROR)
        if not self._scheduler.running:
            self._scheduler.start(paused=True)
        self._failures.clear()
        self._resting_until.clear()
        now = datetime.now(UTC)
        for job in self._scheduler.get_jobs():
            is_interval = isinstance(job.trigger, IntervalTrigger)
            job.modify(next_run_time=now if is_interval else job.trigger.get_next_fire_time(None, now))
        self.is_on = True
        self._scheduler.resume()

    async def pause(self, patience: float = 0) -> None:
        """Every job commits its progress as it goes, so cancelling one after `patience` seconds loses nothing."""
        self.is_on = False
        if self._scheduler.running:
            self._scheduler.pause()
            await asyncio.sleep(0)
        tasks = list(self._running.values())
        if tasks and patience:
            await asyncio.wait(tasks, timeout=patience)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        # A task that was cancelled before it began has not removed itself.
        self._running.clear()

    async def stop(self, patience: float = 0) -> None:
        await self.pause(patience)
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)

    async def _run(self, name: str, job: Callable[[], Awaitable[object]]) -> None:
        try:
            await job()
        except Exception as error:
            self._note_failure(name, error)
        else:
            if self.problems[name]:
                log.info("%s works again.", name)
            self.problems[name], self._failures[name] = None, 0
        finally:
            del self._running[name]

    def _note_failure(self, name: str, error: Exception) -> None:
        is_known = isinstance(error, EvaluatorError)
        message = (
            str(error) if is_known else f"{type(error).__name__}, which is a bug. The log has the details."
        )
        if message != self.problems[name]:
            log.warning("%s fails and will be retried. %s", name, message, exc_info=not is_known)
        self.problems[name] = message
        self._failures[name] = self._failures.get(name, 0) + 1
        asked = error.retry_after if isinstance(error, RetryableError) else None
        rest = asked or backoff(self._failures[name], longest=self._longest_rest)
        self._resting_until[name] = time.monotonic() + rest
        if isinstance(error, RetryableError) and name in self._retried and self.is_on:
            job = self._scheduler.get_job(name)
            # A second more, so that the rest is surely over by both clocks.
            job.modify(next_run_time=min(job.next_run_time, datetime.now(UTC) + timedelta(seconds=rest + 1)))
