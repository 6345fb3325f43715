"""Where people's labels come from, and the daily sample that asks for them."""

from pydantic import Field, PositiveFloat

from evaluator.settings.fields import Names, Section
from evaluator.settings.metrics import Sentence

# What Langfuse allows in a score config's name, on every version.
_LONGEST_NAME = 35


class CalibrationSettings(Section):
    metrics: Names = ["faithfulness"]
    """Those that people label in Langfuse."""
    label_names: dict[str, Sentence] = {}
    """By metric, the Langfuse score or the file's column that holds its labels."""
    daily_sample: int = Field(default=20, ge=0, le=1000)
    queue: Sentence | None = None
    poll_seconds: PositiveFloat = 900

    def names_of(self, metric: str) -> list[str]:
        """The first is the one that we ask for. It keeps labels out of the charts of our own score."""
        if metric in self.label_names:
            return [self.label_names[metric]]
        return [f"human_{metric}"[:_LONGEST_NAME], metric]
