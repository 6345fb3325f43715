"""Finds how many calls at once an endpoint bears: one more while it keeps up, fewer when it does not."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf

_START = 4
# A call this much slower than the best, for its size, may have been queueing on the server.
_SLOW_FACTOR, _SLOW_SECONDS = 3, 0.25
# A queue delays nearly every call. A few slow ones are the tail that any hosted model has.
_LATEST, _SLOW_OF_LATEST = 8, 6


class Throttle:
    def __init__(self, most: int, timeout: float) -> None:
        self._most, self._timeout = most, timeout
        self.limit = float(min(_START, most))
        self._running = 0
        self._has_backed_off = False
        self._backed_off_at = 0.0
        self._best_pace = self._quickest = inf
        self._were_slow: deque[bool] = deque(maxlen=_LATEST)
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

    def answered(self, began: float, work: float) -> None:
        """`work` is the call's size, in any one unit."""
        seconds = time.monotonic() - began
        # The best is slowly forgotten, so that one lucky call does not set the standard for ever.
        self._best_pace = min(self._best_pace * 1.002, seconds / work)
        self._quickest = min(self._quickest * 1.002, seconds)
        # Where most of a call's time is fixed, a small call is no quicker than a large one.
        is_slow = seconds > _SLOW_FACTOR * max(self._best_pace * work, self._quickest) + _SLOW_SECONDS
        self._were_slow.append(is_slow)
        if seconds > self._timeout / 2 or (is_slow and sum(self._were_slow) >= _SLOW_OF_LATEST):
            self.overloaded(began, factor=0.7)
        elif not is_slow and self._running >= int(self.limit):
            self.limit = min(self._most, self.limit + (1 / self.limit if self._has_backed_off else 1))

    def overloaded(self, began: float, factor: float = 0.5) -> None:
        # Calls that were already under way say nothing about the new limit.
        if began >= self._backed_off_at:
            self.limit = max(1, self.limit * factor)
            self._has_backed_off, self._backed_off_at = True, time.monotonic()
