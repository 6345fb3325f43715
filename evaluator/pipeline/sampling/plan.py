"""What the leader and the replicas tell each other: it publishes a plan, and they log what arrived under it.

A stream is the traffic of one service in one environment. At any time, all its traces have the same chance.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, Field

from evaluator.store import Transaction, checkpoints

PLAN_SECONDS = 2
_KEY = "sampling.plan"

Limit = Literal["sample_rate", "budget", "capacity", "reading"]

_LIMITS: dict[Limit, str] = {
    "sample_rate": "EVALUATOR_SAMPLE_RATE",
    "budget": "the judge's daily budget",
    "capacity": "the judge's capacity",
    "reading": "how fast Langfuse can be read",
}


def stream_key(service: str | None, environment: str | None) -> str:
    return f"{service or ''}\n{environment or ''}"


class StreamPlan(BaseModel):
    service: str | None
    environment: str | None
    traces_per_hour: float
    rate: float = Field(description="The chance that its next trace is picked.")
    limit: Limit | None
    looking_harder: str | None = Field(description="Why it gets more than its share for a while.")


class Plan(BaseModel):
    """How traces are picked for the judge at present."""

    rate: float = Field(1, description="The share of the traces that are picked.")
    limit: Limit | None = Field(None, description="What keeps the rate below 1.")
    traces_per_hour: float = Field(0, description="Traces that could be judged.")
    capacity_per_hour: float | None = Field(None, description="Null until the judge has been measured.")
    projected_tokens: int = Field(0, description="The expected spend of the whole UTC day.")
    projected_cost: float = 0
    room_for_feedback: float | None = Field(
        None, description="How many more traces can now go first for bad feedback. Null is any number."
    )
    other_rate: float = Field(1, description="The chance in a service and environment that is not listed.")
    streams: list[StreamPlan] = []
    made_at: float = Field(0, description="In seconds since the epoch.")

    @cached_property
    def by_stream(self) -> dict[str, StreamPlan]:
        return {stream_key(each.service, each.environment): each for each in self.streams}

    def chance(self, stream: str) -> float:
        if (planned := self.by_stream.get(stream)) is None:
            return self.other_rate
        # Sampling before reading has taken its part already, and must be free to take less at once.
        return 1 if planned.limit == "reading" else planned.rate

    @property
    def cause(self) -> str:
        return f"limited by {_LIMITS[self.limit]}" if self.limit else "nothing limits it"


@dataclass
class Count:
    """The traces of one stream that could be judged."""

    read: int = 0
    traffic: float = 0
    """The number that they stand for, which is more where some were left out before being read."""
    picks: float = 0
    """The sum of their chances. The plan follows this and not the luck of the draw."""
    signs: Counter[str] = field(default_factory=Counter)


class Arrivals(BaseModel):
    streams: dict[str, Count] = {}
    feedback: int = 0
    """Traces that go first for bad feedback."""

    def add(self, stream: str, signs: Iterable[str], chance: float, chance_of_reading: float = 1) -> None:
        count = self.streams.get(stream) or self.streams.setdefault(stream, Count())
        count.read += 1
        count.traffic += 1 / chance_of_reading
        count.picks += chance
        count.signs.update(signs)

    def include(self, other: "Arrivals") -> None:
        self.feedback += other.feedback
        for stream, count in other.streams.items():
            self.include_count(stream, count)

    def include_count(self, stream: str, more: Count) -> None:
        count = self.streams.setdefault(stream, Count())
        count.read += more.read
        count.traffic += more.traffic
        count.picks += more.picks
        count.signs.update(more.signs)


def load_plan(tx: Transaction) -> Plan:
    return checkpoints.load(tx, _KEY, Plan) or Plan()


def publish(tx: Transaction, plan: Plan) -> None:
    checkpoints.save(tx, _KEY, plan)
