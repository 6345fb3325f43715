"""Decides whether a series fires: `Drop` compares its scores with a learned baseline, `Floor` with a threshold.

A series keeps its latest scores in the order of their requests, whatever the order in which they were judged.
These classes are stored as JSON. An alias keeps the stored key of a field that has another name here.
"""

import math
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from evaluator.monitoring.alerts.observation import ScorePoint
from evaluator.settings import FloorSettings

# The e-value at which a drop fires, and the one above which the baseline stops learning.
_FIRES_AT, _CALM_BELOW = 30_000, 300
# The e-values at which a drop and a floor have recovered. A level may stay very near its floor.
_RESOLVES_AT, _FLOOR_RESOLVES_AT = 30_000, 300_000
# By how many standard errors the latest scores must beat those before them for a drop to be a thing of the past.
_OVER_AT, _FEWEST_RECOVERED = 2.5, 3
# A jump of this many standard errors within its window is no chance either.
_JUMP = 5
# A recovered level must surely be within this distance of the bound.
_RECOVERY_SLACK = 0.15
_MAX_RECENT = 400
# How many of the latest scores give the level of a long episode, and how many must confirm a recovery.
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

    @classmethod
    def of(cls, points: Iterable[ScorePoint]) -> "RunningStats":
        stats = cls()
        stats.add(points)
        return stats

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
    def upper_bound(self) -> float:
        """The mean plus two standard errors."""
        return self.mean + 2 * math.sqrt(max(self.squares / self.count - self.mean**2, 0) / self.count)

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

    @classmethod
    def replayed(cls, points: list[ScorePoint], bound: float) -> "EDetector":
        """The same as adding each point to a new detector, but quick enough to do for every late score."""
        shortfalls = (bound - np.array([point.quality for point in reversed(points)])) / (1 - bound)
        growth = np.log1p(np.outer(shortfalls, _BETTING_FRACTIONS)).cumsum(axis=0)
        return cls(np.exp(growth.clip(max=math.log(_MAX_E_VALUE))).sum(axis=0).tolist())

    def correct(self, was: "EDetector", now: "EDetector") -> None:
        """Scales the evidence as a replay of the latest scores changed, which keeps the share of older ones."""
        self.e_values = [
            min(e_value * new / old if old else new, _MAX_E_VALUE)
            for e_value, old, new in zip(self.e_values, was.e_values, now.e_values, strict=True)
        ]

    @property
    def evidence(self) -> float:
        return sum(self.e_values) / len(self.e_values)


