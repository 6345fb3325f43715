"""Everything that runs in the background: the queue, and the pipeline's stages on their intervals."""

import asyncio
import logging
from collections import ChainMap
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.polling import fetch, look_up, look_up_seconds, scan_new, sweep_late
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments import jobs as probe_jobs
from evaluator.monitoring.alerts.channels.alertmanager import RENEW_SECONDS
from evaluator.monitoring.alerts.jobs import Watch
from evaluator.monitoring.calibration import jobs as calibration_jobs
from evaluator.pipeline.assemble import assemble
from evaluator.pipeline.deliver import deliver
from evaluator.pipeline.overload import shed
from evaluator.pipeline.queue import ScoringQueue
from evaluator.pipeline.score import Scorer
from evaluator.retention.prune import prune
from evaluator.scoring.judges import Judge
from evaluator.service.heartbeat import Heartbeat
from evaluator.service.runtime import Runtime
from evaluator.service.scheduler import Scheduler
from evaluator.store import Database, replicas, traces

log = logging.getLogger(__name__)

# A message that is cut short is sent again by the next leader, and Slack would show both.
_SENDING_SECONDS = 3


async def claim_workers(db: Database) -> bool:
    """False while another process runs the workers of this SQLite file."""
    is_ours = db.claim_workers()
    if is_ours and not db.is_shared:
        await db.write(replicas.declare_workers_dead)
    return is_ours


class Workers:
    """Every replica reads and scores traces. What must happen in one place is left to the one that leads.

    The caller must have called `claim_workers`.
    """

    def __init__(self, runtime: Runtime, judge: Judge, *, follow_langfuse: bool) -> None:
        self._runtime, self._judge, self._follow = runtime, judge, follow_langfuse
        # The shared jobs need only the database, and nothing is scored until they have found it again.
        self._shared, self._led = Scheduler(longest_rest=2), Scheduler()
        self.problems = ChainMap(self._shared.problems, self._led.problems)

    @asynccontextmanager
    async def running(self, presence: Heartbeat) -> AsyncIterator[None]:
        context = self._runtime.context
        await self._check_keys()
        await self._judge.load()
        # The settings that traces were waiting on may have been changed.
        await context.db.write(traces.wake_deferred, context.clock())
        engine = ScoringQueue(context, Scorer(context, self._judge), presence.id, self._judge.concurrency)
        self._schedule_shared(engine, presence)
        self._schedule_led(engine, presence)
        try:
            await engine.start()
            presence.judge_version, presence.problems = self._judge.version, self.problems
            await presence.beat()
            await self._follow_the_lead(presence)
            self._shared.start()
            yield
        finally:
            await self._shared.stop()
            await asyncio.gather(self._step_down(presence), engine.stop(context.settings.grace_seconds))

    async def _step_down(self, presence: Heartbeat) -> None:
        await self._led.stop(min(self._runtime.context.settings.grace_seconds, _SENDING_SECONDS))
        presence.judge_version = None
        await presence.beat()

    async def _follow_the_lead(self, presence: Heartbeat) -> None:
        if presence.leads == self._led.is_on:
            return
        if self._runtime.context.db.is_shared:
            log.info("This replica %s.", "leads" if presence.leads else "no longer leads")
        if presence.leads:
            self._led.start()
        else:
            await self._led.pause(min(presence.seconds_to_wind_up, _SENDING_SECONDS))
            self._led.problems.update(dict.fromkeys(self._led.problems))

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

    def _schedule_shared(self, engine: ScoringQueue, presence: Heartbeat) -> None:
        every = self._shared.every
        every(0.2, "assemble", partial(assemble, self._runtime.context, presence.id))
        every(0.2, "dispatch", lambda: engine.dispatch(presence.workers))
        every(5, "recover_jobs", engine.recover_dropped)
        every(0.2, "lead", partial(self._follow_the_lead, presence))

    def _schedule_led(self, engine: ScoringQueue, presence: Heartbeat) -> None:
        context, every = self._runtime.context, self._led.every
        take_over = partial(engine.take_over, lambda: presence.knows_who_is_dead)
        every(5, "tidy_queue", engine.tidy)
        every(min(context.settings.takeover_seconds / 4, 2), "take_over", take_over)
        if context.is_service:
            self._schedule_alerts()
            every(5, "shed", partial(shed, context))
            every(context.settings.retention.every_seconds, "prune", partial(prune, context))
            calibration_jobs.schedule(self._runtime, self._led)
            probe_jobs.schedule(self._runtime, self._judge, self._led)
        for sink in context.sinks:
            every(0.5, f"deliver_{sink.destination}", partial(deliver, context, sink))
        if self._runtime.langfuse:
            self._schedule_langfuse(self._runtime.langfuse)

    def _schedule_alerts(self) -> None:
        context, every = self._runtime.context, self._led.every
        watch, alerts = Watch(context, self.problems), context.settings.alerts
        limits = (
            alerts.no_traces_seconds,
            alerts.no_data_seconds,
            alerts.backlog_seconds,
            alerts.write_back_seconds,
            alerts.repeat_seconds,
        )
        every(0.5, "watch_scores", watch.scores)
        every(min([5, *(max(limit / 4, 0.1) for limit in limits if limit)]), "watch_health", watch.health)
        if alerts.alertmanager_url:
            every(RENEW_SECONDS, "renew_alerts", watch.renew)

    def _schedule_langfuse(self, client: LangfuseClient) -> None:
        context, every = self._runtime.context, self._led.every
        settings = context.settings.langfuse

        async def poll() -> None:
            try:
                if self._follow:
                    await scan_new(context, client)
            except PermanentError:
                # Traces that are already known can still be read.
                await fetch(context, client)
                raise
            await fetch(context, client)

        every(settings.poll_seconds, "poll_langfuse", poll)
        every(look_up_seconds(settings), "look_up_traces", partial(look_up, context, client))
        if self._follow:
            every(settings.sweep_seconds, "sweep_langfuse", partial(sweep_late, context, client))
