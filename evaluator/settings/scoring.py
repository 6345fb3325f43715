"""Which judge runs, and on which models."""

from pathlib import Path
from typing import Annotated, Literal, Self

import jsonpath
from platformdirs import user_cache_path
from pydantic import (
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    StringConstraints,
    field_validator,
    model_validator,
)

from evaluator.settings.fields import Headers, Names, Secret, Section, Url

# What Langfuse allows in a score config's name, on every version.
RubricName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,34}$")]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Rubric(Section):
    criterion: Sentence
    grades: dict[Annotated[int, Field(ge=1, le=5)], Sentence] = {}
    sees: list[Literal["question", "answer", "contexts", "reference"]] = Field(
        default=["question", "answer", "contexts"], min_length=1
    )


class LlmSettings(Section):
    base_url: Url | None = None
    api_key: Secret | None = None
    api_version: str | None = None
    """For Azure OpenAI's dated API, whose base URL ends in the deployment's name."""
    headers: Headers = {}
    endpoint_embedding_model: str | None = None
    """Set, embeddings come from the endpoint instead of the local model."""
    timeout_seconds: PositiveFloat = 120
    concurrency: PositiveInt = 16
    """The most calls at once. The judge finds the level that the endpoint bears."""
    requests_per_minute: PositiveInt | None = None
    tokens_per_minute: PositiveInt | None = None
    context_tokens: int = Field(default=16_000, ge=1000)
    """Chunks are split over several calls where a prompt would be longer."""
    daily_tokens: PositiveInt | None = None
    daily_cost: PositiveFloat | None = None
    prompt_price: NonNegativeFloat = 0
    """For a million tokens, as are the next two."""
    completion_price: NonNegativeFloat = 0
    embedding_price: NonNegativeFloat = 0
    rubrics: dict[RubricName, Rubric] = {}

    @model_validator(mode="after")
    def _can_count_cost(self) -> Self:
        if self.daily_cost and not (self.prompt_price or self.completion_price):
            raise ValueError("daily_cost needs prompt_price and completion_price, each for a million tokens")
        return self


class JudgeSettings(LlmSettings):
    kind: Literal["local", "llm", "ragas"] = "local"
    model: str | None = None
    """The endpoint's model; for the local judge, the entailment model's name on huggingface.co or folder."""
    relevance_model: str | None = None
    """The reranker behind `context_sufficiency`, named in the same way."""
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("online-rag-evaluator"))
    """Where models are kept once they are converted to ONNX."""
    workers: PositiveInt | None = None
    """Samples judged at once, each on one core. Unset, the cores this process may use, up to 8."""
    max_claims: PositiveInt = 40
    """Claims judged per answer or reference. Of more, this many are picked evenly, and a note says so."""
    max_chunks: PositiveInt = 1000
    max_characters: PositiveInt = 4_000_000
    """Of all of a sample's texts together: about a million tokens."""
    embedding_model: str | None = None
    """The local model that embeds texts: a name on huggingface.co or a folder. Unset, the default."""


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


class FieldMapping(Section):
    span: str = "*"
    """A span name, or a pattern with `*`."""
    kind: Literal["root", "retrieval", "embedding", "rerank", "generation", "tool", "other"] | None = None
    attributes: dict[str, str | int | bool] = {}
    pick: Literal["first", "last"] | None = None
    source: str | None = None
    """`input`, `output`, or the name of an attribute."""
    path: str = "$"
    optional: bool = False
    """Where the rule finds nothing, keep what was picked without it instead of skipping the trace."""

    @field_validator("path")
    @classmethod
    def _compiles(cls, path: str) -> str:
        try:
            jsonpath.compile(path)
        except jsonpath.JSONPathError as error:
            raise ValueError(f"{path!r} is not a JSONPath: {error.args[0]}") from None
        return path

    @property
    def selector(self) -> str:
        chosen = self.model_dump(include={"span", "kind", "attributes"}, exclude_defaults=True)
        return ", ".join(f"{key}={value!r}" for key, value in chosen.items())


class MappingSettings(Section):
    question: FieldMapping | None = None
    history: FieldMapping | None = None
    rephrased_query: FieldMapping | None = None
    contexts: FieldMapping | None = None
    context_ids: FieldMapping | None = None
    response: FieldMapping | None = None
    reference: FieldMapping | None = None

    def rules(self) -> list[tuple[str, FieldMapping]]:
        return [(name, rule) for name, rule in self if rule is not None]
