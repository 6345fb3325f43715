"""Reads what a stress test needs beyond items: rewordings of their questions, and users' own cases."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.items import from_langfuse, to_item
from evaluator.files import fields
from evaluator.files.formats import read_rows
from evaluator.files.records import with_whole_ids
from evaluator.files.rows import Columns, Row
from evaluator.model.item import Item
from evaluator.model.sample import storable

_REWORDINGS = (
    "paraphrases",
    "paraphrase",
    "rewordings",
    *(f"paraphrase_{number}" for number in range(1, 21)),
)
_QUESTION = dict.fromkeys(("question", "query", "input"), "user_input")
_PARAPHRASES = Columns(("user_input",), _REWORDINGS, _QUESTION)
_CASES = Columns(
    required=("user_input", "expected_behaviour"),
    optional=("id", "suite", "reference", "history", *_REWORDINGS),
    aliases={
        **_QUESTION,
        "prompt": "user_input",
        **dict.fromkeys(("expected_behavior", "expected", "behaviour", "behavior"), "expected_behaviour"),
        **dict.fromkeys(("correction", "ground_truth", "expected_answer"), "reference"),
    },
)


@dataclass(frozen=True)
class OwnCase:
    place: str
    item: Item
    expected: str
    suite: str | None
    paraphrases: list[str]


def read_cases(path: Path) -> list[OwnCase]:
    """Returns all cases, or raises an error that names the first bad one."""
    cases = []
    for position, row in enumerate(with_whole_ids(read_rows(path, _CASES)), 1):
        place = f"{path}: {row.place}"
        try:
            item = to_item(row, position)
            if not (expected := _text(row, "expected_behaviour")):
                raise PermanentError(row.lacks("the expected behaviour"))
            cases.append(OwnCase(place, item, expected, _text(row, "suite"), _rewordings(row)))
        except PermanentError as error:
            raise PermanentError(f"{place}: {error}") from None
    return cases


def read_paraphrases(path: Path) -> dict[str, list[str]]:
    """Returns the paraphrases of each question."""
    rows = read_rows(path, _PARAPHRASES)
    return _by_question(((str(row.values.get("user_input")), row) for row in rows), f"{path}: ")


def paraphrases_in_langfuse(items: Iterable[dict[str, Any]]) -> dict[str, list[str]]:
    """Reads each question's paraphrases from the metadata of a Langfuse dataset's items."""
    found = []
    for item in items:
        try:
            asked = from_langfuse(item).user_input
        except PermanentError:
            continue  # Loading the dataset has warned of it.
        if isinstance(metadata := item.get("metadata"), dict):
            found.append((asked, _PARAPHRASES.row(f"Item {item['id']}", metadata.items())))
    return _by_question(found)


def _by_question(rows: Iterable[tuple[str, Row]], source: str = "") -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for asked, row in rows:
        key = storable(asked).strip()
        try:
            found[key] = [
                text for text in dict.fromkeys(found.get(key, []) + _rewordings(row)) if text != key
            ]
        except PermanentError as error:
            raise PermanentError(f"{source}{row.place}: {error}") from None
    return found


def _rewordings(row: Row) -> list[str]:
    """Reads a list, or text that is split at line breaks, bars, and semicolons after a question mark."""
    found: list[str] = []
    for name in _REWORDINGS:
        given = row.values.get(name)
        try:
            texts = [fields.text(each) for each in fields.items(given) or [] if each is not None]
        except PermanentError as error:
            raise PermanentError(f"{name} {error}.") from None
        found += (
            re.split(r"[\n|]|(?<=\?)\s*;", given) if texts == [given] and isinstance(given, str) else texts
        )
    return list(dict.fromkeys(storable(text.strip()) for text in found if text.strip()))


def _text(row: Row, name: str) -> str | None:
    try:
        return storable(fields.optional_text(row.values.get(name)) or "").strip() or None
    except PermanentError as error:
        raise PermanentError(f"{name} {error}.") from None
