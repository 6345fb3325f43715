"""The background jobs that draw the daily sample and read labels from Langfuse."""

from collections.abc import Iterator
from functools import partial

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.errors import PermanentError
from evaluator.monitoring.calibration.annotations import LabelMirror, fill_queue
from evaluator.monitoring.calibration.label import labellable_metrics
from evaluator.monitoring.calibration.sampling import draw_daily
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job


def jobs(context: Context, client: LangfuseClient | None) -> Iterator[Job]:
    settings = context.settings.calibration
    _check_settings(context, client)

    async def sample(client: LangfuseClient, queue: str) -> None:
        await draw_daily(context)
        await fill_queue(context, client, queue)

    if client and settings.queue:
        yield Job("daily_sample", min(settings.poll_seconds, 60), partial(sample, client, settings.queue))
    if client and settings.metrics:
        yield Job("pull_labels", settings.poll_seconds, LabelMirror(context, client).pull)


def _check_settings(context: Context, client: LangfuseClient | None) -> None:
    """Each of these mistakes in the settings would leave the user waiting for labels that never come."""
    settings = context.settings.calibration
    known = labellable_metrics(context.metrics)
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
