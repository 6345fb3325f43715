"""What is known about a trace apart from its text."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, field_validator

from evaluator.model.sample import Key, Text

State = Literal["pending", "scored", "skipped", "failed"]
_REASONS = """
    budget_spent content_filter content_in_log_events content_not_captured context_not_captured crashed
    experiment extraction_error filtered_out forgotten incomplete invalid_reply judge_error
    judge_unavailable language_unsupported mapping_failed no_answer no_question no_retrieval no_score
    not_sampled own_trace probe request_failed request_refused shed too_large too_long truncated_reply
    unreadable
    incomplete_scores endpoint_error
"""
# Why a trace has no score. The manual explains each.
REASONS = frozenset(_REASONS.split())
# The reasons of a trace that was skipped after all, because the judge could give it no score.
JUDGED_IN_VAIN = frozenset({"language_unsupported", "no_score"})
# The reasons of a trace that could be judged, but is not in the sample.
LEFT_OUT = frozenset({"not_sampled", "shed"})
# Who wants a trace judged first: an end user who disliked the answer, or someone through the dashboard or the API.
Urgency = Literal["feedback", "user"]
# The reason of a scored trace that lost some of its scores to a judge's error.
INCOMPLETE = "incomplete_scores"
NOT_RAG = "no_retrieval"
RunKind = Literal["experiment", "probe", "stress"]

# A run's trace ids start with a mark, so that even a service with another database keeps them out of production.
# W3C Trace Context requires only the last seven bytes to be random.
_RUN_PREFIXES: dict[RunKind, str] = {
    "experiment": "e7a1e7a1e0",
    "probe": "e7a1e7a1b0",
    "stress": "e7a1e7a150",
}


def new_trace_id(kind: RunKind) -> str:
    return _RUN_PREFIXES[kind] + secrets.token_hex(11)


def run_kind_of(trace_id: str) -> RunKind | None:
    return next((kind for kind, prefix in _RUN_PREFIXES.items() if trace_id.startswith(prefix)), None)


@dataclass(frozen=True)
class Skip:
    reason: str
    """A short code that stays the same between releases."""
    detail: str
    """What happened, and how to fix it."""


class Labels(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: Key | None = None
    service: Key | None = None
    environment: Key = "default"
    release: Key | None = None
    model: Key | None = None
    user_id: Key | None = None
    session_id: Key | None = None
    tags: list[Key] = []
    tenant: Key | None = None
    prompt_version: Key | None = None
    metadata: dict[Key, Key] = {}
    """The values of the keys in `mapping.metadata_keys`."""

    @classmethod
    def of(cls, stored: Mapping[Any, Any]) -> Self:
        """Reads a trace's row, whose labels are null until its spans have been read."""
        return cls.model_validate(
            {name: stored[name] for name in cls.model_fields if stored[name] is not None}
        )

    @field_validator("metadata", mode="before")
    @classmethod
    def _only_texts(cls, given: Any) -> dict[str, str]:
        """A stored trace may have none, and a line of a file may have any."""
        pairs = given.items() if isinstance(given, dict) else ()
        return {key: value for key, value in pairs if isinstance(value, str)}


class Anchor(BaseModel):
    """Where in the trace an evaluation attaches."""

    model_config = ConfigDict(frozen=True)

    started_ns: int
    root_span_id: Text
    root_end_ns: int
    judged_span_id: Text
    response_id: Text | None = None
    project: Text | None = None
    """The Phoenix project that the app sends its spans to."""


class Origin(BaseModel):
    """The span that a field of the sample came from."""

    model_config = ConfigDict(frozen=True)

    span_id: Text
    span_name: Text
    how: Literal["span", "prompt", "mapping"]
    """`prompt` marks chunk text that was recovered from the prompt, so its boundaries are a guess."""


@dataclass(frozen=True)
class Sighting:
    """A trace as Langfuse lists it, before its spans are read."""

    trace_id: str
    started_at: float
    arrived_at: float
    labels: Labels | None
    """None when they are not known before the spans are read."""
    span_id: str | None = None
    """The observation that was listed. None for a legacy server's trace object."""
