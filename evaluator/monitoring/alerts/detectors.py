"""Decides whether a series fires: `Drop` compares its scores with a learned baseline, `Floor` with a threshold.

These classes are stored as JSON. An alias keeps the stored key of a field that has another name here.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import Annotated, Literal

from pydantic import Field

from evaluator.monitoring.alerts.observation import ScorePoint
from evaluator.settings import FloorSettings

# The e-value at which a drop fires, and the one above which the baseline stops learning.
_FIRES_AT, _CALM_BELOW = 30_000, 300
# The e-values at which a recovery is suspected, and at which it is accepted.
_RECOVERING_FROM, _RESOLVES_AT = 50, 1000
_MAX_RECENT = 400
# How many of the latest scores give the level of a long incident, and how many must confirm a recovery.
_LEVEL_WINDOW, _RECOVERY_WINDOW = 100, 20

# The baseline is updated each time the number of scores reaches one of these.
BASELINE_STEPS = (50, 100, 200, 350, 500)

# Each betting fraction suits one size of drop: small ones detect a slight drop, and large ones a steep drop quickly.
_BETTING_FRACTIONS = (0.05, 0.1, 0.2, 0.4, 0.7)
_MAX_E_VALUE = 1e12

# Without this tolerance, rounding could put the mean of thirty scores of 0.6 below 0.6.
_ROUNDING = 1e-9


@dataclass
class RunningStats:
    count: int = 0
    total: float = 0
    squares: float = 0
    diagnoses: dict[str, int] = field(default_factory=dict)

    def add(self, points: Iterable[ScorePoint]) -> None:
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
        """The mean minus two standard errors.

        Two zeros and two ones are added first, because few or equal scores would understate the variance.
        """
        count = self.count + 4
        mean = (self.total + 2) / count
        variance = (self.squares + 2) / count - mean**2
        return max(0.0, mean - 2 * math.sqrt(variance / count))


@dataclass
class EDetector:
    """Accumulates evidence that scores from 0 to 1 have fallen below a bound.

    It averages five e-detectors, each tuned to a different size of drop. While the true mean is at or above
    the bound, reaching evidence of N by chance takes about N scores or more, whatever their distribution.
    """

    e_values: Annotated[list[float], Field(alias="fortunes")] = field(
        default_factory=lambda: [0.0] * len(_BETTING_FRACTIONS)
    )

    def add(self, score: float, bound: float) -> None:
        shortfall = (bound - score) / (1 - bound)
        self.e_values = [
            min((e_value + 1) * (1 + fraction * shortfall), _MAX_E_VALUE)
            for e_value, fraction in zip(self.e_values, _BETTING_FRACTIONS, strict=True)
        ]

    def correct(self, was: "EDetector", now: "EDetector") -> None:
        """Scales the evidence as a replay of the latest scores changed, which keeps the share of older ones."""
        self.e_values = [
            min(e_value * new / old, _MAX_E_VALUE)
            for e_value, old, new in zip(self.e_values, was.e_values, now.e_values, strict=True)
        ]

    @property
    def evidence(self) -> float:
        return sum(self.e_values) / len(self.e_values)


@dataclass
class Incident:
    began_at: float
    length: int
    """The number of scores since it began."""
    level: RunningStats
    """Statistics of those scores, without the ones that look like a recovery."""
    recovery: EDetector = field(default_factory=EDetector)


@dataclass
class Baseline:
    """The level that a series is held to, learned from its first scores."""

    stats: Annotated[RunningStats, Field(alias="tally")] = field(default_factory=RunningStats)
    bound: float | None = None
    """None until there are enough scores to detect a drop."""
    waiting: list[ScorePoint] = field(default_factory=list)
    """The scores that join `stats` at the next step."""
    accepted_at: float | None = None

    @property
    def count(self) -> int:
        return min(self.stats.count + len(self.waiting), BASELINE_STEPS[-1])

    @property
    def is_learned(self) -> bool:
        return self.stats.count >= BASELINE_STEPS[-1]

    def learn(self, point: ScorePoint, *, is_calm: bool = True) -> None:
        """`is_calm` is False while a drop may be starting, which postpones the update."""
        if self.is_learned:
            return
        if self.count < BASELINE_STEPS[-1]:
            self.waiting.append(point)
        if is_calm and self.count >= next(step for step in BASELINE_STEPS if step > self.stats.count):
            self.stats.add(self.waiting)
            self.waiting = []
            # The bound never falls, because it would otherwise follow a slow decline.
            self.bound = max(self.bound or 0, self.stats.lower_bound)


@dataclass
class Drop:
    """Fires when the scores have fallen below the baseline, and resolves when they are back."""

    kind: Literal["drop"] = "drop"
    baseline: Baseline = field(default_factory=Baseline)
    detector: Annotated[EDetector, Field(alias="bets")] = field(default_factory=EDetector)
    recent: list[ScorePoint] = field(default_factory=list)
    incident: Incident | None = None
    tested: int = 0
    """How many of the latest scores the detector's evidence rests on."""

    @property
    def firing(self) -> bool:
        return self.incident is not None

    @property
    def suspicion(self) -> float:
        """The way from calm to firing, on the logarithmic scale on which evidence adds up."""
        if self.firing:
            return 1
        return math.log(max(self.detector.evidence / _CALM_BELOW, 1), _FIRES_AT / _CALM_BELOW)

    @property
    def current(self) -> list[ScorePoint]:
        return self.recent[
            -(min(self.incident.length, _LEVEL_WINDOW) if self.incident else _RECOVERY_WINDOW) :
        ]

    def add(self, point: ScorePoint) -> None:
        self.recent.append(point)
        del self.recent[:-_MAX_RECENT]
        bound = self.baseline.bound
        # No score can fall short of a bound of 0.
        if not bound:
            self.baseline.learn(point)
        elif self.incident:
            self._track_recovery(self.incident, point, bound)
        else:
            self.detector.add(point.quality, bound)
            self.tested += 1
            if (evidence := self.detector.evidence) > _FIRES_AT:
                self._fire()
            else:
                self.baseline.learn(point, is_calm=evidence < _CALM_BELOW)

    def revise(self, trace_id: str, point: ScorePoint | None) -> None:
        """Puts a trace's new score in the place of its old one, or takes that out, and corrects the evidence."""
        before = self.recent[-self.tested :] if self.tested else []
        after = _revised(before, trace_id, point)
        self.recent = _revised(self.recent, trace_id, point)
        self.baseline.waiting = _revised(self.baseline.waiting, trace_id, point)
        self.tested -= len(before) - len(after)
        if before != after and (bound := self.baseline.bound):
            self.detector.correct(_replayed(before, bound), _replayed(after, bound))
            if self.detector.evidence > _FIRES_AT:
                self._fire()

    def accept(self, now: float) -> None:
        """Starts a new baseline from the latest scores. During an incident, only those since its start count."""
        known = self.current if self.incident else self.recent[-_LEVEL_WINDOW:]
        self.baseline, self.detector, self.incident = Baseline(accepted_at=now), EDetector(), None
        self.tested = 0
        for point in known:
            self.baseline.learn(point)

    def _fire(self) -> None:
        length = self._likeliest_length()
        since = self.recent[-length:]
        self.incident = Incident(since[0].at, length, RunningStats())
        self.incident.level.add(since)
        # The scores that were waiting to join the baseline may be part of the drop.
        self.baseline.waiting, self.detector, self.tested = [], EDetector(), 0

    def _track_recovery(self, incident: Incident, point: ScorePoint, bound: float) -> None:
        # Test recovery against a level one third of the drop below the bound.
        # Testing against the bound itself would need hundreds of scores.
        depth = max(0.0, bound - incident.level.mean)
        incident.recovery.add(1 - point.quality, 1 - (bound - depth / 3))
        incident.length += 1
        if incident.recovery.evidence < _RECOVERING_FROM:
            incident.level.add([point])
        is_back = fmean(each.quality for each in self.recent[-_RECOVERY_WINDOW:]) >= bound
        if is_back and incident.recovery.evidence > _RESOLVES_AT:
            self.incident = None

    def _likeliest_length(self) -> int:
        """Estimates the change point: how many of the latest scores have the most significant shortfall."""
        mean = self.baseline.stats.mean
        shortfalls = accumulate(mean - point.quality for point in reversed(self.recent))
        _, length = max((total / math.sqrt(count), count) for count, total in enumerate(shortfalls, 1))
        return length


