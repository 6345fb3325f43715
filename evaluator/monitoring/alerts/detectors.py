"""The drop rule: scores have fallen below what this series has shown that it can do."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import Literal

from evaluator.monitoring.alerts.observation import Point
from evaluator.settings import FloorSettings

FIRES_AT = 30_000
_RECOVERING_FROM, _RESOLVES_AT = 50, 1000
_CALM_BELOW = 300
_REMEMBERED = 400
# The current level of a long incident, and the proof of a recovery, rest on this many scores.
_CURRENT, _RECOVERED = 100, 20

# The counts at which the baseline takes in the scores since the last one.
STEPS = (50, 100, 200, 350, 500)

# Small stakes win on a slight drop, and large ones quickly on a steep one.
_STAKES = (0.05, 0.1, 0.2, 0.4, 0.7)
_MAX_E_VALUE = 1e12

# Thirty scores of 0.6 must not count as below 0.6.
_ROUNDING = 1e-9


@dataclass
class Tally:
    count: int = 0
    total: float = 0
    squares: float = 0
    diagnoses: dict[str, int] = field(default_factory=dict)

    def add(self, points: Iterable[Point]) -> None:
        for point in points:
            self.count += 1
            self.total += point.quality
            self.squares += point.quality**2
            for label in point.diagnosis:
                self.diagnoses[label] = self.diagnoses.get(label, 0) + 1

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def lower_bound(self) -> float:
        """Two standard errors down. Two zeros and two ones are added, since few or equal scores show no spread."""
        count = self.count + 4
        mean = (self.total + 2) / count
        variance = (self.squares + 2) / count - mean**2
        return max(0.0, mean - 2 * math.sqrt(variance / count))


@dataclass
class EDetector:
    fortunes: list[float] = field(default_factory=lambda: [0.0] * len(_STAKES))

    def add(self, score: float, bound: float) -> None:
        gain = (bound - score) / (1 - bound)
        self.fortunes = [
            min((fortune + 1) * (1 + stake * gain), _MAX_E_VALUE)
            for fortune, stake in zip(self.fortunes, _STAKES, strict=True)
        ]

    @property
    def evidence(self) -> float:
        return sum(self.fortunes) / len(_STAKES)


@dataclass
class Incident:
    began_at: float
    length: int
    """Scores since it began."""
    level: Tally
    """Of those scores, without the ones that look like a recovery."""
    recovery: EDetector = field(default_factory=EDetector)


@dataclass
class Baseline:
    tally: Tally = field(default_factory=Tally)
    bound: float | None = None
    """None until there are enough scores to catch anything."""
    waiting: list[Point] = field(default_factory=list)
    accepted_at: float | None = None

    @property
    def count(self) -> int:
        return min(self.tally.count + len(self.waiting), STEPS[-1])

    @property
    def is_learned(self) -> bool:
        return self.tally.count >= STEPS[-1]

    def learn(self, point: Point, *, is_calm: bool = True) -> None:
        """While a drop may be starting, nothing is taken in."""
        if self.is_learned:
            return
        if self.count < STEPS[-1]:
            self.waiting.append(point)
        if is_calm and self.count >= next(step for step in STEPS if step > self.tally.count):
            self.tally.add(self.waiting)
            self.waiting = []
            # Only ever up, or a slow decline would teach the baseline to accept it.
            self.bound = max(self.bound or 0, self.tally.lower_bound)


@dataclass
class Drop:
    kind: Literal["drop"] = "drop"
    baseline: Baseline = field(default_factory=Baseline)
    bets: EDetector = field(default_factory=EDetector)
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
        self.baseline, self.bets, self.incident = Baseline(accepted_at=now), EDetector(), None
        for point in known:
            self.baseline.learn(point)

    def _fire(self) -> None:
        length = self._likeliest_length()
        since = self.recent[-length:]
        self.incident = Incident(since[0].at, length, Tally())
        self.incident.level.add(since)
        # What was waiting to join the baseline may be part of the drop.
        self.baseline.waiting, self.bets = [], EDetector()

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


@dataclass
class Floor:
    kind: Literal["floor"] = "floor"
    recent: list[Point] = field(default_factory=list)
    firing: bool = False

    @property
    def mean(self) -> float:
        return fmean([point.quality for point in self.recent])

    def add(self, point: Point, rule: FloorSettings) -> None:
        """Too few scores change nothing. A firing alert needs a margin to resolve, or it would flap."""
        self.recent.append(point)
        del self.recent[: -rule.window]
        if rule.window_seconds:
            self.recent = [each for each in self.recent if each.at > point.at - rule.window_seconds]
        if len(self.recent) >= (rule.min_count or rule.window):
            needed = rule.resolves_at if self.firing else rule.least_quality
            self.firing = self.mean < needed - _ROUNDING
