"""A dataset is a file, or `langfuse:NAME`."""

import asyncio
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.langfuse.datasets import Datasets
from evaluator.model import repeatable_id
from evaluator.model.item import Item
from evaluator.settings import Settings
from evaluator.sources.dataset_items import from_langfuse, item_id, to_langfuse
from evaluator.sources.records.items import read_items

_IN_LANGFUSE = "langfuse:"


@dataclass(frozen=True)
class Dataset:
    source: str
    items: list[Item]
    left_out: list[str] = field(default_factory=list)
    """Many people edit a Langfuse dataset, so one unusable item does not stop the others."""
    rejected: list[Item] = field(default_factory=list)
    """Synthetic items that a person has said no to. They are not among `items`."""

    @classmethod
    def of(cls, source: str, items: Collection[Item], left_out: Iterable[str] = ()) -> "Dataset":
        rejected = [item for item in items if item.is_rejected]
        return cls(source, [item for item in items if not item.is_rejected], list(left_out), rejected)


def langfuse_name(source: str) -> str | None:
    return source.removeprefix(_IN_LANGFUSE) if source.startswith(_IN_LANGFUSE) else None


async def load_dataset(source: str, settings: Settings) -> Dataset:
    path = Path(source)
    if settings.langfuse.enabled and not (
        langfuse_name(source) or path.suffix or source == "-" or path.exists()
    ):
        source = _IN_LANGFUSE + source
    if (name := langfuse_name(source)) is None:
        return Dataset.of(source, await asyncio.to_thread(read_items, path))
    async with Datasets(settings.langfuse) as datasets:
        rows = await datasets.items(name)
    items: dict[str, Item] = {}
    left_out = []
    for row in rows:
        try:
            item = from_langfuse(row)
            if items.setdefault(item.id, item) is not item:
                raise PermanentError(f"another item has the item_id {item.id!r} too.")
        except PermanentError as error:
            left_out.append(f"Item {row['id']} is left out: {error}")
    return Dataset.of(source, items.values(), left_out)


async def push(datasets: Datasets, name: str, items: Iterable[Item]) -> dict[str, str]:
    """Writes the items that are new or changed to a dataset that exists. Gives Langfuse's id for each."""
    held = {item_id(row): row for row in await datasets.items(name)}
    ids = {}
    for item in items:
        wanted = to_langfuse(item, row := held.get(item.id))
        ids[item.id] = row["id"] if row else repeatable_id(name, item.id)
        if row is None or any(row.get(key) != value for key, value in wanted.items()):
            await datasets.upsert(name, {"id": ids[item.id]} | wanted)
    return ids
