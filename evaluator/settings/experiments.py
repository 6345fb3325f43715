"""Ground truth, the system under test, and probes."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    field_validator,
    model_validator,
)
from pydantic_settings import NoDecode

from evaluator.settings.fields import Headers, JsonPath, Names, Section, Severity, Url

PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_PLACEHOLDERS = ("user_input", "question", "messages", "history", "item_id", "trace_id", "traceparent")


class GroundTruthSettings(Section):
    file: Path | None = None
    """The file that holds the ground truth."""
    dataset: str | None = None
    """The name of a Langfuse dataset, instead of a file."""
    refresh_seconds: PositiveFloat = 300
    """How often it is read again."""
    match_by_embedding: bool = False
    """Also match questions by the local embedding model, with any judge."""
    similarity: float = Field(default=0.85, gt=0, le=1)
    """The lowest cosine similarity for such a match."""

    @property
    def source(self) -> str | None:
        """The file or `langfuse:NAME`, as the commands take it."""
        return f"langfuse:{self.dataset}" if self.dataset else str(self.file) if self.file else None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.file and self.dataset:
            raise ValueError("set either file or dataset, not both")
        return self


class TargetSettings(Section):
    url: Url | None = None
    """The system under test. A URL without a path gets `/v1`. Redirects are not followed."""
    model: str = "default"
    """The model to name in a chat request."""
    api_key: SecretStr | None = None
    """A bearer token. `OPENAI_API_KEY` is never sent."""
    headers: Headers = {}
    """Other headers to send."""
    request: Annotated[dict[str, Any] | None, NoDecode] = None
    """The JSON to post, with placeholders. Unset, it is an OpenAI chat request."""
    response_path: JsonPath | None = None
    """The JSONPath of the answer. Unset, it is the chat message, `response` or `answer`."""
    contexts_path: JsonPath | None = None
    """The JSONPath of the chunks in the reply."""
    context_ids_path: JsonPath | None = None
    """The JSONPath of their ids."""
    contexts: Literal["auto", "reply", "trace", "none"] = "auto"
    """Where the chunks come from."""
    concurrency: PositiveInt = 4
    """Questions asked at once."""
    timeout_seconds: PositiveFloat = 60
    """The time allowed for a whole answer."""
    retries: NonNegativeInt = 2
    """Retries after a lost connection, 429, 502, 503 or 504."""
    trace_wait_seconds: NonNegativeFloat = 60
    """How long after its answer a trace may arrive."""

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not re.fullmatch(r"[!-~]+", key.get_secret_value().strip()):
            raise ValueError("must be ASCII, without spaces")
        return key

    @field_validator("request", mode="before")
    @classmethod
    def _template(cls, request: Any) -> Any:
        if request is None:
            return None
        try:
            request = json.loads(request) if isinstance(request, str) else request
            used = set(PLACEHOLDER.findall(json.dumps(request, allow_nan=False)))
        except (TypeError, ValueError) as error:
            raise ValueError(f'must be JSON, such as {{"query": "{{{{user_input}}}}"}}: {error}') from None
        if unknown := sorted(used - set(_PLACEHOLDERS)):
            raise ValueError(f"there is no placeholder {unknown[0]}. Choose from {', '.join(_PLACEHOLDERS)}")
        if not used & {"user_input", "question", "messages"}:
            raise ValueError("must hold the question, as {{user_input}} or {{messages}}")
        return request


class ProbeSettings(Section):
    interval_seconds: PositiveFloat | None = None
    """Probe at startup, and then this often."""
    cron: str | None = None
    """A five-field cron schedule, instead of the interval."""
    timezone: str = "UTC"
    """The time zone of the cron schedule."""
    metrics: Names = ["context_recall", "answer_correctness", "faithfulness", "recall_at_k"]
    """The scores that alert. For a target that gives no chunks, name only `answer_correctness`."""
    min_drop: float = Field(default=0.05, ge=0, le=1)
    """The smallest drop of a mean that alerts."""
    confidence: float = Field(default=0.99, ge=0.5, le=0.999)
    """At 0.99, at most one probe in 200 of an unchanged system fires."""
    max_missing: float = Field(default=0.2, ge=0, le=1)
    """The share of items that may fail."""
    severity: Severity = "warning"
    """The severity of a probe's alert."""
    keep: PositiveInt = 200
    """How many earlier probes to keep, besides the accepted one."""
    publish: bool = False
    """Also make each probe an experiment in Langfuse."""

    @property
    def enabled(self) -> bool:
        return bool(self.interval_seconds or self.cron)

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise ValueError("must be a time zone, such as Europe/Berlin") from None
        return name

    @model_validator(mode="after")
    def _one_schedule(self) -> Self:
        if self.interval_seconds and self.cron:
            raise ValueError("set either interval_seconds or cron, not both")
        return self
