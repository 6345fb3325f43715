"""Notices a figure that was taken from the wrong cell of a table. Entailment models accept any cell."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from evaluator.scoring.judges.local.text.arithmetic import Number, is_among, numbers_in
from evaluator.scoring.judges.local.text.context import Sentence
from evaluator.scoring.judges.local.text.words import terms, words

# A row reads "Plan: Pro, Price: 20 EUR".
_NEXT_FIELD = re.compile(r", (?=[^,:]+: )")


class _Cell(NamedTuple):
    row: Sentence
    row_name: frozenset[str]
    column: str
    numbers: list[Number]


def misread_row(claim: str, question: str, sentences: Sequence[Sentence]) -> Sentence | None:
    """The row that the claim names, if the claim gives a neighbouring cell's figure in place of its own."""
    if not (cells := [cell for sentence in sentences for cell in _cells(sentence)]):
        return None
    said, stated = frozenset(words(claim)), numbers_in(claim)
    named = [cell for cell in cells if cell.row_name <= said]
    # "Pro Plus" names its own row, and not that of "Pro".
    names = {cell.row_name for cell in named}
    named = [cell for cell in named if not any(cell.row_name < name for name in names)]
    rows = {cell.row for cell in cells}
    prose = [sentence.text for sentence in sentences if sentence not in rows]
    elsewhere = numbers_in(" ".join([question, *prose, *(word for name in names for word in name)]))
    omitted = [cell for cell in named if not any(is_among(number, stated) for number in cell.numbers)]
    for number in numbers_in(claim, spelled=False):
        holders = [cell for cell in cells if is_among(number, cell.numbers)]
        own = [cell for cell in holders if cell in named]
        for cell in [] if is_among(number, elsewhere) else omitted:
            if _is_other_column(cell, own, terms(claim)) if own else _is_other_row(cell, holders):
                return cell.row
    return None


def _is_other_row(meant: _Cell, holders: list[_Cell]) -> bool:
    return any((cell.column, cell.row.chunk) == (meant.column, meant.row.chunk) for cell in holders)


def _is_other_column(meant: _Cell, holders: list[_Cell], about: frozenset[str]) -> bool:
    return (
        frozenset() < terms(meant.column) <= about
        and any(cell.row == meant.row for cell in holders)
        and not any(terms(cell.column) & about for cell in holders)
    )


def _cells(sentence: Sentence) -> list[_Cell]:
    fields = [field.partition(": ")[::2] for field in _NEXT_FIELD.split(sentence.text)]
    name = frozenset(words(fields[0][1] or fields[0][0]))
    # A row that only a number names would match any claim with that number.
    if not any(word.isalpha() for word in name):
        return []
    return [
        _Cell(sentence, name, column, numbers)
        for column, value in fields[1:]
        if (numbers := numbers_in(value))
    ]
