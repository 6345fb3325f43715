"""Finds the rows in JSON: one per line, in an array, under a key, or laid out by pandas or datasets."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from evaluator.errors import PermanentError
from evaluator.files.rows import Columns, Row
from evaluator.files.text import json_values


def json_rows(text: str, columns: Columns) -> Iterator[Row]:
    for line, document in json_values(text, unique_keys=True):
        try:
            records = _records(document, columns)
        except PermanentError as error:
            raise PermanentError(f"line {line}: {error}") from None
        if records is None:
            yield from record_rows(f"line {line}", document, columns)
        for number, record in enumerate(records or [], 1):
            yield from record_rows(f"line {line}, record {number}", record, columns)


def record_rows(place: str, record: Any, columns: Columns) -> Iterator[Row]:
    """Yields the record as a row, unless all of its values are null."""
    if not isinstance(record, dict):
        raise PermanentError(f"{place} is not an object with {', '.join(columns.required)}.")
    # NaN is the one value that differs from itself.
    if cells := [(key, value) for key, value in record.items() if value is not None and value == value]:
        yield replace(columns.row(place, cells), given=record)


def _records(document: Any, columns: Columns) -> list[Any] | None:
    """Returns the records inside a document, or None if the document itself is to be read as one record."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else None
    if _is_record(document, columns):
        return _by_columns(document, columns)
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return _under_headings(document["columns"], document["data"])
    holders = {key: records for key, value in document.items() if (records := _wrapped(value, columns))}
    if len(holders) > 1:
        raise PermanentError(f"there are records under each of {', '.join(holders)}. Keep one of them.")
    if holders:
        return holders.popitem()[1]
    return _by_keys(document, columns) or _unknown_records(document, columns)


def _unknown_records(document: dict[str, Any], columns: Columns) -> list[Any] | None:
    """Finds wrapped records with only unknown names, so that the error lists their keys and not the wrapper's."""
    lists = [value for value in document.values() if isinstance(value, list) and value]
    is_wrapper = len(lists) == 1 and isinstance(lists[0][0], dict) and not any(map(columns.name, document))
    return lists[0] if is_wrapper else None


def _is_record(value: Any, columns: Columns) -> bool:
    # Fallbacks do not count, because a wrapper may well have a key such as `input`.
    return isinstance(value, dict) and any(columns.name(key) in columns.required for key in value)


def _wrapped(value: Any, columns: Columns) -> list[Any] | None:
    if isinstance(value, list):
        return value if any(_is_record(item, columns) for item in value) else None
    if _is_record(value, columns):
        return _by_columns(value, columns)
    return _by_keys(value, columns) if isinstance(value, dict) else None


def _by_columns(document: dict[str, Any], columns: Columns) -> list[Any] | None:
    """Reads data that is stored by column: `datasets` writes each as a list, and pandas as a map from the index."""
    known = {
        key: value for key, value in document.items() if columns.name(key) not in (None, *columns.fallbacks)
    }
    first = next(
        (key for key in (*known, *document) if columns.required[0] in columns.required_among([key])), None
    )
    if first is None or not isinstance(lead := document[first], list | dict):
        return None
    if not all(isinstance(value, type(lead)) for value in known.values()):
        return None
    for key, value in known.items():
        if not _lines_up(value, lead):
            raise PermanentError(
                f"the columns do not line up: {first} has {len(lead)} rows, and {key} has {len(value)}."
            )
    index = lead if isinstance(lead, dict) else range(len(lead))
    aligned = {key: value for key, value in document.items() if _lines_up(value, lead)}
    return [{key: value[at] for key, value in aligned.items()} for at in index]


def _lines_up(column: Any, lead: list[Any] | dict[str, Any]) -> bool:
    if isinstance(lead, dict):
        return isinstance(column, dict) and column.keys() == lead.keys()
    return isinstance(column, list) and len(column) == len(lead)


def _by_keys(document: dict[str, Any], columns: Columns) -> list[Any] | None:
    """Reads a map from id to record. Keys that only count from 0, like pandas's default index, are not ids."""
    if not any(_is_record(value, columns) for value in document.values()):
        return None
    counted = list(document) == [str(index) for index in range(len(document))]
    return [
        record
        if counted or not isinstance(record, dict) or "id" in map(columns.name, record)
        else record | {"id": key}
        for key, record in document.items()
    ]


def _under_headings(headings: list[Any], rows: list[Any]) -> list[Any]:
    names = [str(heading) for heading in headings]
    if len(set(names)) < len(names):
        raise PermanentError(f"the column {max(names, key=names.count)!r} is given twice.")
    for number, values in enumerate(rows, 1):
        if not isinstance(values, list) or len(values) != len(names):
            raise PermanentError(f"record {number} is not a list of {len(names)} values, one per column.")
    return [dict(zip(names, values, strict=True)) for values in rows]
