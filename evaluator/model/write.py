"""A message for a destination, which waits in the outbox until it is delivered."""

import hashlib
from dataclasses import dataclass
from typing import Any

from evaluator.model.result import Result
from evaluator.model.sample import Sample
from evaluator.model.trace import Anchor, Labels, Origin


def repeatable_id(*parts: object) -> str:
    """The same for the same parts, so that a destination shows a repeated write once."""
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Write:
    id: str
    destination: str
    payload: dict[str, Any]
    trace_id: str | None = None
    failures: int = 0
    """How often a request that held this write broke the server."""


@dataclass(frozen=True)
class Evaluation:
    """A result together with the trace that it belongs to."""

    sample: Sample
    result: Result
    labels: Labels
    anchor: Anchor
    origins: dict[str, Origin]
    run: int
    """0, and one more each time the trace is scored again."""
    finished_at: float

    def write_id(self, *parts: object) -> str:
        return repeatable_id(self.sample.id, self.run, *parts)
