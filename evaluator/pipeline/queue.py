"""The durable queue. DBOS orders the jobs and shares them out among the replicas. A job scores a few traces."""

import asyncio
import logging
import math
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Collection
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer

from evaluator.errors import RetryableError
from evaluator.pipeline import crashes
from evaluator.pipeline.context import Context
from evaluator.pipeline.pacing import gather_seconds
from evaluator.pipeline.score import Scorer
from evaluator.store import Transaction, backlog, replicas
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

T = TypeVar("T")

_APPLICATION, _SCHEMA = "online-rag-evaluator", "evaluator_queue"
# Never change this: DBOS leaves the jobs of any other version where they are.
_VERSION = "1"
_QUEUE = _WORKFLOW = "score"
_SUSPECTS = "score_suspects"
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]

# DBOS runs the lowest priority first, and equal ones in the order of their arrival.
_URGENT, _LIVE, _DEFERRED, _BACKFILLED = 1, 2**31 - 3, 2**31 - 2, 2**31 - 1
# A job costs a few milliseconds, which only matters beside a quick judge. Larger jobs would make urgent ones wait.
_JOB_SECONDS, _LARGEST_JOB = 1, 25
_AT_ONCE = 500
# After the first jobs, the others wait this long at most for the judge's speed to be known.
_TIMING_SECONDS = 5


