"""Keeps requests, or tokens, within a number per minute."""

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
        # First come, first served, so that no job starves another.
        self._turn = asyncio.Lock()

    async def take(self, amount: int = 1) -> None:
        """An amount over the whole limit goes through alone."""
        async with self._turn:
            while (wait := self._paused_until - self._clock()) > 0 or (wait := await self._claim(amount)) > 0:
                await self._sleep(wait)

    async def add(self, amount: int) -> None:
        """Counts what turned out to be used beyond what was taken."""
        if self._per_minute and amount > 0:
            self._taken.append((self._clock() + WINDOW, amount))
            self._total += amount

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, self._clock() + seconds)

    async def _claim(self, amount: int) -> float:
        """0 if the amount is taken, or else the seconds to wait."""
        now = self._clock()
        while self._taken and self._taken[0][0] <= now:
            self._total -= self._taken.popleft()[1]
        if self._per_minute and self._taken and self._total + amount > self._per_minute:
            return self._taken[0][0] - now
        await self.add(amount)
        return 0
