"""The outcome for one sample, as it is stored, served and printed."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from evaluator.model.findings import Citation, Claim, Evidence, Usage
from evaluator.model.item import Match
from evaluator.model.sample import KnownPassage, Text

Score = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]

# The name under which rules watch end users' feedback. No judge gives it.
USER_FEEDBACK = "user_feedback"

LOWER_IS_BETTER = frozenset(
    {"hallucination", "refusal", "skipped_search", "context_injection", "missed_passage"}
)
# Without a candidate in the pool, nothing was missed, whatever the judge does.
_NEED_NO_JUDGE = {"context_injection", "missed_passage"}


class Versions(BaseModel):
    judge: str
    metrics: dict[str, str]
    diagnosis: str = "1"

    def of(self, metric: str) -> str:
        """Scores can be compared only where this is equal."""
        return f"{metric}/{self.metrics[metric]} {self.judge}"


class Result(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    scores: dict[str, Score]
    unscored: dict[str, str] = {}
    errors: dict[str, Text] = {}
    """For the scores that are missing because the judge failed, what went wrong."""
    diagnosis: list[str] = []
    claims: list[Claim] = []
    decided: Score | None = None
    """The share of the claims that are not uncertain."""
    reference_claims: list[Claim] = []
    citations: list[Citation] = []
    answering_passage: Evidence | None = None
    """For a needless refusal, the passage that answers the question."""
    missed_passage: KnownPassage | None = None
    """A known passage that answers clearly better than anything that was retrieved."""
    possible_gap: bool = False
    """Whether the chunks lack the answer and no known passage has it, so that the documents may lack it too."""
    chunk_relevance: list[bool | None] = []
    """For each chunk. None for one from an earlier turn."""
    explanations: dict[str, Text] = {}
    experimental: list[str] = []
    notes: list[str] = []
    match: Match | None = None
    """For a live trace with ground truth, where that came from."""
    replaces: int = Field(default=0, exclude_if=lambda count: not count)
    """For a trace that was judged again, how many results came before this one."""
    versions: Versions
    usage: Usage = Usage()

    @property
    def has_scores(self) -> bool:
        """Whether the judge has given any."""
        return bool(self.scores.keys() - _NEED_NO_JUDGE) or not self.unscored

    @property
    def has_failed(self) -> bool:
        """Whether the judge gave no score because of an error."""
        return bool(self.errors) and self.scores.keys() <= _NEED_NO_JUDGE
