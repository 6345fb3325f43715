"""The type of a background job. Each feature lists its jobs, and `service/workers.py` lists the pipeline's."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from apscheduler.triggers.base import BaseTrigger


@dataclass(frozen=True)
class Job:
    name: str
    """Identifies the job in the log, the status and the metrics."""
    when: float | BaseTrigger
    """An interval in seconds, which also runs the job at the start, or a trigger that gives its times."""
    run: Callable[[], Awaitable[object]]
    retry_early: bool = True
    """Whether to retry after a temporary failure without waiting for the next interval."""
