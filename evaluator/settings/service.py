"""The settings of the service itself, and `Settings`, which holds every section."""

from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

import regex  # type: ignore[import-untyped]
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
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

from evaluator.settings.connectors import FilterSettings, LangfuseSettings, OtlpExportSettings
from evaluator.settings.experiments import GroundTruthSettings, ProbeSettings, TargetSettings
from evaluator.settings.fields import Secret, Section, Url, split_names
from evaluator.settings.monitoring import AlertSettings, CalibrationSettings, FeedbackSettings
from evaluator.settings.scoring import JudgeSettings, MappingSettings, MetricSettings

Role = Literal["all", "ingest", "worker"]

_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)

Preset = Literal["email", "phone", "card", "iban", "ssn", "ip", "secret"]


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('online-rag-evaluator') / 'evaluator.db'}"


class SamplingSettings(Section):
    burst_seconds: PositiveFloat = 300
    """A burst is judged whole if the judge can work it off in this time."""
    hold_seconds: NonNegativeFloat = 3600
    """How long a trace that was left out can still be judged on request. With 0 and a fixed sample rate, its spans
    are not even stored."""


class BacklogSettings(Section):
    fresh_seconds: PositiveFloat = 60
    """A trace that has waited longer for the judge gives way to newer ones."""
    most_waiting: PositiveInt = 100_000
    """Beyond this many live traces waiting for the judge, some are shed."""
    most_unread: PositiveInt = 500_000
    """Beyond this many traces that no worker has extracted yet, OTLP gets 503."""


class RetentionSettings(Section):
    spans_days: PositiveFloat = 3
    """Raw spans, without which a trace's page has no timeline. Also feedback whose trace has not come."""
    replies_days: PositiveFloat = 7
    """The judge's saved replies. A rubric's steps stay."""
    rejected_days: PositiveFloat = 14
    """Writes that are `rejected` or `trace_not_found`, or whose destination is no longer set."""
    results_days: PositiveFloat = 90
    """A trace with its text, result, scores and part in the dashboard. Also stress runs."""
    labels_days: PositiveFloat = 365
    """People's labels, and the traces that have one."""
    alerts_days: PositiveFloat = 365
    """Resolved alerts."""
    runs_days: PositiveFloat = 365
    """Experiments and probes. The accepted run stays."""
    every_seconds: PositiveFloat = 60
    """The time between two rounds of pruning."""


class PoolSettings(Section):
    enabled: bool = True
    """Keep the chunks of judged traces, and search them for a passage that retrieval missed."""
    split_by: Literal["tenant", "user_id", "none"] = "tenant"
    """A passage counts only for traces with the same value of this label, within its service and environment."""
    max_age_days: PositiveFloat = 14
    """A passage leaves the pool when no trace has retrieved it for this long. Added documents stay."""
    max_passages: PositiveInt = 50_000
    """The most passages kept from traces, over all services. As many again can be added from documents."""


