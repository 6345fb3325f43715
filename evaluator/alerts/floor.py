"""The floor rule: the mean of a metric's latest scores must not fall below a threshold."""

from heapq import nsmallest
from statistics import fmean

from pydantic import BaseModel

from evaluator.alerts.reading import Reading
from evaluator.model import Example
from evaluator.settings import FloorSettings

_LOOK_AT = {
    "faithfulness": "Answers say things that their chunks do not: check the grounding prompt, model and temperature.",
    "context_sufficiency": "The chunks lack what the questions need: check the index, embeddings, chunking and top-k.",
    "context_recall": "The chunks lack what the references say: check the index, embeddings, chunking and top-k.",
}
# Thirty scores of 0.6 must not count as below 0.6.
_ROUNDING = 1e-9


class Window(BaseModel):
    """The latest scores of one metric, all from one version of metric and judge."""

    version: str = ""
    scores: list[Example] = []

    def add(self, score: Example, version: str, size: int) -> None:
        kept = self.scores if version == self.version else []
        self.version, self.scores = version, [*kept, score][-size:]

    @property
    def mean(self) -> float:
        return fmean(score.value for score in self.scores)


def read_floor(metric: str, window: Window, was_firing: bool, rule: FloorSettings) -> Reading | None:
    """None until the window is full. A firing alert needs a margin to resolve, or it would flap."""
    if len(window.scores) < rule.window:
        return None
    mean = window.mean
    needed = min(1, rule.threshold + rule.recovery_margin) if was_firing else rule.threshold
    firing = mean < needed - _ROUNDING
    level = f"the mean of the last {rule.window} scores is {mean:.2f}"
    summary = (
        f"{metric} is below {rule.threshold:g}: {level}. {_LOOK_AT.get(metric, '')}".strip()
        if firing
        else f"{metric} has recovered: {level}."
    )
    worst = nsmallest(3, reversed(window.scores), key=lambda score: score.value)
    return Reading(firing, summary, rule.window, mean, rule.threshold, worst)
