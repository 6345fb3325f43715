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
from evaluator.pipeline.score import Job, Scorer, still_queued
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
# Long enough for the slots of jobs that end together to be free, and to be filled in one go.
_WAKE_SECONDS = 0.02


class Engine:
    """DBOS is global to a process, so only one engine can run at a time."""

    def __init__(self, context: Context, scorer: Scorer, replica: str, concurrency: int) -> None:
        self._context, self._scorer, self._replica, self._concurrency = context, scorer, replica, concurrency
        self._running: set[Future[None]] = set()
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
        for job in list(self._running):
            job.cancel()
        await destroying

    async def dispatch(self, workers: int) -> None:
        """Keeps the queue short. The rest stay ours to order, so that fresh traces go first."""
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
            self._wake()

    async def tidy(self) -> None:
        """Deletes finished jobs, and takes back any trace that its job left without an outcome."""
        while finished := await self._list(_FINISHED, limit=1000):
            await self._context.db.write(self._requeue, finished, [])
            await self._delete(finished)

    async def take_over(self) -> None:
        """Takes back the work of the replicas that are gone."""
        db, clock = self._context.db, self._context.clock
        # In this order, since a replica is listed before it takes a job.
        running = await self._list(["PENDING"])
        is_alive, readers = await db.read(lambda tx: (replicas.liveness(tx), backlog.readers(tx)))
        left = [job for job in running if not is_alive.get(job.executor_id or "")]
        dead = [replica for replica, lives in is_alive.items() if not lives]

        def take_back(tx: Transaction) -> None:
            self._requeue(tx, left, [job for job in left if job.executor_id in dead])
            crashes.release_unread(tx, replicas.liveness(tx), clock())
            replicas.bury(tx, dead)

        if left or dead or not is_alive.keys() >= set(readers.values()):
            await db.write(take_back)
            await self._delete(left)
        for replica in dead:
            held = sum(job.executor_id == replica for job in left)
            log.warning("Replica %s has died. The %d traces in its judge are queued again.", replica, held)

    def _launch(self, loop: asyncio.AbstractEventLoop) -> None:
        db, serializer = self._context.db, DBOSPortableJSONSerializer()
        logging.getLogger("dbos").setLevel(logging.WARNING)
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
                "log_level": "WARNING",
            }
        )

        @DBOS.workflow(name=_WORKFLOW)
        async def run(trace_id: str, attempt: int) -> None:
            job = asyncio.run_coroutine_threadsafe(self._score(Job(trace_id, attempt)), loop)
            self._running.add(job)
            try:
                await asyncio.wait([asyncio.wrap_future(job)])
            finally:
                self._running.discard(job)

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

    async def _score(self, job: Job) -> None:
        if self._is_stopping:
            return
        # If the database is away, `tidy` will find the trace still queued.
        with suppress(RetryableError):
            await self._scorer.score(job)
        self._ended_lately += 1
        if not self._is_waking:
            self._is_waking = True
            asyncio.get_running_loop().call_later(_WAKE_SECONDS, self._wake)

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
        crashes.blame(tx, still_queued(tx, map(_job, crashed)).values(), now)
        traces.mark_ready(tx, [job.trace_id for job in still_queued(tx, map(_job, over))], now)

    async def _list(self, statuses: list[str], limit: int | None = None) -> list[WorkflowStatus]:
        return await self._call(
            lambda: self._client.list_workflows(
                status=statuses, limit=limit, load_input=False, load_output=False
            )
        )

    async def _delete(self, jobs: list[WorkflowStatus]) -> None:
        await self._call(lambda: self._client.delete_workflows([job.workflow_id for job in jobs]))

    async def _call(self, work: Callable[[], T]) -> T:
        with self._context.db.explaining_errors():
            return await asyncio.to_thread(work)


def _job(workflow: WorkflowStatus) -> Job:
    attempt, _, trace_id = workflow.workflow_id.partition(":")
    return Job(trace_id, int(attempt))
