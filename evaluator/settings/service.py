"""All settings, in one value."""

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
from evaluator.settings.monitoring import AlertSettings, CalibrationSettings
from evaluator.settings.scoring import JudgeSettings, MappingSettings, MetricSettings

Role = Literal["all", "ingest", "worker"]

_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)

Preset = Literal["email", "phone", "card", "iban", "ssn", "ip", "secret"]


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('online-rag-evaluator') / 'evaluator.db'}"


class BacklogSettings(Section):
    fresh_seconds: PositiveFloat = 60
    """Traces that have waited for the judge longer than this give way to newer ones."""
    most_waiting: PositiveInt = 100_000
    """Beyond this many live traces that wait for the judge, the backlog is thinned."""
    most_unread: PositiveInt = 500_000
    """Beyond this many traces whose spans nobody has read yet, the receiver asks senders to wait."""


class RetentionSettings(Section):
    spans_days: PositiveFloat = 3
    replies_days: PositiveFloat = 7
    rejected_days: PositiveFloat = 14
    """Writes that were refused, or whose trace Langfuse never got."""
    results_days: PositiveFloat = 90
    """A trace, with its text, its result and its part in the dashboard."""
    labels_days: PositiveFloat = 365
    """A label keeps its trace for as long."""
    alerts_days: PositiveFloat = 365
    runs_days: PositiveFloat = 365
    every_seconds: PositiveFloat = 60


class TlsSettings(Section):
    cert_file: Path | None = None
    key_file: Path | None = None
    client_ca_file: Path | None = None
    """Set, only clients with a certificate from this CA can connect."""
    ca_file: Path | None = None
    """Trusted beside the system's CAs, in every call to another service."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = {"EVALUATOR_TLS__CERT_FILE": self.cert_file, "EVALUATOR_TLS__KEY_FILE": self.key_file}
        missing = [name for name, path in needed.items() if path is None]
        if missing and (self.cert_file or self.key_file or self.client_ca_file):
            raise ValueError(f"also set {' and '.join(missing)}")
        return self


class LogSettings(Section):
    format: Annotated[Literal["auto", "json", "text"], _AnyCase] = "auto"
    level: Annotated[Literal["debug", "info", "warning", "error"] | None, _AnyCase] = None
    """Unset, each command has its own."""
    trace_text: bool = False
    """Whether to keep the parts of errors that may repeat a trace's text."""


class LimitSettings(Section):
    spans_per_trace: PositiveInt = 10_000
    trace_bytes: PositiveInt = 64 * 2**20
    attribute_characters: PositiveInt = 8 * 2**20
    """A million tokens of context fit, also with every character written as an escape."""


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
    patterns: dict[
        Annotated[str, AfterValidator(_check_name)], Annotated[str, AfterValidator(_check_pattern)]
    ] = {}
    """Regular expressions, each under the name that its placeholders begin with."""
    key: SecretStr | None = None
    """Keeps a reader of the database from finding a placeholder's value by trying candidates."""

    @property
    def enabled(self) -> bool:
        return bool(self.presets or self.patterns)


class Settings(Section):
    host: str = "127.0.0.1"
    port: int = Field(default=4318, ge=0, le=65535)
    grpc_port: int = Field(default=4317, ge=0, le=65535)
    public_url: Url | None = None
    """How people reach this service, for the links in alerts."""
    auth_token: Secret | None = None
    allow_unauthenticated: bool = False
    """Whether to listen beyond loopback without a token."""
    tls: TlsSettings = TlsSettings()
    log: LogSettings = LogSettings()
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    role: Role = "all"
    takeover_seconds: PositiveFloat = 30
    """A replica that is silent for this long counts as dead, and the others take its work."""
    grace_seconds: NonNegativeFloat = 20
    """How long a stopping process waits for the traces that it is judging."""
    max_body_bytes: PositiveInt = 64 * 2**20
    sample_rate: float = Field(default=1, ge=0, le=1)
    quiet_seconds: NonNegativeFloat = 10
    root_wait_seconds: PositiveFloat = 600
    limits: LimitSettings = LimitSettings()
    backlog: BacklogSettings = BacklogSettings()
    redaction: RedactionSettings = RedactionSettings()
    retention: RetentionSettings = RetentionSettings()
    filter: FilterSettings = FilterSettings()
    mapping: MappingSettings = MappingSettings()
    metrics: MetricSettings = MetricSettings()
    judge: JudgeSettings = Field(default_factory=JudgeSettings)
    langfuse: LangfuseSettings = LangfuseSettings()
    otlp_export: OtlpExportSettings = OtlpExportSettings()
    alerts: AlertSettings = AlertSettings()
    calibration: CalibrationSettings = CalibrationSettings()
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
