"""Runs the service's own planner and alert rules over a day of requests. The judge and the database are simulated."""

from bisect import bisect_left
from collections import Counter, deque
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from benchmarks.sampling.traffic import Request
from evaluator.model import Usage
from evaluator.monitoring.alerts.detectors import Drop
from evaluator.monitoring.alerts.engine import RuleEngine
from evaluator.monitoring.alerts.observation import Observation
from evaluator.pipeline.sampling.budget import DAY
from evaluator.pipeline.sampling.plan import Arrivals, Plan, stream_key
from evaluator.pipeline.sampling.planner import Gauges, Planner, Thinning
from evaluator.pipeline.sampling.shares import ceiling
from evaluator.pipeline.selection import draw
from evaluator.settings import Settings

# The service plans more often, which can only make it quicker to react.
STEP = 15
_SLOTS = 16


class Picked(NamedTuple):
    request: Request
    chance: float

    @property
    def stream(self) -> str:
        return stream_key(self.request.labels.service, self.request.labels.environment)


@dataclass
class Outcome:
    judged: list[Picked] = field(default_factory=list)
    times: list[float] = field(default_factory=list)
    """When each of them was judged."""
    alarms: list[tuple[float, str]] = field(default_factory=list)
    """The time and the service of each."""
    tokens: int = 0
    backlogs: list[int] = field(default_factory=list)


class _Judge:
    """Works off picked requests at a fixed speed, stops when the budget is spent, and feeds the alert rules."""

    def __init__(self, settings: Settings, per_second: float) -> None:
        self.outcome, self.waiting = Outcome(), deque[Picked]()
        self.engine = RuleEngine(settings.alerts, {})
        self._budget, self._per_second, self._room = settings.judge.daily_tokens, per_second, 0.0

    def work(self, now: float) -> None:
        outcome = self.outcome
        self._room = self._room % 1 + self._per_second * STEP
        while self.waiting and self._room >= 1 and not (self._budget and outcome.tokens >= self._budget):
            self._room -= 1
            request = (picked := self.waiting.popleft()).request
            outcome.judged.append(picked)
            outcome.times.append(now)
            outcome.tokens += request.tokens
            scores = {"faithfulness": request.score}
            observation = Observation(
                request.id, request.at, scores, labels=request.labels, question=request.id
            )
            for subject, result in self.engine.observe(observation, now):
                if result.firing and subject.rule == "drop":
                    outcome.alarms.append((now, subject.group["service"]))
        outcome.backlogs.append(len(self.waiting))

    def gauges(self, now: float, arrivals: Arrivals, busy_since: float | None) -> Gauges:
        outcome = self.outcome
        latest = [each.request.tokens for each in outcome.judged[-50:]]
        suspicion: dict[str, float] = {}
        for series in self.engine.series:
            if isinstance(series.state, Drop):
                suspicion[stream_key(series.group["service"], series.group["environment"])] = (
                    series.state.suspicion
                )
        return Gauges(
            now,
            arrivals,
            _SLOTS,
            Counter(each.stream for each in self.waiting),
            due=len(self.waiting),
            judged=0 if busy_since is None else len(outcome.times) - bisect_left(outcome.times, busy_since),
            spent=Usage(prompt_tokens=outcome.tokens),
            usage=Usage(prompt_tokens=round(fmean(latest))) if latest else None,
            suspicion=suspicion,
        )

    def thin(self, thinning: Thinning) -> None:
        its = [each for each in self.waiting if each.stream == thinning.stream]
        most = ceiling((each.chance for each in its), len(its) - thinning.traces)
        lowered = (
            each._replace(chance=min(each.chance, most)) if each.stream == thinning.stream else each
            for each in self.waiting
        )
        self.waiting = deque(each for each in lowered if draw(each.request.id) < each.chance)


def simulate(requests: list[Request], settings: Settings, per_second: float) -> Outcome:
    """With a fixed rate in the settings, this is uniform sampling."""
    judge, planner, plan, coming = _Judge(settings, per_second), Planner(), Plan(), deque(requests)
    for now in range(STEP, DAY, STEP):
        arrivals, fixed = Arrivals(), settings.sample_rate
        while coming and coming[0].at < now:
            request = coming.popleft()
            stream = stream_key(request.labels.service, request.labels.environment)
            if (chance := fixed) is None:
                arrivals.add(stream, request.signs, chance := plan.chance(stream))
            if draw(request.id) < chance:
                judge.waiting.append(Picked(request, chance))
        if fixed is None:
            plan, thinnings = planner.plan(judge.gauges(now, arrivals, planner.capacity.busy_since), settings)
            for thinning in thinnings:
                judge.thin(thinning)
        judge.work(now)
    return judge.outcome
