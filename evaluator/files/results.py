"""Reads files of results, ours or another tool's, and writes results as CSV that is safe in a spreadsheet."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TextIO, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from evaluator.errors import PermanentError
from evaluator.files import fields
from evaluator.files.limits import RESULT_FILE_BYTES
from evaluator.files.rows import listed
from evaluator.files.text import TextLines, json_values, read_bytes
from evaluator.model import Result, Sample
from evaluator.model.sample import Text
from evaluator.text import normalize


def _without_gaps(values: Any) -> Any:
    """Drops null and NaN, which other tools write for a missing value."""
    if not isinstance(values, dict):
        return values
    return {name: value for name, value in values.items() if value is not None and value == value}


class LineVersions(BaseModel):
    judge: Text | None = None
    metrics: dict[Text, Text] = {}


class ResultLine(BaseModel):
    """One result in a file. Only `id` and `scores` are required, and subclasses add the fields that they need."""

    id: Annotated[Text, BeforeValidator(fields.identifier)]
    scores: Annotated[
        dict[Text, Annotated[float, Field(ge=0, le=1, strict=True)]], BeforeValidator(_without_gaps)
    ]
    diagnosis: list[Text] = []
    versions: LineVersions = LineVersions()

    def version_of(self, metric: str) -> str:
        if not (self.versions.judge or self.versions.metrics):
            return "unknown"
        return f"{metric}/{self.versions.metrics.get(metric, 'unknown')} {self.versions.judge or 'unknown'}"


LineModel = TypeVar("LineModel", bound=ResultLine)


def read_lines(path: Path, model: type[LineModel]) -> list[tuple[int, str, LineModel]]:
    """Reads JSON lines or one JSON array.

    Each result comes with its 0-based line or index, and its place for messages.
    """
    data = read_bytes(path, RESULT_FILE_BYTES)
    try:
        lines = [
            (index, place, parse_line(record, place, model))
            for index, place, record in _records(TextLines(data))
        ]
        if not lines:
            raise PermanentError("there are no results in it.")
    except PermanentError as error:
        hint = " Results are JSON lines: save them with --output results.jsonl." * ("JSON" in str(error))
        raise PermanentError(f"{path}: {error}{hint}") from None
    return lines


def parse_line(record: Any, place: str, model: type[LineModel]) -> LineModel:
    if not isinstance(record, dict):
        raise PermanentError(f"{place} is not an object with id and scores.")
    try:
        return model.model_validate(_without_gaps(record))
    except PermanentError as error:
        raise PermanentError(f"{place}: id or category {error}.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        cause = (
            f"is missing. It has {listed(record)}"
            if problem["type"] == "missing"
            else f"is wrong: {problem['msg']}"
        )
        raise PermanentError(f"{place}: {'.'.join(map(str, problem['loc']))} {cause}.") from None


def _records(text: TextLines) -> Iterator[tuple[int, str, Any]]:
    for line, value in json_values(text, unique_keys=True):
        if isinstance(value, list):
            yield from ((index, f"line {line}, result {index + 1}", each) for index, each in enumerate(value))
        else:
            yield line - 1, f"line {line}", value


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
            "decided",
        )

    def write(self, sample: Sample, result: Result, *more: str) -> None:
        failed = [claim for claim in result.claims if claim.has_failed]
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
            "" if result.decided is None else result.decided,
        )

    def _row(self, *cells: str | float) -> None:
        self._writer.writerow([inert(cell) if isinstance(cell, str) else cell for cell in cells])
        self._stream.flush()


def inert(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would run as a formula.

    Spreadsheets skip leading blanks and accept full-width signs, so those count too.
    """
    for character in text:
        if normalize(character, keep_case=True)[0] in "=+-@\t\r":
            return f"'{text}"
        if character.isprintable() and not character.isspace():
            break
    return text
