"""What every stage works with."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from evaluator.metrics import Metric
from evaluator.pipeline.links import Links
from evaluator.settings import Settings
from evaluator.sinks import Sink
from evaluator.store import Database


@dataclass(frozen=True)
class Context:
    settings: Settings
    db: Database
    sinks: Sequence[Sink] = ()
    clock: Callable[[], float] = time.time
    metrics: Sequence[Metric] = ()
    links: Links = field(default_factory=Links)
    is_service: bool = False
    """Only the service alerts, probes and samples. A command beside it may run with other settings."""
