"""A person's verdict on a trace, for one metric and on that metric's scale."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from evaluator.model.result import Score
from evaluator.model.sample import Key, Text

LabelSource = Literal["service", "langfuse", "file"]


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
    """What statistics need of a label. A page reads thousands, and cannot wait for their validation."""

    trace_id: str
    source: LabelSource
    annotator: str
    value: float
