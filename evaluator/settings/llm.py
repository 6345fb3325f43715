"""The settings of the judges that call an OpenAI-compatible endpoint."""

from typing import Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from evaluator.settings.fields import Headers, Secret, Section, Url
from evaluator.settings.metrics import Rubric, RubricName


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
