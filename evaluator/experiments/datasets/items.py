"""Converts between items and the rows that hold them: a file's rows, and those of a Langfuse dataset.

In Langfuse, an item's input and expected output can have any shape.
"""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from evaluator.errors import PermanentError
from evaluator.files import fields
from evaluator.files.records import READERS, to_model
from evaluator.files.rows import Columns, Row, listed
from evaluator.model.item import Item

_READERS = {name: reader for name, reader in READERS.items() if name in Item.model_fields} | {
    "category": fields.identifier,
    "source_trace_id": fields.identifier,
    "source_quotes": fields.texts_by_id,
    "synthetic": fields.flag,
    "labelled_by": fields.optional_text,
    "approved": fields.verdict,
}
# In the CSV files that we write, an apostrophe keeps a spreadsheet from taking a text for a formula.
_FORMULA_GUARD = re.compile(r"^'(?=[=+@＝＋－＠-])")

COLUMNS = Columns(
    required=("user_input",),
    optional=(*_READERS, "item_id", "answer", "ground_truths", "retrieved_contexts"),
    aliases={
        **dict.fromkeys(("question", "query", "input"), "user_input"),
        **dict.fromkeys(
            ("ground_truth", "expected_output", "expected_answer", "reference_answer"), "reference"
        ),
        **dict.fromkeys(("contexts", "retrieved_context"), "retrieved_contexts"),
    },
)

_IN_METADATA = {
    *("reference_context_ids", "should_refuse", "category"),
    *("source_quotes", "synthetic", "labelled_by", "approved"),
}
# Langfuse's ids must be unique in the whole project, so an item's own id is kept in its metadata.
_OWN_ID = "item_id"
_EXPORT_COLUMNS = Columns(
    required=("input",),
    optional=("id", "expectedOutput", "metadata", "status", "sourceTraceId", "datasetId", "datasetName"),
    aliases={},
)


def to_item(row: Row, position: int, *, answer_is_reference: bool = False) -> Item:
    given = row.values
    if not str(given.get("user_input") or "").strip():
        raise PermanentError(row.lacks("user_input"))
    values = {name: value for name, value in given.items() if name in _READERS}
    if given.get("item_id") not in (None, ""):
        values["id"] = given["item_id"]
    if answer_is_reference:
        values["reference"] = given.get("answer")
    elif values.get("reference") in (None, ""):
        try:
            values["reference"] = fields.joined_texts(given.get("ground_truths"))
        except PermanentError as error:
            raise PermanentError(f"ground_truths {error}.") from None
    if values.get("synthetic") in (None, "", False):
        # In a set that people wrote, these columns may mean anything.
        values = {name: value for name, value in values.items() if name not in ("approved", "labelled_by")}
    else:
        for name in ("user_input", "reference"):
            if isinstance(text := values.get(name), str):
                values[name] = _FORMULA_GUARD.sub("", text)
    return to_model(Item, _READERS, Row(row.place, values), position)


def item_id(row: dict[str, Any]) -> str:
    metadata = row.get("metadata")
    return str((isinstance(metadata, dict) and metadata.get(_OWN_ID)) or row["id"] or "")


def from_langfuse(row: dict[str, Any]) -> Item:
    values = _langfuse_values(row) | {_OWN_ID: item_id(row), "source_trace_id": row.get("sourceTraceId")}
    return to_item(Row("", values, row), 0)


def is_exported(row: Row) -> bool:
    """Whether a file's row comes from an export of a Langfuse dataset."""
    names = set(map(_EXPORT_COLUMNS.name, row.given))
    return "input" in names and ("expectedOutput" in row.given or bool(names & {"datasetId", "datasetName"}))


def from_export(row: Row) -> Row | None:
    """Reads an exported row as the dataset itself is read. None for an archived item."""
    cells = _EXPORT_COLUMNS.row(row.place, row.given.items()).values
    exported = {name: _exported_value(value) for name, value in cells.items()}
    if exported.get("status") == "ARCHIVED":
        return None
    # Columns that someone has added to the export count too.
    added = COLUMNS.row(row.place, (cell for cell in row.given.items() if not _EXPORT_COLUMNS.name(cell[0])))
    values = {name: value for name, value in added.values.items() if value not in (None, "")}
    ids = {"id": item_id({"id": ""} | exported), "source_trace_id": exported.get("sourceTraceId")}
    return replace(row, values=ids | _langfuse_values(exported) | values)


