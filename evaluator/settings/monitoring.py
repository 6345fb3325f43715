"""The alert rules, and the channels that hear of them."""

import base64
from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    StringConstraints,
    field_validator,
    model_validator,
)
from pydantic_settings import NoDecode

from evaluator.model.result import LOWER_IS_BETTER
from evaluator.settings.fields import Headers, Names, Section, Severity, Url, split_names
from evaluator.settings.scoring import Sentence

GroupLabel = Literal["service", "environment", "release", "model", "tag"]
GroupBy = Annotated[list[GroupLabel], NoDecode, BeforeValidator(split_names)]
RuleName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,62}$")]

_ENCODED_SECRET = "whsec_"

# What Langfuse allows in a score config's name, on every version.
_LONGEST_NAME = 35


class RuleFilter(Section):
    """An empty list lets all through; patterns may use `*`."""

    services: Names = []
    environments: Names = []
    releases: Names = []
    models: Names = []
    names: Names = []
    tags: Names = []


class DropSettings(Section):
    metrics: Names = ["faithfulness", "context_recall", "context_sufficiency", "refusal"]
    severity: Severity = "critical"
    filter: RuleFilter = RuleFilter()
    group_by: GroupBy = ["service", "environment"]


class FloorSettings(Section):
    metrics: Names = ["faithfulness", "context_recall", "context_sufficiency"]
    severity: Severity = "warning"
    filter: RuleFilter = RuleFilter()
    group_by: GroupBy = []
    threshold: float = Field(default=0.6, ge=0, le=1)
    window: int = Field(default=30, ge=1, le=5000)
    window_seconds: PositiveFloat | None = None
    min_count: PositiveInt | None = None
    """Unset, the window must be full."""
    recovery_margin: float | None = Field(default=None, ge=0, le=1)

    @property
    def least_quality(self) -> float:
        return self.threshold

    @property
    def resolves_at(self) -> float:
        """A high floor leaves little room above it, so its margin is smaller."""
        default = min(0.05, (1 - self.least_quality) / 5)
        return min(
            1, self.least_quality + (default if self.recovery_margin is None else self.recovery_margin)
        )

    @model_validator(mode="after")
    def _can_fire(self) -> Self:
        if self.min_count and self.min_count > self.window:
            raise ValueError(f"min_count is above the window of {self.window}, so the rule could never fire")
        self._check_direction()
        return self

    def _check_direction(self) -> None:
        if rising := sorted(LOWER_IS_BETTER.intersection(self.metrics)):
            raise ValueError(
                f"a low {rising[0]} is good, so it has no floor. A ceiling or a drop rule watches it for a rise"
            )


class DropRule(DropSettings):
    kind: Literal["drop"]
    metrics: Names = Field(min_length=1)


class FloorRule(FloorSettings):
    kind: Literal["floor"]
    metrics: Names = Field(min_length=1)


class CeilingRule(FloorSettings):
    """A floor for the scores where lower is better."""

    kind: Literal["ceiling"]
    metrics: Names = Field(min_length=1)
    threshold: float = Field(ge=0, lt=1)

    @property
    def least_quality(self) -> float:
        return 1 - self.threshold

    def _check_direction(self) -> None:
        if falling := sorted(set(self.metrics) - LOWER_IS_BETTER):
            raise ValueError(f"a high {falling[0]} is good, so it has no ceiling. Give it a floor")


class RepeatSettings(Section):
    """How many traces of one question, conversation or user a drop rule counts in the window. 0 is no limit."""

    window_seconds: PositiveFloat = 3600
    per_question: NonNegativeInt = 1
    per_conversation: NonNegativeInt = 1
    per_user: NonNegativeInt = 3


class AlertSettings(Section):
    webhook_url: Url | None = None
    webhook_secret: SecretStr | None = None
    slack_url: Url | None = None
    alertmanager_url: Url | None = None
    alertmanager_headers: Headers = {}
    include_text: bool = False
    repeat_seconds: NonNegativeFloat = 4 * 3600
    """0 never repeats."""
    drop: DropSettings = DropSettings()
    floor: FloorSettings = FloorSettings()
    rules: dict[RuleName, Annotated[DropRule | FloorRule | CeilingRule, Field(discriminator="kind")]] = {}
    max_series: PositiveInt = 200
    repeats: RepeatSettings = RepeatSettings()
    # 0 turns a health rule off.
    no_traces_seconds: NonNegativeFloat = 1800
    no_data_seconds: NonNegativeFloat = 1800
    skipped_share: float = Field(default=0.5, ge=0, le=1)
    backlog_seconds: NonNegativeFloat = 900
    write_back_seconds: NonNegativeFloat = 600
    health_severity: Severity = "warning"

    @property
    def score_rules(self) -> dict[str, DropSettings | FloorSettings]:
        """By name. A rule named `drop` or `floor` takes the place of the built-in one."""
        return {"drop": self.drop, "floor": self.floor, **self.rules}

    @property
    def signing_key(self) -> bytes | None:
        return _key(self.webhook_secret) if self.webhook_secret else None

    @field_validator("webhook_secret")
    @classmethod
    def _decodes(cls, secret: SecretStr | None) -> SecretStr | None:
        try:
            if secret:
                _key(secret)
        except ValueError:
            raise ValueError(f"what follows {_ENCODED_SECRET} must be Base64") from None
        return secret


def _key(secret: SecretStr) -> bytes:
    text = secret.get_secret_value()
    if not text.startswith(_ENCODED_SECRET):
        return text.encode()
    encoded = text.removeprefix(_ENCODED_SECRET).rstrip("=")
    return base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)


class CalibrationSettings(Section):
    metrics: Names = ["faithfulness"]
    """Those that people label in Langfuse."""
    label_names: dict[str, Sentence] = {}
    """By metric, the Langfuse score or the file's column that holds its labels."""
    daily_sample: int = Field(default=20, ge=0, le=1000)
    queue: Sentence | None = None
    poll_seconds: PositiveFloat = 900

    def names_of(self, metric: str) -> list[str]:
        """The first is the one that we ask for. It keeps labels out of the charts of our own score."""
        if metric in self.label_names:
            return [self.label_names[metric]]
        return [f"human_{metric}"[:_LONGEST_NAME], metric]