@dataclass
class Episode:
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
        # After an accepted level, the next step may be so near that a new drop would not have shown by then.
        least = min(self.stats.count + BASELINE_STEPS[0], BASELINE_STEPS[-1])
        if is_calm and self.count >= next(step for step in BASELINE_STEPS if step >= least):
            self.take_in()

    def take_in(self) -> None:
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
    episode: Annotated[Episode | None, Field(alias="incident")] = None
    tested: int = 0
    """How many of the latest scores the detector's evidence rests on."""
    settled_at: float | None = None
    """When the last drop was over or accepted. Scores of earlier requests are history."""
    tolerance: float = 0
    highest_bound: float = 1
    """Above this level, a drop may be the judge's own error."""

    @property
    def bound(self) -> float | None:
        """The rule fires when the scores stay below this."""
        return self.baseline.bound and min(max(self.baseline.bound - self.tolerance, 0), self.highest_bound)

    @property
    def firing(self) -> bool:
        return self.episode is not None

    @property
    def suspicion(self) -> float:
        """The way from calm to firing, on the logarithmic scale on which evidence adds up."""
        if self.firing:
            return 1
        return math.log(max(self.detector.evidence / _CALM_BELOW, 1), _FIRES_AT / _CALM_BELOW)

    @property
    def current(self) -> list[ScorePoint]:
        return self.recent[-(min(self.episode.length, _LEVEL_WINDOW) if self.episode else _RECOVERY_WINDOW) :]

    def add(self, point: ScorePoint) -> None:
        if self.settled_at is not None and point.at < self.settled_at:
            return
        newer = _insert(self.recent, point, _MAX_RECENT)
        bound = self.bound
        # No score can fall short of a bound of 0.
        if not bound:
            self.baseline.learn(point)
        elif self.episode:
            self._track_recovery(self.episode, point, newer, bound)
        elif newer < len(self.recent):
            self._test(point, newer, bound)
            if not self._fire_if_due():
                self.baseline.learn(point, is_calm=self.detector.evidence < _CALM_BELOW)

    def revise(self, trace_id: str, point: ScorePoint | None) -> None:
        """Puts a trace's new score in the place of its old one, or takes that out, and corrects the evidence."""
        before = self.recent[-self.tested :] if self.tested else []
        after = _revised(before, trace_id, point)
        self.recent = _revised(self.recent, trace_id, point)
        self.baseline.waiting = _revised(self.baseline.waiting, trace_id, point)
        self.tested -= len(before) - len(after)
        if before != after and (bound := self.bound):
            self.detector.correct(EDetector.replayed(before, bound), EDetector.replayed(after, bound))
            self._fire_if_due()

    def accept(self, now: float) -> None:
        """Starts a new baseline from the latest scores. During an episode, only those since its start count."""
        known = self.current if self.episode else self.recent[-_LEVEL_WINDOW:]
        self.baseline = Baseline(waiting=known, accepted_at=now)
        self.detector, self.episode, self.tested = EDetector(), None, 0
        self.recent, self.settled_at = list(known), known[0].at if known else self.settled_at
        # The level holds from now on, however few its scores, or a further fall would be learned as normal.
        if RunningStats.of(known).lower_bound or len(known) >= BASELINE_STEPS[0]:
            self.baseline.take_in()

    def _test(self, point: ScorePoint, newer: int, bound: float) -> None:
        """Adds the evidence of a point, at its place before the `newer` latest ones."""
        self.tested = max(self.tested, newer) + 1
        points = self.recent[-self.tested :] if newer else []
        if len(points) == self.tested:
            self.detector = EDetector.replayed(points, bound)
        elif newer:
            others = [each for each in points if each is not point]
            self.detector.correct(EDetector.replayed(others, bound), EDetector.replayed(points, bound))
        else:
            self.detector.add(point.quality, bound)

    def _fire_if_due(self) -> bool:
        if self.detector.evidence <= _FIRES_AT:
            return False
        since = self.recent[-self._likeliest_length() :]
        # The scores that were waiting to join the baseline may be part of the drop.
        self.baseline.waiting, self.detector, self.tested = [], EDetector(), 0
        if recovered := _recovered(since, self.baseline.stats.mean):
            self._settle(recovered)
        else:
            self.episode = Episode(since[0].at, len(since), RunningStats.of(since))
        return True

    def _settle(self, recovered: list[ScorePoint]) -> None:
        """Leaves a drop behind, so that its scores are never counted again."""
        self.episode, self.recent, self.settled_at = None, recovered, recovered[0].at

    def _track_recovery(self, episode: Episode, point: ScorePoint, newer: int, bound: float) -> None:
        episode.length += point.at >= episode.began_at
        if newer >= _RECOVERY_WINDOW or point.at < episode.began_at:
            return
        since, latest = self.recent[-episode.length :], self.recent[-_RECOVERY_WINDOW:]
        is_back = fmean(each.quality for each in latest) >= bound
        # A score joins the level only when those after it have shown that it did not begin a recovery.
        if not is_back and len(since) > _RECOVERY_WINDOW:
            episode.level.add([since[-_RECOVERY_WINDOW - 1]])
        # Test recovery against a level one third of the drop below the bound.
        # Testing against the bound itself would need hundreds of scores.
        depth = max(0.0, bound - episode.level.mean)
        episode.recovery.add(1 - point.quality, 1 - (bound - depth / 3))
        if is_back and episode.recovery.evidence > _RESOLVES_AT:
            # After a partial recovery, that evidence is high, and a few scores are back by chance.
            gain, run = _best_run(since)
            better = RunningStats.of(run := run if gain >= _OVER_AT else since[-_LEVEL_WINDOW:])
            if better.mean >= bound and better.lower_bound >= bound - _RECOVERY_SLACK:
                self._settle(run)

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
    lifetime: RunningStats = field(default_factory=RunningStats)
    """The scores since the series began, or since its last low stretch."""
    crossing: EDetector = field(default_factory=EDetector)
    """The evidence that the true level is below the threshold or, while the floor fires, above it."""

    @property
    def mean(self) -> float:
        return fmean([point.quality for point in self.recent])

    def add(self, point: ScorePoint, rule: FloorSettings, *, has_dropped: bool = False) -> None:
        """`has_dropped` says that a drop rule fires on the same score, so that a low mean is no chance."""
        newer = _insert(self.recent, point, rule.window)
        if rule.window_seconds:
            earliest = self.recent[-1].at - rule.window_seconds
            self.recent = [each for each in self.recent if each.at > earliest]
        if newer >= len(self.recent):
            return
        if rule.needs_evidence:
            self.lifetime.add([point._replace(diagnosis=())])
            if self.firing:
                self.crossing.add(1 - point.quality, 1 - rule.threshold)
            else:
                self.crossing.add(point.quality, rule.threshold)
        self._check(rule, has_dropped)

    def revise(self, trace_id: str, point: ScorePoint | None, rule: FloorSettings) -> None:
        """Puts a trace's new score in the place of its old one, or takes that out."""
        self.recent = _revised(self.recent, trace_id, point)
        self._check(rule, has_dropped=False)

    def _check(self, rule: FloorSettings, has_dropped: bool) -> None:
        """With too few scores the state stays as it is. Resolving needs a margin, so that the alert does not flap."""
        if len(self.recent) < (rule.min_count or rule.window):
            return
        is_low = self.mean < (rule.resolves_at if self.firing else rule.least_quality) - _ROUNDING
        if is_low == self.firing or (rule.needs_evidence and not self._has_crossed(rule, has_dropped)):
            return
        self.crossing = EDetector()
        if not (is_low and rule.needs_evidence and _recovered(self.recent, 1)):
            self.firing = is_low
        if not self.firing:
            self.lifetime = RunningStats.of(self.recent[-1:])

    def _has_crossed(self, rule: FloorSettings, has_dropped: bool) -> bool:
        if self.firing:
            return self.crossing.evidence > _FLOOR_RESOLVES_AT or _best_run(self.recent)[0] > _JUMP
        was_always_low = self.lifetime.count >= rule.window and self.lifetime.upper_bound < rule.threshold
        return has_dropped or was_always_low or self.crossing.evidence > _FIRES_AT


