"""Reads the rows of a file in any supported format. It knows nothing of what the rows mean."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from evaluator.errors import PermanentError
from evaluator.files.limits import FILE_BYTES, RECORDS, check_bytes, check_count
from evaluator.files.rows import HEADER_SEARCH, Columns, Line, Row, check_header, likeliest_header, table_rows
from evaluator.files.text import TextLines, json_values, read_bytes

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an .xls workbook, or one with a password. Save it as .xlsx without a password",
    b"\x1f\x8b": "a gzip file. Unpack it first",
}
# A bracket alone is not enough, because a table may have a title such as "[Draft] Results".
_JSON_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*[\[{\]])""")

_PARQUET_BATCH = 100

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\s"]|\t)', re.IGNORECASE)


def read_rows(path: Path, columns: Columns) -> list[Row]:
    """Returns at least one row, or raises an error that names the file. The path `-` is standard input."""
    data = read_bytes(path)
    try:
        rows = list(islice(_rows(data, path.suffix.lower(), columns), RECORDS + 1))
        check_count("it", len(rows))
        if rows:
            return rows
        raise PermanentError("there are no records in it.")
    except PermanentError as error:
        raise PermanentError(f"{path}: {error}") from None


def _rows(data: bytes, suffix: str, columns: Columns) -> Iterable[Row]:
    # The content decides, since standard input has no name and exports are often misnamed.
    for signature, description in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise PermanentError(f"this is {description}.")
    if data.startswith(b"PK\x03\x04"):
        # openpyxl is slow to import, and every command would wait for it.
        from evaluator.files.workbook import workbook_rows

        return workbook_rows(data, columns)
    if data.startswith(b"PAR1"):
        return _parquet_rows(data, columns)
    text = TextLines(data)
    start = "".join(islice(filter(str.strip, text), 2))
    if not start:
        return []
    if _JSON_START.match(start) or suffix in (".json", ".jsonl", ".ndjson"):
        return _json_rows(text, columns)
    return _delimited_rows(text, columns)


def _parquet_rows(data: bytes, columns: Columns) -> Iterator[Row]:
    for number, record in enumerate(_parquet_records(data), 1):
        yield from _record_rows(f"row {number}", record, columns)


def _parquet_records(data: bytes) -> Iterator[dict[str, Any]]:
    # pyarrow is slow to import too.
    import pyarrow
    from pyarrow import parquet

    try:
        file, unpacked = parquet.ParquetFile(pyarrow.BufferReader(data)), 0
        check_count("it", file.metadata.num_rows)
        for batch in file.iter_batches(_PARQUET_BATCH, use_threads=False):
            # A batch's own size is known before it is copied, but counts a repeated text only once.
            check_bytes("its unpacked content", unpacked + batch.nbytes)
            records = batch.to_pylist(maps_as_pydicts="strict")
            check_bytes("its unpacked content", unpacked := unpacked + _size(records))
            yield from records
    except MemoryError:
        raise
    except (pyarrow.ArrowException, OSError, ValueError, KeyError, OverflowError):
        raise PermanentError("this is a damaged or encrypted Parquet file.") from None


def _size(value: object) -> int:
    if isinstance(value, dict | list):
        return sum(map(_size, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str | bytes) else 8


def _delimited_rows(text: TextLines, columns: Columns) -> list[Row]:
    # The limit applies to the whole process, so we never lower it.
    csv.field_size_limit(max(csv.field_size_limit(), FILE_BYTES))
    declared = _DECLARED.match(next(iter(text)))
    tops = {
        delimiter: list(islice(_lines(text, delimiter), HEADER_SEARCH))
        for delimiter in (declared[1] if declared else "") + _DELIMITERS
    }
    headers = {delimiter: likeliest_header(top, columns) for delimiter, top in tops.items() if top}
    if not headers:
        return []
    # The header shows which delimiter is in use. Detectors such as clevercsv go by the shape of the lines
    # instead, so commas in a title above a short table mislead them.
    delimiter = max(headers, key=lambda each: headers[each][1])
    header, _ = headers[delimiter]
    check_header(header, columns)
    lines = list(islice(_lines(text, delimiter, below=header), RECORDS + 1))
    check_count("it", len(lines))
    _check_widths(header, lines)
    return table_rows(header, lines, columns)


def _lines(text: TextLines, delimiter: str, below: Line | None = None) -> Iterator[Line]:
    """The lines that are not empty. Quotes are checked only below a header, since titles are free text."""
    source = _with_plain_endings(text)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    row, earlier_lines = 0, 0
    while True:
        row, line = row + 1, earlier_lines + reader.line_num + 1
        place = f"row {row}" if row == line else f"row {row} (line {line})"
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            raise PermanentError(
                f"{place}: a quote is not closed, or one inside a quoted cell is not doubled."
            ) from None
        if below and place == below.place:
            below, earlier_lines = None, reader.line_num
            reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
        elif not below and any(cells):
            yield Line(place, cells)


def _with_plain_endings(text: TextLines) -> Iterator[str]:
    for line in text:
        content = line.rstrip("\r\n") if line.endswith("\n") else line.rstrip("\x1a\0").removesuffix("\r")
        # A carriage return by itself ends a line too.
        for part in content.split("\r"):
            yield part + "\n"


def _check_widths(header: Line, lines: list[Line]) -> None:
    """Refuses lines of the wrong width.

    Extra empty cells pass only if every line has them, since an unquoted delimiter can cause them too.
    """
    width = len(header.cells)
    alike = len({len(line.cells) for line in lines}) == 1
    for line in lines:
        count = len(line.cells)
        spare = line.cells[width:] or header.cells[count:]
        if any(spare) or (count > width and not alike):
            raise PermanentError(
                f"{line.place} has {count} cell{'s' * (count > 1)}, but the header has {width}. "
                "Give every column a cell, and put quotes around text with the delimiter or a line break."
            )


def _json_rows(text: TextLines, columns: Columns) -> Iterator[Row]:
    """Finds the rows in JSON: one per line, in an array, under a key, or laid out by pandas or `datasets`."""
    for line, document in json_values(text, unique_keys=True):
        try:
            records = _records(document, columns)
        except PermanentError as error:
            raise PermanentError(f"line {line}: {error}") from None
        if records is None:
            yield from _record_rows(f"line {line}", document, columns)
        for number, record in enumerate(records or [], 1):
            yield from _record_rows(f"line {line}, record {number}", record, columns)


def _record_rows(place: str, record: Any, columns: Columns) -> Iterator[Row]:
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
