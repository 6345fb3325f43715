"""Reads the records to score from a file."""

from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.model import Sample
from evaluator.sources.records.files import read_rows
from evaluator.sources.records.rows import Row
from evaluator.sources.records.samples import COLUMNS, to_sample, with_whole_ids


def read_records(path: Path) -> list[Sample]:
    """All records, or an error that names the first bad one. One without an id is known by its position."""
    return to_samples(read_rows(path, COLUMNS), f"{path}: ")


def to_samples(rows: list[Row], source: str = "") -> list[Sample]:
    samples = []
    for position, row in enumerate(with_whole_ids(rows), 1):
        try:
            samples.append(to_sample(row, position))
        except PermanentError as error:
            raise PermanentError(f"{source}{row.place}: {error}") from None
    return samples
