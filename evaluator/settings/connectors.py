"""The settings for each source and destination."""

from typing import Literal, Self

from pydantic import PositiveFloat, PositiveInt, model_validator

from evaluator.settings.fields import Headers, Names, Secret, Section, Url


class FilterSettings(Section):
    """Which traces are scored. An empty list lets all through; patterns may use `*`."""

    environments: Names = []
    names: Names = []
    tags: Names = []


class LangfuseSettings(Section):
    public_key: str | None = None
    secret_key: Secret | None = None
    base_url: Url | None = None
    poll: bool = True
    api: Literal["auto", "legacy", "v4"] = "auto"
    requests_per_minute: PositiveInt = 15
    poll_seconds: PositiveFloat = 10
    overlap_seconds: PositiveFloat = 120
    sweep_seconds: PositiveFloat = 300
    sweep_window_seconds: PositiveFloat = 3600
    trace_wait_seconds: PositiveFloat = 1200
    scores: Names = [
        "faithfulness",
        "answer_relevancy",
        "context_recall",
        "answer_correctness",
        "overall",
        "context_sufficiency",
        "diagnosis",
    ]
    score_level: Literal["trace", "root"] = "trace"
    observation: Literal["pinned", "wall_clock", "off"] = "pinned"

    @property
    def enabled(self) -> bool:
        return self.public_key is not None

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
    headers: Headers = {}
