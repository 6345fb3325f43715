"""Lets many small reads or writes of one kind share a transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from evaluator.errors import RetryableError

Item = TypeVar("Item")
Returned = TypeVar("Returned")

_MAX_BATCH_SIZE = 200


class Batches(Generic[Item, Returned]):
    """What arrives while one batch is under way makes up the next."""

    def __init__(self, run: Callable[[list[Item]], Awaitable[Returned]], gather_seconds: float = 0) -> None:
        self._run, self._gather_seconds = run, gather_seconds
        self._waiting: list[tuple[Item, asyncio.Future[Returned]]] = []
        self._running: asyncio.Task[None] | None = None

    async def add(self, item: Item) -> Returned:
        """Returns the result of the item's whole batch. The item is processed even if the call is cancelled."""
        done: asyncio.Future[Returned] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run_all())
        return await done

    async def _run_all(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._gather_seconds)
            batch, self._waiting = self._waiting[:_MAX_BATCH_SIZE], self._waiting[_MAX_BATCH_SIZE:]
            await self._settle(batch)

    async def _settle(self, batch: list[tuple[Item, asyncio.Future[Returned]]]) -> None:
        try:
            outcome = await self._run([item for item, _ in batch])
        except Exception as error:
            for item, done in batch:
                if len(batch) > 1 and not isinstance(error, RetryableError):
                    # Each item is retried alone, so that one bad item does not fail the others.
                    await self._settle([(item, done)])
                elif not done.done():
                    done.set_exception(error)
        else:
            for _, done in batch:
                if not done.done():
                    done.set_result(outcome)
