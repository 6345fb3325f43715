"""The settings of scoring: the judge, the scores, and where a trace holds each field."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_cache_path
from pydantic import (
    Field,
    JsonValue,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    StringConstraints,
    field_validator,
    model_validator,
)

from evaluator.model import Labels
from evaluator.settings.fields import Headers, JsonPath, Names, NonEmpty, Secret, Section, Url
from evaluator.settings.judges import JUDGES, JudgeName, JudgeSpec

# Every version of Langfuse allows such a name for a score config.
RubricName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,34}$")]


class Rubric(Section):
    criterion: NonEmpty
    grades: dict[Annotated[int, Field(ge=1, le=5)], NonEmpty] = {}
    sees: list[Literal["question", "answer", "contexts", "reference"]] = Field(
        default=["question", "answer", "contexts"], min_length=1
    )


class LlmSettings(Section):
    base_url: Url | None = None
    """The LLM's OpenAI-compatible API. Unset, it is `OPENAI_BASE_URL`, or OpenAI if there is only a key."""
    api_key: Secret | None = None
    """The API's key. Unset, it is `OPENAI_API_KEY`."""
    api_version: str | None = None
    """The version of Azure OpenAI's dated API."""
    headers: Headers = {}
    """Headers to send, such as those of a gateway."""
    endpoint_embedding_model: str | None = None
    """The API's embedding model. Unset, embeddings are local."""
    timeout_seconds: PositiveFloat = 120
    """The time allowed for one LLM call."""
    concurrency: PositiveInt = 16
    """The most LLM calls at once. The judge makes fewer if the API cannot keep up."""
    requests_per_minute: PositiveInt | None = None
    """A rate limit for LLM calls."""
    tokens_per_minute: PositiveInt | None = None
    """A rate limit for their tokens."""
    context_tokens: int = Field(default=16_000, ge=1000)
    """The longest prompt. More chunks are split over several calls."""
    reply_tokens: int | None = Field(default=None, ge=100)
    """The limit of every reply, thinking included. Unset, the judge learns what the model needs."""
    reasoning_effort: NonEmpty | None = None
    """How much a thinking model thinks, such as `low`. Which values work depends on the model."""
    extra_body: dict[str, JsonValue] = {}
    """Fields to add to every chat request, such as `{"chat_template_kwargs": {"enable_thinking": false}}`."""
    trace_calls: PositiveInt = 60
    """The most LLM calls for one trace. Scores that need more fail as `too_large`."""
    trace_tokens: PositiveInt = 300_000
    """The same limit for its tokens."""
    daily_tokens: PositiveInt | None = None
    """The token budget per UTC day."""
    daily_cost: PositiveFloat | None = None
    """The cost budget per UTC day. It needs the prices."""
    prompt_price: NonNegativeFloat = 0
    """The price of a million prompt tokens, in any one currency."""
    completion_price: NonNegativeFloat = 0
    """The price of a million completion tokens."""
    embedding_price: NonNegativeFloat = 0
    """The price of a million embedded tokens."""
    rubrics: dict[RubricName, Rubric] = {}
    """Your own criteria for an LLM to grade, by name."""

    @field_validator("extra_body")
    @classmethod
    def _leaves_the_prompt(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := sorted(body.keys() & {"model", "messages", "stream"}):
            raise ValueError(f"must not set {taken[0]}")
        return body

    @model_validator(mode="after")
    def _can_count_cost(self) -> Self:
        if self.daily_cost and not (self.prompt_price or self.completion_price):
            raise ValueError("daily_cost needs prompt_price and completion_price, each for a million tokens")
        return self


class JudgeSettings(LlmSettings):
    kind: JudgeName = "local"
    """Which judge scores the traces."""
    model: str | None = None
    """The LLM's name. For the local judge, a hub name or folder of a model with the label `entailment`."""
    relevance_model: str | None = None
    """The local judge's reranker, as a hub name or folder. It must have one output."""
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("online-rag-evaluator"))
    """Holds the converted models. Processes can share it, and once filled it can be read-only."""
    workers: PositiveInt | None = None
    """Samples that the local judge takes at once, one core each, sharing the models' memory. Unset, it is the
    usable cores, up to 8."""
    max_claims: PositiveInt = 40
    """From a longer answer, this many claims are picked evenly, and `notes` says so."""
    max_chunks: PositiveInt = 1000
    """A sample with more chunks is not judged, and fails as `too_large`. It still gets ranking scores."""
    max_characters: PositiveInt = 4_000_000
    """The same limit for all of a sample's text."""
    embedding_model: str | None = None
    """The local embedding model, as a hub name or folder. The LLM judges use it too."""
    multilingual_model: str | None = None
    """The local judge's entailment model for samples that are not in English, as a hub name or folder."""
    multilingual_relevance_model: str | None = None
    """The reranker for those samples."""
    multilingual_embedding_model: str | None = None
    """The embedding model for those samples."""

    @property
    def spec(self) -> JudgeSpec:
        return JUDGES[self.kind]


