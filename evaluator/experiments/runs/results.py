"""Results as the gate reads them, from a run or from a file. Only `id` and `scores` are required."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from evaluator.errors import PermanentError
from evaluator.experiments.runs.run import Part, Trial
from evaluator.files import fields
from evaluator.files.results import ResultLine, read_lines
from evaluator.model import Claim, Result, Sample
from evaluator.model.item import Standing, standing_of
from evaluator.model.sample import Text

# These reasons mean that a score does not apply to the item. With any other, it counts as missing.
_NOT_APPLICABLE = frozenset(
    {
        *("no_reference", "no_reference_ids", "should_refuse", "no_rewrite", "no_claims", "no_contexts"),
        *("no_questions", "needs_llm_judge", "not_in_ragas", "not_requested"),
        *("no_search", "no_question", "no_citations", "unknown_numbering", "undecided"),
    }
)


def _or_unknown(given: Any, read: ValidatorFunctionWrapHandler) -> Any:
    """These fields are only shown, so another tool's shape of them must not stop the gate."""
    try:
        return read(given)
    except ValidationError:
        return None


class Answer(BaseModel):
    """What the app gave for an item, and the judge's verdicts on it. None means unknown."""

    response: Text | None = None
    retrieved_contexts: Annotated[list[Text] | None, WrapValidator(_or_unknown)] = None
    retrieved_context_ids: Annotated[list[Text | None] | None, WrapValidator(_or_unknown)] = None
    claims: Annotated[list[Claim] | None, WrapValidator(_or_unknown)] = None
    diagnosis: list[Text] = []
    trace_id: Text | None = None


class ItemResult(ResultLine, Answer):
    unscored: dict[Text, Text] = {}
    error: Text | None = None
    """Why the item has no result at all."""
    user_input: Text | None = None
    reference: Text | None = None
    category: Annotated[Text | None, BeforeValidator(fields.identifier)] = None
    should_refuse: bool = False
    synthetic: bool = False
    approved: bool | None = None

    @property
    def standing(self) -> Standing:
        return standing_of(self.synthetic, self.approved)

    @property
    def is_undecided(self) -> bool:
        return self.unscored.get("faithfulness") == "undecided"

    def value(self, metric: str) -> float | None:
        """Returns the score, unless the item is exempt. A correct refusal must not count towards the `refusal` rate."""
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
    lines: list[ItemResult]

    @classmethod
    def of_trials(cls, name: str, trials: Iterable[Trial]) -> "Results":
        return cls(name, [ItemResult.model_validate(trial.line()) for trial in trials])

    @classmethod
    def of_scored(cls, name: str, samples: Iterable[Sample], results: Iterable[Result]) -> "Results":
        pairs = zip(samples, results, strict=True)
        return cls(
            name,
            [
                ItemResult.model_validate(sample.model_dump() | result.model_dump())
                for sample, result in pairs
            ],
        )

    @cached_property
    def metrics(self) -> list[str]:
        """The metrics that at least one item has a value for."""
        names = (name for line in self.lines for name in line.scores if line.value(name) is not None)
        return list(dict.fromkeys(names))

    def values(self, metric: str) -> list[float]:
        return [value for line in self.lines if (value := line.value(metric)) is not None]

    def means(self) -> dict[str, float]:
        return {metric: fmean(self.values(metric)) for metric in self.metrics}

    def standings(self) -> dict[Standing, Part]:
        """Empty where no item is synthetic, since there is nothing to tell apart."""
        if not any(line.synthetic for line in self.lines):
            return {}
        return {
            standing: Part(items=len(lines), means=Results(self.name, lines).means())
            for standing in get_args(Standing)
            if (lines := [line for line in self.lines if line.standing == standing])
        }


def read_results(path: Path) -> Results:
    lines: dict[str, ItemResult] = {}
    for _, place, line in read_lines(path, ItemResult):
        if lines.setdefault(line.id, line) is not line:
            raise PermanentError(f"{path}: {place}: the id {line.id!r} comes twice, so it cannot be paired.")
    return Results(str(path), list(lines.values()))
