"""Writes results as CSV that is safe to open in a spreadsheet."""

import csv
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TextIO

from evaluator.model import Result, Sample


def write_csv(stream: TextIO, rows: Iterable[tuple[Sample, Result]], metrics: Sequence[str]) -> None:
    """Flushes each row, so an interrupted run keeps what it has scored. Open the stream with `newline=""`."""
    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)

    def write(*cells: str | float) -> None:
        writer.writerow([_inert(cell) if isinstance(cell, str) else cell for cell in cells])
        stream.flush()

    write("id", "user_input", "response", *metrics, "diagnosis", "unscored", "unsupported_claims", "judge")
    for sample, result in rows:
        failed = [claim for claim in result.claims if claim.verdict != "supported"]
        write(
            result.id,
            sample.user_input,
            sample.response,
            *(result.scores.get(name, "") for name in metrics),
            ", ".join(result.diagnosis),
            ", ".join(f"{name}: {reason}" for name, reason in result.unscored.items()),
            "\n".join(f"{claim.verdict}: {claim.text}" for claim in failed),
            result.versions.judge,
        )


def _inert(text: str) -> str:
    """A leading apostrophe makes a cell text. Spreadsheets skip blanks, and fold full-width signs."""
    for character in text:
        if unicodedata.normalize("NFKC", character)[0] in "=+-@\t\r":
            return f"'{text}"
        if character.isprintable() and not character.isspace():
            break
    return text
