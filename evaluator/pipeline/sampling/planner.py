"""Makes each plan from what has happened since the last. The service and the benchmark both use it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, Field

from evaluator.model import Usage
from evaluator.pipeline.sampling import budget
from evaluator.pipeline.sampling.budget import DAY, HOUR, DailyCycle, Funds
from evaluator.pipeline.sampling.capacity import Capacity
from evaluator.pipeline.sampling.plan import Arrivals, Count, Limit, Plan, StreamPlan
from evaluator.pipeline.sampling.shares import fair_level
from evaluator.pipeline.sampling.signs import Cause
from evaluator.pipeline.sampling.stream import Look, Stream
from evaluator.settings import Settings

# Streams beyond this many share one plan. The key cannot be that of a real stream.
_MOST_STREAMS, _OTHERS = 200, "others"
_FORGOTTEN_AFTER = 7 * DAY
_LEAST_CHANCE = 1e-6

# The part of an overloaded judge that the sample takes. The rest is for looking harder and for requests.
_LOAD = 0.75
# A backlog over its limit is thinned to this part of it, so that it is not thinned again at once.
_THINNED_TO = 0.7
# The part of the budget that all streams together may spend ahead of time on bursts.
_CREDIT = 0.2
# Until the price of a trace is known, the budget in traces is a guess, and each stream gets this many at least.
_FIRST_TRACES = 20

# A look is this many traces, or the stream's share of this long if that is more.
_LOOK_TRACES, _LOOK_SHARE_SECONDS = 200, 600
_LOOK_WEIGHT = 10
_RESERVE_REFILLS_IN = 8 * HOUR
# Feedback may take this part of what is judged, and this many traces at once.
_FEEDBACK_SHARE, _FEEDBACK_TRACES = 0.2, 20


@dataclass(frozen=True)
class Gauges:
    """The state of the service when a plan is made."""

    now: float
    arrivals: Arrivals
    slots: int
    """How many traces all replicas can judge at once."""
    waiting: Mapping[str, int] = field(default_factory=dict)
    """By stream, the live traces that are picked and not yet judged."""
    due: int = 0
    """Those of them that are not deferred to a later time."""
    is_judge_down: bool = False
    judged: int = 0
    """The results since the planner's `capacity.busy_since`."""
    spent: Usage = field(default_factory=Usage)
    usage: Usage | None = None
    """The mean of the latest results."""
    suspicion: Mapping[str, float] = field(default_factory=dict)
    """By stream, how near its detectors are to firing, from 0 to 1."""


class Thinning(NamedTuple):
    """So many of a stream's waiting traces are to be left out after all."""

    stream: str
    traces: float
    limit: Limit


class _Supply(NamedTuple):
    """What the budget allows, in traces a second and in traces."""

    pace: float = math.inf
    share: float = math.inf
    credit: float = 0
    reserve: float = math.inf


