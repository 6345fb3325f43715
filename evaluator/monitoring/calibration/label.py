"""A person's verdict on a trace, for one metric and on that metric's scale."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from evaluator.errors import PermanentError
from evaluator.files.fields import flag
from evaluator.model.result import LOWER_IS_BETTER, Score
from evaluator.model.sample import Key, Text
from evaluator.scoring.metrics import METRICS, Metric

LabelSource = Literal["service", "langfuse", "file"]

_BLANK = {"", "-", "–", "?", "nan", "none", "null", "na", "n/a"}
_YES_OR_NO = {"ja": 1, "nein": 0, "oui": 1, "non": 0, "sí": 1, "si": 1}
_PRAISE = {"pass": 1, "fail": 0, "good": 1, "bad": 0, "correct": 1, "incorrect": 0, "👍": 1, "👎": 0}
_NUMBER = re.compile(r"([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)")


class Label(BaseModel):
    model_config = ConfigDict(frozen=True)

    trace_id: Key
    metric: Text
    value: Score
    """What the score should have been. So 1 is good for `faithfulness`, and bad for `hallucination`."""
    annotator: Key = ""
    comment: Text = ""
    source: LabelSource = "service"
    labelled_at: float = 0


class Vote(NamedTuple):
    """The part of a label that the statistics need. It skips validation, because a page reads thousands."""

    trace_id: str
    source: LabelSource
    annotator: str
    value: float


@dataclass(frozen=True)
class Scale:
    low: float = 0
    high: float = 1

    def position(self, number: float) -> float:
        if not self.low <= number <= self.high:
            raise PermanentError(f"is {number:.15g}, which is not from {self.low:g} to {self.high:g}")
        return (number - self.low) / (self.high - self.low)


def labellable_metrics(configured: Iterable[Metric]) -> list[str]:
    """Every built-in metric, since stored traces may have one that is now off, and the user's own."""
    return list(dict.fromkeys([*METRICS, *(metric.name for metric in configured)]))


def label_value(value: Any, metric: str, scale: Scale) -> float | None:
    """Converts a written label to the range 0 to 1, or None if blank. Errors read on from the field's name."""
    word = str(value).strip().lower().replace("−", "-")
    if is_blank(word):
        return None
    if match := _NUMBER.fullmatch(word):
        number = float(match[1].replace(",", "."))
        return Scale(0, 100).position(number) if match[2] else scale.position(number)
    if (verdict := word_value(word, metric)) is None:
        allowed = "a number, yes or no" if metric in LOWER_IS_BETTER else "a number, yes, no, pass or fail"
        raise PermanentError(f"must be {allowed}, but holds {repr(value)[:60]}")
    return verdict


def is_blank(word: str) -> bool:
    return word.strip().lower() in _BLANK


def word_value(word: str, metric: str) -> float | None:
    """None for a word that says neither yes nor no."""
    word = word.strip().lower()
    # Words such as "correct" are ambiguous for a metric like `refusal`, so they count only where higher is better.
    words = _YES_OR_NO | ({} if metric in LOWER_IS_BETTER else _PRAISE)
    if word in words:
        return words[word]
    try:
        return float(flag(word)) if word.isalpha() and not is_blank(word) else None
    except PermanentError:
        return None
