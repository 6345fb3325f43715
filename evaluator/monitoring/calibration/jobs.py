"""Keeps people's labels coming: the daily sample goes out, and annotations come back."""

from collections.abc import Iterator

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.errors import PermanentError
from evaluator.monitoring.calibration.annotations import LabelMirror, fill_queue
from evaluator.monitoring.calibration.sampling import draw_daily
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.scoring.metrics import METRICS


def jobs(context: Context, client: LangfuseClient | None) -> Iterator[Job]:
    settings = context.settings.calibration
    _check(context, client)

    async def sample() -> None:
        await draw_daily(context)
        if client and settings.queue:
            await fill_queue(context, client, settings.queue)

    if settings.daily_sample:
        yield Job("daily_sample", min(settings.poll_seconds, 60), sample)
    if client and settings.metrics:
        yield Job("pull_labels", settings.poll_seconds, LabelMirror(context, client).pull)


def _check(context: Context, client: LangfuseClient | None) -> None:
    """Each of these slips would leave the user waiting for labels that never come."""
    settings = context.settings.calibration
    known = list(dict.fromkeys([*METRICS, *(metric.name for metric in context.metrics)]))
    for variable, names in (
        ("EVALUATOR_CALIBRATION__METRICS", settings.metrics),
        ("EVALUATOR_CALIBRATION__LABEL_NAMES", list(settings.label_names)),
    ):
        if unknown := [name for name in names if name not in known]:
            raise PermanentError(
                f"Bad setting {variable}: no score is named {unknown[0]}. Choose from {', '.join(known)}."
            )
    if settings.queue and not (client and settings.metrics and settings.daily_sample):
        raise PermanentError(
            "EVALUATOR_CALIBRATION__QUEUE needs Langfuse's keys, a metric to label and a daily sample above 0."
        )