class Planner(BaseModel):
    """It is stored from time to time, so that the next leader goes on from there."""

    at: float | None = None
    streams: dict[str, Stream] = {}
    cycle: DailyCycle = Field(default_factory=DailyCycle)
    capacity: Capacity = Field(default_factory=Capacity)
    reserve_fill: float = 1
    room_for_feedback: float = _FEEDBACK_TRACES

    def plan(self, gauges: Gauges, settings: Settings) -> tuple[Plan, list[Thinning]]:
        now, capacity = gauges.now, self.capacity
        seconds, self.at = max(now - (self.at or now), 0.001), now
        counts = self._observe(gauges.arrivals, seconds, now)
        waiting = sum(gauges.waiting.values())
        # The latest picks are not owed yet, since they may still be thinned.
        owed = max(waiting - sum(count.picks for count in counts.values()), 0)
        funds = budget.funds(settings.judge, gauges.spent, gauges.usage, owed)
        supply = self._supply(funds, gauges) if funds else _Supply()
        is_busy = gauges.due > gauges.slots and not gauges.is_judge_down
        ideal = gauges.slots / gauges.usage.seconds if gauges.usage and gauges.usage.seconds else 0
        capacity.measure(now, seconds, gauges.slots, is_busy, gauges.judged, ideal)
        arrived = sum(count.read for count in counts.values())
        # An outage is no overload: its traces wait, and count once the judge is back.
        backlog = 0 if gauges.is_judge_down else waiting
        most = capacity.most_waiting(now, arrived, backlog, settings.sampling.burst_seconds)
        thinnings: list[Thinning] = []
        if (fixed := settings.sample_rate) is None:
            self._look_harder(counts, gauges, seconds, supply)
            thinnings += self._pay(counts, seconds, supply) if funds else []
            thinnings += _shorten(gauges.waiting, most, thinnings) if backlog > most else []
            for key, stream in self.streams.items():
                stream.use_look(counts[key], now)
            chances = self._chances(counts, supply)
        else:
            chances = dict.fromkeys(self.streams, (fixed, "sample_rate"))
        room = self._make_room_for_feedback(gauges.arrivals.feedback, seconds, supply)
        most_judged = funds.left + owed if funds and fixed is None else math.inf
        return self._describe(chances, gauges, most_judged, fixed, room), thinnings

    def _observe(self, arrivals: Arrivals, seconds: float, now: float) -> dict[str, Count]:
        """Returns the arrivals of every known stream."""
        streams = self.streams
        lifetime = HOUR if _OTHERS in streams else _FORGOTTEN_AFTER
        for key in [key for key, stream in streams.items() if now - stream.seen_at > lifetime]:
            del streams[key]
        for key in list(arrivals.streams):
            if key not in streams and len(streams) >= _MOST_STREAMS:
                arrivals.include_count(_OTHERS, arrivals.streams.pop(key))
                key = _OTHERS
            if key not in streams:
                streams[key] = Stream(now)
        counts = {key: arrivals.streams.get(key) or Count() for key in streams}
        for key, count in counts.items():
            streams[key].observe(count, seconds, now)
        self.cycle.add(sum(count.traffic for count in counts.values()), seconds, now)
        return counts

    def _supply(self, funds: Funds, gauges: Gauges) -> _Supply:
        pace = budget.pace(funds, self.cycle, gauges.now)
        share = fair_level((stream.rate for stream in self.streams.values()), pace)
        active = sum(gauges.now - stream.seen_at < HOUR for stream in self.streams.values())
        # Late in the day, what is left must be free to be spent.
        ahead = max(_CREDIT, min(HOUR / (DAY - gauges.now % DAY), 0.5))
        credit = max(ahead * funds.left / max(active, 2), 1 if gauges.usage else _FIRST_TRACES)
        return _Supply(pace, share, credit, budget.RESERVE * funds.left)

    def _pay(self, counts: Mapping[str, Count], seconds: float, supply: _Supply) -> list[Thinning]:
        return [
            Thinning(key, excess, "budget")
            for key, stream in self.streams.items()
            if (excess := stream.pay(counts[key], seconds, supply.share, supply.credit)) > 0
        ]

    def _look_harder(
        self, counts: Mapping[str, Count], gauges: Gauges, seconds: float, supply: _Supply
    ) -> None:
        self.reserve_fill = min(self.reserve_fill + seconds / _RESERVE_REFILLS_IN, 1)
        for key, stream in self.streams.items():
            count, suspicion = counts[key], gauges.suspicion.get(key, 0)
            cause = stream.signs.add(count.read, count.signs) if count.read else None
            # A detector that gets no scores, such as that of an old release, stays where it is and is no reason.
            if not (cause or stream.look) and stream.suspicion < suspicion < 1:
                cause = Cause("suspicion", "a detector that is on its way to firing")
            stream.suspicion = suspicion
            if cause:
                self._start_look(stream, cause, gauges.now, supply)

    def _start_look(self, stream: Stream, cause: Cause, now: float, supply: _Supply) -> None:
        """Shifts are the most common cause and the weakest, so they leave half of the reserve to the others."""
        size = max(_LOOK_TRACES, _LOOK_SHARE_SECONDS * min(supply.share, stream.rate))
        size = min(size, supply.reserve * (self.reserve_fill - 0.5 * (cause.kind == "shift")) / 2)
        if size < max(stream.look.left if stream.look else 0, 1):
            return
        if stream.rate > supply.share:
            self.reserve_fill -= size / supply.reserve
        stream.look = Look(cause.text, size, size, now + HOUR)

    def _chances(self, counts: Mapping[str, Count], supply: _Supply) -> dict[str, tuple[float, Limit]]:
        streams = self.streams
        found: dict[str, tuple[float, Limit]] = {
            key: (min(stream.affordable(supply.share, supply.credit, counts[key].traffic), 1), "budget")
            for key, stream in streams.items()
        }
        if self.capacity.is_overloaded and self.capacity.rate:
            weights = {key: _LOOK_WEIGHT if stream.look else 1 for key, stream in streams.items()}
            load = 1 if any(stream.look for stream in streams.values()) else _LOAD
            demands = (stream.rate * min(found[key][0], stream.read_share) for key, stream in streams.items())
            level = fair_level(demands, load * self.capacity.rate, weights.values())
            for key, stream in streams.items():
                found[key] = min(found[key], (level * weights[key] / stream.rate, "capacity"))
        return {key: (max(chance, _LEAST_CHANCE), limit) for key, (chance, limit) in found.items()}

    def _make_room_for_feedback(self, used: int, seconds: float, supply: _Supply) -> float | None:
        """Without a bound, a wave of complaints would crowd out the sample, just when alerts are needed."""
        pace = min(supply.pace, (self.capacity.is_overloaded and self.capacity.rate) or math.inf)
        if pace == math.inf:
            self.room_for_feedback = _FEEDBACK_TRACES
            return None
        most = max(_FEEDBACK_TRACES, _FEEDBACK_SHARE * pace * _LOOK_SHARE_SECONDS)
        self.room_for_feedback = min(self.room_for_feedback + _FEEDBACK_SHARE * pace * seconds - used, most)
        return max(self.room_for_feedback, 0)

    def _describe(
        self,
        chances: Mapping[str, tuple[float, Limit]],
        gauges: Gauges,
        most_judged: float,
        fixed: float | None,
        room_for_feedback: float | None,
    ) -> Plan:
        plans = {key: _stream_plan(key, stream, *chances[key]) for key, stream in self.streams.items()}
        busiest_first = sorted(plans.values(), key=lambda each: -each.traces_per_hour)
        traffic = sum(each.traces_per_hour for each in busiest_first)
        limit = next((each.limit for each in busiest_first if each.limit), None)
        rate = sum(each.traces_per_hour * each.rate for each in busiest_first) / traffic if limit else 1
        if fixed is not None:
            rate, limit = fixed, "sample_rate" if fixed < 1 else None
        usage, capacity = gauges.usage or Usage(), self.capacity.rate
        if capacity is None and usage.seconds:
            capacity = gauges.slots / usage.seconds
        share = 1 if fixed is None else fixed
        coming = sum(
            min(share * each, capacity or math.inf) * length
            for each, length in self.cycle.forecast(gauges.now, traffic / HOUR)
        )
        coming = min(coming + sum(gauges.waiting.values()), most_judged)
        return Plan(
            rate=rate,
            limit=limit,
            traces_per_hour=traffic,
            capacity_per_hour=capacity and capacity * HOUR,
            projected_tokens=round(budget.tokens(gauges.spent) + coming * budget.tokens(usage)),
            projected_cost=gauges.spent.cost + coming * usage.cost,
            room_for_feedback=room_for_feedback,
            other_rate=plans[_OTHERS].rate if _OTHERS in plans else 1,
            streams=busiest_first,
            made_at=gauges.now,
        )


