"""Keeps people's labels coming: the daily sample goes out, and annotations come back."""

from evaluator.errors import PermanentError
from evaluator.monitoring.calibration.annotations import LabelMirror, fill_queue
from evaluator.monitoring.calibration.sampling import draw_daily
from evaluator.scoring.metrics import METRICS
from evaluator.service.runtime import Runtime
from evaluator.service.scheduler import Scheduler


def schedule(runtime: Runtime, ticks: Scheduler) -> None:
    context, client = runtime.context, runtime.langfuse
    settings = context.settings.calibration
    _check(runtime)

    async def sample() -> None:
        await draw_daily(context)
        if client and settings.queue:
            await fill_queue(context, client, settings.queue)

    if settings.daily_sample:
        ticks.every(min(settings.poll_seconds, 60), "daily_sample", sample)
    if client and settings.metrics:
        ticks.every(settings.poll_seconds, "pull_labels", LabelMirror(context, client).pull)


def _check(runtime: Runtime) -> None:
    """Each of these slips would leave the user waiting for labels that never come."""
    settings = runtime.context.settings.calibration
    known = list(dict.fromkeys([*METRICS, *(metric.name for metric in runtime.context.metrics)]))
    for variable, names in (
        ("EVALUATOR_CALIBRATION__METRICS", settings.metrics),
        ("EVALUATOR_CALIBRATION__LABEL_NAMES", list(settings.label_names)),
    ):
        if unknown := [name for name in names if name not in known]:
            raise PermanentError(
                f"Bad setting {variable}: no score is named {unknown[0]}. Choose from {', '.join(known)}."
            )
    if settings.queue and not (runtime.langfuse and settings.metrics and settings.daily_sample):
        raise PermanentError(
            "EVALUATOR_CALIBRATION__QUEUE needs Langfuse's keys, a metric to label and a daily sample above 0."
        )
