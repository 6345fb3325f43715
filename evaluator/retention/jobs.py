"""Prunes old data at an interval."""

from collections.abc import Iterator
from functools import partial

from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.retention.prune import prune


def jobs(context: Context) -> Iterator[Job]:
    yield Job("prune", context.settings.retention.every_seconds, partial(prune, context))
