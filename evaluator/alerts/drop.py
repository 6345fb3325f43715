"""The drop rule: scores have fallen below what this series has shown that it can do."""

import math
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import Literal

from evaluator.alerts.baseline import Baseline, Tally
from evaluator.alerts.bets import Bets
from evaluator.alerts.point import Point

FIRES_AT = 30_000
_RECOVERING_FROM, _RESOLVES_AT = 50, 1000
_CALM_BELOW = 300
_REMEMBERED = 400
# The current level of a long incident, and the proof of a recovery, rest on this many scores.
_CURRENT, _RECOVERED = 100, 20


@dataclass
class Incident:
    began_at: float
    length: int
    """Scores since it began."""
    level: Tally
    """Of those scores, without the ones that look like a recovery."""
    recovery: Bets = field(default_factory=Bets)


@dataclass
class Drop:
    kind: Literal["drop"] = "drop"
    baseline: Baseline = field(default_factory=Baseline)
    bets: Bets = field(default_factory=Bets)
    recent: list[Point] = field(default_factory=list)
    incident: Incident | None = None

    @property
    def firing(self) -> bool:
        return self.incident is not None

    @property
    def current(self) -> list[Point]:
        return self.recent[-(min(self.incident.length, _CURRENT) if self.incident else _RECOVERED) :]

    def add(self, point: Point) -> None:
        self.recent.append(point)
        del self.recent[:-_REMEMBERED]
        bound = self.baseline.bound
        # No score can fall short of a bound of 0.
        if not bound:
            self.baseline.learn(point)
        elif self.incident:
            self._follow(self.incident, point, bound)
        else:
            self.bets.add(point.quality, bound)
            if (evidence := self.bets.evidence) > FIRES_AT:
                self._fire()
            else:
                self.baseline.learn(point, is_calm=evidence < _CALM_BELOW)

    def accept(self, now: float) -> None:
        """Starts a new baseline from the latest scores: in an incident, only from those since it began."""
        known = self.current if self.incident else self.recent[-_CURRENT:]
        self.baseline, self.bets, self.incident = Baseline(accepted_at=now), Bets(), None
        for point in known:
            self.baseline.learn(point)

    def _fire(self) -> None:
        length = self._likeliest_length()
        since = self.recent[-length:]
        self.incident = Incident(since[0].at, length, Tally())
        self.incident.level.add(since)
        # What was waiting to join the baseline may be part of the drop.
        self.baseline.waiting, self.bets = [], Bets()

    def _follow(self, incident: Incident, point: Point, bound: float) -> None:
        # Being surely above the bound would take hundreds of scores to show. A third of the way down is enough.
        depth = max(0.0, bound - incident.level.mean)
        incident.recovery.add(1 - point.quality, 1 - (bound - depth / 3))
        incident.length += 1
        if incident.recovery.evidence < _RECOVERING_FROM:
            incident.level.add([point])
        is_back = fmean(each.quality for each in self.recent[-_RECOVERED:]) >= bound
        if is_back and incident.recovery.evidence > _RESOLVES_AT:
            self.incident = None

    def _likeliest_length(self) -> int:
        """The run of latest scores whose shortfall is hardest to put down to chance."""
        mean = self.baseline.tally.mean
        shortfalls = accumulate(mean - point.quality for point in reversed(self.recent))
        return max((shortfall / math.sqrt(length), length) for length, shortfall in enumerate(shortfalls, 1))[
            1
        ]