@dataclass
class Floor:
    """Fires when the mean of the latest scores is below a threshold. A ceiling is a floor on flipped scores."""

    kind: Literal["floor"] = "floor"
    recent: list[ScorePoint] = field(default_factory=list)
    firing: bool = False

    @property
    def mean(self) -> float:
        return fmean([point.quality for point in self.recent])

    def add(self, point: ScorePoint, rule: FloorSettings) -> None:
        """With too few scores the state stays as it is. Resolving needs a margin, so that the alert does not flap."""
        self.recent.append(point)
        del self.recent[: -rule.window]
        if rule.window_seconds:
            self.recent = [each for each in self.recent if each.at > point.at - rule.window_seconds]
        self._check(rule)

    def revise(self, trace_id: str, point: ScorePoint | None, rule: FloorSettings) -> None:
        """Puts a trace's new score in the place of its old one, or takes that out."""
        self.recent = _revised(self.recent, trace_id, point)
        self._check(rule)

    def _check(self, rule: FloorSettings) -> None:
        if len(self.recent) >= (rule.min_count or rule.window):
            needed = rule.resolves_at if self.firing else rule.least_quality
            self.firing = self.mean < needed - _ROUNDING


def _revised(points: list[ScorePoint], trace_id: str, point: ScorePoint | None) -> list[ScorePoint]:
    return [new for old in points if (new := point if old.trace_id == trace_id else old)]


def _replayed(points: list[ScorePoint], bound: float) -> EDetector:
    detector = EDetector()
    for point in points:
        detector.add(point.quality, bound)
    return detector
