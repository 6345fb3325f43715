"""A sliding-window limit on requests or tokens per minute.

pyrate-limiter does not fit token limits. It never admits an amount over the whole limit, it cannot count tokens that
a reply used beyond the limit, and its database buckets write a row for each token.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

# A little over a minute, since the server counts requests as they arrive, not as they leave.
WINDOW = 60.5


class RateLimit:
    def __init__(
        self,
        per_minute: int | None,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._per_minute, self._clock, self._sleep = per_minute, clock, sleep
        self._taken: deque[tuple[float, int]] = deque()
        self._total = 0
        self._paused_until = 0.0
        # Callers are served in order, so that no job starves another.
        self._lock = asyncio.Lock()

    async def take(self, amount: int = 1) -> None:
        """Waits until the amount fits. An amount over the whole limit passes once the window is empty."""
        async with self._lock:
            while (wait := self._paused_until - self._clock()) > 0 or (
                wait := await self._try_take(amount)
            ) > 0:
                await self._sleep(wait)

    async def add(self, amount: int) -> None:
        """Counts an amount without waiting, such as tokens that a reply used beyond the estimate."""
        if self._per_minute and amount > 0:
            self._taken.append((self._clock() + WINDOW, amount))
            self._total += amount

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, self._clock() + seconds)

    async def _try_take(self, amount: int) -> float:
        """Takes the amount and returns 0 if it fits. Otherwise, returns the seconds to wait."""
        now = self._clock()
        while self._taken and self._taken[0][0] <= now:
            self._total -= self._taken.popleft()[1]
        if self._per_minute and self._taken and self._total + amount > self._per_minute:
            return self._taken[0][0] - now
        await self.add(amount)
        return 0
