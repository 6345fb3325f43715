"""All settings, in one value."""

from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, SecretStr, field_validator

from evaluator.settings.admission import LimitSettings, RedactionSettings
from evaluator.settings.alerts import AlertSettings
from evaluator.settings.calibration import CalibrationSettings
from evaluator.settings.experiments import GroundTruthSettings, ProbeSettings, TargetSettings
from evaluator.settings.fields import Secret, Section, Url
from evaluator.settings.judge import JudgeSettings
from evaluator.settings.mapping import MappingSettings
from evaluator.settings.metrics import MetricSettings
from evaluator.settings.operation import BacklogSettings, Role
from evaluator.settings.retention import RetentionSettings
from evaluator.settings.sections import FilterSettings, LangfuseSettings, OtlpExportSettings
from evaluator.settings.security import LogSettings, TlsSettings


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('online-rag-evaluator') / 'evaluator.db'}"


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
