"""Feeds new scores and the service's health to the alert rules."""

import time
from collections.abc import Iterator, Mapping

from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.cache import DetectorCache
from evaluator.monitoring.alerts.channels import channel_urls
from evaluator.monitoring.alerts.health import read_health
from evaluator.monitoring.alerts.manager import AlertManager, with_manager
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.store import Transaction

_SCORES_AT_ONCE = 2000
_LONGEST_REST = 3


def jobs(context: Context, problems: Mapping[str, str | None]) -> Iterator[Job]:
    """`problems` gives the latest error of every job by its name."""
    watch, settings = Watch(context, problems), context.settings.alerts
    limits = (
        settings.no_traces_seconds,
        settings.no_data_seconds,
        settings.backlog_seconds,
        settings.write_back_seconds,
        settings.repeat_seconds,
    )
    yield Job("watch_scores", 0.5, watch.scores)
    yield Job("watch_health", min([5, *(max(limit / 4, 0.1) for limit in limits if limit)]), watch.health)
    if intervals := [kind.renew_seconds for kind in channel_urls(settings) if kind.renew_seconds]:
        yield Job("renew_alerts", min(intervals), watch.renew)


class Watch:
    def __init__(self, context: Context, problems: Mapping[str, str | None]) -> None:
        self._context, self._problems = context, problems
        self._memory = DetectorCache(context.settings.alerts)
        self._running_since = context.clock()
        self._rests_until = 0.0

    async def scores(self) -> None:
        began = time.monotonic()
        if began < self._rests_until or not await self._context.db.read(queries.has_unwatched):
            return
        while await with_manager(self._context, self._observe) >= _SCORES_AT_ONCE:
            pass
        # Saving the series costs more than feeding them, so scores gather the longer the more there is to save.
        self._rests_until = began + min(50 * (time.monotonic() - began), _LONGEST_REST)

    async def health(self) -> None:
        context = self._context
        readings = await context.db.read(read_health, context, self._running_since, dict(self._problems))

        def commit(tx: Transaction, book: AlertManager) -> None:
            with self._memory.watcher(tx) as watcher:
                for subject, reading in [*readings, *watcher.tidy(context.clock())]:
                    book.note(subject, reading)
            book.remind()

        await with_manager(context, commit)

    async def renew(self) -> None:
        await with_manager(self._context, lambda _, book: book.renew())

    def _observe(self, tx: Transaction, book: AlertManager) -> int:
        """Gives the number of scores."""
        taken = queries.take_unwatched(tx, _SCORES_AT_ONCE)
        with self._memory.watcher(tx, observing=True) as watcher:
            # Trace by trace, so that the outcome does not depend on how they fall into ticks.
            for observation in taken:
                for event in watcher.observe(observation, self._context.clock()):
                    book.note(*event)
            for series in watcher.changed.values():
                if series and series.state.firing:
                    book.note(*watcher.read(series))
        return sum(len(observation.scores) for observation in taken)
