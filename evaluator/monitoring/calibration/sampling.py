"""Picks traces at random for people to label."""

from pydantic import BaseModel

from evaluator.monitoring.calibration import queries
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import day_of
from evaluator.store import Transaction, checkpoints

_DAY = 86400
_CHECKPOINT = "daily_sample"
_SMALLEST_DRAW = 100
# Only some traces have a score such as context_recall. Each further draw is twice as large.
_MOST_DRAWS = 5


class _LastDraw(BaseModel):
    at: float


async def draw_daily(context: Context) -> None:
    """Once a UTC day, from the traces that were scored since the last draw."""
    db, now, size = context.db, context.clock(), context.settings.calibration.daily_sample
    last = await db.read(checkpoints.load, _CHECKPOINT, _LastDraw)
    if last and day_of(last.at) >= day_of(now):
        return
    period = (last.at if last else now - _DAY, now)
    count = await db.read(queries.count_candidates, period)
    # A new service does not wait for midnight, only until it can fill a sample.
    before_today = (period[0], now - now % _DAY)
    if not last and count < size and not await db.read(queries.count_candidates, before_today):
        return
    picked = await db.read(queries.pick, size, period)

    def commit(tx: Transaction) -> None:
        queries.add(tx, picked, now, count / max(len(picked), 1))
        checkpoints.save(tx, _CHECKPOINT, _LastDraw(at=now))

    await db.write(commit)


async def next_to_label(context: Context, metric: str) -> str | None:
    """The next trace of the random sample, which grows when it is used up. None when no trace is left."""
    return next(iter(await to_label(context, metric, 1)), None)


async def to_label(context: Context, metric: str, count: int) -> list[str]:
    db = context.db
    waiting = await db.read(queries.unlabelled, metric, count)
    for draws in range(_MOST_DRAWS):
        size = max(count - len(waiting), _SMALLEST_DRAW) << draws
        if len(waiting) == count or not (picked := await db.read(queries.pick, size)):
            break
        await db.write(queries.add, picked, context.clock())
        waiting = await db.read(queries.unlabelled, metric, count)
    return waiting