def _exported_value(value: Any) -> Any:
    """In CSV, objects are JSON text. Older versions of Langfuse also write each text as a JSON string."""
    if isinstance(value, str) and value.startswith('"'):
        with suppress(ValueError):
            value = json.loads(value)
    return None if value == "" else _decoded(value)


def _langfuse_values(row: dict[str, Any]) -> dict[str, Any]:
    metadata = {name: value for name, value in _known(row.get("metadata")).items() if name in _IN_METADATA}
    return metadata | _asked(_decoded(row.get("input"))) | _expected(row.get("expectedOutput"))


def to_langfuse(item: Item, held: dict[str, Any] | None = None) -> dict[str, Any]:
    """`held` is the row that this replaces. What people have added to its metadata stays."""
    metadata = (held or {}).get("metadata")
    cells = metadata.items() if isinstance(metadata, dict) else ()
    theirs = {key: value for key, value in cells if COLUMNS.name(key) not in _IN_METADATA}
    asked = item.model_dump(include={"user_input", "history"})
    looks_like_fields = isinstance(_decoded(item.reference), dict)
    # The empty field shows a reviewer where the verdict goes.
    to_review = {"approved": item.approved} if item.synthetic else {}
    return {
        "input": asked if item.history or _decoded(item.user_input) != item.user_input else item.user_input,
        "expectedOutput": {"reference": item.reference} if looks_like_fields else item.reference,
        "metadata": theirs
        | {_OWN_ID: item.id}
        | item.model_dump(include=_IN_METADATA, exclude_defaults=True)
        | to_review,
        **({"sourceTraceId": item.source_trace_id} if item.source_trace_id else {}),
    }


def _asked(given: Any) -> dict[str, Any]:
    if isinstance(given, str):
        return {"user_input": given}
    if isinstance(given, dict):
        if "user_input" in (known := _known(given)):
            return known
        # This is the input of a trace from the Python SDK's decorator that was added to the dataset in Langfuse.
        if given.keys() == {"args", "kwargs"}:
            return _asked(given["kwargs"] or given["args"])
        if "messages" in given or len(given) == 1:
            return _asked(given.get("messages", next(iter(given.values()))))
    if isinstance(given, list) and len(given) == 1 and isinstance(given[0], str):
        return _asked(given[0])
    if isinstance(given, list) and all(isinstance(message, dict) for message in given):
        turns = [message for message in given if message.get("role") in ("user", "assistant")]
        if turns and turns[-1]["role"] == "user":
            return {"user_input": turns[-1].get("content"), "history": turns[:-1]}
    raise PermanentError(
        f"its input holds no question{_keys(given)}. Make it text, or name the field user_input."
    )


def _expected(given: Any) -> dict[str, Any]:
    if isinstance(given, list) and all(isinstance(part, str) for part in given):
        return {"reference": "\n".join(given)}
    if not isinstance(decoded := _decoded(given), dict):
        return {} if given is None else {"reference": given}
    given = decoded
    known = _known(given)
    texts = [
        known.get("reference"),
        fields.joined_texts(known.get("ground_truths")),
        known.get("answer"),
        given.get("content"),
    ]
    if len(given) == 1 and not known:
        texts += given.values()
    found = {name: value for name, value in known.items() if name in _IN_METADATA}
    if (reference := next((text for text in texts if text is not None), None)) is not None:
        found["reference"] = reference
    if given and not found:
        raise PermanentError(
            f"its expected output holds no answer{_keys(given)}. Make it text, or name the field reference."
        )
    return found


def _keys(given: Any) -> str:
    return f", only {listed(given)}" if given and isinstance(given, dict) else ""


def _known(values: Any) -> dict[str, Any]:
    cells = values.items() if isinstance(values, dict) else ()
    return COLUMNS.row("a field", ((key, value) for key, value in cells if value is not None)).values


def _decoded(value: Any) -> Any:
    """An item that was made from a trace may hold its JSON as text."""
    try:
        return json.loads(value) if isinstance(value, str) and value.startswith(("{", "[")) else value
    except (ValueError, RecursionError):
        return value
