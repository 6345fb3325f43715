"""Measures how many traces the judge gets through, and tells a burst from an overload."""

import math
from dataclasses import dataclass, field

# A busy judge is measured over this long at least. Beyond the window, the oldest part no longer counts.
_SHORTEST, _WINDOW = 10, 60
_FEWEST, _ENOUGH = 5, 30
# While the judge has time to spare, its capacity is assumed to double in this long, until it is measured again.
_DOUBLES_IN = 900
# An overload is steady once more has arrived than the judge can do in this many periods in a row.
_PERIOD, _PERIODS = 30, 3
_STEADY_WAIT = 60


@dataclass
class Capacity:
    rate: float | None = None
    """Traces a second. It is known only once the judge has had more work than it could take."""
    busy_since: float | None = None
    slots: int = 0
    period_began: float = 0
    periods: list[float] = field(default_factory=list)
    """The rate of arrivals in the latest periods."""
    arrived: int = 0
    is_overloaded: bool = False

    def measure(
        self, now: float, seconds: float, slots: int, is_busy: bool, judged: int, ideal: float = 0
    ) -> None:
        """`judged` counts the results since `busy_since`. `ideal` is the rate that the judge's own time would allow."""
        if self.rate and slots > self.slots > 0:
            # Whether another replica helps depends on the endpoint, and will be measured.
            self.rate *= slots / self.slots
        if not is_busy or self.busy_since is None or slots != self.slots:
            self.busy_since, self.slots = now if is_busy else None, slots
            if self.rate and (growth := seconds / _DOUBLES_IN) < 1 and self.is_overloaded:
                self.rate *= 2**growth
            elif not self.is_overloaded:
                self.rate = None
        elif judged >= _FEWEST and now - self.busy_since >= _SHORTEST:
            self.rate = judged / (now - self.busy_since)
            if now - self.busy_since < _WINDOW:
                # Taking in a burst slows the scoring for a while, which says nothing about the judge.
                self.rate = max(self.rate, ideal)
            self.busy_since = max(self.busy_since, now - max(_WINDOW, _ENOUGH / self.rate))

    def most_waiting(self, now: float, arrived: int, waiting: int, burst_seconds: float) -> float:
        """Takes in new arrivals, and says how many traces may wait for the judge."""
        self.arrived += arrived
        if has_ended := now - self.period_began >= _PERIOD:
            self.periods = [*self.periods, self.arrived / (now - self.period_began)][-_PERIODS:]
            self.period_began, self.arrived = now, 0
        if self.rate is None:
            return math.inf
        is_steady = len(self.periods) == _PERIODS and min(self.periods) > self.rate
        wait = min(_STEADY_WAIT, burst_seconds) if is_steady else burst_seconds
        # The queue holds twice what the judge does, and that much is no backlog.
        most = self.rate * wait + 2 * self.slots
        if waiting > most:
            self.is_overloaded = True
        elif has_ended and self.periods[-1] < self.rate:
            self.is_overloaded = False
        return most
