"""Keeps our requests within a share of Langfuse's rate limit, which the user's other clients also draw on."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

# A little over a minute, since the server counts requests as they arrive, not as they leave.
_WINDOW = 60.5


class RequestBudget:
    def __init__(
        self,
        per_minute: int,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._sent: deque[float] = deque(maxlen=per_minute)
        self._paused_until = 0.0
        # First come, first served, so that no job starves another.
        self._turn = asyncio.Lock()

    async def take(self) -> None:
        async with self._turn:
            while (wait := self._free_at() - self._clock()) > 0:
                await self._sleep(wait)
            self._sent.append(self._clock())

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, self._clock() + seconds)

    def _free_at(self) -> float:
        is_spent = len(self._sent) == self._sent.maxlen
        return max(self._paused_until, self._sent[0] + _WINDOW if is_spent else 0)
