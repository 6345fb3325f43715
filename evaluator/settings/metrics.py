"""Which scores are computed, their weights, and the user's own rubrics."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveInt, StringConstraints, model_validator

from evaluator.settings.fields import Names, Section

# What Langfuse allows in a score config's name, on every version.
RubricName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,34}$")]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Weights(Section):
    @model_validator(mode="after")
    def _add_up(self) -> Self:
        if abs((total := sum(weight for _, weight in self)) - 1) > 1e-6:
            raise ValueError(f"the weights add up to {total:g}, not 1")
        return self


class CorrectnessWeights(_Weights):
    factual: NonNegativeFloat = 0.75
    similarity: NonNegativeFloat = 0.25


class OverallWeights(_Weights):
    answer_correctness: NonNegativeFloat = 0.5
    context_recall: NonNegativeFloat = 0.25
    answer_relevancy: NonNegativeFloat = 0.125
    faithfulness: NonNegativeFloat = 0.125


class MetricSettings(Section):
    names: Names = []
    """Empty: every built-in score and rubric."""
    factual: Literal["f1", "jaccard"] = "f1"
    correctness_weights: CorrectnessWeights = CorrectnessWeights()
    overall_weights: OverallWeights = OverallWeights()
    k: PositiveInt = 10
    """How many ranks the `_at_k` scores look at."""
    context_injection: bool = False
    """Adds that flag to the scores, whichever they are."""


class Rubric(Section):
    criterion: Sentence
    grades: dict[Annotated[int, Field(ge=1, le=5)], Sentence] = {}
    sees: list[Literal["question", "answer", "contexts", "reference"]] = Field(
        default=["question", "answer", "contexts"], min_length=1
    )
