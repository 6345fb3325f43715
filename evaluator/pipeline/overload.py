"""Protects the service from overload: skips oversized traces, sheds a long backlog, and slows senders."""

import logging
import time
from collections.abc import Mapping

from evaluator.errors import RetryableError
from evaluator.model import Skip
from evaluator.pipeline.context import Context
from evaluator.settings.service import LimitSettings
from evaluator.store import Transaction, backlog, ledger, spans, traces
from evaluator.store.spans import Size

log = logging.getLogger(__name__)

_SHED_AT_ONCE = 2000
_COUNT_LASTS_SECONDS = 2


def set_aside_oversized(
    tx: Transaction, sizes: Mapping[str, Size], limits: LimitSettings, now: float
) -> set[str]:
    """Skips the traces that are over a limit, and returns their ids."""
    beyond = {trace_id: why for trace_id, size in sizes.items() if (why := too_large(size, limits))}
    for trace_id, why in beyond.items():
        traces.end(tx, trace_id, "skipped", why, now)
        spans.delete(tx, [trace_id])
    return set(beyond)


async def shed(context: Context) -> None:
    """Thins the backlog at random, so that what is scored is still a fair sample."""
    most = context.settings.backlog.most_waiting
    why = Skip(
        "shed",
        f"The judge could not keep up: over {most} traces were waiting (EVALUATOR_BACKLOG__MOST_WAITING). Add "
        "workers, or lower EVALUATOR_SAMPLE_RATE. `evaluator retry --reason shed` scores these later.",
    )

    def end(tx: Transaction, drawn: list[str]) -> int:
        waiting = [trace.trace_id for trace in traces.find(tx, drawn).values() if trace.stage == "ready"]
        traces.end_all(tx, waiting, "skipped", why, context.clock(), keep_reading=True)
        ledger.add_to_total(tx, "shed", len(waiting))
        return len(waiting)

    while (excess := await context.db.read(backlog.count_live, "ready") - most) > 0:
        if not (drawn := await context.db.read(backlog.draw_waiting, min(excess, _SHED_AT_ONCE))):
            return
        log.warning("Shed %d traces. %s", await context.db.write(end, drawn), why.detail)


class Backpressure:
    """Asks senders to wait while the workers are so far behind that they cannot even shed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._unread, self._count_until = 0, 0.0

    async def check(self) -> None:
        if time.monotonic() >= self._count_until:
            self._count_until = time.monotonic() + _COUNT_LASTS_SECONDS
            self._unread = await self._context.db.read(backlog.count_live, "collecting")
        if self._unread >= (most := self._context.settings.backlog.most_unread):
            raise RetryableError(
                f"{most} traces wait for a worker to read them (EVALUATOR_BACKLOG__MOST_UNREAD). "
                "Check that a worker is running."
            )


def too_large(size: Size, limits: LimitSettings) -> Skip | None:
    for amount, most, unit, variable in (
        (size.spans, limits.spans_per_trace, "spans", "SPANS_PER_TRACE"),
        (size.bytes, limits.trace_bytes, "bytes", "TRACE_BYTES"),
    ):
        if amount > most:
            return Skip(
                "too_large",
                f"The trace has more than {most} {unit}. Check that each request starts a trace of its own, or "
                f"raise EVALUATOR_LIMITS__{variable}.",
            )
    return None
