"""Reads the sheet of an xlsx workbook that holds the table."""

import io
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange

from evaluator.errors import PermanentError
from evaluator.files.limits import MEGABYTE, WORKBOOK_CELLS, check_bytes, check_count
from evaluator.files.rows import (
    HEADER_SEARCH,
    Columns,
    Line,
    Row,
    Unreadable,
    check_header,
    likeliest_header,
    table_rows,
)

_NOT_CALCULATED = Unreadable(
    "is a formula without a stored value. Recalculate the workbook and save it again"
)
_MERGED = Unreadable("is part of a merged cell. Give each record a row of its own")
# This id marks workbooks from XlsxWriter, which pandas uses. It stores 0 as the value of every formula.
_XLSXWRITER_CALC_ID = 124519

_LONGEST_TEXT = 32_767
_DIGITS = 15
_FILLED_ROW = re.compile(rb"</(?<!></)(?:v|t></is)></c></row>")
# To edit a workbook, openpyxl makes an object for every cell, also for the empty ones in a merged or linked range.
_EDITABLE_CELLS = 500_000


@dataclass
class _Sheet:
    title: str
    rows: dict[int, dict[int, str | Unreadable]] = field(default_factory=dict)
    """Only the cells that hold something."""
    merged: list[CellRange] = field(default_factory=list)
    linked: list[str] = field(default_factory=list)
    last_row: int = 0
    last_column: int = 0
    """These two also count cells that are only formatted."""


class _Parser(WorkSheetParser):
    """openpyxl's own readers create every cell up to the last formatted one, and every cell of a merged range."""

    def parse_cell(self, element: Any) -> Any:
        return super().parse_cell(element), element.find(FORMULA_TAG) is not None


def workbook_rows(data: bytes, columns: Columns) -> list[Row]:
    tables = {sheet.title: lines for sheet in _sheets(data) if (lines := _lines(sheet))}
    if not tables:
        return []
    headers = {title: likeliest_header(lines, columns)[0] for title, lines in tables.items()}
    named = {title: len(columns.required_among(header.cells)) for title, header in headers.items()}
    check_header(headers[max(named, key=named.__getitem__)], columns)
    found = {
        title: rows
        for title, lines in tables.items()
        if named[title] == len(columns.required)
        and (rows := table_rows(headers[title], lines[lines.index(headers[title]) + 1 :], columns))
    }
    if len(found) > 1:
        raise PermanentError(
            f"the sheets {' and '.join(map(repr, found))} each hold records. Hide or remove all but one."
        )
    return next(iter(found.values()), [])


def load_for_editing(data: bytes) -> Workbook:
    with _explaining_damage():
        cells = sum(
            sheet.last_row * sheet.last_column
            + sum(
                each.size["rows"] * each.size["columns"]
                for each in (*sheet.merged, *map(CellRange, sheet.linked))
            )
            for sheet in _sheets(data, hidden_too=True)
        )
        check_count("the workbook", cells, _EDITABLE_CELLS, "cells for editing, with empty and merged ones")
        return load_workbook(io.BytesIO(data))


@contextmanager
def _explaining_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            # The warnings are about styles and extensions.
            warnings.simplefilter("ignore")
            yield
    except (PermanentError, MemoryError):
        raise
    except Exception:  # Damage surfaces as any error of zipfile, zlib, the XML parser or openpyxl.
        raise PermanentError("this is a corrupt workbook, or not .xlsx. Save it again as .xlsx.") from None


def _sheets(data: bytes, *, hidden_too: bool = False) -> list[_Sheet]:
    with _explaining_damage():
        check_bytes(
            "its unpacked content", sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist())
        )
        book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
        return [_read(sheet) for sheet in book.worksheets if hidden_too or sheet.sheet_state == "visible"]