class _Weights(Section):
    @model_validator(mode="after")
    def _add_up(self) -> Self:
        if abs((total := sum(weight for _, weight in self)) - 1) > 1e-6:
            raise ValueError(f"the weights add up to {total:g}, not 1")
        return self


class CorrectnessWeights(_Weights):
    factual: NonNegativeFloat = 0.75
    """The weight of the facts in `answer_correctness`."""
    similarity: NonNegativeFloat = 0.25
    """The weight of similarity. Both must add up to 1."""


class OverallWeights(_Weights):
    answer_correctness: NonNegativeFloat = 0.5
    """This score's weight in `overall`. The four must add up to 1."""
    context_recall: NonNegativeFloat = 0.25
    """Its weight in `overall`."""
    answer_relevancy: NonNegativeFloat = 0.125
    """Its weight in `overall`."""
    faithfulness: NonNegativeFloat = 0.125
    """Its weight in `overall`."""


class MetricSettings(Section):
    names: Names = []
    """The scores to compute. Empty means the built-in scores and the rubrics. Fewer are cheaper."""
    factual: Literal["f1", "jaccard"] = "f1"
    """The formula for the factual part of `answer_correctness`."""
    correctness_weights: CorrectnessWeights = CorrectnessWeights()
    overall_weights: OverallWeights = OverallWeights()
    k: PositiveInt = 10
    """How many ranks the `_at_k` scores look at. Set it to your top-k."""
    context_injection: bool = False
    """Also flag chunks that give the model instructions."""


class FieldMapping(Section):
    service: str = "*"
    """The rule applies only to this service. It may be a pattern with `*`."""
    trace_name: str = "*"
    """The rule applies only to traces of this name. It may be a pattern with `*`."""
    span: str = "*"
    """A span name, or a pattern with `*`."""
    kind: Literal["root", "retrieval", "embedding", "rerank", "generation", "tool", "other"] | None = None
    attributes: dict[str, str | int | bool] = {}
    pick: Literal["first", "last"] | None = None
    source: str | None = None
    """`input`, `output`, or the name of an attribute."""
    path: JsonPath = "$"
    optional: bool = False
    """Where the rule finds nothing, keep what was picked without it instead of skipping the trace."""

    def applies_to(self, labels: Labels) -> bool:
        pairs = ((labels.service or "", self.service), (labels.name or "", self.trace_name))
        return all(value == pattern or fnmatchcase(value, pattern) for value, pattern in pairs)

    @property
    def selector(self) -> str:
        chosen = self.model_dump(include={"span", "kind", "attributes"}, exclude_defaults=True)
        return ", ".join(f"{key}={value!r}" for key, value in chosen.items())


Rules = FieldMapping | list[FieldMapping] | None


class MappingSettings(Section):
    question: Rules = None
    """Where a trace holds the question."""
    history: Rules = None
    """Where it holds the earlier messages."""
    rephrased_query: Rules = None
    """Where it holds the rewritten query."""
    contexts: Rules = None
    """Where it holds the chunks."""
    context_ids: Rules = None
    """Where it holds their ids."""
    context_sources: Rules = None
    """Where it holds the names of their documents."""
    background: Rules = None
    """Where it holds facts that are no chunks."""
    response: Rules = None
    """Where it holds the answer."""
    reference: Rules = None
    """Where it holds the reference answer."""
    tenant_keys: Names = [
        *("tenant", "tenant_id", "tenantId", "tenant.id", "tenant.name", "mandant", "mandant_id"),
        *("organization_id", "organizationId", "organization.id", "org_id", "orgId", "workspace_id"),
    ]
    """The metadata keys or attributes that name a trace's tenant. The first that it has counts."""
    prompt_version_keys: Names = ["prompt_version", "promptVersion", "prompt.version"]
    """Those that name its prompt's version, if Langfuse or OpenInference does not."""
    metadata_keys: Names = []
    """Further metadata keys or attributes to keep, so that you can filter by them."""

    def rules(self, labels: Labels) -> list[tuple[str, FieldMapping]]:
        """Returns, for each field, the first of its rules that applies to a trace."""
        fields = ((name, given) for name, given in self if given and not name.endswith("_keys"))
        listed = ((name, given if isinstance(given, list) else [given]) for name, given in fields)
        chosen = (
            (name, next((rule for rule in rules if rule.applies_to(labels)), None)) for name, rules in listed
        )
        return [(name, rule) for name, rule in chosen if rule]
