"""Keeps a series that spans several sources true to the traffic, although each is sampled at its own rate.

A detector cannot weigh its scores. So every source is taken at the lowest of their chances, and the series does not
shift towards a small service, or towards one that the sampler is looking harder at.
"""

from dataclasses import dataclass, field

from evaluator.monitoring.alerts.observation import Observation
from evaluator.pipeline.sampling.plan import stream_key
from evaluator.pipeline.selection import draw

# A source without a score for this long no longer holds the others back.
_LASTS_SECONDS = 900


@dataclass
class CommonChance:
    latest: dict[str, tuple[float, float]] = field(default_factory=dict)
    """For each source that is being sampled, its latest chance and when that was seen."""

    def admits(self, observation: Observation, now: float) -> bool:
        if not self.latest and observation.chance == 1:
            return True
        own = stream_key(*observation.source)
        self.latest = {
            key: seen for key, seen in self.latest.items() if key != own and now - seen[1] < _LASTS_SECONDS
        }
        lowest = min((chance for chance, _ in self.latest.values()), default=1)
        if observation.chance < 1:
            self.latest[own] = (observation.chance, now)
        return observation.chance <= lowest or draw(observation.trace_id) < lowest
