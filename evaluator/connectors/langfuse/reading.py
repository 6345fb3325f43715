"""What both read APIs offer, and the terms that they share."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, Protocol

from evaluator.model import Sighting, Span

# Roots find nearly every trace. Generations also find those whose root never arrived.
# Additions are new steps of known traces, which only a legacy server does not show in the other two.
Listing = Literal["roots", "generations", "additions"]

# Trace ids with the time at which each began. Bounds in time keep the server's queries cheap.
Starts = Mapping[str, float]

# This many ids keep a URL under the 8 kB that proxies commonly allow.
IDS_PER_REQUEST = 100
# How far a span may start before the root that was listed, and how far a trace's own time may lie after it.
BEFORE_ROOT, AFTER_ROOT = 3600, 6 * 3600


@dataclass(frozen=True)
class Page:
    sightings: list[Sighting]
    cursor: str | None
    """Asks for the next page of the same query; None on the last."""
    total: int | None = None


class Reader(Protocol):
    async def list_traces(self, listing: Listing, start: float, end: float, cursor: str | None) -> Page: ...

    async def read_spans(self, traces: Starts) -> list[Span]: ...

    async def held(self, traces: Starts) -> set[str]:
        """Returns the ids of the traces that the server has."""


def iso(seconds: float) -> str:
    moment = datetime.fromtimestamp(max(seconds, 0), UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def options_filter(column: str, operator: str, values: list[str]) -> str:
    condition = {"type": "stringOptions", "column": column, "operator": operator, "value": values}
    return json.dumps([condition], separators=(",", ":"))
