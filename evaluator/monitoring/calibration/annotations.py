"""Labelling in Langfuse: reads people's annotations as labels, and fills the annotation queue with the sample."""

import logging
from collections import Counter
from collections.abc import Sequence

from langfuse.api import ScoreConfig

from evaluator.connectors.langfuse.annotations import AnnotationQueues
from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.scores import LangfuseScore, ScoreReader
from evaluator.errors import PermanentError, RetryableError
from evaluator.monitoring.calibration import draws, queries
from evaluator.monitoring.calibration.label import Label, Scale, is_blank, label_value, word_value
from evaluator.pipeline.context import Context
from evaluator.settings.monitoring import CalibrationSettings

log = logging.getLogger(__name__)

_DAY = 86400

# Older draws are not queued, so that a long outage does not leave people with a pile of old traces.
_OLDEST_DRAW = 3 * 86400
_CLOCK_SKEW = 86400


async def fetch_labels(
    client: LangfuseClient,
    settings: CalibrationSettings,
    metrics: Sequence[str],
    since: float = 0,
    scale: Scale | None = None,
) -> tuple[list[Label], list[str]]:
    """Returns the labels, oldest first, and warnings about annotations that cannot be used as labels."""
    metric_of = {name: metric for metric in metrics for name in settings.names_of(metric)}
    annotations = await ScoreReader(client.connection).read("ANNOTATION", metric_of, since)
    needs_configs = any(each.config_id and not isinstance(each.value, bool) for each in annotations)
    configs = {config.id: config for config in await client.score_configs()} if needs_configs else {}
    found: list[Label] = []
    causes: Counter[str] = Counter()
    for annotation in annotations:
        try:
            config = configs.get(annotation.config_id or "")
            found.append(_label(annotation, metric_of[annotation.name], config, scale or Scale()))
        except PermanentError as error:
            causes[f"{annotation.name} {error}"] += 1
    return found, [
        f"Annotations left out because {cause}: {count}." for cause, count in causes.most_common(5)
    ]


class LabelMirror:
    """Keeps a copy of Langfuse's labels. Langfuse does not report edits, so all labels are reread once a day."""

    def __init__(self, context: Context, client: LangfuseClient) -> None:
        self._context, self._client = context, client
        self._read_all_at = 0.0

    async def pull(self) -> None:
        now, settings = self._context.clock(), self._context.settings.calibration
        # With whole seconds, Langfuse and our database apply exactly the same cutoff.
        since = 0 if now - self._read_all_at >= _DAY else int(self._read_all_at - _DAY)
        given, warnings = await fetch_labels(self._client, settings, settings.metrics, since)
        await self._context.db.write(queries.mirror_langfuse, settings.metrics, since, given)
        if not since:
            self._read_all_at = now
            for warning in warnings:
                log.warning("%s", warning)


def _label(annotation: LangfuseScore, metric: str, config: ScoreConfig | None, scale: Scale) -> Label:
    if not annotation.author:
        raise PermanentError("was filled in by a program, and not by a person")
    if not annotation.trace_id:
        raise PermanentError("is not on a trace")
    if (value := _value(annotation.value, metric, config, scale)) is None:
        raise PermanentError("has no value")
    return Label(
        trace_id=annotation.trace_id,
        metric=metric,
        value=value,
        annotator=annotation.author,
        comment=annotation.comment or "",
        source="langfuse",
        labelled_at=annotation.timestamp.timestamp(),
    )


def _value(
    given: bool | float | str | None, metric: str, config: ScoreConfig | None, scale: Scale
) -> float | None:
    if config and config.data_type == "BOOLEAN":
        scale = Scale()
    elif config and config.max_value is not None and config.max_value > (config.min_value or 0):
        scale = Scale(config.min_value or 0, config.max_value)
    elif config and isinstance(given, str) and word_value(given, metric) is None:
        numbers = {each.label: each.value for each in config.categories or [] if not is_blank(each.label)}
        if given in numbers and len(set(numbers.values())) > 1:
            return Scale(min(numbers.values()), max(numbers.values())).position(numbers[given])
    return label_value(given, metric, scale)


async def fill_queue(context: Context, client: LangfuseClient, name: str) -> None:
    """Langfuse does not deduplicate queue items, so each request is recorded first and checked if unanswered."""
    db, queues = context.db, AnnotationQueues(client.connection)
    if not (waiting := await db.read(draws.unqueued, context.clock() - _OLDEST_DRAW)):
        return
    queue_id = await _open_queue(context, client, queues, name)
    doubts = [trace.drawn_at for trace in waiting if trace.is_in_doubt]
    present = await queues.added_since(queue_id, min(doubts) - _CLOCK_SKEW) if doubts else set()
    for trace in waiting:
        if trace.trace_id not in present:
            await db.write(draws.mark, trace.trace_id, "sending")
            await queues.add(queue_id, trace.trace_id)
        await db.write(draws.mark, trace.trace_id, "queued")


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