class TlsSettings(Section):
    cert_file: Path | None = None
    """The certificate for TLS on both ports."""
    key_file: Path | None = None
    """The certificate's private key."""
    client_ca_file: Path | None = None
    """Only clients with a certificate from this CA can connect."""
    ca_file: Path | None = None
    """CAs to trust beside the system's, in calls to other services."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = {"EVALUATOR_TLS__CERT_FILE": self.cert_file, "EVALUATOR_TLS__KEY_FILE": self.key_file}
        missing = [name for name, path in needed.items() if path is None]
        if missing and (self.cert_file or self.key_file or self.client_ca_file):
            raise ValueError(f"also set {' and '.join(missing)}")
        return self


class LogSettings(Section):
    format: Annotated[Literal["auto", "json", "text"], _AnyCase] = "auto"
    """`auto` is JSON for `serve` outside a terminal, and otherwise text."""
    level: Annotated[Literal["debug", "info", "warning", "error"] | None, _AnyCase] = None
    """Unset, it is `info`, or `warning` for some commands."""
    trace_text: bool = False
    """Log the messages of unexpected exceptions, which may quote a trace."""


class LimitSettings(Section):
    spans_per_trace: PositiveInt = 10_000
    """A trace with more spans is skipped as `too_large`."""
    trace_bytes: PositiveInt = 64 * 2**20
    """A trace with a larger stored size is skipped as `too_large`."""
    attribute_characters: PositiveInt = 8 * 2**20
    """A longer attribute is left out. The default fits a million tokens, even as escapes."""
    rejudgements: NonNegativeInt = 20
    """How often a trace is judged again because later spans changed it."""


def _check_name(name: str) -> str:
    if not regex.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", name):
        raise ValueError("a pattern's name is a letter, then up to 39 letters, digits and underscores")
    return name


def _check_pattern(pattern: str) -> str:
    try:
        compiled = regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    if compiled.fullmatch(""):
        raise ValueError("matches empty text; write + where it has *")
    return pattern


class RedactionSettings(Section):
    presets: Annotated[list[Preset], NoDecode, BeforeValidator(split_names)] = []
    """The kinds of text to redact."""
    patterns: dict[
        Annotated[str, AfterValidator(_check_name)], Annotated[str, AfterValidator(_check_pattern)]
    ] = {}
    """Regular expressions by name. Add `__NAME` to the variable to set one."""
    key: SecretStr | None = None
    """Placeholders are an HMAC under this key. Without it, a reader can try values until one fits."""

    @property
    def enabled(self) -> bool:
        return bool(self.presets or self.patterns)


class Settings(Section):
    host: str = "127.0.0.1"
    """The address to listen on. Any but loopback needs a token or `EVALUATOR_ALLOW_UNAUTHENTICATED`."""
    port: int = Field(default=4318, ge=0, le=65535)
    """The port for OTLP/HTTP, the API and the dashboard."""
    grpc_port: int = Field(default=4317, ge=0, le=65535)
    """The port for OTLP/gRPC."""
    public_url: Url | None = None
    """The address at which people reach this service, for links in alerts."""
    auth_token: Secret | None = None
    """Guards OTLP over HTTP and gRPC, the dashboard, the API and `/metrics`."""
    allow_unauthenticated: bool = False
    """Listen beyond loopback without a token."""
    tls: TlsSettings = TlsSettings()
    log: LogSettings = LogSettings()
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    """`sqlite:////absolute/path.db` or `postgresql://user:password@host/database`. It holds trace text."""
    role: Role = "all"
    """`ingest` only receives spans, and `worker` does all the rest."""
    takeover_seconds: PositiveFloat = 30
    """Others take over from a replica that is silent this long. If it only stalled, its judge calls are paid
    twice."""
    grace_seconds: NonNegativeFloat = 20
    """How long traces in the judge may take after SIGTERM. The process exits at most 9 seconds later."""
    max_body_bytes: PositiveInt = 64 * 2**20
    """The largest OTLP request, also after decompression."""
    sample_rate: float | None = Field(default=None, ge=0, le=1)
    """A fixed share of traces to score. Unset, the service judges as many as its judge and budget allow."""
    quiet_seconds: NonNegativeFloat = 10
    """A trace is complete after this long without a new span. Keep it above your exporter's batch delay,
    usually 5 seconds."""
    root_wait_seconds: PositiveFloat = 600
    """How long to wait for a trace's root span. Keep it above the longest pause within a request."""
    topics: bool = True
    """Group the questions of scored traces into topics. It loads the local embedding model, whatever the judge."""
    limits: LimitSettings = LimitSettings()
    sampling: SamplingSettings = SamplingSettings()
    backlog: BacklogSettings = BacklogSettings()
    redaction: RedactionSettings = RedactionSettings()
    retention: RetentionSettings = RetentionSettings()
    filter: FilterSettings = FilterSettings()
    mapping: MappingSettings = MappingSettings()
    metrics: MetricSettings = MetricSettings()
    pool: PoolSettings = PoolSettings()
    judge: JudgeSettings = Field(default_factory=JudgeSettings)
    langfuse: LangfuseSettings = LangfuseSettings()
    otlp_export: OtlpExportSettings = OtlpExportSettings()
    alerts: AlertSettings = AlertSettings()
    calibration: CalibrationSettings = CalibrationSettings()
    feedback: FeedbackSettings = FeedbackSettings()
    ground_truth: GroundTruthSettings = GroundTruthSettings()
    target: TargetSettings = TargetSettings()
    probes: ProbeSettings = ProbeSettings()

    @property
    def scheme(self) -> Literal["http", "https"]:
        return "https" if self.tls.cert_file else "http"

    @field_validator("auth_token")
    @classmethod
    def _can_be_sent(cls, token: SecretStr | None) -> SecretStr | None:
        # An empty token would match a request that has none.
        if token is not None and not (token and token.get_secret_value().isprintable()):
            raise ValueError("must be one line, and not empty")
        return token

    @field_validator("public_url")
    @classmethod
    def _has_no_password(cls, url: str | None) -> str | None:
        if url and "@" in urlsplit(url).netloc:
            raise ValueError("must hold no user or password, because every alert links to it")
        return url

    @field_validator("port", mode="before")
    @classmethod
    def _ignore_service_link(cls, port: object) -> object:
        # Kubernetes sets EVALUATOR_PORT=tcp://... in every pod beside a service named "evaluator".
        return cls.model_fields["port"].default if str(port).startswith("tcp://") else port
