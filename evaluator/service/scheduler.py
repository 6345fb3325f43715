"""Runs jobs on their schedules. A job that fails is reported and backs off, and never stops the others."""

import asyncio
import logging
import time
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.interval import IntervalTrigger

from evaluator.errors import EvaluatorError, RetryableError
from evaluator.pipeline.jobs import Job
from evaluator.pipeline.pacing import backoff

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, max_backoff: float = 30) -> None:
        self.problems: dict[str, str | None] = {}
        """The error of each job's latest run, by the job's name."""
        self.is_on = False
        self._max_backoff = max_backoff
        self._scheduler = AsyncIOScheduler(
            timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None}
        )
        self._running: dict[str, asyncio.Task[None]] = {}
        self._failures: dict[str, int] = {}
        self._backoff_until: dict[str, float] = {}

    def add(self, jobs: Iterable[Job]) -> None:
        for job in jobs:
            trigger = (
                job.when
                if isinstance(job.when, BaseTrigger)
                else IntervalTrigger(seconds=job.when, timezone=UTC)
            )
            self.problems[job.name] = None
            self._scheduler.add_job(self._start_if_due, trigger, [job], id=job.name)

    def start(self) -> None:
        """Starts, or resumes after a pause. Every job on an interval runs at once."""
        # APScheduler would log every single run.
        logging.getLogger("apscheduler").setLevel(logging.ERROR)
        if not self._scheduler.running:
            self._scheduler.start(paused=True)
        self._failures.clear()
        self._backoff_until.clear()
        now = datetime.now(UTC)
        for job in self._scheduler.get_jobs():
            is_interval = isinstance(job.trigger, IntervalTrigger)
            job.modify(next_run_time=now if is_interval else job.trigger.get_next_fire_time(None, now))
        self.is_on = True
        self._scheduler.resume()

    async def pause(self, timeout: float = 0) -> None:
        """Cancels the jobs that still run after `timeout` seconds. They commit as they go, so nothing is lost."""
        self.is_on = False
        if self._scheduler.running:
            self._scheduler.pause()
            await asyncio.sleep(0)
        tasks = list(self._running.values())
        if tasks and timeout:
            await asyncio.wait(tasks, timeout=timeout)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        # A task that was cancelled before it began has not removed itself.
        self._running.clear()

    async def stop(self, timeout: float = 0) -> None:
        await self.pause(timeout)
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)

    async def _start_if_due(self, job: Job) -> None:
        is_due = job.name not in self._running and time.monotonic() >= self._backoff_until.get(job.name, 0)
        if is_due and self.is_on:
            self._running[job.name] = asyncio.create_task(self._run(job))

    async def _run(self, job: Job) -> None:
        try:
            await job.run()
        except Exception as error:
            self._record_failure(job, error)
        else:
            if self.problems[job.name]:
                log.info("%s works again.", job.name)
            self.problems[job.name], self._failures[job.name] = None, 0
        finally:
            del self._running[job.name]

    def _record_failure(self, job: Job, error: Exception) -> None:
        name, is_known = job.name, isinstance(error, EvaluatorError)
        message = (
            str(error) if is_known else f"{type(error).__name__}, which is a bug. The log has the details."
        )
        if message != self.problems[name]:
            log.warning("%s fails and will be retried. %s", name, message, exc_info=not is_known)
        self.problems[name] = message
        self._failures[name] = self._failures.get(name, 0) + 1
        retry_after = error.retry_after if isinstance(error, RetryableError) else None
        delay = retry_after or backoff(self._failures[name], longest=self._max_backoff)
        self._backoff_until[name] = time.monotonic() + delay
        if isinstance(error, RetryableError) and job.retry_early and self.is_on:
            scheduled = self._scheduler.get_job(name)
            # One extra second makes sure that the backoff has ended by the monotonic clock too.
            retry_at = datetime.now(UTC) + timedelta(seconds=delay + 1)
            scheduled.modify(next_run_time=min(scheduled.next_run_time, retry_at))
