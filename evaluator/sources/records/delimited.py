"""Reads CSV and its relatives. The header shows which delimiter is in use."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from evaluator.errors import PermanentError
from evaluator.sources.records.rows import Columns, Row
from evaluator.sources.records.table import HEADER_SEARCH, Line, check_header, likeliest_header, table_rows

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\s"]|\t)', re.IGNORECASE)


def delimited_rows(text: str, columns: Columns) -> list[Row]:
    text = re.sub(r"\r*\n|\r", "\n", text).rstrip("\x1a\0")
    # The limit is global, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    declared = _DECLARED.match(text)
    tops = {
        delimiter: list(islice(_lines(text, delimiter), HEADER_SEARCH))
        for delimiter in (declared[1] if declared else "") + _DELIMITERS
    }
    headers = {delimiter: likeliest_header(top, columns) for delimiter, top in tops.items() if top}
    if not headers:
        return []
    delimiter = max(headers, key=lambda each: len(columns.required_among(headers[each].cells)))
    header = headers[delimiter]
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
    """A stray delimiter shifts cells, so spare empty ones at the end pass only if every line has them."""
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
