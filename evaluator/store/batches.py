"""Lets many small writes of one kind share a transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from evaluator.errors import RetryableError

T = TypeVar("T")

_MOST = 200


class Batches(Generic[T]):
    """What arrives while one batch is being written makes up the next."""

    def __init__(self, write: Callable[[list[T]], Awaitable[None]], gather_seconds: float = 0) -> None:
        self._write, self._gather_seconds = write, gather_seconds
        self._waiting: list[tuple[T, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def add(self, item: T) -> None:
        """Returns once the item is committed. Cancelling the call does not take the item back."""
        self._waiting.append((item, done := asyncio.get_running_loop().create_future()))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        await done

    async def _write_all(self) -> None:
        while self._waiting:
            await asyncio.sleep(self._gather_seconds)
            batch, self._waiting = self._waiting[:_MOST], self._waiting[_MOST:]
            await self._settle(batch)

    async def _settle(self, batch: list[tuple[T, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await self._write([item for item, _ in batch])
        except Exception as error:
            failure = error
        if failure and not isinstance(failure, RetryableError) and len(batch) > 1:
            # One bad item must not take the others with it.
            for alone in batch:
                await self._settle([alone])
            return
        for _, done in batch:
            if not done.done():
                done.set_exception(failure) if failure else done.set_result(None)
