"""The rows that every format is read into, and how a table's header is found and matched to known columns."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from evaluator.errors import PermanentError
from evaluator.text import normalize, shorten

# How many lines are searched for the header.
HEADER_SEARCH = 100
_MOST_LISTED = 40
# What pandas, Excel and databases write for a missing value. "None" and "N/A" can be real answers.
_MISSING = {"NaN", "nan", "<NA>", "#N/A", "NULL", "\\N"}
_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"}


@dataclass(frozen=True)
class Row:
    place: str
    """Where the row is in its file, for error messages, such as `line 3`."""
    values: dict[str, Any]
    """The known columns. A table gives text, or None for a mark such as NaN. JSON gives its types, without nulls."""
    given: dict[str, Any] = field(default_factory=dict)
    """All of its cells under their own headings, including those that are unknown or null."""

    def lacks(self, what: str) -> str:
        """The message for a missing value. It lists what is there, since the cause is often a wrong name."""
        filled = [heading for heading, value in self.given.items() if value not in (None, "")]
        return f"{what} is missing. It has {listed(filled)}."


def listed(headings: Iterable[object]) -> str:
    """A file's columns or keys, for a message."""
    names = [repr(shorten(each, 40)) for each in headings if each and isinstance(each, str)]
    rest = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(names[:_MOST_LISTED]) + rest if names else "none"


class Columns:
    """The columns to read, and the other names they go by. The first required one holds text.

    A fallback is a column that stands in for another where that one is not given. It keeps its own name in a row.
    """

    def __init__(
        self,
        required: Sequence[str],
        optional: Sequence[str],
        aliases: Mapping[str, str],
        fallbacks: Mapping[str, str] | None = None,
    ) -> None:
        self.required, self.fallbacks = required, fallbacks or {}
        spellings = {name: name for name in (*required, *optional, *self.fallbacks)} | dict(aliases)
        self._names = {_plain(spelling): name for spelling, name in spellings.items()}

    def name(self, heading: object) -> str | None:
        return self._names.get(_plain(heading[:100])) if isinstance(heading, str) else None

    def required_among(self, headings: Iterable[object]) -> set[str]:
        names = filter(None, map(self.name, headings))
        return set(self.required) & {self.fallbacks.get(name, name) for name in names}

    def row(self, place: str, cells: Iterable[tuple[str, Any]]) -> Row:
        """Makes a row from headings and their values. A column that comes twice must not have two different values."""
        values: dict[str, Any] = {}
        headings: dict[str, str] = {}
        cells = list(cells)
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
        return Row(place, values, dict(cells))


@lru_cache(maxsize=1000)
def _plain(heading: str) -> str:
    # A leading underscore stays: MongoDB's `_id` is not `id`.
    heading = normalize(heading).strip(" \t\n\ufeff\u200b#*:'\"")
    return re.sub(r"(?<=\w)[\s_.-]+", "", heading)


@dataclass(frozen=True)
class Unreadable:
    """A cell without a usable value. It is an error only in a column that is read."""

    cause: str


@dataclass(frozen=True)
class Line:
    place: str
    cells: Sequence[str | Unreadable]


def likeliest_header(lines: Sequence[Line], columns: Columns) -> tuple[Line, tuple[int, int]]:
    """The first line that names the most required columns, and its rank. Titles and notes may stand above it."""
    top = lines[:HEADER_SEARCH]
    widths = Counter(len(line.cells) for line in top if any(line.cells[1:]))

    def rank(line: Line) -> tuple[int, int]:
        # If no line names one, the error should list the first line of the table's width, and not a title.
        named = len(columns.required_among(line.cells))
        return named, 0 if named or not any(line.cells[1:]) else widths[len(line.cells)]

    return (header := max(top, key=rank)), rank(header)


def check_header(header: Line, columns: Columns) -> None:
    present = columns.required_among(header.cells)
    if missing := [name for name in columns.required if name not in present]:
        raise PermanentError(
            f"{header.place}: the header has no column {' and no '.join(missing)}. It has {listed(header.cells)}."
        )


def _repeats_header(line: Line, header: Line, columns: Columns) -> bool:
    """Whether the line repeats the header, as happens in files that were concatenated."""
    pairs = zip(header.cells, line.cells, strict=False)
    same = [heading for heading, cell in pairs if columns.name(heading) == columns.name(cell)]
    return len(columns.required_among(same)) == len(columns.required)


def table_rows(header: Line, lines: Iterable[Line], columns: Columns) -> list[Row]:
    headings = {
        at: heading for at, heading in enumerate(header.cells) if heading and isinstance(heading, str)
    }
    known = {at for at, heading in headings.items() if columns.name(heading)}
    rows = []
    for line in lines:
        values = dict(enumerate(line.cells)) | {at: _value(line, at, headings[at]) for at in sorted(known)}
        if any(values[at] for at in known) and not _repeats_header(line, header, columns):
            rows.append(
                columns.row(line.place, ((heading, values.get(at)) for at, heading in headings.items()))
            )
    return rows


def _value(line: Line, at: int, heading: str) -> str | None:
    cell = line.cells[at] if at < len(line.cells) else ""
    if isinstance(cell, Unreadable):
        raise PermanentError(f"{line.place}: {heading} {cell.cause}.")
    if cell in _FORMULA_ERRORS:
        raise PermanentError(f"{line.place}: {heading} holds the spreadsheet error {cell}.")
    return None if cell in _MISSING else cell
