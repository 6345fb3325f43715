"""The level that a series is held to, learned from its first scores."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from evaluator.alerts.point import Point

# The counts at which the baseline takes in the scores since the last one.
STEPS = (50, 100, 200, 350, 500)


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
