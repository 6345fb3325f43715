"""Turns the scores that people gave in Langfuse into labels."""

import logging
from collections import Counter
from collections.abc import Sequence

from langfuse.api import ScoreConfig

from evaluator.errors import PermanentError
from evaluator.langfuse.annotations import Annotation, read_annotations
from evaluator.langfuse.client import LangfuseClient
from evaluator.model.label import Label
from evaluator.pipeline.context import Context
from evaluator.settings.calibration import CalibrationSettings
from evaluator.sources.label_values import Scale, is_blank, label_value, word_value
from evaluator.store import labels

log = logging.getLogger(__name__)

_DAY = 86400


async def fetch_labels(
    client: LangfuseClient,
    settings: CalibrationSettings,
    metrics: Sequence[str],
    since: float = 0,
    scale: Scale | None = None,
) -> tuple[list[Label], list[str]]:
    """The labels, oldest first, and warnings about annotations that are none."""
    metric_of = {name: metric for metric in metrics for name in settings.names_of(metric)}
    annotations = await read_annotations(client.connection, metric_of, since)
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
    """Keeps a copy of Langfuse's labels. It cannot ask what changed, so once a day it reads them all."""

    def __init__(self, context: Context, client: LangfuseClient) -> None:
        self._context, self._client = context, client
        self._read_all_at = 0.0

    async def pull(self) -> None:
        now, settings = self._context.clock(), self._context.settings.calibration
        # Whole seconds, so that the server and the database draw the same line.
        since = 0 if now - self._read_all_at >= _DAY else int(self._read_all_at - _DAY)
        given, warnings = await fetch_labels(self._client, settings, settings.metrics, since)
        await self._context.db.write(labels.mirror_langfuse, settings.metrics, since, given)
        if not since:
            self._read_all_at = now
            for warning in warnings:
                log.warning("%s", warning)


def _label(annotation: Annotation, metric: str, config: ScoreConfig | None, scale: Scale) -> Label:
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
