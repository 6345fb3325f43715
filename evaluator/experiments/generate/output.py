"""Where a generated set goes, and what is remembered about it between runs."""

from pathlib import Path

from pydantic import BaseModel

from evaluator.experiments.datasets.dataset import langfuse_name, open_set, save_items
from evaluator.model import Usage
from evaluator.model.item import Item
from evaluator.pipeline.context import Context
from evaluator.store import checkpoints


class _Record(BaseModel):
    written: set[str] = set()
    usage: Usage = Usage()


class Output:
    """Where a generated set is saved, and what is remembered about it between runs."""

    def __init__(self, context: Context, destination: str) -> None:
        self._context, self._destination = context, destination
        self._key = f"generated:{destination if langfuse_name(destination) else Path(destination).resolve()}"
        self._earlier = _Record()
        self.held: list[Item] = []
        self.unsaved: list[Item] = []

    async def open(self) -> None:
        self.held = await open_set(self._context.settings, self._destination)
        # If the destination has no generated items, this is a fresh start, and missing items were not rejected.
        if any(item.synthetic for item in self.held):
            saved = await self._context.db.read(lambda tx: checkpoints.load(tx, self._key, _Record))
            self._earlier = saved or self._earlier

    @property
    def removed(self) -> set[str]:
        """The ids of generated items that someone has deleted or archived since, which counts as rejecting them."""
        return self._earlier.written - {item.id for item in self.held}

    def total(self, usage: Usage) -> Usage:
        """Adds the usage of earlier runs."""
        total = self._earlier.usage.model_copy()
        total.add(usage)
        return total

    async def save(self, usage: Usage) -> None:
        if self.unsaved:
            await save_items(self._context.settings, self._destination, self.unsaved)
            self.held, self.unsaved = [*self.held, *self.unsaved], []
        written = self._earlier.written | {item.id for item in self.held if item.synthetic}
        await self._context.db.write(
            checkpoints.save, self._key, _Record(written=written, usage=self.total(usage))
        )
