"""Decides when a request happened, although its sender's clock may be wrong.

A clock that is ahead gives itself away, since no request begins after its trace arrived. A clock that is behind looks
like a late delivery, so it is recognised by a time that cannot be true, or by a lag that stays the same.
"""

from dataclasses import dataclass, field

from evaluator.monitoring.alerts.observation import Observation

_MAX_SERVICES, _MAX_LAGS = 1000, 20
# Exporters batch their spans, so a lag below this says nothing about a clock.
_USUAL_LAG = 60
# Lags are compared in steps of this many seconds. One that lasts as long as the second value is a clock's.
_LAG_STEP, _STEADY_SECONDS = 15, 90
_LONGEST_PAUSE = 3600
# A trace cannot be this much older than a service's first trace, or than its latest one.
_BEFORE_FIRST, _BEFORE_LATEST = 1800, 86400


@dataclass
class _Timeline:
    first: float
    latest: float
    latest_arrived_at: float
    lags: dict[int, tuple[float, float]] = field(default_factory=dict)
    """From when to when each step of lag was seen."""

    def is_from_a_slow_clock(self, at: float, arrived_at: float) -> bool:
        if arrived_at - at < _USUAL_LAG:
            return False
        is_steady = self._lasted(round((arrived_at - at) / _LAG_STEP), arrived_at) >= _STEADY_SECONDS
        is_impossible = at < self.first - _BEFORE_FIRST or at < self.latest - _BEFORE_LATEST
        # A trace that arrived before the latest request's has only waited for the judge.
        return at < self.latest and arrived_at > self.latest_arrived_at and (is_steady or is_impossible)

    def _lasted(self, lag: int, now: float) -> float:
        since, until = self.lags.pop(lag, (now, now))
        if now - until > _LONGEST_PAUSE:
            since = now
        self.lags[lag] = since, max(until, now)
        if len(self.lags) > _MAX_LAGS:
            del self.lags[next(iter(self.lags))]
        return now - since


@dataclass
class RequestTimes:
    timelines: dict[str, _Timeline] = field(default_factory=dict)
    """By service and environment, with the least recently seen first."""

    def of(self, observation: Observation) -> float:
        if (arrived_at := observation.arrived_at) is None:
            return observation.at
        at, key = min(observation.at, arrived_at), ascii(observation.source)
        timeline = self.timelines[key] = self.timelines.pop(key, _Timeline(at, at, arrived_at))
        if len(self.timelines) > _MAX_SERVICES:
            del self.timelines[next(iter(self.timelines))]
        if timeline.is_from_a_slow_clock(at, arrived_at):
            # The rules have now seen the present, so the sender's next trace is behind it too.
            timeline.latest = arrived_at
            return arrived_at
        timeline.first = min(timeline.first, at)
        if at >= timeline.latest:
            timeline.latest, timeline.latest_arrived_at = at, arrived_at
        return at
