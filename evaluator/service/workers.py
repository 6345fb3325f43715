"""Everything that runs in the background: the scoring queue, the pipeline's stages and each feature's jobs."""

import asyncio
import logging
from collections import ChainMap
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from functools import partial

from evaluator.connectors.langfuse.jobs import jobs as langfuse_jobs
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.datasets import ground_truth
from evaluator.experiments.jobs import jobs as experiment_jobs
from evaluator.experiments.runs.asking import claim_for_run
from evaluator.monitoring.alerts.jobs import jobs as alert_jobs
from evaluator.monitoring.alerts.queries import suspicion
from evaluator.monitoring.calibration.jobs import jobs as calibration_jobs
from evaluator.monitoring.feedback.jobs import VOTES
from evaluator.monitoring.feedback.jobs import jobs as feedback_jobs
from evaluator.monitoring.history.jobs import jobs as history_jobs
from evaluator.monitoring.topics.jobs import jobs as topic_jobs
from evaluator.pipeline.assemble import assemble
from evaluator.pipeline.context import Context
from evaluator.pipeline.deliver import deliver
from evaluator.pipeline.jobs import Job
from evaluator.pipeline.queue import ScoringQueue
from evaluator.pipeline.sampling.jobs import jobs as sampling_jobs
from evaluator.pipeline.score import Scorer
from evaluator.pool.keeping import jobs as pool_jobs
from evaluator.pool.search import PoolSearch
from evaluator.retention.jobs import jobs as retention_jobs
from evaluator.scoring.judges import Judge
from evaluator.service.heartbeat import Heartbeat
from evaluator.service.runtime import Runtime
from evaluator.service.scheduler import Scheduler
from evaluator.store import Database, replicas, traces

log = logging.getLogger(__name__)

# A leader that stops waits this long for deliveries. The next leader repeats one that was cut short,
# and Slack would show both.
_SENDING_SECONDS = 3


async def claim_workers(db: Database) -> bool:
    """Returns False while another process runs the workers of this SQLite file."""
    is_ours = db.claim_workers()
    if is_ours and not db.is_shared:
        await db.write(replicas.declare_workers_dead)
    return is_ours


def assemble_job(context: Context, replica: str) -> Job:
    return Job("assemble", 0.2, partial(assemble, context, replica, claim_for_run))


class Workers:
    """Every replica assembles and scores traces. Only the leader runs the jobs that must happen in one place.

    The caller must have called `claim_workers`.
    """

    def __init__(self, runtime: Runtime, judge: Judge) -> None:
        self._runtime, self._judge = runtime, judge
        # A replica's own jobs need only the database, so they back off briefly: scoring waits for them.
        self._on_replica, self._on_leader = Scheduler(max_backoff=2), Scheduler()
        self.problems = ChainMap(self._on_replica.problems, self._on_leader.problems)

    @asynccontextmanager
    async def running(self, heartbeat: Heartbeat) -> AsyncIterator[None]:
        context = self._runtime.context
        await self._check_keys()
        await self._judge.load()
        # The settings that deferred traces were waiting on may have been changed.
        await context.db.append(traces.wake_deferred, context.clock())
        scorer = Scorer(
            context, self._judge, partial(ground_truth.match, context), PoolSearch(context).prepare
        )
        queue = ScoringQueue(context, scorer, heartbeat.id, self._judge.concurrency)
        self._on_replica.add(self._replica_jobs(queue, heartbeat))
        self._on_leader.add(self._leader_jobs(queue, heartbeat))
        try:
            await queue.start()
            heartbeat.judge_version, heartbeat.problems = self._judge.version, self.problems
            await heartbeat.beat()
            await self._sync_leadership(heartbeat)
            self._on_replica.start()
            yield
        finally:
            await self._on_replica.stop()
            await asyncio.gather(self._step_down(heartbeat), queue.stop(context.settings.grace_seconds))

    def _replica_jobs(self, queue: ScoringQueue, heartbeat: Heartbeat) -> Iterator[Job]:
        yield assemble_job(self._runtime.context, heartbeat.id)
        yield Job("dispatch", 0.2, queue.dispatch)
        yield Job("recover_jobs", 5, queue.recover_dropped)
        yield Job("lead", 0.2, partial(self._sync_leadership, heartbeat))

    def _leader_jobs(self, queue: ScoringQueue, heartbeat: Heartbeat) -> Iterator[Job]:
        context, langfuse = self._runtime.context, self._runtime.langfuse
        take_over = partial(queue.take_over, lambda: heartbeat.can_detect_deaths)
        yield Job("tidy_queue", 5, queue.tidy)
        yield Job("take_over", min(context.settings.takeover_seconds / 4, 2), take_over)
        yield from history_jobs(context)
        if context.is_service:
            yield from sampling_jobs(context, lambda: heartbeat.workers * self._judge.concurrency, suspicion)
            yield from alert_jobs(context, self.problems, [VOTES])
            yield from retention_jobs(context)
            yield from topic_jobs(context)
            yield from pool_jobs(context)
            yield from calibration_jobs(context, langfuse)
            yield from feedback_jobs(context, langfuse)
            yield from experiment_jobs(context, self._judge, langfuse)
        for sink in context.sinks:
            yield Job(f"deliver_{sink.destination}", 0.5, partial(deliver, context, sink))
        if langfuse:
            yield from langfuse_jobs(context, langfuse)

    async def _sync_leadership(self, heartbeat: Heartbeat) -> None:
        """Starts or pauses the leader's jobs when this replica gains or loses the lease."""
        if heartbeat.is_leader == self._on_leader.is_on:
            return
        if self._runtime.context.db.is_shared:
            log.info("This replica %s.", "leads" if heartbeat.is_leader else "no longer leads")
        if heartbeat.is_leader:
            self._on_leader.start()
        else:
            await self._on_leader.pause(min(heartbeat.lease_margin, _SENDING_SECONDS))
            self._on_leader.problems.update(dict.fromkeys(self._on_leader.problems))

    async def _step_down(self, heartbeat: Heartbeat) -> None:
        await self._on_leader.stop(min(self._runtime.context.settings.grace_seconds, _SENDING_SECONDS))
        heartbeat.judge_version = None
        await heartbeat.beat()

    async def _check_keys(self) -> None:
        """Wrong keys stop the start. A Langfuse that is down or slow does not."""
        if self._runtime.langfuse is None:
            return
        try:
            server = await asyncio.wait_for(self._runtime.langfuse.server(), 10)
        except TimeoutError:
            log.warning("Langfuse does not answer yet.")
        except RetryableError as error:
            if error.status == 401:
                raise PermanentError(str(error)) from None
            log.warning("%s Starting anyway.", error)
        else:
            log.info("Langfuse %s, project %s, %s API.", server.version, server.project_id, server.api)
            if server.shortcoming:
                log.warning("%s", server.shortcoming)
