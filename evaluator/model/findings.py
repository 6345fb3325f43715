"""What a judge found out about a sample. Metrics are pure functions of this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

# A judge that calls an LLM opens its system message with this. A gateway may export those calls
# as traces, and judging them in turn would never end.
JUDGE_MARKER = "[online-rag-evaluator judge]"

Verdict = Literal["supported", "uncertain", "unsupported", "contradicted"]
FAILED: frozenset[Verdict] = frozenset({"unsupported", "contradicted"})

# Where an estimate lies among the cut-offs that a judge has fitted for it.
Ruling = Literal["yes", "unsure", "no"]


@dataclass(frozen=True)
class Unscored:
    """Takes the place of a value that is missing. The reason is a short code, such as `no_reference`."""

    reason: str
    error: str | None = None
    """What went wrong, where the judge failed. None where the score just does not apply."""


class Evidence(BaseModel):
    """The passage that decided a claim: `text` is `[start:end]` of a chunk, or of a text of the background."""

    model_config = ConfigDict(frozen=True)

    source: Literal["chunk", "background"] = "chunk"
    chunk: int | None
    """The position in `retrieved_contexts`. None for the background."""
    chunk_id: str | None = None
    text: str
    start: int
    end: int

    @property
    def chunk_number(self) -> int | None:
        """Readers count chunks from 1."""
        return None if self.chunk is None else self.chunk + 1


class Claim(BaseModel):
    """One statement of an answer or reference. `start` and `end` locate it in that text."""

    model_config = ConfigDict(frozen=True)

    text: str
    start: int | None = None
    end: int | None = None
    verdict: Verdict
    support: float | None = Field(default=None, ge=0, le=1)
    """The probability that the evidence supports the claim, from a judge that has one."""
    evidence: Evidence | None = None
    """For an unsupported or uncertain claim, the nearest passage, if any."""

    @property
    def has_failed(self) -> bool:
        """An uncertain claim has neither failed nor passed."""
        return self.verdict in FAILED


CitationVerdict = Literal["right", "uncertain", "wrong", "no_such_source"]


class Citation(BaseModel):
    """One source that the answer cites. `start` and `end` locate its mark, which may name other sources too."""

    model_config = ConfigDict(frozen=True)

    label: str
    start: int
    end: int
    sentence: str
    chunks: list[int]
    """The positions in `retrieved_contexts` that the label names. A document's name can stand for several."""
    verdict: CitationVerdict

    @property
    def has_failed(self) -> bool:
        return self.verdict in ("wrong", "no_such_source")

    def ruled(self, verdict: CitationVerdict) -> "Citation":
        return self.model_copy(update={"verdict": verdict})


@dataclass(frozen=True)
class Relevancy:
    """How well the answer fits the question."""

    similarities: tuple[float, ...]
    """Cosines between the question and questions written from the answer, or a judge's own one estimate."""
    noncommittal: bool = False


@dataclass(frozen=True)
class Agreement:
    """The answer against the reference."""

    supported: int
    """Claims of the answer that the reference supports."""
    unsupported: int
    missing: int
    """Statements of the reference that the answer lacks."""
    similarity: float
    """The cosine between the two texts."""


@dataclass(frozen=True)
class Missed:
    """How likely it is that one of the sample's candidates answers clearly better than all of its chunks."""

    probability: float
    candidate: int | None = None
    """The position of the best one."""


Finding = Literal[
    "claims",
    "hallucination",
    "reference_claims",
    "sufficiency",
    "chunk_relevance",
    "relevancy",
    "rephrase_fidelity",
    "agreement",
    "refusal",
    "citations",
    "missed",
]

NOT_REQUESTED = Unscored("not_requested")
UNDECIDED = Unscored("undecided")
# The sufficiency and relevancy of a turn that asks nothing, such as a greeting or thanks.
NO_QUESTION = Unscored("no_question")


class Usage(BaseModel):
    seconds: float = 0
    calls: int = 0
    """Requests that the endpoint answered. Saved replies are not among them."""
    saved_replies: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float = 0
    """In the currency of the prices in the settings."""

    def add(self, other: "Usage") -> None:
        for name, amount in other:
            setattr(self, name, getattr(self, name) + amount)


@dataclass(frozen=True, kw_only=True)
class Findings:
    claims: list[Claim] | Unscored = NOT_REQUESTED
    """The answer's claims, judged against all chunks and the background."""
    hallucination: float | Unscored = NOT_REQUESTED
    """The probability that some claim is not supported, from a judge that has one."""
    reference_claims: list[Claim] | Unscored = NOT_REQUESTED
    """The reference's statements, judged against this turn's chunks."""
    sufficiency: float | Unscored = NOT_REQUESTED
    """How much of what the question needs is in this turn's chunks, from 0 to 1."""
    evidence_sufficiency: float | Unscored = NOT_REQUESTED
    """The same with earlier chunks and background, if there are any. It serves the diagnosis, and is no score."""
    chunk_relevance: list[bool] | Unscored = NOT_REQUESTED
    """For each chunk, in order, whether it bears on the question."""
    relevancy: Relevancy | Unscored = NOT_REQUESTED
    rephrase_fidelity: float | Unscored = NOT_REQUESTED
    """Whether the rewrite keeps the user's intent and adds no chatter, from 0 to 1."""
    agreement: Agreement | Unscored = NOT_REQUESTED
    refusal: bool | Unscored = NOT_REQUESTED
    """Whether the answer declines or says that it lacks what was asked, even beside related facts. Or `UNDECIDED`."""
    citations: list[Citation] | Unscored = NOT_REQUESTED
    missed: Missed | Unscored = NOT_REQUESTED
    is_sufficient: Ruling | None = None
    """The judge's own ruling on `sufficiency`. Without one, the diagnosis cuts at 0.5."""
    is_on_topic: Ruling | None = None
    """The judge's own ruling on `relevancy`. Without one, the diagnosis cuts at 0.4."""
    answering_passage: Evidence | None = None
    """The passage that answers the question, if the judge is sure of one. Only then is a refusal needless."""
    scores: Mapping[str, float | Unscored] = field(default_factory=dict)
    """Scores that the judge gives itself, by name. They take the place of our formulas."""
    explanations: dict[str, str] = field(default_factory=dict)
    """The judge's own words on a score, by name. A formula that needs no judge adds its own."""
    experimental: frozenset[str] = frozenset()
    """The names of scores for which this judge's method has not measured well yet."""
    notes: tuple[str, ...] = ()
    """What a reader of the scores should know, such as that a long answer was capped."""
    usage: Usage = field(default_factory=Usage)
