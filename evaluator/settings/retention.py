"""How long each kind of data is kept."""

from pydantic import PositiveFloat

from evaluator.settings.fields import Section


class RetentionSettings(Section):
    spans_days: PositiveFloat = 3
    replies_days: PositiveFloat = 7
    rejected_days: PositiveFloat = 14
    """Writes that were refused, or whose trace Langfuse never got."""
    results_days: PositiveFloat = 90
    """A trace, with its text, its result and its part in the dashboard."""
    labels_days: PositiveFloat = 365
    """A label keeps its trace for as long."""
    alerts_days: PositiveFloat = 365
    runs_days: PositiveFloat = 365
    every_seconds: PositiveFloat = 60
