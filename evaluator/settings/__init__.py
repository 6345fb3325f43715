"""Settings, from the environment, `.env` and `evaluator.toml`, in that order of precedence."""

from evaluator.settings.connectors import FilterSettings, LangfuseSettings, OtlpExportSettings
from evaluator.settings.load import load_settings
from evaluator.settings.monitoring import AlertSettings, FloorSettings
from evaluator.settings.scoring import (
    FieldMapping,
    JudgeSettings,
    LlmSettings,
    MappingSettings,
    MetricSettings,
    Rubric,
)
from evaluator.settings.service import LogSettings, Settings, TlsSettings

__all__ = [
    "AlertSettings",
    "FieldMapping",
    "FilterSettings",
    "FloorSettings",
    "JudgeSettings",
    "LangfuseSettings",
    "LlmSettings",
    "LogSettings",
    "MappingSettings",
    "MetricSettings",
    "OtlpExportSettings",
    "Rubric",
    "Settings",
    "TlsSettings",
    "load_settings",
]
