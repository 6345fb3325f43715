"""What every format is read into: rows of values under known names."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from evaluator.errors import PermanentError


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
    heading = unicodedata.normalize("NFKC", heading[:100]).casefold().strip(" \t\n\ufeff\u200b#*:'\"")
    return re.sub(r"(?<=\w)[\s_.-]+", "", heading)
