"""The parts of the running service that the routes use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from evaluator.connectors.otlp.receiver import Receiver
from evaluator.pipeline.context import Context


@dataclass(frozen=True)
class Backend:
    context: Context
    receiver: Receiver
    judge_version: Callable[[], str | None]
    """None until the service is scoring."""
    problems: Mapping[str, str | None]
    """Each background job's latest error, or None while it works."""
    replica: str = ""
