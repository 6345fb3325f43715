"""Refreshes the ground truth, and puts its questions to the live system."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial

from apscheduler.triggers.base import BaseTrigger
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger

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

_DAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat", "sun")
_SHORTHANDS = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


def jobs(context: Context, judge: Judge, langfuse: LangfuseClient | None) -> Iterator[Job]:
    truth, probes = context.settings.ground_truth, context.settings.probes

    async def ask() -> None:
        await ground_truth.ensure_read(context)
        run = await probe(context, judge, langfuse)
        if probes.publish and langfuse:
            await publish(context, langfuse, run)

    if truth.file:
        # A mistake in it stops the start. A later one leaves the last good copy in use.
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
            yield Job("probe", cron_trigger(probes.cron, probes.timezone), ask, retry_early=False)
        except ValueError as error:
            raise PermanentError(f"Bad setting EVALUATOR_PROBES__CRON: {error}.") from None
    # Also without probes, to resolve the alerts that they left behind.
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


def cron_trigger(line: str, timezone: str) -> BaseTrigger:
    """Raises ValueError for a line that is wrong or never comes due."""
    fields = _SHORTHANDS.get(line.strip(), line).lower().split()
    if len(fields) != 5:
        raise ValueError("it needs five fields: minute, hour, day, month and weekday")
    minute, hour, day, month, weekday = fields
    days = [{"day": day}, {"day_of_week": _weekdays(weekday)}]
    if day.startswith("*") or weekday.startswith("*"):
        days = [days[0] | days[1]]
    trigger = OrTrigger(
        [CronTrigger(minute=minute, hour=hour, month=month, timezone=timezone, **each) for each in days]
    )
    if trigger.get_next_fire_time(None, datetime.now(UTC)) is None:
        raise ValueError("there is no such day")
    return trigger


def _weekdays(field: str) -> str:
    names: list[str] = []
    for part in re.sub("|".join(_DAYS), lambda day: str(_DAYS.index(day[0])), field).split(","):
        if not (found := re.fullmatch(r"([0-7])(?:-([0-7]))?(?:/([1-7]))?", part.replace("*", "0-6"))):
            raise ValueError(f"{part!r} is not a weekday or a range of them")
        first = int(found[1])
        last = (int(found[2]) or 7 * bool(first)) if found[2] else first
        if last < first:
            raise ValueError(f"the weekdays {part!r} run backwards")
        names += _DAYS[first : last + 1 : int(found[3] or 1)]
    return ",".join(names)
