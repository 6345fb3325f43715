"""The durable queue. DBOS runs one workflow per attempt at a trace; our tables stay the record."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, WorkflowStatus

from evaluator.errors import RetryableError
from evaluator.pipeline import crashes
from evaluator.pipeline.context import Context
from evaluator.pipeline.pacing import gather_seconds
from evaluator.pipeline.score import Attempt, Scorer, still_queued
from evaluator.store import Transaction, backlog, replicas, traces
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

T = TypeVar("T")

_APPLICATION, _SCHEMA = "online-rag-evaluator", "evaluator_queue"
# Never change this: DBOS leaves the jobs of any other version where they are.
_VERSION = "1"
_QUEUE = _WORKFLOW = "score"
_SUSPECTS = "score_suspects"
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]


class ScoringQueue:
    """DBOS is global to a process, so only one engine can run at a time."""

    def __init__(self, context: Context, scorer: Scorer, replica: str, concurrency: int) -> None:
        self._context, self._scorer, self._replica, self._concurrency = context, scorer, replica, concurrency
        self._running: dict[Future[None], Attempt] = {}
        self._seen_idle: set[str] = set()
        self._ended_lately = 0.0
        self._is_waking = self._is_stopping = False

    async def start(self) -> None:
        # From a thread, so that DBOS keeps to an event loop and threads of its own.
        await self._call(partial(self._launch, asyncio.get_running_loop()))

    async def stop(self, grace_seconds: float) -> None:
        """Takes no more jobs, and lets those that are running end. The leader takes back any that do not."""
        self._is_stopping = True
        if self._running and grace_seconds:
            log.info("Waiting up to %g s for %d traces in the judge.", grace_seconds, len(self._running))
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

    async def dispatch(self, workers: int) -> None:
        """Enqueues only a few traces at a time. The rest wait in our table, where fresh traces can go first."""
        context = self._context
        self._ended_lately *= 0.8
        cap = workers * (2 * self._concurrency + 2 * int(self._ended_lately))

        def take(tx: Transaction, most: int) -> list[Trace]:
            now, room = context.clock(), cap - backlog.count_queued(tx, crashes.SUSPECT_AFTER)
            return backlog.ready(tx, now, now - context.settings.backlog.fresh_seconds, min(room, most))

        def hand_over(tx: Transaction) -> None:
            ready = take(tx, 500)
            for trace in ready:
                self._enqueue(tx, trace)
            traces.mark_queued(tx, (trace.trace_id for trace in ready), context.clock())

        if await context.db.read(take, 1):
            await context.db.write(hand_over)
            if not self._is_waking and len(self._running) < self._concurrency:
                self._wake()

    async def tidy(self) -> None:
        """Deletes finished jobs, and takes back any trace that its job left without an outcome."""
        while finished := await self._list(_FINISHED, limit=1000):
            await self._context.db.write(self._requeue, finished, [])
            await self._delete(finished)

    async def recover_dropped(self) -> None:
        """DBOS leaves a job pending for good if it cannot record its start or its end, as on a full disk."""
        ours = await self._list(["PENDING"], replica=self._replica)
        running = set(self._running.copy().values())
        idle = [job for job in ours if _attempt(job) not in running]
        # A job must be seen idle twice, since every job is idle for a moment before and after it runs.
        dropped = [job for job in idle if job.workflow_id in self._seen_idle]
        self._seen_idle = {job.workflow_id for job in idle}
        if dropped:
            await self._context.db.write(self._requeue, dropped, [])
            await self._delete(dropped)

    async def take_over(self, can_detect_deaths: Callable[[], bool]) -> None:
        """Takes back the work of the replicas that have left or died."""
        db, clock, could_detect = self._context.db, self._context.clock, can_detect_deaths()

        def liveness(tx: Transaction) -> dict[str, bool]:
            listed = replicas.liveness(tx)
            # This is checked again, because this process may itself have been paused since the first check.
            is_sure = could_detect and can_detect_deaths()
            return (listed if is_sure else dict.fromkeys(listed, True)) | {self._replica: True}

        # Jobs are read before replicas, so that every job's replica is in the list.
        running = await self._list(["PENDING"])
        is_alive, readers = await db.read(lambda tx: (liveness(tx), backlog.readers(tx)))
        holders = {*is_alive, *readers.values(), *(job.executor_id or "" for job in running)}
        if all(map(is_alive.get, holders)):
            return

        def take_back(tx: Transaction) -> tuple[list[WorkflowStatus], list[str]]:
            if could_detect:
                replicas.excuse_unheard(tx)
            is_alive = liveness(tx)
            left = [job for job in running if not is_alive.get(job.executor_id or "")]
            dead = [replica for replica, lives in is_alive.items() if not lives]
            self._requeue(tx, left, [job for job in left if job.executor_id in dead])
            crashes.release_unread(tx, is_alive, clock())
            replicas.delete_dead(tx, dead)
            return left, dead

        left, dead = await db.write(take_back)
        await self._delete(left)
        for replica in dead:
            held = sum(job.executor_id == replica for job in left)
            log.warning("Replica %s has died. The %d traces in its judge are queued again.", replica, held)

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
        async def run(trace_id: str, attempt: int) -> None:
            job = Attempt(trace_id, attempt)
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

    async def _score(self, job: Attempt) -> None:
        if self._is_stopping:
            return
        # If the database is down, `tidy` will find the trace still queued.
        with suppress(RetryableError):
            await self._scorer.score(job)
        self._ended_lately += 1
        if not self._is_waking:
            self._is_waking = True
            # Waking the queue a little later refills the slots of jobs that end together in one transaction.
            asyncio.get_running_loop().call_later(gather_seconds(self._concurrency), self._wake)

    def _wake(self) -> None:
        self._is_waking = False
        if not self._is_stopping:
            DBOS.wake_queue(_QUEUE)

    def _enqueue(self, tx: Transaction, trace: Trace) -> None:
        attempt = trace.attempt + 1
        self._client.enqueue_in_transaction(
            tx,
            {
                "queue_name": _SUSPECTS if crashes.is_suspect(trace) else _QUEUE,
                "workflow_name": _WORKFLOW,
                "workflow_id": f"{attempt}:{trace.trace_id}",
                "app_version": _VERSION,
            },
            trace.trace_id,
            attempt,
        )

    def _requeue(self, tx: Transaction, over: list[WorkflowStatus], crashed: list[WorkflowStatus]) -> None:
        now = self._context.clock()
        crashes.blame(tx, still_queued(tx, map(_attempt, crashed)).values(), now)
        traces.mark_ready(tx, [job.trace_id for job in still_queued(tx, map(_attempt, over))], now)

    async def _list(
        self, statuses: list[str], limit: int | None = None, replica: str | None = None
    ) -> list[WorkflowStatus]:
        return await self._call(
            lambda: self._client.list_workflows(
                status=statuses, limit=limit, executor_id=replica, load_input=False, load_output=False
            )
        )

    async def _delete(self, jobs: list[WorkflowStatus]) -> None:
        await self._call(lambda: self._client.delete_workflows([job.workflow_id for job in jobs]))

    async def _call(self, work: Callable[[], T]) -> T:
        with self._context.db.explaining_errors():
            return await asyncio.to_thread(work)


def _attempt(workflow: WorkflowStatus) -> Attempt:
    attempt, _, trace_id = workflow.workflow_id.partition(":")
    return Attempt(trace_id, int(attempt))
