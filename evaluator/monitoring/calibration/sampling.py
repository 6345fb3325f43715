"""Picks traces at random for people to label."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from pydantic import BaseModel

from evaluator.monitoring.calibration import draws
from evaluator.monitoring.calibration.design import Draw, Frame, ScoreScope, Survey
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import day_of
from evaluator.store import Transaction, checkpoints

_DAY = 86400
_CHECKPOINT = "daily_sample"
# When nothing else is left, a trace that its reviewer has not labelled in this time goes to another.
_HELD_SECONDS = 1800


class _LastDraw(BaseModel):
    at: float


async def draw_daily(context: Context) -> None:
    """Once a UTC day, from the traces that were scored since the last draw."""
    db, now, size = context.db, context.clock(), context.settings.calibration.daily_sample
    last = await db.read(checkpoints.load, _CHECKPOINT, _LastDraw)
    if last and day_of(last.at) >= day_of(now):
        return
    frame = Frame("", scored_after=last.at if last else now - _DAY, scored_until=now)
    found = await db.read(draws.candidates, frame, size)
    # A new service does not wait for midnight, only until it can fill a sample.
    is_new = not last and all(day_of(trace.scored_at) == day_of(now) for trace in found.traces)
    if is_new and len(found.traces) < size:
        return

    def commit(tx: Transaction) -> None:
        for draw in islice(in_random_order(frame, found), size):
            draws.add(tx, draw, now)
        checkpoints.save(tx, _CHECKPOINT, _LastDraw(at=now))

    await db.write(commit)


async def to_label(context: Context, scope: ScoreScope, count: int, reviewer: str = "") -> list[str]:
    """Traces that nobody else has been handed. They are drawn now, so that the latest traces have their chance.

    A reviewer gets those again that they have not labelled yet, because skipping hard ones would bias the estimate.
    """
    db, now = context.db, context.clock()
    held = await db.read(draws.held_by, scope, reviewer, count) if reviewer else []
    if not (lacking := count - len(held)):
        return held
    found = await db.read(draws.candidates, frame := Frame(**vars(scope)), lacking)
    # Another replica's clock may be ahead.
    frame = replace(frame, scored_until=max([now, *(trace.scored_at for trace in found.traces)]))

    def commit(tx: Transaction) -> list[str]:
        # A trace that was labelled by choice needs its chance too. If it is drawn, its label counts.
        new = (
            draw.trace_id
            for draw in in_random_order(frame, found)
            if draws.add(tx, draw, now, reviewer) and not draws.is_labelled(tx, draw.trace_id, scope.metric)
        )
        picked = list(islice(new, lacking))
        return picked + draws.take_over(tx, scope, reviewer, lacking - len(picked), now - _HELD_SECONDS, now)

    return list(dict.fromkeys(held + await db.write(commit)))


def in_random_order(frame: Frame, found: Survey) -> Iterator[Draw]:
    """A trace that stands for more requests is more likely to come early, so that every request is equally likely."""
    pool = found.weight
    for trace in sorted(found.traces, key=lambda trace: random.expovariate(trace.weight)):
        yield Draw(trace.trace_id, frame, max(pool, trace.weight))
        pool -= trace.weight
