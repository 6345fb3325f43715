"""Reads records to score from a JSONL or JSON file."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from evaluator.errors import PermanentError
from evaluator.model import Sample
from evaluator.sources.text_files import decode_text, json_values, read_bytes

_TEXT_FIELDS = ("id", "user_input", "response", "reference", "rephrased_query", "item_id")
_LIST_FIELDS = ("retrieved_contexts", "retrieved_context_ids", "reference_context_ids")


def read_records(path: Path) -> list[Sample]:
    """All records, or an error that names the first bad one. One without an id is known by its position."""
    data = read_bytes(path)
    try:
        rows = [
            (f"line {line}, record {index}" if isinstance(value, list) else f"line {line}", row)
            for line, value in json_values(decode_text(data))
            for index, row in enumerate(value if isinstance(value, list) else [value], 1)
        ]
        if not rows:
            raise PermanentError("there are no records in it.")
        return [_sample(row, place, number) for number, (place, row) in enumerate(rows, 1)]
    except PermanentError as error:
        raise PermanentError(f"{path}: {error}") from None


def _sample(row: Any, place: str, number: int) -> Sample:
    if not isinstance(row, dict):
        raise PermanentError(f"{place} is not an object with user_input, response and retrieved_contexts.")
    fields: dict[str, Any] = {"id": number} | {
        key: value for key, value in row.items() if value is not None and value == value
    }
    for name in _TEXT_FIELDS:
        if name in fields:
            fields[name] = _as_text(fields[name])
    for name in _LIST_FIELDS:
        if isinstance(fields.get(name), list):
            fields[name] = [_as_text(item) for item in fields[name]]
    if isinstance(fields.get("reference"), str) and not fields["reference"].strip():
        del fields["reference"]
    if isinstance(history := fields.get("history"), list):
        fields["history"] = [_message(item, index) for index, item in enumerate(history)]
    try:
        sample = Sample.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "is missing" if problem["type"] == "missing" else f"is wrong: {problem['msg']}"
        raise PermanentError(f"{place}: {'.'.join(map(str, problem['loc']))} {cause}.") from None
    ids, chunks = sample.retrieved_context_ids, sample.retrieved_contexts
    if ids and len(ids) != len(chunks):
        raise PermanentError(
            f"{place}: {len(ids)} retrieved_context_ids for {len(chunks)} retrieved_contexts."
        )
    return sample


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


def _message(item: Any, index: int) -> Any:
    """Plain strings take turns, starting with the user. ragas names the role `type`."""
    if isinstance(item, str):
        return {"role": "assistant" if index % 2 else "user", "content": item}
    if isinstance(item, dict) and (role := {"human": "user", "ai": "assistant"}.get(str(item.get("type")))):
        return {"role": role} | item
    return item
