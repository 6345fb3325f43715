"""Loads and saves datasets. A dataset is a file, or `langfuse:NAME`."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.datasets import Datasets
from evaluator.errors import PermanentError
from evaluator.experiments.datasets.item_files import held_items, read_items_and_warnings, save_to_file
from evaluator.experiments.datasets.items import from_langfuse, item_id, to_langfuse
from evaluator.model import Sample, repeatable_id
from evaluator.model.item import Item, question_key
from evaluator.monitoring.history import views
from evaluator.pipeline.context import Context
from evaluator.scoring.extract import extract
from evaluator.settings import Settings
from evaluator.store import spans
from evaluator.text import one_line

_IN_LANGFUSE = "langfuse:"


@dataclass(frozen=True)
class Dataset:
    source: str
    items: list[Item]
    left_out: list[str] = field(default_factory=list)
    """Warnings about what was not read. Many people edit a Langfuse dataset, so one bad item does not stop the rest."""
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
        return Dataset.of(source, *await asyncio.to_thread(read_items_and_warnings, path))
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


async def load_checked(
    source: str, settings: Settings, notify: Callable[[str], None], *, keeps_rejected: bool = False
) -> Dataset:
    """Loads a dataset that has usable items, and reports those that are left out or have no reference."""
    dataset = await load_dataset(source, settings)
    for line in dataset.left_out:
        notify(f"Warning: {line}")
    if keeps_rejected:
        dataset = replace(dataset, items=[*dataset.items, *dataset.rejected])
    elif dataset.rejected:
        notify(f"Rejected in review, and left out: {len(dataset.rejected)}.")
    if not dataset.items:
        raise PermanentError(f"{dataset.source} has no usable items.")
    if bare := [item.id for item in dataset.items if not item.has_truth]:
        notify(
            f"Warning: {len(bare)} of {len(dataset.items)} items have no reference, such as {one_line(bare[0], 40)}. "
            "They get no recall, correctness or overall."
        )
    return dataset


def only_approved(dataset: Dataset) -> Dataset:
    if not (items := [item for item in dataset.items if item.standing != "synthetic"]):
        raise PermanentError(
            f"No item of {dataset.source} is approved. `evaluator dataset review` does that."
        )
    return replace(dataset, items=items)


async def push(datasets: Datasets, name: str, items: Iterable[Item]) -> dict[str, str]:
    """Writes new and changed items to an existing dataset. Returns Langfuse's id for each item id."""
    held = {item_id(row): row for row in await datasets.items(name)}
    ids = {}
    for item in items:
        wanted = to_langfuse(item, row := held.get(item.id))
        ids[item.id] = row["id"] if row else repeatable_id(name, item.id)
        if row is None or any(row.get(key) != value for key, value in wanted.items()):
            await datasets.upsert(name, {"id": ids[item.id]} | wanted)
    return ids


async def sample_of_trace(context: Context, langfuse: LangfuseClient | None, trace_id: str) -> Sample:
    """Returns a trace's sample. A skipped or unsampled trace works too, as long as its question can be found."""
    if (known := await context.db.read(views.trace, trace_id)) and known["sample"]:
        return Sample.model_validate(known["sample"])
    received = await context.db.read(spans.load, trace_id)
    if not received and langfuse:
        received = await langfuse.read_spans({trace_id: 0})
    if not received:
        raise PermanentError(
            f"No trace with the id {trace_id} is in the database{' or in Langfuse' * bool(langfuse)}."
        )
    if not (sample := extract(received, context.settings.mapping).sample()).user_input:
        raise PermanentError(f"No span of the trace {trace_id} holds a question. Set mapping.question.")
    return sample


def item_of(sample: Sample, trace_id: str, given: Mapping[str, Any]) -> Item:
    """The trace's answer and chunks are not copied, because they are what went wrong."""
    known = sample.model_dump(include={"id", "user_input", "history", "reference", "reference_context_ids"})
    return Item(**known | {name: value for name, value in given.items() if value}, source_trace_id=trace_id)


def question_of(item: Item) -> tuple[object, ...]:
    """Equal for items that ask the same."""
    return question_key(item.user_input), *((message.role, message.content) for message in item.history)


async def add_item(settings: Settings, destination: str, item: Item) -> None:
    """Refuses a duplicate question, because a trace would match neither of two items with different answers."""
    for other in await open_set(settings, destination):
        is_same = question_of(other) == question_of(item)
        if is_same or other.id == item.id:
            what = "question" if is_same else "id"
            raise PermanentError(
                f"The item {other.id!r} of {destination} has this {what} already. Edit it there."
            )
    await write_items(settings, destination, [item])


async def open_set(settings: Settings, destination: str) -> list[Item]:
    """Returns the items of a dataset that is about to be written, even rejected ones.

    Creates it in Langfuse if needed.
    """
    if not (name := langfuse_name(destination)):
        return held_items(Path(destination))
    async with Datasets(settings.langfuse) as datasets:
        await datasets.ensure(name)
    dataset = await load_dataset(destination, settings)
    return [*dataset.items, *dataset.rejected]


def check_writable(destination: str) -> None:
    if not langfuse_name(destination):
        held_items(Path(destination))


async def write_items(settings: Settings, destination: str, items: Sequence[Item]) -> None:
    """Adds items. In Langfuse an item with the same id is updated, and in a file that is an error."""
    held = [] if langfuse_name(destination) else held_items(Path(destination))
    if taken := {item.id for item in held} & {item.id for item in items}:
        raise PermanentError(f"{destination} has an item with the id {min(taken)!r} already.")
    await save_items(settings, destination, items)


async def save_items(settings: Settings, destination: str, items: Sequence[Item]) -> None:
    """Saves the items. Each replaces the item with the same id, if there is one."""
    if name := langfuse_name(destination):
        async with Datasets(settings.langfuse) as datasets:
            await datasets.ensure(name)
            await push(datasets, name, items)
    else:
        save_to_file(Path(destination), items)
