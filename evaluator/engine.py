"""The durable queue. DBOS runs one workflow per attempt at a trace; our tables stay the record."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer

from evaluator.model import Skip
from evaluator.pipeline import score
from evaluator.pipeline.context import Context
from evaluator.store import Transaction, traces

_APPLICATION = "online-rag-evaluator"
# Never change these: DBOS leaves the jobs of any other version or executor where they are.
_VERSION, _EXECUTOR = "1", "local"
_QUEUE = _WORKFLOW = "score"
_MOST_CRASHES = 8
_GIVEN_UP = "MAX_RECOVERY_ATTEMPTS_EXCEEDED"
_FINISHED = ["SUCCESS", "ERROR", "CANCELLED", _GIVEN_UP]

_CRASHED = Skip(
    "crashed",
    f"The process died {_MOST_CRASHES} times while judging this trace. Check its size and the memory limit.",
)


class Engine:
    """DBOS is global to a process, so only one engine can run at a time."""

    def __init__(
        self, context: Context, job: Callable[[str, int], Coroutine[Any, Any, None]], concurrency: int
    ) -> None:
        self._context, self._job, self._concurrency = context, job, concurrency
        self._client: DBOSClient | None = None

    async def start(self) -> None:
        """Also resumes the jobs that were running when the last process died."""
        # From a thread, so that DBOS keeps to an event loop and threads of its own.
        await asyncio.to_thread(self._launch, asyncio.get_running_loop())

    async def stop(self) -> None:
        self._client = None
        await asyncio.to_thread(DBOS.destroy, destroy_registry=True)

    async def dispatch(self) -> None:
        if await score.dispatch(self._context, self._enqueue, cap=max(64, 4 * self._concurrency)):
            DBOS.wake_queue(_QUEUE)

    async def tidy(self) -> None:
        """Deletes finished jobs, and takes back any trace that its job left without an outcome."""
        while finished := await asyncio.to_thread(
            DBOS.list_workflows, status=_FINISHED, limit=500, load_input=False, load_output=False
        ):
            await self._context.db.write(self._take_back, {job.workflow_id: job.status for job in finished})
            await asyncio.to_thread(DBOS.delete_workflows, [job.workflow_id for job in finished])

    def _launch(self, loop: asyncio.AbstractEventLoop) -> None:
        database, serializer = self._context.db.engine, DBOSPortableJSONSerializer()
        logging.getLogger("dbos").setLevel(logging.WARNING)
        DBOS(
            config={
                "name": _APPLICATION,
                "system_database_url": f"sqlite:///{self._context.db.path}",
                "system_database_engine": database,
                "application_version": _VERSION,
                "executor_id": _EXECUTOR,
                "serializer": serializer,
                "max_executor_threads": 8,
                "enable_otlp": False,
                "log_level": "WARNING",
            }
        )

        @DBOS.workflow(name=_WORKFLOW, max_recovery_attempts=_MOST_CRASHES)
        async def run(trace_id: str, attempt: int) -> None:
            try:
                await asyncio.wrap_future(
                    asyncio.run_coroutine_threadsafe(self._job(trace_id, attempt), loop)
                )
            finally:
                # The slot is free a moment after this returns.
                loop.call_soon_threadsafe(loop.call_later, 0.02, self._wake)

        DBOS.launch()
        DBOS.register_queue(
            _QUEUE,
            worker_concurrency=self._concurrency,
            polling_interval_sec=0.5,
            on_conflict="always_update",
        )
        self._client = DBOSClient(
            system_database_engine=database, serializer=serializer, application_name=_APPLICATION
        )

    def _wake(self) -> None:
        if self._client:
            DBOS.wake_queue(_QUEUE)

    def _enqueue(self, tx: Transaction, trace_id: str, attempt: int) -> None:
        assert self._client is not None
        self._client.enqueue_in_transaction(
            tx,
            {
                "queue_name": _QUEUE,
                "workflow_name": _WORKFLOW,
                "workflow_id": f"{attempt}:{trace_id}",
                "app_version": _VERSION,
            },
            trace_id,
            attempt,
        )

    def _take_back(self, tx: Transaction, statuses: dict[str, str]) -> None:
        now = self._context.clock()
        for trace in traces.due(tx, "queued", float("inf"), limit=100_000):
            status = statuses.get(f"{trace.attempt}:{trace.trace_id}")
            if status == _GIVEN_UP:
                score.fail(tx, trace.trace_id, trace.attempt, _CRASHED, now)
            elif status is not None:
                score.requeue(tx, trace.trace_id, trace.attempt, now)
