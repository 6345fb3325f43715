"""Protects the service from overload: skips oversized traces, and slows senders."""

import time
from collections.abc import Mapping

from evaluator.errors import RetryableError
from evaluator.model import Skip
from evaluator.pipeline.context import Context
from evaluator.settings.service import LimitSettings
from evaluator.store import Transaction, backlog, spans, traces
from evaluator.store.spans import Size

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


class Backpressure:
    """Asks senders to wait while the workers are so far behind that they cannot even sample."""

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
