"""Reads the records to score from a file."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from evaluator.errors import PermanentError
from evaluator.files import fields
from evaluator.files.formats import read_rows
from evaluator.files.rows import Columns, Row
from evaluator.model import Sample
from evaluator.model.sample import KEY_BYTES, storable, without_reasoning

Model = TypeVar("Model", bound=BaseModel)


def read_records(path: Path) -> list[Sample]:
    """Returns all records, or raises an error that names the first bad one. The default id is the position."""
    return to_samples(read_rows(path, COLUMNS), f"{path}: ")


def to_samples(rows: list[Row], source: str = "") -> list[Sample]:
    samples = []
    # An empty cell of chunks means that the search found none, so the whole file decides whether `context` is used.
    has_chunks = any(
        row.values.get(name) not in (None, "")
        for row in rows
        for name in ("retrieved_contexts", "retrieval_context")
    )
    for position, row in enumerate(with_whole_ids(rows), 1):
        try:
            samples.append(_to_sample(_with_fallbacks(row, ignore_context=has_chunks), position))
        except PermanentError as error:
            raise PermanentError(f"{source}{row.place}: {error}") from None
    return samples


def _chunks(value: Any) -> list[str]:
    return [fields.text(item) for item in fields.items(value) or []]


def _background(value: Any) -> list[str]:
    """A tool's result is often an object, which a judge reads as JSON."""
    try:
        items = fields.items(value) or []
    except PermanentError:
        # A prompt may open with a bracket without being a list.
        items = [value]
    texts = (
        json.dumps(item, ensure_ascii=False, default=str)
        if isinstance(item, dict | list)
        else fields.optional_text(item)
        for item in items
    )
    return [text for text in texts if text]


def _history(value: Any) -> list[Any]:
    return [_message(item, index) for index, item in enumerate(fields.items(value) or [])]


def _message(item: Any, index: int) -> Any:
    """Plain strings alternate between user and assistant. ragas calls the role `type`."""
    if isinstance(item, str):
        return {"role": "assistant" if index % 2 else "user", "content": item}
    if isinstance(item, dict) and (role := {"human": "user", "ai": "assistant"}.get(str(item.get("type")))):
        return {"role": role} | item
    return item


READERS: dict[str, Callable[[Any], Any]] = {
    "id": fields.identifier,
    "user_input": fields.text,
    "response": fields.text,
    "retrieved_contexts": _chunks,
    "retrieved_context_ids": fields.identifiers,
    "retrieved_context_sources": fields.identifiers,
    "retrieved_context_labels": fields.identifiers,
    "background": _background,
    "rephrased_query": fields.optional_text,
    "history": _history,
    "reference": fields.optional_text,
    "reference_context_ids": fields.relevant_ids,
    "item_id": fields.identifier,
    "should_refuse": fields.flag,
}

_FALLBACK_READERS: dict[str, Callable[[Any], Any]] = {
    "user_input": fields.optional_text,
    "retrieved_contexts": fields.bar_separated,
    "reference": fields.joined_texts,
}

COLUMNS = Columns(
    required=("user_input", "response", "retrieved_contexts"),
    optional=tuple(READERS),
    aliases={
        "question": "user_input",
        "answer": "response",
        "actual_output": "response",
        "contexts": "retrieved_contexts",
        "retrieved_context": "retrieved_contexts",
        "ground_truth": "reference",
        "expected_output": "reference",
    },
    # Best first. Beside the usual names, `input` may be a whole prompt, and `context` the ideal chunks.
    fallbacks={
        "input": "user_input",
        "retrieval_context": "retrieved_contexts",
        "context": "retrieved_contexts",
        "ground_truths": "reference",
    },
)


def with_whole_ids(rows: list[Row]) -> list[Row]:
    """Turns ids such as 7.0 back into 7, if all look like that. pandas writes them so in a column with a gap."""
    for name in ("id", "item_id"):
        ids = [row.values.get(name) for row in rows]
        if all(isinstance(each, str) and re.fullmatch(r"\d+\.0", each) for each in ids if each):
            rows = [
                replace(row, values=row.values | {name: each.removesuffix(".0")}) if each else row
                for row, each in zip(rows, ids, strict=True)
            ]
    return rows


def to_model(
    model: type[Model], readers: Mapping[str, Callable[[Any], Any]], row: Row, position: int
) -> Model:
    """Reads each value with its reader, and validates the model. A row without an id gets its position as the id."""
    values = {}
    for name, value in row.values.items():
        try:
            values[name] = readers[name](value)
        except PermanentError as error:
            raise PermanentError(f"{name} {error}.") from None
    if len(storable(values.get("id") or "").encode()) > KEY_BYTES:
        raise PermanentError(f"id is over {KEY_BYTES} bytes long. Give the record a shorter one.")
    try:
        return model.model_validate(values | {"id": values.get("id") or str(position)})
    except ValidationError as error:
        # A union gives an error for each of its forms. The last form, the map of grades, has the helpful one.
        problem = error.errors()[-1]
        cause = "is missing" if problem["type"] == "missing" else f"is wrong: {problem['msg']}"
        field = ".".join(str(part) for part in problem["loc"] if "[" not in str(part))
        raise PermanentError(f"{field} {cause}.") from None


def _with_fallbacks(row: Row, *, ignore_context: bool) -> Row:
    values = dict(row.values)
    if ignore_context:
        values.pop("context", None)
    for fallback, name in COLUMNS.fallbacks.items():
        if fallback in values and values.get(name) in (None, ""):
            try:
                values[name] = _FALLBACK_READERS[name](values[fallback])
            except PermanentError as error:
                raise PermanentError(f"{fallback} {error}.") from None
        values.pop(fallback, None)
    return replace(row, values=values)


def _to_sample(row: Row, position: int) -> Sample:
    _check_required(row)
    sample = to_model(Sample, READERS, row, position)
    for name in ("retrieved_context_ids", "retrieved_context_sources", "retrieved_context_labels"):
        if (given := getattr(sample, name)) and len(given) != len(sample.retrieved_contexts):
            raise PermanentError(
                f"{len(given)} {name} for {len(sample.retrieved_contexts)} retrieved_contexts."
            )
    history = [
        message.model_copy(update={"content": without_reasoning(message.content)})
        if message.role.lower() in ("assistant", "ai")
        else message
        for message in sample.history
    ]
    return sample.model_copy(update={"response": without_reasoning(sample.response), "history": history})


def _check_required(row: Row) -> None:
    values = row.values
    if values.get("user_input") in (None, ""):
        raise PermanentError(row.lacks("user_input"))
    if values.get("response") is None:
        raise PermanentError(row.lacks("response"))
    if "retrieved_contexts" not in values:
        raise PermanentError(f"{row.lacks('retrieved_contexts')} Write [] if retrieval found nothing.")
    # This is probably a note under the table, or a question that was never run.
    if values["response"] == "" and values["retrieved_contexts"] in (None, ""):
        raise PermanentError("response and retrieved_contexts are both empty.")
