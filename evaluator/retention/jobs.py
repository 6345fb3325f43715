"""Prunes old data at an interval."""

from collections.abc import Iterator
from functools import partial

from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.retention.non_rag import drop_non_rag
from evaluator.retention.prune import prune


def jobs(context: Context) -> Iterator[Job]:
    yield Job("prune", context.settings.retention.every_seconds, partial(prune, context))
    yield Job(
        "drop_non_rag", min(context.settings.retention.every_seconds, 10), partial(drop_non_rag, context)
    )
