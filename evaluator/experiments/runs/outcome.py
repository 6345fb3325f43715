"""What a comparison of two runs found, as it is printed and served."""

from typing import Literal

from pydantic import BaseModel

from evaluator.experiments.runs.gate import Check
from evaluator.experiments.runs.results import Answer
from evaluator.model.item import Standing


class Mover(BaseModel):
    id: str
    base: float
    candidate: float
    user_input: str | None
    base_response: str | None
    candidate_response: str | None
    diagnosis: list[str]
    trace_id: str | None


class Regression(BaseModel):
    """An item on which at least one score got worse."""

    id: str
    user_input: str | None
    reference: str | None
    scores: dict[str, tuple[float, float]]
    """The scores that got worse, in the base and in the candidate."""
    base: Answer
    candidate: Answer


class Change(BaseModel):
    """One metric, over the items that have it in both runs."""

    metric: str
    lower_is_better: bool
    pairs: int
    missing: int
    base: float | None = None
    candidate: float | None = None
    difference: float | None = None
    interval: tuple[float, float] | None = None
    p_value: float | None = None
    """One-sided in the direction of the difference, and corrected for the number of metrics."""
    verdict: Literal["worse", "better", "no clear change", "no pairs", "not tested"] = "no pairs"
    worsened: list[Mover] = []
    """Every item that got worse, the largest loss first."""
    improved: list[Mover] = []

    @property
    def gain(self) -> float:
        return (self.difference or 0) * (-1 if self.lower_is_better else 1)

    def sentence(self) -> str:
        if self.difference is None:
            return f"No item has {self.metric} in both runs."
        span = f", from {self.interval[0]:+.3f} to {self.interval[1]:+.3f}" if self.interval else ""
        return (
            f"{self.metric} went from {self.base:.3f} to {self.candidate:.3f} over {self.pairs} items "
            f"({self.difference:+.3f}{span})."
        )


class Category(BaseModel):
    category: str
    metric: str
    pairs: int
    base: float
    candidate: float


class Group(BaseModel):
    """The paired items of one standing. Their changes have no verdict, because only all items together are tested."""

    standing: Standing
    pairs: int
    metrics: list[Change]


class Comparison(BaseModel):
    base: str
    candidate: str
    passed: bool
    confidence: float
    items: int
    paired: int
    unpaired: dict[str, str]
    """By id, why an item could not be compared."""
    metrics: list[Change]
    regressions: list[Regression]
    """The largest loss comes first."""
    categories: list[Category]
    standings: list[Group]
    """Empty unless some items are synthetic, approved or not."""
    diagnoses: dict[str, tuple[int, int]]
    """For each diagnosis, how many paired items have it in the base and in the candidate."""
    stage: str | None
    """The earliest stage with a score that got worse."""
    advice: str | None
    checks: list[Check]
    notes: list[str]

    def worse_on(self, metric: str | None) -> list[Regression]:
        """The regressions of one score, or of any, the largest loss first."""
        if metric is None:
            return self.regressions
        found = [item for item in self.regressions if metric in item.scores]
        return sorted(found, key=lambda item: -abs(item.scores[metric][0] - item.scores[metric][1]))
