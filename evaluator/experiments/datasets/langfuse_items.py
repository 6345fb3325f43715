"""Items as a Langfuse dataset holds them. Its input and expected output can have any shape."""

import json
from typing import Any

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.item_files import COLUMNS, to_item
from evaluator.files.rows import Row, listed
from evaluator.model.item import Item

_IN_METADATA = {
    *("reference_context_ids", "should_refuse", "category"),
    *("source_quotes", "synthetic", "labelled_by", "approved"),
}
# Langfuse wants ids that are unique in the whole project, so an item's own id rides along.
_OWN_ID = "item_id"


def item_id(row: dict[str, Any]) -> str:
    metadata = row.get("metadata")
    return str((isinstance(metadata, dict) and metadata.get(_OWN_ID)) or row["id"])


def from_langfuse(row: dict[str, Any]) -> Item:
    metadata = {name: value for name, value in _known(row.get("metadata")).items() if name in _IN_METADATA}
    values = metadata | _asked(_decoded(row.get("input"))) | _expected(row.get("expectedOutput"))
    return to_item(Row("", values | {_OWN_ID: item_id(row), "source_trace_id": row.get("sourceTraceId")}), 0)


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
        # A trace of the Python SDK's decorator, added to the dataset in Langfuse.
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
    texts = [known.get("reference"), known.get("answer"), given.get("content")]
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
