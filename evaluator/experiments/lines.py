"""Results as the gate reads them, from a run or from a file. Only `id` and `scores` are required."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, field_validator

from evaluator.errors import PermanentError
from evaluator.model import Result, Sample
from evaluator.model.run import Trial
from evaluator.model.sample import Text
from evaluator.sources.records import fields
from evaluator.sources.text_files import decode_text, json_values, read_bytes

# The score does not apply to the item. Any other reason means that it should be there.
_NOT_APPLICABLE = frozenset(
    {
        *("no_reference", "no_reference_ids", "should_refuse", "no_rewrite", "no_claims", "no_contexts"),
        *("no_questions", "needs_llm_judge", "not_in_ragas", "not_requested"),
    }
)

_Score = Annotated[float, Field(ge=0, le=1, strict=True)]


class _Versions(BaseModel):
    judge: Text | None = None
    metrics: dict[Text, Text] = {}


class Line(BaseModel):
    id: Annotated[Text, BeforeValidator(fields.identifier)]
    scores: dict[Text, _Score]
    unscored: dict[Text, Text] = {}
    error: Text | None = None
    """Why the item has no result at all."""
    diagnosis: list[Text] = []
    versions: _Versions = _Versions()
    user_input: Text | None = None
    response: Text | None = None
    reference: Text | None = None
    category: Annotated[Text | None, BeforeValidator(fields.identifier)] = None
    should_refuse: bool = False
    trace_id: Text | None = None

    @field_validator("scores", mode="before")
    @classmethod
    def _without_gaps(cls, scores: Any) -> Any:
        """Other tools write null or NaN for a score that they could not give."""
        if not isinstance(scores, dict):
            return scores
        return {name: value for name, value in scores.items() if value is not None and value == value}

    def value(self, metric: str) -> float | None:
        """Where refusing is right, `refusal` says nothing about how often the system refuses needlessly."""
        return None if self.is_exempt(metric) else self.scores.get(metric)

    def is_exempt(self, metric: str) -> bool:
        if metric == "refusal" and (self.should_refuse or "should_refuse" in self.unscored.values()):
            return True
        return self.unscored.get(metric) in _NOT_APPLICABLE

    def has_failed(self, metric: str) -> bool:
        return self.error is not None or (metric in self.unscored and not self.is_exempt(metric))


@dataclass(frozen=True)
class Results:
    name: str
    lines: list[Line]

    @classmethod
    def of_trials(cls, name: str, trials: Iterable[Trial]) -> "Results":
        return cls(name, [Line.model_validate(trial.line()) for trial in trials])

    @classmethod
    def of_scored(cls, name: str, samples: Iterable[Sample], results: Iterable[Result]) -> "Results":
        pairs = zip(samples, results, strict=True)
        return cls(
            name, [Line.model_validate(sample.model_dump() | result.model_dump()) for sample, result in pairs]
        )

    @property
    def metrics(self) -> list[str]:
        """Those that some item has a value for."""
        names = (name for line in self.lines for name in line.scores if line.value(name) is not None)
        return list(dict.fromkeys(names))

    def values(self, metric: str) -> list[float]:
        return [value for line in self.lines if (value := line.value(metric)) is not None]

    def means(self) -> dict[str, float]:
        return {metric: fmean(self.values(metric)) for metric in self.metrics}


def read_results(path: Path) -> Results:
    """JSON lines, or one JSON array."""
    data = read_bytes(path)
    lines: dict[str, Line] = {}
    try:
        for number, value in json_values(decode_text(data), unique_keys=True):
            for index, record in enumerate(value if isinstance(value, list) else [value], 1):
                place = f"line {number}, result {index}" if isinstance(value, list) else f"line {number}"
                line = _line(record, place)
                if lines.setdefault(line.id, line) is not line:
                    raise PermanentError(f"{place}: the id {line.id!r} comes twice, so it cannot be paired.")
        if not lines:
            raise PermanentError("there are no results in it.")
    except PermanentError as error:
        hint = " Results are JSON lines: save them with --output results.jsonl." * ("JSON" in str(error))
        raise PermanentError(f"{path}: {error}{hint}") from None
    return Results(str(path), list(lines.values()))


def _line(record: Any, place: str) -> Line:
    if not isinstance(record, dict):
        raise PermanentError(f"{place} is not an object with id and scores.")
    try:
        return Line.model_validate({key: value for key, value in record.items() if value is not None})
    except PermanentError as error:
        raise PermanentError(f"{place}: id or category {error}.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "is missing" if problem["type"] == "missing" else f"is wrong: {problem['msg']}"
        raise PermanentError(f"{place}: {'.'.join(map(str, problem['loc']))} {cause}.") from None
