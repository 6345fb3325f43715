"""The background jobs that check new scores and the service's health against the alert rules."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from evaluator.monitoring.alerts import health, queries
from evaluator.monitoring.alerts.cache import DetectorCache
from evaluator.monitoring.alerts.channels import channel_urls
from evaluator.monitoring.alerts.incidents.tracker import IncidentTracker
from evaluator.monitoring.alerts.manager import AlertManager, with_manager
from evaluator.monitoring.alerts.observation import Observation
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.store import Transaction

_SCORES_AT_ONCE = 2000
_MAX_PAUSE_SECONDS = 3


class ScoreSource(NamedTuple):
    """Gives the rules scores. `take` returns about so many at most, and marks them as seen."""

    has_new: Callable[[Transaction], bool]
    take: Callable[[Transaction, int], list[Observation]]


def jobs(
    context: Context, problems: Mapping[str, str | None], more: Sequence[ScoreSource] = ()
) -> Iterator[Job]:
    """`problems` gives the latest error of every job by its name, and `more` the scores that no judge gave."""
    monitor, settings = AlertMonitor(context, problems, more), context.settings.alerts
    limits = (
        settings.no_traces_seconds,
        settings.no_data_seconds,
        settings.backlog_seconds,
        settings.write_back_seconds,
        settings.repeat_seconds,
    )
    yield Job("watch_scores", 0.5, monitor.check_scores)
    yield Job(
        "watch_health", min([5, *(max(limit / 4, 0.1) for limit in limits if limit)]), monitor.check_health
    )
    if intervals := [kind.renew_seconds for kind in channel_urls(settings) if kind.renew_seconds]:
        yield Job("renew_alerts", min(intervals), monitor.renew)


class AlertMonitor:
    def __init__(
        self, context: Context, problems: Mapping[str, str | None], more: Sequence[ScoreSource] = ()
    ) -> None:
        self._context, self._problems = context, problems
        judged = ScoreSource(
            queries.has_unwatched, lambda tx, most: queries.take_unwatched(tx, most, context.clock())
        )
        self._sources = [judged, *more]
        self._endings = health.LatestEndings()
        self._cache = DetectorCache(context.settings.alerts)
        self._running_since = context.clock()
        self._paused_until = 0.0

    async def check_scores(self) -> None:
        began = time.monotonic()
        if began < self._paused_until or not await self._context.db.read(self._has_new):
            return
        while await with_manager(self._context, self._observe) >= _SCORES_AT_ONCE:
            pass
        # Saving the series costs more than updating them. Pausing in proportion lets scores arrive in batches.
        self._paused_until = began + min(50 * (time.monotonic() - began), _MAX_PAUSE_SECONDS)

    async def check_health(self) -> None:
        context = self._context
        results = await context.db.read(
            health.check_health, context, self._running_since, dict(self._problems), self._endings
        )

        def commit(tx: Transaction, manager: AlertManager) -> None:
            with self._cache.engine(tx) as engine:
                for subject, result in [*results, *engine.close_stale(context.clock())]:
                    manager.record(subject, result)
                manager.notify_due()
                IncidentTracker(tx, manager, engine).run()

        await with_manager(context, commit)

    async def renew(self) -> None:
        await with_manager(self._context, lambda _, manager: manager.renew())

    def _has_new(self, tx: Transaction) -> bool:
        return any(source.has_new(tx) for source in self._sources)

    def _observe(self, tx: Transaction, manager: AlertManager) -> int:
        """Passes a batch of new scores to the rules, and returns its size."""
        if not (taken := [each for source in self._sources for each in source.take(tx, _SCORES_AT_ONCE)]):
            return 0
        with self._cache.engine(tx, observing=True) as engine:
            # Traces are checked one by one, so that the outcome does not depend on how they are batched.
            for observation in taken:
                for event in engine.observe(observation, self._context.clock()):
                    manager.record(*event)
            # Alerts that keep firing get their current figures.
            for series in engine.changed.values():
                if series and series.state.firing:
                    manager.record(*engine.describe(series))
            IncidentTracker(tx, manager, engine).run()
        return sum(len(observation.scores) for observation in taken)
