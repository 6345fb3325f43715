"""The settings for each source and destination."""

from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, PositiveFloat, PositiveInt, model_validator
from pydantic_settings import NoDecode

from evaluator.settings.fields import Headers, Names, Secret, Section, Url, split_names

# Half of what Cloud's smallest plan allows a whole organisation.
_CLOUD_PER_MINUTE = 15


class FilterSettings(Section):
    """Which traces are scored. An empty list lets all through; patterns may use `*`."""

    environments: Names = []
    """Score only traces from these environments."""
    names: Names = []
    """Score only traces with these names."""
    tags: Names = []
    """Score only traces with one of these tags."""


class LangfuseSettings(Section):
    public_key: str | None = None
    """Overrides `LANGFUSE_PUBLIC_KEY`."""
    secret_key: Secret | None = None
    """Overrides `LANGFUSE_SECRET_KEY`."""
    base_url: Url | None = None
    """Overrides `LANGFUSE_BASE_URL` and `LANGFUSE_HOST`."""
    poll: bool = True
    """Read traces from Langfuse. If false, only write scores for traces that come over OTLP."""
    api: Literal["auto", "legacy", "v4"] = "auto"
    """Which API to read traces with."""
    requests_per_minute: PositiveInt | None = None
    """By default, 15 for Langfuse Cloud and no limit for other servers."""
    poll_seconds: PositiveFloat = 10
    """The time between polls."""
    overlap_seconds: PositiveFloat = 120
    """How far each poll reaches back before the previous one."""
    sweep_seconds: PositiveFloat = 300
    """The time between sweeps, which find long requests, late exports and traces without a root."""
    sweep_window_seconds: PositiveFloat = 3600
    """How far back a sweep looks."""
    trace_wait_seconds: PositiveFloat = 1200
    """How long scores wait for their trace to appear in Langfuse."""
    scores: Names = [
        "faithfulness",
        "answer_relevancy",
        "context_recall",
        "answer_correctness",
        "overall",
        "context_sufficiency",
        "missed_passage",
        "citation_accuracy",
        "diagnosis",
    ]
    """The scores to write back."""
    score_level: Literal["trace", "root"] = "trace"
    """Attach scores to the trace or to its root observation."""
    observation: Literal["pinned", "wall_clock", "off"] = "pinned"
    """`pinned` puts the evaluator's observation at the root's end. `wall_clock` stretches the trace's latency."""

    @property
    def enabled(self) -> bool:
        return self.public_key is not None

    @property
    def is_cloud(self) -> bool:
        return (urlsplit(self.base_url or "").hostname or "").rstrip(".").endswith(".langfuse.com")

    @property
    def request_limit(self) -> int | None:
        return self.requests_per_minute or (_CLOUD_PER_MINUTE if self.is_cloud else None)

    @property
    def seconds_per_request(self) -> float:
        return 60 / self.request_limit if self.request_limit else 0

    @model_validator(mode="after")
    def _all_or_none(self) -> Self:
        given = {
            "LANGFUSE_PUBLIC_KEY": self.public_key,
            "LANGFUSE_SECRET_KEY": self.secret_key,
            # No default: keys and trace text go only to a host that the user named.
            "LANGFUSE_BASE_URL (such as https://cloud.langfuse.com)": self.base_url,
        }
        missing = [name for name, value in given.items() if value is None]
        if missing and (self.public_key or self.secret_key):
            raise ValueError(f"also set {' and '.join(missing)}")
        return self


class OtlpExportSettings(Section):
    endpoint: Url | None = None
    """Where to send each evaluation, as a span and as log events."""
    protocol: Literal["auto", "http/protobuf", "http", "grpc"] = "auto"
    """`auto` is gRPC for port 4317, and HTTP for any other."""
    headers: Headers = {}
    """Headers to send with them."""
    signals: Annotated[list[Literal["traces", "logs"]], NoDecode, BeforeValidator(split_names)] = [
        "traces",
        "logs",
    ]
    """Which of the two to send."""
    phoenix_url: Url | None = None
    """Phoenix's web address, for annotations. It is needed only if the endpoint is gRPC or a Collector."""
    phoenix_api_key: Secret | None = None
    """The key for annotations. Without it, the headers are sent if Phoenix is on the endpoint's host."""

    @property
    def uses_grpc(self) -> bool:
        if self.protocol == "auto":
            return urlsplit(self.endpoint or "").port == 4317
        return self.protocol == "grpc"

    @property
    def plain_headers(self) -> dict[str, str]:
        return {name: value.get_secret_value() for name, value in self.headers.items()}

    @property
    def may_reach_phoenix(self) -> bool:
        return bool(self.phoenix_url or (self.endpoint and not self.uses_grpc and "traces" in self.signals))
