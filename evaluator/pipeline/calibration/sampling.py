"""Picks traces at random for people to label."""

from evaluator.pipeline.context import Context
from evaluator.store import labels, random_sample

_SMALLEST_DRAW = 100
# Only some traces have a score such as context_recall. Each further draw is twice as large.
_MOST_DRAWS = 5


async def next_to_label(context: Context, metric: str) -> str | None:
    """The next trace of the random sample, which grows when it is used up. None when no trace is left."""
    return next(iter(await to_label(context, metric, 1)), None)


async def to_label(context: Context, metric: str, count: int) -> list[str]:
    db = context.db
    waiting = await db.read(labels.unlabelled, metric, count)
    for draws in range(_MOST_DRAWS):
        size = max(count - len(waiting), _SMALLEST_DRAW) << draws
        if len(waiting) == count or not (picked := await db.read(random_sample.pick, size)):
            break
        await db.write(random_sample.add, picked, context.clock())
        waiting = await db.read(labels.unlabelled, metric, count)
    return waiting
