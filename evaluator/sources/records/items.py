"""Reads ground-truth items from a file, in every format that records come in."""

import re
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.model.item import Item
from evaluator.sources.records import fields
from evaluator.sources.records.files import read_rows
from evaluator.sources.records.rows import Columns, Row
from evaluator.sources.records.samples import READERS, to_model, with_whole_ids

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
    optional=(*_READERS, "item_id", "answer", "retrieved_contexts"),
    aliases={
        **dict.fromkeys(("question", "query", "input"), "user_input"),
        **dict.fromkeys(
            ("ground_truth", "expected_output", "expected_answer", "reference_answer"), "reference"
        ),
        **dict.fromkeys(("contexts", "retrieved_context"), "retrieved_contexts"),
    },
)


def read_items(path: Path) -> list[Item]:
    """All items, or an error that names the first bad one."""
    rows = with_whole_ids(read_rows(path, COLUMNS))
    # Beside chunks or a reference, `answer` is what some system once said.
    answer_is_truth = not any({"reference", "retrieved_contexts"} & row.values.keys() for row in rows)
    items: dict[str, Item] = {}
    for position, row in enumerate(rows, 1):
        try:
            item = to_item(row, position, answer_is_truth=answer_is_truth)
            if items.setdefault(item.id, item) is not item:
                raise PermanentError(f"the id {item.id!r} is taken. Give each item its own.")
        except PermanentError as error:
            raise PermanentError(f"{path}: {row.place}: {error}") from None
    return list(items.values())


def to_item(row: Row, position: int, *, answer_is_truth: bool = False) -> Item:
    given = row.values
    if not str(given.get("user_input") or "").strip():
        raise PermanentError("user_input is missing.")
    values = {name: value for name, value in given.items() if name in _READERS}
    if given.get("item_id") not in (None, ""):
        values["id"] = given["item_id"]
    if answer_is_truth:
        values["reference"] = given.get("answer")
    if values.get("synthetic") in (None, "", False):
        # In a set that people wrote, these columns may mean anything.
        values = {name: value for name, value in values.items() if name not in ("approved", "labelled_by")}
    else:
        for name in ("user_input", "reference"):
            if isinstance(text := values.get(name), str):
                values[name] = _FORMULA_GUARD.sub("", text)
    return to_model(Item, _READERS, Row(row.place, values), position)