class ScoringQueue:
    """DBOS is global to a process, so only one queue can run at a time."""

    def __init__(self, context: Context, scorer: Scorer, replica: str, concurrency: int) -> None:
        self._context, self._scorer, self._replica, self._concurrency = context, scorer, replica, concurrency
        self._running: dict[Future[None], str] = {}
        self._seen_idle: set[str] = set()
        self._swept, self._timed_by = 0, math.inf
        self._is_waking = self._is_stopping = False

    async def start(self) -> None:
        # From a thread, so that DBOS keeps to an event loop and threads of its own.
        await self._call(partial(self._launch, asyncio.get_running_loop()))

    async def stop(self, grace_seconds: float) -> None:
        """Takes no more jobs, and lets those that are running end. The leader takes back any that do not."""
        self._is_stopping = True
        if self._running and grace_seconds:
            log.info("Waiting up to %g s for the traces in the judge.", grace_seconds)
        destroying = asyncio.create_task(
            asyncio.to_thread(
                DBOS.destroy,
                destroy_registry=True,
                # DBOS counts in whole seconds, and needs one of them to see that nothing is running.
                workflow_completion_timeout_sec=int(grace_seconds) + 2 if self._running else 0,
            )
        )
        await asyncio.wait([destroying], timeout=grace_seconds)
        for scoring in self._running.copy():
            scoring.cancel()
        await destroying

    async def dispatch(self) -> None:
        """Gives a job to every trace that is due and has none."""
        context, limit = self._context, _AT_ONCE
        if self._scorer.seconds_per_trace == math.inf and time.monotonic() < self._timed_by:
            if len(self._running) >= self._concurrency:
                return
            limit = self._concurrency
        size = max(1, min(int(_JOB_SECONDS / self._scorer.seconds_per_trace), _LARGEST_JOB))

        def enqueue_due(tx: Transaction) -> int:
            due = backlog.lock_without_job(tx, now := context.clock(), limit)
            live, groups = self._live_priority(tx, now), defaultdict(list)
            for trace in due:
                groups[_SUSPECTS if crashes.is_suspect(trace) else _QUEUE, _priority(trace, live)].append(
                    trace.trace_id
                )
            jobs: dict[str, str] = {}
            for (queue, priority), ids in groups.items():
                step = 1 if queue == _SUSPECTS else size
                for start in range(0, len(ids), step):
                    jobs |= dict.fromkeys(ids[start : start + step], self._enqueue(tx, queue, priority))
            backlog.set_jobs(tx, jobs)
            return len(due)

        has_more = await context.db.read(backlog.any_without_job, context.clock())
        while has_more:
            has_more = await context.db.append(enqueue_due) == _AT_ONCE
            self._timed_by = min(self._timed_by, time.monotonic() + _TIMING_SECONDS)
            if not self._is_waking and len(self._running) < self._concurrency:
                self._wake()

    async def tidy(self) -> None:
        """Deletes the jobs that have finished, and those whose traces were all left out while they waited."""
        while finished := await self._list(status=_FINISHED, limit=_AT_ONCE):
            if await self._discard(finished) < _AT_ONCE:
                break
        long_ago = datetime.fromtimestamp(time.time() - self._context.settings.backlog.fresh_seconds, UTC)
        waiting = await self._list(
            status="ENQUEUED", end_time=long_ago.isoformat(), offset=self._swept, limit=4 * _AT_ONCE
        )
        needed = await self._context.db.read(backlog.jobs_in_use, waiting) if waiting else set()
        await self._delete(waiting.keys() - needed)
        self._swept = self._swept + len(needed) if waiting else 0

    async def recover_dropped(self) -> None:
        """DBOS leaves a job pending for good if it cannot record its start or its end, as on a full disk."""
        ours = await self._list(status="PENDING", executor_id=self._replica)
        idle = ours.keys() - self._running.copy().values()
        # A job must be seen idle twice, since every job is idle for a moment before and after it runs.
        dropped, self._seen_idle = idle & self._seen_idle, idle
        if dropped:
            await self._discard(dropped)

    async def take_over(self, can_detect_deaths: Callable[[], bool]) -> None:
        """Takes back the work of the replicas that have left or died."""
        db, clock, could_detect = self._context.db, self._context.clock, can_detect_deaths()

        def liveness(tx: Transaction) -> dict[str, bool]:
            listed = replicas.liveness(tx)
            # This is checked again, because this process may itself have been paused since the first check.
            is_sure = could_detect and can_detect_deaths()
            return (listed if is_sure else dict.fromkeys(listed, True)) | {self._replica: True}

        # Jobs are read before replicas, so that every job's replica is in the list.
        running = await self._list(status="PENDING")
        is_alive, readers = await db.read(lambda tx: (liveness(tx), backlog.readers(tx)))
        holders = {*is_alive, *readers.values(), *running.values()}
        if all(map(is_alive.get, holders)):
            return

        def take_back(tx: Transaction) -> tuple[set[str], list[str]]:
            if could_detect:
                replicas.excuse_unheard(tx)
            is_alive = liveness(tx)
            left = [job for job, replica in running.items() if not is_alive.get(replica)]
            dead = [replica for replica, lives in is_alive.items() if not lives]
            crashes.blame(
                tx, backlog.lock_in_judge(tx, [job for job in left if running[job] in dead]), clock()
            )
            released = backlog.release(tx, left)
            crashes.release_unread(tx, is_alive, clock())
            replicas.delete_dead(tx, dead)
            return released, dead

        released, dead = await db.append(take_back)
        await self._delete(released)
        for replica in dead:
            log.warning("Replica %s has died. The traces in its judge are queued again.", replica)

    def _launch(self, loop: asyncio.AbstractEventLoop) -> None:
        db, serializer = self._context.db, DBOSPortableJSONSerializer()
        # During a database outage every DBOS thread would warn on every try. Our own jobs report it once.
        logging.getLogger("dbos").setLevel(logging.ERROR)
        DBOS(
            config={
                "name": _APPLICATION,
                # It only tells DBOS which kind of database the engine is for.
                "system_database_url": "postgresql://-@-/-" if db.is_shared else f"sqlite:///{db.location}",
                "system_database_engine": db.engine,
                "dbos_system_schema": _SCHEMA,
                "use_listen_notify": False,
                "application_version": _VERSION,
                "executor_id": self._replica,
                "serializer": serializer,
                "max_executor_threads": 4,
                "enable_otlp": False,
                "log_level": "ERROR",
            }
        )

        @DBOS.workflow(name=_WORKFLOW)
        async def run(*_: object) -> None:
            job = str(DBOS.workflow_id)
            scoring = asyncio.run_coroutine_threadsafe(self._score(job), loop)
            self._running[scoring] = job
            try:
                await asyncio.wait([asyncio.wrap_future(scoring)])
            finally:
                del self._running[scoring]

        DBOS.launch()
        for queue, concurrency, seconds in ((_QUEUE, self._concurrency, 0.5), (_SUSPECTS, 1, 1)):
            DBOS.register_queue(
                queue,
                worker_concurrency=concurrency,
                polling_interval_sec=seconds,
                on_conflict="always_update",
            )
        self._client = DBOSClient(
            system_database_engine=db.engine,
            dbos_system_schema=_SCHEMA,
            serializer=serializer,
            application_name=_APPLICATION,
            retry_connection_errors=False,
        )

    async def _score(self, job: str) -> None:
        if self._is_stopping:
            return
        # If the database is down, the job's traces get a new job once this one is discarded.
        with suppress(RetryableError):
            await self._scorer.run(job)
        if not self._is_waking:
            self._is_waking = True
            # Waking the queue a little later refills the slots of jobs that end together in one transaction.
            asyncio.get_running_loop().call_later(gather_seconds(self._concurrency), self._wake)

    def _wake(self) -> None:
        self._is_waking = False
        if not self._is_stopping:
            DBOS.wake_queue(_QUEUE)

    def _live_priority(self, tx: Transaction, now: float) -> int:
        """While the judge is behind, each period's traces overtake the earlier ones, so that alerts stay current."""
        period = self._context.settings.backlog.fresh_seconds
        return _LIVE - int(now / max(period, 2)) if backlog.any_waiting_since(tx, now - period) else _LIVE

    def _enqueue(self, tx: Transaction, queue: str, priority: int) -> str:
        job = uuid.uuid4().hex
        self._client.enqueue_in_transaction(
            tx,
            {
                "queue_name": queue,
                "workflow_name": _WORKFLOW,
                "workflow_id": job,
                "priority": priority,
                "app_version": _VERSION,
            },
        )
        return job

    async def _list(self, **filters: Any) -> dict[str, str]:
        """Gives each job's replica by the job's id."""
        found = await self._call(
            lambda: self._client.list_workflows(**filters, load_input=False, load_output=False)
        )
        return {job.workflow_id: job.executor_id or "" for job in found}

    async def _discard(self, jobs: Collection[str]) -> int:
        await self._delete(released := await self._context.db.append(backlog.release, jobs))
        return len(released)

    async def _delete(self, jobs: Collection[str]) -> None:
        if jobs:
            await self._call(lambda: self._client.delete_workflows(list(jobs)))

    async def _call(self, work: Callable[[], T]) -> T:
        with self._context.db.explaining_errors():
            return await asyncio.to_thread(work)


def _priority(trace: Trace, live: int) -> int:
    return (
        _URGENT if trace.urgent else _BACKFILLED if trace.backfilled else _DEFERRED if trace.reason else live
    )