def steady_plan(settings: Settings, traces_per_hour: float, capacity_per_hour: float, usage: Usage) -> Plan:
    """What a whole day of even traffic would come to."""
    daily, funds = 24 * traces_per_hour, budget.funds(settings.judge, Usage(), usage, 0)
    rates: list[tuple[float, Limit]] = [(1, "capacity")]
    if settings.sample_rate is not None:
        rates = [(settings.sample_rate, "sample_rate")]
    else:
        if traces_per_hour > capacity_per_hour:
            rates.append((_LOAD * capacity_per_hour / traces_per_hour, "capacity"))
        if funds and daily:
            rates.append((funds.left / daily, "budget"))
    rate, limit = min(rates)
    return Plan(
        rate=rate,
        limit=limit if rate < 1 else None,
        projected_tokens=round(rate * daily * budget.tokens(usage)),
        projected_cost=rate * daily * usage.cost,
    )


def _shorten(waiting: Mapping[str, int], most: float, planned: list[Thinning]) -> list[Thinning]:
    """Takes a backlog that is over its limit from the streams that have the most waiting."""
    left = dict[str, float](waiting)
    for each in planned:
        left[each.stream] = max(left.get(each.stream, 0) - each.traces, 0)
    level = fair_level(left.values(), _THINNED_TO * most)
    return [Thinning(key, count - level, "capacity") for key, count in left.items() if count > level]


def _stream_plan(key: str, stream: Stream, chance: float, limit: Limit) -> StreamPlan:
    service, _, environment = key.rpartition("\n")
    if stream.read_share < chance and limit != "sample_rate":
        chance, limit = stream.read_share, "reading"
    return StreamPlan(
        service=service or None,
        environment=environment or None,
        traces_per_hour=stream.rate * HOUR,
        rate=chance,
        limit=limit if chance < 1 else None,
        looking_harder=stream.look.text if stream.look else None,
    )
