"""Settings, from the environment, `.env` and `evaluator.toml`, in that order of precedence."""

from evaluator.settings.alerts import AlertSettings, FloorSettings
from evaluator.settings.judge import JudgeSettings
from evaluator.settings.llm import LlmSettings
from evaluator.settings.load import load_settings
from evaluator.settings.mapping import FieldMapping, MappingSettings
from evaluator.settings.metrics import MetricSettings, Rubric
from evaluator.settings.sections import (
    FilterSettings,
    LangfuseSettings,
    OtlpExportSettings,
)
from evaluator.settings.security import LogSettings, TlsSettings
from evaluator.settings.service import Settings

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
