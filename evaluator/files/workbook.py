"""Reads the sheet of an xlsx workbook that holds the table."""

import io
import re
import warnings
from collections import defaultdict
from datetime import datetime, time, timedelta

from openpyxl import Workbook, load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from evaluator.errors import PermanentError
from evaluator.files.rows import Columns, Line, Row, Unreadable, check_header, likeliest_header, table_rows

_NOT_CALCULATED = Unreadable(
    "is a formula without a stored value. Recalculate the workbook and save it again"
)
_MERGED = Unreadable("is part of a merged cell. Give each record a row of its own")
# This id marks workbooks from XlsxWriter, which pandas uses. It stores 0 as the value of every formula.
_XLSXWRITER_CALC_ID = 124519

_LONGEST_TEXT = 32_767
_DIGITS = 15


def workbook_rows(data: bytes, columns: Columns) -> list[Row]:
    values, formulas = _load(data, data_only=True), _load(data, data_only=False)
    sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    tables = {sheet.title: lines for sheet in sheets if (lines := _lines(sheet, formulas))}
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


def _load(data: bytes, *, data_only: bool) -> Workbook:
    try:
        with warnings.catch_warnings():
            # The warnings are about styles and extensions, which only matter when saving.
            warnings.simplefilter("ignore")
            return load_workbook(io.BytesIO(data), data_only=data_only, keep_links=False)
    except Exception:  # Damage surfaces as any error of zipfile, zlib, the XML parser or openpyxl.
        raise PermanentError("this is a corrupt workbook, or not .xlsx. Save it again as .xlsx.") from None


def _lines(sheet: Worksheet, formulas: Workbook) -> list[Line]:
    zero_is_a_stand_in = formulas.calculation and formulas.calculation.calcId == _XLSXWRITER_CALC_ID
    formula_sheet = formulas[sheet.title]
    rows: dict[int, dict[int, str | Unreadable]] = defaultdict(dict)
    # `iter_rows` would create every cell up to the last formatted one, which can be a million rows down.
    for (row, column), cell in sheet._cells.items():
        # A formula that gave empty text has no value either, but it has a type.
        unset = (cell.value is None or (zero_is_a_stand_in and cell.value == 0)) and cell.data_type == "n"
        if unset and formula_sheet.cell(row, column).data_type == "f":
            rows[row][column] = _NOT_CALCULATED
        elif text := _as_typed(cell.value, cell.number_format):
            rows[row][column] = text
    for merged in sheet.merged_cells.ranges:
        if merged.min_col in rows.get(merged.min_row, {}):
            for row, column in merged.cells:
                rows[row].setdefault(column, _MERGED)
    return [
        Line(f"sheet {sheet.title!r}, row {row}", [cells.get(at + 1, "") for at in range(max(cells))])
        for row, cells in sorted(rows.items())
    ]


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
