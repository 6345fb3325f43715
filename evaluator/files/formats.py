"""Reads the rows of a file in any supported format. It knows nothing of what the rows mean."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.files.json_rows import json_rows, record_rows
from evaluator.files.rows import HEADER_SEARCH, Columns, Line, Row, check_header, likeliest_header, table_rows
from evaluator.files.text import decode_text, read_bytes

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an .xls workbook, or one with a password. Save it as .xlsx without a password",
    b"\x1f\x8b": "a gzip file. Unpack it first",
}
# A bracket alone is not enough, because a table may have a title such as "[Draft] Results".
_JSON_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*[\[{\]])""")

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\s"]|\t)', re.IGNORECASE)


def read_rows(path: Path, columns: Columns) -> list[Row]:
    """Returns at least one row, or raises an error that names the file. The path `-` is standard input."""
    data = read_bytes(path)
    try:
        if rows := _rows(data, path.suffix.lower(), columns):
            return rows
        raise PermanentError("there are no records in it.")
    except PermanentError as error:
        raise PermanentError(f"{path}: {error}") from None


def _rows(data: bytes, suffix: str, columns: Columns) -> list[Row]:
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
    text = decode_text(data)
    if not text.strip():
        return []
    if _JSON_START.match(text) or suffix in (".json", ".jsonl", ".ndjson"):
        return list(json_rows(text, columns))
    return _delimited_rows(text, columns)


def _parquet_rows(data: bytes, columns: Columns) -> list[Row]:
    # pyarrow is slow to import too.
    import pyarrow
    from pyarrow import parquet

    try:
        table = parquet.ParquetFile(pyarrow.BufferReader(data)).read(use_threads=False)
        records = table.to_pylist(maps_as_pydicts="strict")
    except (pyarrow.ArrowException, OSError, ValueError, KeyError, OverflowError):
        raise PermanentError("this is a damaged or encrypted Parquet file.") from None
    return [
        row
        for number, record in enumerate(records, 1)
        for row in record_rows(f"row {number}", record, columns)
    ]


def _delimited_rows(text: str, columns: Columns) -> list[Row]:
    text = re.sub(r"\r*\n|\r", "\n", text).rstrip("\x1a\0")
    # The limit applies to the whole process, so we never lower it.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    declared = _DECLARED.match(text)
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
    lines = list(_lines(text, delimiter, below=header))
    _check_widths(header, lines)
    return table_rows(header, lines, columns)


def _lines(text: str, delimiter: str, below: Line | None = None) -> Iterator[Line]:
    """The lines that are not empty. Quotes are checked only below a header, since titles are free text."""
    source = io.StringIO(text)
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
