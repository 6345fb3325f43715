"""The settings of monitoring: alert rules, their channels, calibration and feedback."""

import base64
from functools import cached_property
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
from evaluator.settings.fields import Ends, Headers, Names, NonEmpty, Section, Severity, Url, split_names

GroupLabel = Literal["service", "environment", "release", "model", "tag"]
GroupBy = Annotated[list[GroupLabel], NoDecode, BeforeValidator(split_names)]
RuleName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,62}$")]

_ENCODED_SECRET = "whsec_"

# Every version of Langfuse allows this length for a score config's name.
_LONGEST_NAME = 35


class RuleFilter(Section):
    """An empty list lets all through; patterns may use `*`."""

    services: Names = []
    """Only these services."""
    environments: Names = []
    """Only these environments."""
    releases: Names = []
    """Only these releases."""
    models: Names = []
    """Only these models."""
    names: Names = []
    """Only these trace names."""
    tags: Names = []
    """Only these tags."""


class DropSettings(Section):
    metrics: Names = [
        "faithfulness",
        "context_recall",
        "context_sufficiency",
        "refusal",
        "skipped_search",
        "missed_passage",
        "rephrase_fidelity",
    ]
    """The scores that are compared with a learned baseline."""
    tolerances: dict[str, Annotated[float, Field(ge=0, le=1)]] = {
        "context_recall": 0.02,
        "context_sufficiency": 0.03,
        "missed_passage": 0.04,
        "refusal": 0.03,
        "rephrase_fidelity": 0.05,
    }
    """By how much a score may get worse without an alert. These move with the topics that users ask about."""
    severity: Severity = "critical"
    """The alert's severity."""
    filter: RuleFilter = RuleFilter()
    group_by: GroupBy = ["service", "environment"]
    """Each group is a series with its own alert."""


class FloorSettings(Section):
    metrics: Names = ["faithfulness", "context_recall", "context_sufficiency"]
    """The scores that are compared with a fixed threshold."""
    severity: Severity = "warning"
    """The alert's severity."""
    filter: RuleFilter = RuleFilter()
    group_by: GroupBy = []
    """Each group is a series with its own alert. Unset, the default floor watches each service and environment,
    and an objective that you set covers all traffic together."""
    threshold: float = Field(default=0.6, ge=0, le=1)
    """The rule fires when the window's mean is below this."""
    window: int = Field(default=30, ge=1, le=5000)
    """How many of the latest scores are averaged."""
    window_seconds: PositiveFloat | None = None
    """Older scores leave the window."""
    min_count: PositiveInt | None = None
    """The fewest scores that can fire. Unset, the window must be full."""
    recovery_margin: float | None = Field(default=None, ge=0, le=1)
    """How far above the threshold the alert resolves. Unset, it is 0.05, or a fifth of the way to 1 if that
    is less."""

    @property
    def least_quality(self) -> float:
        return self.threshold

    @cached_property
    def needs_evidence(self) -> bool:
        """The default floor must be sure that a low mean is no chance. An objective that users set is literal."""
        objective = ("threshold", "window", "window_seconds", "min_count", "recovery_margin")
        defaults = FloorSettings.model_fields
        return type(self) is FloorSettings and all(
            getattr(self, key) == defaults[key].default for key in objective
        )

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
    """The period in which a drop rule limits repeated traces."""
    per_question: NonNegativeInt = 1
    """Traces counted per question in that period. 0 is no limit."""
    per_conversation: NonNegativeInt = 1
    """The same, per conversation."""
    per_user: NonNegativeInt = 3
    """The same, per user."""


_SECRET_PATH = object()
# Whoever knows the path of a webhook can post to it, so the path is kept out of logs and errors.
WebhookUrl = Annotated[Url | None, _SECRET_PATH]


class AlertSettings(Section):
    webhook_url: WebhookUrl = None
    """Where to post alerts as JSON."""
    webhook_secret: SecretStr | None = None
    """The key that signs those posts."""
    slack_url: WebhookUrl = None
    """A Slack incoming webhook."""
    alertmanager_url: Url | None = None
    """The address of Alertmanager."""
    alertmanager_headers: Headers = {}
    """Headers to send to Alertmanager."""
    include_text: bool = False
    """Put the worst traces' questions and first unsupported claims into messages."""
    repeat_seconds: NonNegativeFloat = 4 * 3600
    """How often a firing alert is sent again. 0 never repeats."""
    drop: DropSettings = DropSettings()
    floor: FloorSettings = FloorSettings()
    rules: dict[RuleName, Annotated[DropRule | FloorRule | CeilingRule, Field(discriminator="kind")]] = {}
    """Your own rules, by name."""
    max_series: PositiveInt = 300
    """The most grouped series. Further groups share one."""
    repeats: RepeatSettings = RepeatSettings()
    no_traces_seconds: NonNegativeFloat = 1800
    """Alert when usual traffic stops for this long. 0 turns the rule off, as for the next four."""
    no_data_seconds: NonNegativeFloat = 1800
    """Alert when traces arrive but none is scored for this long."""
    skipped_share: float = Field(default=0.5, ge=0, le=1)
    """Alert when this share of the last 100 RAG traces got no score."""
    backlog_seconds: NonNegativeFloat = 900
    """Alert when a trace has waited this long for the judge."""
    write_back_seconds: NonNegativeFloat = 600
    """Alert when a score or event is undelivered for this long."""
    health_severity: Severity = "warning"
    """The severity of alerts about the evaluator's own health."""

    @property
    def score_rules(self) -> dict[str, DropSettings | FloorSettings]:
        """The rules by name. A rule named `drop` or `floor` takes the place of the built-in one."""
        floor = self.floor
        if floor.needs_evidence and "group_by" not in floor.model_fields_set:
            # A window that mixes services would page for the one that happened to send its last trace.
            floor = floor.model_copy(update={"group_by": ["service", "environment"]})
        return {"drop": self.drop, "floor": floor, **self.rules}

    @property
    def webhook_urls(self) -> list[str]:
        names = (name for name, field in type(self).model_fields.items() if _SECRET_PATH in field.metadata)
        return [url for name in names if (url := getattr(self, name))]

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
    """The scores that people label in Langfuse. `[]` turns the reading off."""
    label_names: dict[str, NonEmpty] = {}
    """The Langfuse score or column that holds a metric's labels, as in `{"faithfulness": "grounded"}`."""
    daily_sample: int = Field(default=20, ge=0, le=1000)
    """Traces drawn each day for the annotation queue."""
    queue: NonEmpty | None = None
    """The name of the annotation queue in Langfuse."""
    poll_seconds: PositiveFloat = 900
    """How often annotations are read."""

    def names_of(self, metric: str) -> list[str]:
        """The names of a metric's labels. We ask for the first, which keeps labels out of the score's charts."""
        if metric in self.label_names:
            return [self.label_names[metric]]
        return [f"human_{metric}"[:_LONGEST_NAME], metric]


class FeedbackSettings(Section):
    names: Names = [
        *(
            "user_feedback",
            "user-feedback",
            "userFeedback",
            "feedback",
            "thumbs",
            "user_thumbs",
            "user-thumbs",
        ),
        *("thumbs_up", "user_rating", "user-rating", "rating", "stars", "star_rating", "csat"),
    ]
    """The Langfuse scores that are end users' feedback. `[]` turns the reading off."""
    scales: dict[str, Ends] = {}
    """The worst and the best number of each, as in `{"rating": [1, 10]}`."""
