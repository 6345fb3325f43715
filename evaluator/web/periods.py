"""Turns the time filters into a window that the tallies can answer."""

import math

from evaluator.store import Transaction, tallies
from evaluator.store.tallies import Window
from evaluator.web.filters import Filters, Range

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
SECONDS: dict[Range, int] = {
    "15m": 15 * _MINUTE,
    "1h": _HOUR,
    "6h": 6 * _HOUR,
    "24h": _DAY,
    "7d": 7 * _DAY,
    "30d": 30 * _DAY,
    "90d": 90 * _DAY,
}
_STEPS = (10, 20, 2 * _MINUTE, 4 * _MINUTE, 10 * _MINUTE, 30 * _MINUTE, _HOUR, 4 * _HOUR, 8 * _HOUR, _DAY)
_MOST_STEPS = 60


def bounds(filters: Filters, now: float) -> tuple[float | None, float | None]:
    """Exactly what was asked for. None is open."""
    until = filters.until.timestamp() if filters.until else None
    if filters.since:
        return filters.since.timestamp(), until
    return ((until or now) - SECONDS[filters.range] if filters.range in SECONDS else None), until


def choose(tx: Transaction, filters: Filters, now: float) -> tuple[Range | None, Window]:
    """Without a choice it is the last day, or all time where that is shorter or the last day is empty."""
    first, last = tallies.extent(tx) or (now, now)
    chosen = None if filters.since else filters.range
    if not (chosen or filters.since or filters.until):
        chosen = "24h" if last - first > _DAY and last > now - _DAY else "all"
    since, until = bounds(filters.model_copy(update={"range": chosen}), now)
    if since is None:
        since, until = first, until or last + 0.001
    return chosen, window(since, max(until or now, since + 1))


def window(since: float, until: float) -> Window:
    """Widened to whole steps."""
    shortest = (until - since) / _MOST_STEPS
    step = next((step for step in _STEPS if step >= shortest), math.ceil(shortest / _DAY) * _DAY)
    unit = min(step, _DAY)
    return Window(int(since // unit) * unit, math.ceil(until / unit) * unit, step)
