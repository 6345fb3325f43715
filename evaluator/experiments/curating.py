"""Adds items to a dataset, among them the question of a trace that went wrong."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from evaluator.errors import PermanentError
from evaluator.extract import extract
from evaluator.langfuse.client import LangfuseClient
from evaluator.langfuse.datasets import Datasets
from evaluator.model import Sample
from evaluator.model.item import Item, question_key
from evaluator.pipeline.context import Context
from evaluator.pipeline.datasets import langfuse_name, load_dataset, push
from evaluator.settings import Settings
from evaluator.sources.records.items import read_items
from evaluator.sources.text_files import read_bytes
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
    if name := langfuse_name(destination):
        async with Datasets(settings.langfuse) as datasets:
            await datasets.ensure(name)
        held = (await load_dataset(destination, settings)).items
    else:
        held = _held(Path(destination))
    for other in held:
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


async def write_items(settings: Settings, destination: str, items: Sequence[Item]) -> None:
    """To a Langfuse dataset, where an item of the same id is updated, or to the end of a JSONL file."""
    if name := langfuse_name(destination):
        async with Datasets(settings.langfuse) as datasets:
            await datasets.ensure(name)
            await push(datasets, name, items)
    else:
        _append(Path(destination), items)


def _held(path: Path) -> list[Item]:
    if path.suffix.lower() not in (".jsonl", ".ndjson"):
        raise PermanentError(
            f"Items can be written to a .jsonl file or to langfuse:NAME, not to {path}. "
            "`evaluator dataset copy` converts a file."
        )
    return read_items(path) if path.exists() and read_bytes(path).strip() else []


def _append(path: Path, items: Sequence[Item]) -> None:
    held = _held(path)
    if taken := {item.id for item in held} & {item.id for item in items}:
        raise PermanentError(f"{path} has an item with the id {min(taken)!r} already.")
    before = read_bytes(path) if path.exists() else b""
    lines = "".join(
        json.dumps(item.model_dump(exclude_defaults=True), ensure_ascii=False) + "\n" for item in items
    )
    added = b"\n" * (before[-1:] not in (b"", b"\n")) + lines.encode()
    if held and not _still_reads(before + added, held):
        raise PermanentError(
            f"A line added to {path} would change how the rest is read. `evaluator dataset copy` makes a clean copy."
        )
    try:
        with path.open("ab") as file:
            file.write(added)
    except OSError as error:
        raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None


def _still_reads(content: bytes, held: list[Item]) -> bool:
    """The file may be in another encoding, or call its references `answer`."""
    with TemporaryDirectory() as folder:
        (trial := Path(folder, "items.jsonl")).write_bytes(content)
        try:
            content.decode()
            return read_items(trial)[: len(held)] == held
        except (PermanentError, UnicodeDecodeError):
            return False
