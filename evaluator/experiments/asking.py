"""Puts a stored run's items to the target. Storing each exchange is what keeps its trace out of production."""

import asyncio
from collections.abc import Coroutine, Iterable
from typing import Any, TypeVar

from evaluator.experiments.target import Target
from evaluator.experiments.traced_chunks import TracedChunks
from evaluator.langfuse.client import LangfuseClient
from evaluator.model.item import Item
from evaluator.model.run import Trial
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record
from evaluator.store import runs

T = TypeVar("T")


class Asker:
    """`follow` must be running while anyone asks."""

    def __init__(
        self,
        context: Context,
        langfuse: LangfuseClient | None,
        run_name: str,
        target: Target,
        real: Iterable[Item] = (),
    ) -> None:
        """`real` are the items before redaction. The target is asked those."""
        self._real, self._redaction = {item.id: item for item in real}, context.settings.redaction
        self._db, self._run_name, self._target = context.db, run_name, target
        self._chunks = TracedChunks(context, langfuse, run_name)

    async def follow(self) -> None:
        await self._chunks.follow()

    def awaits_trace(self, trial: Trial) -> bool:
        lacks_chunks = trial.exchange is not None and trial.is_answered and trial.exchange.retrieved is None
        return lacks_chunks and self._target.settings.contexts in ("auto", "trace")

    async def ask(self, item: Item, *, needs_chunks: bool = True) -> Trial:
        exchange = redact_record(await self._target.ask(self._real.get(item.id, item)), self._redaction)
        trial = Trial(item=redact_record(item, self._redaction), exchange=exchange)
        await self._db.write(runs.save_exchange, self._run_name, trial)
        if needs_chunks and self.awaits_trace(trial):
            retrieved = await self._chunks.of(item.id, exchange)
            trial.exchange = exchange.model_copy(update={"retrieved": retrieved})
            await self._db.write(runs.save_trials, self._run_name, [trial])
        return trial


async def all_or_none(
    work: Iterable[Coroutine[Any, Any, T]], beside: Coroutine[Any, Any, None] | None = None
) -> list[T]:
    """The first error stops the rest. `beside` runs for as long as the work does."""
    try:
        async with asyncio.TaskGroup() as outer:
            helper = outer.create_task(beside or asyncio.sleep(0))
            tasks = [outer.create_task(each) for each in work]
            await asyncio.gather(*tasks, return_exceptions=True)
            helper.cancel()
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]
