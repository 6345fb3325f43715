"""Refreshes the ground truth, and puts its questions to the live system."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

from apscheduler.triggers.base import BaseTrigger
from croniter import croniter

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.errors import PermanentError
from evaluator.experiments.datasets import ground_truth
from evaluator.experiments.datasets.item_files import read_items
from evaluator.experiments.runs.probes import ProbeWatch, probe
from evaluator.experiments.runs.publishing import publish
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics import METRICS


def jobs(context: Context, judge: Judge, langfuse: LangfuseClient | None) -> Iterator[Job]:
    truth, probes = context.settings.ground_truth, context.settings.probes

    async def ask() -> None:
        await ground_truth.ensure_read(context)
        run = await probe(context, judge, langfuse)
        if probes.publish and langfuse:
            await publish(context, langfuse, run)

    if truth.file:
        # A bad file stops the service from starting. Once it runs, the last good copy stays in use.
        read_items(truth.file)
    if truth.dataset and not langfuse:
        raise PermanentError(
            "EVALUATOR_GROUND_TRUTH__DATASET needs Langfuse. Set its keys and LANGFUSE_BASE_URL."
        )
    if truth.source:
        yield Job("refresh_ground_truth", truth.refresh_seconds, partial(ground_truth.refresh, context))
    if probes.enabled:
        _check(context)
    if probes.interval_seconds:
        yield Job("probe", probes.interval_seconds, ask, retry_early=False)
    if probes.cron:
        try:
            yield Job("probe", CronSchedule(probes.cron, probes.timezone), ask, retry_early=False)
        except ValueError as error:
            raise PermanentError(f"Bad setting EVALUATOR_PROBES__CRON: {str(error).rstrip('.')}.") from None
    # This job also runs while probes are off, to resolve the alerts that they left behind.
    yield Job("watch_probes", 1 if probes.enabled else 3600, ProbeWatch(context, judge).look)


def _check(context: Context) -> None:
    settings = context.settings
    if not settings.target.url:
        raise PermanentError("Probes need a system to ask. Set EVALUATOR_TARGET__URL.")
    if not settings.ground_truth.source:
        raise PermanentError(
            "Probes need questions. Set EVALUATOR_GROUND_TRUTH__FILE, or a Langfuse dataset."
        )
    computed = [metric.name for metric in context.metrics]
    unknown = [name for name in settings.probes.metrics if name not in (*METRICS, *computed)]
    if unknown or not set(settings.probes.metrics) & set(computed):
        cause = f"no score is named {unknown[0]}" if unknown else "none of them is computed"
        raise PermanentError(
            f"Bad setting EVALUATOR_PROBES__METRICS: {cause}. Choose from {', '.join(computed)}."
        )


class CronSchedule(BaseTrigger):  # type: ignore[misc]
    """A crontab line as a trigger. APScheduler's own reads it differently: its weekday 0 is Monday."""

    def __init__(self, line: str, timezone: str) -> None:
        """Raises ValueError for a line that is wrong or never comes due."""
        self._line, self._zone = line.strip(), ZoneInfo(timezone)
        # croniter would read a sixth field as seconds, which other schedulers put first.
        if not self._line.startswith("@") and len(line.split()) != 5:
            raise ValueError("it needs five fields: minute, hour, day, month and weekday")
        self.get_next_fire_time(None, datetime.now(UTC))

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        start = (previous_fire_time or now).astimezone(self._zone)
        # As in cron, both the day and the weekday must fit if one of them starts with `*`.
        return croniter(self._line, start, implement_cron_bug=True).get_next(datetime)
