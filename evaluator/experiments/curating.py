"""Adds items to a dataset, among them the question of a trace that went wrong."""

from collections.abc import Sequence
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.experiments.item_files import held_items, save_to_file
from evaluator.extract import extract
from evaluator.langfuse.client import LangfuseClient
from evaluator.langfuse.datasets import Datasets
from evaluator.model import Sample
from evaluator.model.item import Item, question_key
from evaluator.pipeline.context import Context
from evaluator.pipeline.datasets import langfuse_name, load_dataset, push
from evaluator.settings import Settings
from evaluator.store import reports, spans


async def sample_of_trace(context: Context, langfuse: LangfuseClient | None, trace_id: str) -> Sample:
    """A trace that was skipped or never sampled will do, as long as its question can be found."""
    if (known := await context.db.read(reports.trace, trace_id)) and known["sample"]:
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


async def add_item(settings: Settings, destination: str, item: Item) -> None:
    """Refuses a question that is there already, since two answers to it would match no trace."""
    for other in await open_set(settings, destination):
        is_same = (question_key(other.user_input), other.history) == (
            question_key(item.user_input),
            item.history,
        )
        if is_same or other.id == item.id:
            what = "question" if is_same else "id"
            raise PermanentError(
                f"The item {other.id!r} of {destination} has this {what} already. Edit it there."
            )
    await write_items(settings, destination, [item])


async def open_set(settings: Settings, destination: str) -> list[Item]:
    """What a set that is about to be written holds, rejected items too. In Langfuse it is made if it is missing."""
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
    """To a Langfuse dataset, where an item of the same id is updated, or to the end of a file."""
    held = [] if langfuse_name(destination) else held_items(Path(destination))
    if taken := {item.id for item in held} & {item.id for item in items}:
        raise PermanentError(f"{destination} has an item with the id {min(taken)!r} already.")
    await save_items(settings, destination, items)


async def save_items(settings: Settings, destination: str, items: Sequence[Item]) -> None:
    """Each takes the place of the item with its id, if there is one."""
    if name := langfuse_name(destination):
        async with Datasets(settings.langfuse) as datasets:
            await datasets.ensure(name)
            await push(datasets, name, items)
    else:
        save_to_file(Path(destination), items)
