"""The floor rule: the mean of a metric's latest scores must not fall below a threshold.

A ceiling is the same rule on a score that is turned so that higher is better.
"""

from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from evaluator.alerts.point import Point
from evaluator.settings import FloorSettings

# Thirty scores of 0.6 must not count as below 0.6.
_ROUNDING = 1e-9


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
