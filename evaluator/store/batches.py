"""Lets many small reads or writes of one kind share a transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from evaluator.errors import RetryableError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_MOST = 200


class Batches(Generic[Item, Outcome]):
    """What arrives while one batch is under way makes up the next."""

    def __init__(self, run: Callable[[list[Item]], Awaitable[Outcome]], gather_seconds: float = 0) -> None:
        self._run, self._gather_seconds = run, gather_seconds
        self._waiting: list[tuple[Item, asyncio.Future[Outcome]]] = []
        self._running: asyncio.Task[None] | None = None

    async def add(self, item: Item) -> Outcome:
        """Gives the outcome of the item's whole batch. Cancelling the call does not take the item back."""
        done: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run_all())
        return await done

    async def _run_all(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._gather_seconds)
            batch, self._waiting = self._waiting[:_MOST], self._waiting[_MOST:]
            await self._settle(batch)

    async def _settle(self, batch: list[tuple[Item, asyncio.Future[Outcome]]]) -> None:
        try:
            outcome = await self._run([item for item, _ in batch])
        except Exception as error:
            for item, done in batch:
                if len(batch) > 1 and not isinstance(error, RetryableError):
                    # One bad item must not take the others with it.
                    await self._settle([(item, done)])
                elif not done.done():
                    done.set_exception(error)
        else:
            for _, done in batch:
                if not done.done():
                    done.set_result(outcome)
