"""What every stage and job is given: the settings, the database, the sinks and the clock."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote

from evaluator.model import Labels, Sample
from evaluator.pipeline.sinks import Sink
from evaluator.scoring.metrics import Metric
from evaluator.settings import Settings
from evaluator.store import Database, Transaction
from evaluator.store.traces import Trace


class Assembled(NamedTuple):
    trace: Trace
    labels: Labels
    sample: Sample


SampleHook = Callable[[Transaction, Settings, Sequence[Assembled]], None]


@dataclass
class Links:
    dashboard: str | None = None
    """Without a public URL in the settings, known only once the service listens."""
    in_langfuse: Callable[[str], str | None] | None = None

    def trace(self, trace_id: str, is_in_langfuse: bool) -> str | None:
        url = self.in_langfuse(trace_id) if is_in_langfuse and self.in_langfuse else None
        return url or self._page("traces", trace_id)

    def alert(self, alert_id: str) -> str | None:
        return self._page("alerts", alert_id)

    def _page(self, kind: str, key: str) -> str | None:
        return f"{self.dashboard.rstrip('/')}/{kind}/{quote(key, safe='')}" if self.dashboard else None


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
    on_samples: SampleHook = lambda *_: None
    """Runs in the transaction that stores new samples."""