def _insert(points: list[ScorePoint], point: ScorePoint, most: int) -> int:
    """Puts a point in its place by time, keeps the latest `most`, and returns how many are newer than it."""
    place = bisect_right(points, point.at, key=lambda each: each.at)
    newer = len(points) - place
    points.insert(place, point)
    del points[:-most]
    return newer


def _revised(points: list[ScorePoint], trace_id: str, point: ScorePoint | None) -> list[ScorePoint]:
    """The new point takes the old one's time, so that the order holds."""
    revised = (point and point._replace(at=old.at) if old.trace_id == trace_id else old for old in points)
    return list(filter(None, revised))


def _best_run(points: list[ScorePoint]) -> tuple[float, list[ScorePoint]]:
    """The latest points that stand out most for being better than the rest, and by how many standard errors."""
    values = np.array([point.quality for point in reversed(points)])
    if not (deviation := values.std()) > _ROUNDING:
        return 0, points
    counts = np.arange(1, len(values))
    errors = deviation * np.sqrt(counts * (1 - counts / len(values)))
    gains = (values - values.mean()).cumsum()[:-1] / errors
    return float(gains.max()), points[-int(gains.argmax()) - 1 :]


def _recovered(points: list[ScorePoint], normal: float) -> list[ScorePoint]:
    """The latest points, if they show that the low ones before them are past. Scores that come late can do that."""
    gain, run = _best_run(points)
    if gain < _OVER_AT or len(run) < _FEWEST_RECOVERED:
        return []
    low, latest = (fmean(point.quality for point in part) for part in (points[: -len(run)], run))
    return run if latest > (low + 2 * normal) / 3 else []
