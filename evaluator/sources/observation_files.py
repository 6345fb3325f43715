"""Reads result lines for a backtest. Only `id` and `scores` are required."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from evaluator.errors import PermanentError
from evaluator.model import Labels
from evaluator.model.observation import Observation
from evaluator.model.sample import Text
from evaluator.sources.text_files import decode_text, json_values, read_bytes


def _without_gaps(values: Any) -> Any:
    """Other tools write null or NaN for what they do not have."""
    if not isinstance(values, dict):
        return values
    return {name: value for name, value in values.items() if value is not None and value == value}


class _Versions(BaseModel):
    judge: Text = ""
    metrics: dict[Text, Text] = {}


class _Sample(BaseModel):
    user_input: Text | None = None


class _Line(Labels):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Text
    scores: Annotated[dict[Text, Annotated[float, Field(ge=0, le=1)]], BeforeValidator(_without_gaps)]
    diagnosis: list[Text] = []
    versions: _Versions = _Versions()
    started_at: datetime | None = None
    user_input: Text | None = None
    sample: _Sample = _Sample()


def read_observations(path: Path) -> list[tuple[int, Observation]]:
    """Each with its 0-based line, or its place in an array. One without a time follows the last by a second."""
    data = read_bytes(path)
    found: list[tuple[int, Observation]] = []
    try:
        for index, place, record in _records(decode_text(data)):
            found.append((index, _observation(record, place, found[-1][1].at + 1 if found else 0)))
        if not found:
            raise PermanentError("there are no results in it.")
    except PermanentError as error:
        raise PermanentError(f"{path}: {error}") from None
    return found


def _records(text: str) -> Iterator[tuple[int, str, Any]]:
    for line, value in json_values(text, unique_keys=True):
        if isinstance(value, list):
            yield from ((index, f"line {line}, result {index + 1}", each) for index, each in enumerate(value))
        else:
            yield line - 1, f"line {line}", value


def _observation(record: Any, place: str, at: float) -> Observation:
    if not isinstance(record, dict):
        raise PermanentError(f"{place} is not an object with id and scores.")
    try:
        line = _Line.model_validate(_without_gaps(record))
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "is missing" if problem["type"] == "missing" else f"is wrong: {problem['msg']}"
        raise PermanentError(f"{place}: {'.'.join(map(str, problem['loc']))} {cause}.") from None
    if started := line.started_at:
        at = max(0, started.replace(tzinfo=started.tzinfo or UTC).timestamp())
    versions = {name: f"{line.versions.metrics.get(name)} {line.versions.judge}" for name in line.scores}
    return Observation(
        line.id, at, line.scores, versions, line.diagnosis, line, line.user_input or line.sample.user_input
    )