def _read(source: Any) -> _Sheet:
    check_count("it", _fewest_rows(source) - HEADER_SEARCH)
    book, sheet, characters = source.parent, _Sheet(source.title), 0
    zero_is_a_stand_in = book.calculation and book.calculation.calcId == _XLSXWRITER_CALC_ID
    parser = _Parser(
        source._get_source(),
        source._shared_strings,
        True,
        book.epoch,
        book._date_formats,
        book._timedelta_formats,
    )
    for _, cells in parser.parse():
        for fields, is_formula in cells:
            cell = ReadOnlyCell(source, **fields)
            sheet.last_row, sheet.last_column = (
                max(sheet.last_row, cell.row),
                max(sheet.last_column, cell.column),
            )
            # A formula that gave empty text has no value either, but it has a type.
            unset = (cell.value is None or (zero_is_a_stand_in and cell.value == 0)) and cell.data_type == "n"
            if text := _NOT_CALCULATED if unset and is_formula else _as_typed(cell.value, cell.number_format):
                sheet.rows.setdefault(cell.row, {})[cell.column] = text
                characters += len(text) if isinstance(text, str) else 0
        check_count("it", len(sheet.rows) - HEADER_SEARCH)
        # A text is stored once, however many cells show it.
        check_bytes("its unpacked content", characters)
    sheet.merged = list(parser.merged_cells.mergeCell) if parser.merged_cells else []
    sheet.linked = [link.ref for link in parser.hyperlinks.hyperlink]
    return sheet


def _fewest_rows(source: Any) -> int:
    """Counts the rows whose last cell holds a value. That is much quicker than parsing them."""
    with source._get_source() as xml:
        return sum(len(_FILLED_ROW.findall(block)) for block in iter(lambda: xml.read(MEGABYTE), b""))


def _lines(sheet: _Sheet) -> list[Line]:
    """Leaves out the empty rows and columns."""
    rows = sheet.rows
    columns = sorted({column for cells in rows.values() for column in cells})
    filled = [merged for merged in sheet.merged if merged.min_col in rows.get(merged.min_row, {})]
    for merged in filled:
        # One row of a range is enough to show that it is merged, however far down it reaches.
        rows.setdefault(min(merged.min_row + 1, merged.max_row), {})
    numbers = sorted(rows)
    check_count("it", len(numbers) * len(columns), WORKBOOK_CELLS, "cells")
    for merged in sheet.merged:
        is_filled = merged.min_col in rows.get(merged.min_row, {})
        for row in _between(numbers, merged.min_row, merged.max_row):
            for column in _between(columns, merged.min_col, merged.max_col):
                if (row, column) != (merged.min_row, merged.min_col):
                    rows[row][column] = _MERGED if is_filled else ""
    lines = (
        Line(
            f"sheet {sheet.title!r}, row {row}",
            [rows[row].get(column, "") for column in columns if column <= last],
        )
        for row in numbers
        if (last := max(rows[row], default=0))
    )
    return [line for line in lines if any(line.cells)]


def _between(ordered: list[int], first: int, last: int) -> list[int]:
    return ordered[bisect_left(ordered, first) : bisect_right(ordered, last)]


def _as_typed(value: object, number_format: str) -> str | Unreadable:
    """Gives back the text that was typed. Excel stores `15%`, `$5`, `007` and dates as numbers."""
    match value:
        case None:
            return ""
        case str() if len(value) == _LONGEST_TEXT:
            return Unreadable(
                f"was cut off at Excel's limit of {_LONGEST_TEXT:,} characters. Use JSONL or CSV"
            )
        case str():
            return re.sub(r"\r\n?", "\n", unescape(value)).strip()
        case bool():
            return str(value).upper()
        case int() | float() if abs(value) >= 10**_DIGITS:
            return Unreadable(f"is a number beyond the {_DIGITS} digits that Excel keeps. Store it as text")
        case int() | float():
            return _number(value, number_format)
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case datetime() | time():
            return str(value) if value.second or value.microsecond else str(value).removesuffix(":00")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _number(value: float, number_format: str) -> str:
    # `[$€-407]` is a currency with its locale, and `_€` is only a space as wide as that sign.
    layout = re.sub(r"\[\$([^-\]]*)[^\]]*\]|_.", r"\1", number_format.partition(";")[0])
    if re.fullmatch("00+", layout) and value == int(value):
        return str(int(value)).zfill(len(layout))
    if "%" in re.sub(r'"[^"]*"|\\.', "", layout):
        value *= 100
    text = f"{value:.{_DIGITS}g}"
    if "%" in layout:
        return f"{text}%"
    if sign := re.search("[$€£¥₹]", layout):
        return f"{text} {sign[0]}" if "0" in layout[: sign.start()] else sign[0] + text
    return text
