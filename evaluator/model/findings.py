"""What a judge found out about a sample. Metrics are pure functions of this."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

# A judge that calls an LLM opens its system message with this. A gateway may export those calls
# as traces, and judging them in turn would never end.
JUDGE_MARKER = "[online-rag-evaluator judge]"

Verdict = Literal["supported", "unsupported", "contradicted"]


@dataclass(frozen=True)
class Unscored:
    """Stands where a value could not be had. The reason is a short code, such as `no_reference`."""

    reason: str


class Evidence(BaseModel):
    """The passage that decided a claim: `text` is `retrieved_contexts[chunk][start:end]`."""

    model_config = ConfigDict(frozen=True)

    chunk: int
    chunk_id: str | None = None
    text: str
    start: int
    end: int


class Claim(BaseModel):
    """One statement of an answer or reference. `start` and `end` locate it in that text."""

    model_config = ConfigDict(frozen=True)

    text: str
    start: int | None = None
    end: int | None = None
    verdict: Verdict
    support: float | None = Field(default=None, ge=0, le=1)
    """The probability that the chunks support the claim, from a judge that has one."""
    evidence: Evidence | None = None
    """For an unsupported claim, the nearest passage, if any."""


Finding = Literal["claims", "reference_claims", "sufficiency", "refusal"]

NOT_REQUESTED = Unscored("not_requested")


@dataclass(frozen=True)
class Findings:
    claims: list[Claim] | Unscored = NOT_REQUESTED
    """The answer's claims, judged against the chunks."""
    reference_claims: list[Claim] | Unscored = NOT_REQUESTED
    """The reference's statements, judged against the chunks."""
    sufficiency: float | Unscored = NOT_REQUESTED
    """How much of what the question needs is in the chunks, from 0 to 1."""
    refusal: bool | Unscored = NOT_REQUESTED
    notes: tuple[str, ...] = ()
    """What a reader of the scores should know, such as that a long answer was capped."""
