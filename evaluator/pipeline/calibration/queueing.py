"""Puts the daily sample into a Langfuse annotation queue, each trace once."""

import logging

from langfuse.api import ScoreConfig

from evaluator.errors import PermanentError, RetryableError
from evaluator.langfuse.annotation_queues import AnnotationQueues
from evaluator.langfuse.client import LangfuseClient
from evaluator.pipeline.context import Context
from evaluator.store import random_sample

log = logging.getLogger(__name__)

# After a longer outage, people would face a pile of old traces.
_OLDEST_DRAW = 3 * 86400
_CLOCK_SKEW = 86400


async def fill_queue(context: Context, client: LangfuseClient, name: str) -> None:
    """Langfuse adds a trace as often as it is asked. So each request is noted first, and checked if in doubt."""
    db, queues = context.db, AnnotationQueues(client.connection)
    if not (waiting := await db.read(random_sample.unqueued, context.clock() - _OLDEST_DRAW)):
        return
    queue_id = await _open_queue(context, client, queues, name)
    doubts = [trace.drawn_at for trace in waiting if trace.is_in_doubt]
    present = await queues.added_since(queue_id, min(doubts) - _CLOCK_SKEW) if doubts else set()
    for trace in waiting:
        if trace.trace_id not in present:
            await db.write(random_sample.mark, trace.trace_id, "sending")
            await queues.add(queue_id, trace.trace_id)
        await db.write(random_sample.mark, trace.trace_id, "queued")


async def _open_queue(context: Context, client: LangfuseClient, queues: AnnotationQueues, name: str) -> str:
    settings = context.settings.calibration
    configs = [config for config in await client.score_configs() if not config.is_archived]
    if queue := await queues.find(name):
        asked = {config.name for config in configs if config.id in queue.score_config_ids}
        for metric in settings.metrics:
            if asked.isdisjoint(names := settings.names_of(metric)):
                log.warning(
                    "The annotation queue %r does not ask for %s. Add that score to it in Langfuse, "
                    "or set EVALUATOR_CALIBRATION__LABEL_NAMES.",
                    *(name, names[0]),
                )
        return queue.id
    config_ids = [await _config_id(context, client, configs, metric) for metric in settings.metrics]
    description = "A daily random sample. Label each trace, in order: skipping some biases the estimate."
    try:
        return (await queues.create(name, description, config_ids)).id
    except RetryableError as error:
        if error.status not in (403, 405):
            raise
        raise PermanentError(
            f"Cannot create the annotation queue {name!r}. {error} "
            "Name an existing queue in EVALUATOR_CALIBRATION__QUEUE."
        ) from None


async def _config_id(
    context: Context, client: LangfuseClient, configs: list[ScoreConfig], metric: str
) -> str:
    name = context.settings.calibration.names_of(metric)[0]
    meaning = next((each.description for each in context.metrics if each.name == metric), "")
    config = next((config for config in configs if config.name == name), None)
    return (config or await client.create_score_config(name, f"Your own verdict, from 0 to 1. {meaning}")).id
