"""Writes results as CSV that is safe to open in a spreadsheet."""

import csv
import unicodedata
from collections.abc import Sequence
from typing import TextIO

from evaluator.model import Result, Sample


class ResultCsv:
    """Flushes each row, so an interrupted run keeps what it has scored. Open the stream with `newline=""`."""

    def __init__(self, stream: TextIO, metrics: Sequence[str], more: Sequence[str] = ()) -> None:
        """`more` names further columns, whose cells are passed to `write`."""
        self._stream, self._metrics = stream, metrics
        self._writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
        self._row(
            "id",
            "user_input",
            "response",
            *metrics,
            "diagnosis",
            "unscored",
            "unsupported_claims",
            "judge",
            *more,
        )

    def write(self, sample: Sample, result: Result, *more: str) -> None:
        failed = [claim for claim in result.claims if claim.verdict != "supported"]
        self._row(
            result.id,
            sample.user_input,
            sample.response,
            *(result.scores.get(name, "") for name in self._metrics),
            ", ".join(result.diagnosis),
            ", ".join(f"{name}: {reason}" for name, reason in result.unscored.items()),
            "\n".join(f"{claim.verdict}: {claim.text}" for claim in failed),
            result.versions.judge,
            *more,
        )

    def _row(self, *cells: str | float) -> None:
        self._writer.writerow([inert(cell) if isinstance(cell, str) else cell for cell in cells])
        self._stream.flush()


def inert(text: str) -> str:
    """A leading apostrophe makes a cell text. Spreadsheets skip blanks, and fold full-width signs."""
    for character in text:
        if unicodedata.normalize("NFKC", character)[0] in "=+-@\t\r":
            return f"'{text}"
        if character.isprintable() and not character.isspace():
            break
    return text
