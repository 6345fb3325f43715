"""Finds how many calls the endpoint can take at once."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf

_INITIAL_CONCURRENCY = 4
# A call this much slower than the fastest one of its size may have been queued on the server.
_SLOW_FACTOR, _SLOW_SECONDS = 3, 0.25
# Overload needs most recent calls to be slow, because every hosted model has a few slow calls.
_RECENT_CALLS, _SLOW_CALLS_FOR_OVERLOAD = 8, 6


class ConcurrencyLimiter:
    """Finds how many concurrent calls the endpoint can take, by additive increase and multiplicative decrease."""

    def __init__(self, maximum: int, timeout: float) -> None:
        self._maximum, self._timeout = maximum, timeout
        self.limit = float(min(_INITIAL_CONCURRENCY, maximum))
        self._running = 0
        self._has_backed_off = False
        self._backed_off_at = 0.0
        self._best_pace = self._quickest = inf
        self._were_slow: deque[bool] = deque(maxlen=_RECENT_CALLS)
        self._changed = asyncio.Condition()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._changed:
            await self._changed.wait_for(lambda: self._running < int(self.limit))
            self._running += 1
        try:
            yield
        finally:
            self._running -= 1
            async with self._changed:
                self._changed.notify(max(1, int(self.limit) - self._running))

    def record_success(self, began: float, work: float) -> None:
        """Adjusts the limit after a successful call. `work` is the call's size, in any consistent unit."""
        seconds = time.monotonic() - began
        # The best times decay slowly, so that one lucky call does not set the baseline for ever.
        self._best_pace = min(self._best_pace * 1.002, seconds / work)
        self._quickest = min(self._quickest * 1.002, seconds)
        # Where most of a call's time is fixed, a small call is no quicker than a large one.
        is_slow = seconds > _SLOW_FACTOR * max(self._best_pace * work, self._quickest) + _SLOW_SECONDS
        self._were_slow.append(is_slow)
        if seconds > self._timeout / 2 or (is_slow and sum(self._were_slow) >= _SLOW_CALLS_FOR_OVERLOAD):
            self.record_overload(began, factor=0.7)
        elif not is_slow and self._running >= int(self.limit):
            self.limit = min(self._maximum, self.limit + (1 / self.limit if self._has_backed_off else 1))

    def record_overload(self, began: float, factor: float = 0.5) -> None:
        # Calls that began before the last decrease say nothing about the new limit.
        if began >= self._backed_off_at:
            self.limit = max(1, self.limit * factor)
            self._has_backed_off, self._backed_off_at = True, time.monotonic()
