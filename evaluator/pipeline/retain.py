"""Deletes what has been kept long enough."""

from evaluator.pipeline.context import Context


async def prune(context: Context) -> None:
    pass
