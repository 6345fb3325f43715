"""How replicas share the work, and what happens when there is too much of it."""

from typing import Literal

from pydantic import PositiveFloat, PositiveInt

from evaluator.settings.fields import Section

Role = Literal["all", "ingest", "worker"]


class BacklogSettings(Section):
    fresh_seconds: PositiveFloat = 60
    """Traces that have waited for the judge longer than this give way to newer ones."""
    most_waiting: PositiveInt = 100_000
    """Beyond this many live traces that wait for the judge, the backlog is thinned."""
    most_unread: PositiveInt = 500_000
    """Beyond this many traces whose spans nobody has read yet, the receiver asks senders to wait."""
