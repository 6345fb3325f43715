"""A message for a destination, which waits in the outbox until it is delivered."""

import hashlib
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from evaluator.model.result import Result, Versions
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


class Replaced(BaseModel):
    """What a new result must know of a trace's earlier results, which it replaces."""

    count: int
    anchor: Anchor
    """That of the first result, which gave the scores their ids and their date."""
    versions: Versions | None = None
    """Those of the first result, which are part of the scores' ids."""
    cause: str = "later spans changed the trace"
    written: dict[str, list[str]]
    """The ids that may be at each destination."""


@dataclass(frozen=True)
class Evaluation:
    """A result together with the trace that it belongs to."""

    sample: Sample
    result: Result
    labels: Labels
    anchor: Anchor
    origins: dict[str, Origin]
    run: int
    """0, and one more each time a backfill scores the trace again."""
    finished_at: float
    replaced: Replaced | None = None

    def first_versions(self, name: str) -> tuple[str, str]:
        """The versions of a score and of its judge when it was first given. Ids that hold them outlast a new judge."""
        now = self.result.versions
        first = (self.replaced and self.replaced.versions) or now
        return first.metrics.get(name) or now.metrics.get(name, first.diagnosis), first.judge

    def lasting_id(self, *parts: object) -> str:
        """The same for a result and for those that replace it."""
        return repeatable_id(self.sample.id, self.run, *parts)

    def write_id(self, *parts: object) -> str:
        """A replacement has ids of its own, so that nothing takes its writes for repeats."""
        return self.lasting_id(*parts, *(("replacement", self.replaced.count) if self.replaced else ()))
