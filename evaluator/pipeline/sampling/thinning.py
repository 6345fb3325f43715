"""Leaves out traces that wait for the judge after all. Those that stay get a lower chance, and so more weight."""

import logging

from evaluator.model import Skip
from evaluator.pipeline.context import Context
from evaluator.pipeline.sampling.budget import DAY
from evaluator.pipeline.sampling.picking import LEFT_OUT_BY, leave_out
from evaluator.pipeline.sampling.plan import stream_key
from evaluator.pipeline.sampling.planner import Thinning
from evaluator.pipeline.sampling.shares import ceiling
from evaluator.pipeline.selection import draw
from evaluator.store import Transaction, backlog, ledger, results, traces
from evaluator.store.backlog import Waiting

log = logging.getLogger(__name__)

_AT_ONCE = 200


async def thin(context: Context, thinnings: list[Thinning]) -> None:
    for stream, count, limit in thinnings:
        waiting = await context.db.read(backlog.thinnable)
        its = [each for each in waiting if stream_key(each.service, each.environment) == stream]
        await _thin(context, its, count, LEFT_OUT_BY[limit], context.settings.sampling.hold_seconds)


async def shed(context: Context, waiting: int) -> None:
    """The last resort, for a fixed rate that is too high or a judge that is down for long."""
    settings = context.settings
    if waiting <= (most := settings.backlog.most_waiting):
        return
    why = Skip(
        "shed",
        f"The judge could not keep up: over {most} traces were waiting (EVALUATOR_BACKLOG__MOST_WAITING). Add "
        "workers, or unset EVALUATOR_SAMPLE_RATE. `evaluator retry --reason shed` scores these later.",
    )
    if len(ready := await context.db.read(backlog.thinnable)) <= most:
        return
    # A tenth more is shed, so that the whole backlog need not be read again for every few traces.
    if count := await _thin(
        context, ready, len(ready) - 0.9 * most, why, settings.retention.spans_days * DAY
    ):
        await context.db.append(ledger.add_to_total, "shed", count)
        log.warning("Shed %d traces. %s", count, why.detail)


async def _thin(
    context: Context, waiting: list[Waiting], count: float, why: Skip, hold_seconds: float
) -> int:
    chance = ceiling((each.chance for each in waiting), len(waiting) - count)
    affected = [each.trace_id for each in waiting if each.chance > chance]

    def commit(tx: Transaction, trace_ids: list[str]) -> int:
        trace_ids = backlog.lock_thinnable(tx, trace_ids)
        traces.set_chance(tx, trace_ids, chance)
        samples = results.take_samples(tx, [key for key in trace_ids if draw(key) >= chance])
        leave_out(tx, samples, why, context.clock(), hold_seconds)
        return len(samples)

    starts = range(0, len(affected), _AT_ONCE)
    return sum([await context.db.append(commit, affected[start : start + _AT_ONCE]) for start in starts])
