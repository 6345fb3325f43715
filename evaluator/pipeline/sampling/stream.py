"""What the planner knows about the traffic of one service in one environment."""

import math
from dataclasses import dataclass, field

from evaluator.pipeline.sampling.budget import HOUR
from evaluator.pipeline.sampling.plan import Count
from evaluator.pipeline.sampling.signs import SignWatch

# The rate is taken over this long, or over this many traces if they take longer.
_RATE_SECONDS, _RATE_TRACES = 30, 20
# Exporters and polls deliver in batches, so a shorter time says nothing about the rate.
_BATCH_SECONDS = 10
# An overdraft of this many traces, and of this many seconds of the stream's pace, is noise.
_SLACK_TRACES, _SLACK_SECONDS = 10, 120
# However far a stream has overdrawn, it keeps this part of its share, since a chance of 0 would bias the trends.
_LEAST_SHARE = 0.25
_LOOK_SECONDS = 60


@dataclass
class Look:
    """Extra traces that are picked for a reason, over a minute if that many arrive."""

    text: str
    size: float
    left: float
    until: float

    @property
    def pace(self) -> float:
        return self.size / _LOOK_SECONDS


@dataclass
class Stream:
    seen_at: float
    traces: float = 0
    seconds: float = _BATCH_SECONDS
    batch: float = 1
    """About the most traces that have lately arrived between two plans."""
    read_share: float = 1
    signs: SignWatch = field(default_factory=SignWatch)
    suspicion: float = 0
    look: Look | None = None
    fill: float = 1
    """How full its bucket of credit is. Credit pays for bursts, and refills while the stream is under its share."""
    since_full: float = 0
    """The traces that have arrived since the bucket was last full."""

    @property
    def rate(self) -> float:
        """Traces a second."""
        return max(self.traces / self.seconds, 1e-9)

    def observe(self, count: Count, seconds: float, now: float) -> None:
        if count.traffic > 2 * self.traces + _RATE_TRACES:
            # A flood has begun, and the calm before it would hide that for minutes.
            self.traces, self.seconds = count.traffic, max(seconds, _BATCH_SECONDS)
        else:
            passed = max(count.traffic, seconds * self.rate)
            kept = math.exp(-min(seconds / _RATE_SECONDS, passed / _RATE_TRACES))
            self.traces, self.seconds = self.traces * kept + count.traffic, self.seconds * kept + seconds
        if count.read:
            self.seen_at, self.read_share = now, count.read / count.traffic
            self.batch = max(count.traffic, self.batch / 2)

    def pay(self, count: Count, seconds: float, share: float, depth: float) -> float:
        """Books the picks against its share of the budget. Returns how many too many they were, as after a surge."""
        before = self.fill * depth + share * seconds
        credit, excess = before - max(count.picks - (self.look.left if self.look else 0), 0), 0.0
        if credit < -_slack(share, depth):
            # Half of the credit stays, since the surge may go on.
            excess = max(before, 0) / 2 - credit
            credit += excess
        self.fill = min(credit / depth, 1)
        self.since_full = 0 if self.fill == 1 else min(self.since_full + count.traffic, self.rate * HOUR)
        return min(excess, count.picks)

    def use_look(self, count: Count, now: float) -> None:
        if self.look:
            self.look.left -= count.picks
            if self.look.left <= 0 or now > self.look.until:
                self.look = None

    def affordable(self, share: float, depth: float, arrived: float) -> float:
        """The chance that the budget allows. The longer a burst has lasted, the longer the credit must stretch."""
        credit = self.fill * depth
        if self.look:
            chance, credit = (share + self.look.pace) / self.rate, credit + self.look.left
        else:
            extra = credit / max(self.since_full + arrived, _SLACK_TRACES)
            chance = max(share / self.rate + extra, _LEAST_SHARE * share / self.rate)
        # Between two batches the rate seems low, but the next must be affordable too.
        return min(chance, max(credit + _slack(share, depth) / 2, 1) / self.batch)


def _slack(share: float, depth: float) -> float:
    """It shrinks with the bucket, or a small budget would be overdrawn before the day ends."""
    return min(_SLACK_TRACES, 2 * depth) + _SLACK_SECONDS * share
