"""Turns the period that a user asks for into a window that the rollups can answer."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from evaluator.monitoring.history import aggregates
from evaluator.monitoring.history.aggregates import Window
from evaluator.store import Transaction
from evaluator.store.schema import DAY, HOUR

Range = Literal["15m", "1h", "6h", "24h", "7d", "30d", "90d", "all"]

_MINUTE = 60
SECONDS: dict[Range, int] = {
    "15m": 15 * _MINUTE,
    "1h": HOUR,
    "6h": 6 * HOUR,
    "24h": DAY,
    "7d": 7 * DAY,
    "30d": 30 * DAY,
    "90d": 90 * DAY,
}
_STEPS = (10, 20, 2 * _MINUTE, 4 * _MINUTE, 10 * _MINUTE, 30 * _MINUTE, HOUR, 4 * HOUR, 8 * HOUR, DAY)
_MOST_STEPS = 60


@dataclass(frozen=True)
class Period:
    """`since` takes the place of `range`, which reaches back from `until` or from now."""

    range: Range | None = None
    since: float | None = None
    until: float | None = None

    def bounds(self, now: float) -> tuple[float | None, float | None]:
        """Without rounding. None leaves that end open."""
        if self.since is None and self.range in SECONDS:
            return (self.until or now) - SECONDS[self.range], self.until
        return self.since, self.until


def choose(tx: Transaction, asked: Period, now: float) -> tuple[Range | None, Window]:
    """The default is the last day. It is all time if the history is shorter or the last day has no traces."""
    first, last = aggregates.extent(tx) or (now, now)
    chosen = asked.range if asked.since is None else None
    if asked == Period():
        chosen = "24h" if last - first > DAY and last > now - DAY else "all"
    since, until = replace(asked, range=chosen).bounds(now)
    if since is None:
        since, until = first, until or last + 0.001
    return chosen, window(since, max(until or now, since + 1))


def window(since: float, until: float) -> Window:
    """Widens a period to whole steps."""
    shortest = (until - since) / _MOST_STEPS
    step = next((step for step in _STEPS if step >= shortest), math.ceil(shortest / DAY) * DAY)
    unit = min(step, DAY)
    return Window(int(since // unit) * unit, math.ceil(until / unit) * unit, step)
