"""What every format is read into: rows of values under known names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from evaluator.errors import PermanentError
from evaluator.text import normalize

# How many lines are searched for the header.
HEADER_SEARCH = 100
# What pandas, Excel and databases write for a missing value. "None" and "N/A" can be real answers.
_MISSING = {"NaN", "nan", "<NA>", "#N/A", "NULL", "\\N"}
_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"}


@dataclass(frozen=True)
class Row:
    place: str
    """Where the user finds it, such as `line 3`."""
    values: dict[str, Any]
    """A table gives text, or None for a mark such as NaN. JSON gives its own types, without the nulls."""


class Columns:
    """The columns to read, and the other names they go by. The first required one holds text."""

    def __init__(self, required: Sequence[str], optional: Sequence[str], aliases: Mapping[str, str]) -> None:
        self.required = required
        spellings = {name: name for name in (*required, *optional)} | dict(aliases)
        self._names = {_plain(spelling): name for spelling, name in spellings.items()}

    def name(self, heading: object) -> str | None:
        return self._names.get(_plain(heading)) if isinstance(heading, str) else None

    def required_among(self, headings: Iterable[object]) -> set[str]:
        return set(self.required) & set(map(self.name, headings))

    def row(self, place: str, cells: Iterable[tuple[str, Any]]) -> Row:
        """Takes headings with their values. A column may be doubled only where that leaves no doubt."""
        values: dict[str, Any] = {}
        headings: dict[str, str] = {}
        for heading, value in cells:
            if not (name := self.name(heading)):
                continue
            if values.get(name) in (None, ""):
                values[name], headings[name] = value, heading
            elif value not in (None, "", values[name]):
                raise PermanentError(
                    f"{place}: {name} is given twice, as {headings[name]!r} and {heading!r}, "
                    "with different values. Remove or rename one."
                )
        return Row(place, values)


def _plain(heading: str) -> str:
    # A leading underscore stays: MongoDB's `_id` is not `id`.
    heading = normalize(heading[:100]).strip(" \t\n\ufeff\u200b#*:'\"")
    return re.sub(r"(?<=\w)[\s_.-]+", "", heading)


@dataclass(frozen=True)
class Unreadable:
    """A cell without a usable value. It is an error only in a column that is read."""

    cause: str


@dataclass(frozen=True)
class Line:
    place: str
    cells: Sequence[str | Unreadable]


def likeliest_header(lines: Sequence[Line], columns: Columns) -> Line:
    """The first line that names the most required columns. Titles and notes may stand above it."""
    return max(lines[:HEADER_SEARCH], key=lambda line: len(columns.required_among(line.cells)))


def check_header(header: Line, columns: Columns) -> None:
    present = columns.required_among(header.cells)
    if missing := [name for name in columns.required if name not in present]:
        found = ", ".join(repr(cell[:40]) for cell in header.cells[:20] if cell and isinstance(cell, str))
        raise PermanentError(
            f"{header.place}: the header has no column {' and no '.join(missing)}. It has {found or 'none'}."
        )


def repeats(line: Line, header: Line, columns: Columns) -> bool:
    """Joined files bring their header along."""
    pairs = zip(header.cells, line.cells, strict=False)
    same = [heading for heading, cell in pairs if columns.name(heading) == columns.name(cell)]
    return len(columns.required_among(same)) == len(columns.required)


def table_rows(header: Line, lines: Iterable[Line], columns: Columns) -> list[Row]:
    headings = {at: str(heading) for at, heading in enumerate(header.cells) if columns.name(heading)}
    rows = []
    for line in lines:
        cells = [(heading, _value(line, at, heading)) for at, heading in headings.items()]
        if any(value for _, value in cells) and not repeats(line, header, columns):
            rows.append(columns.row(line.place, cells))
    return rows


def _value(line: Line, at: int, heading: str) -> str | None:
    cell = line.cells[at] if at < len(line.cells) else ""
    if isinstance(cell, Unreadable):
        raise PermanentError(f"{line.place}: {heading} {cell.cause}.")
    if cell in _FORMULA_ERRORS:
        raise PermanentError(f"{line.place}: {heading} holds the spreadsheet error {cell}.")
    return None if cell in _MISSING else cell
