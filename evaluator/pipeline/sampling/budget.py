"""Spreads what is left of the judge's budget over the rest of the UTC day."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from evaluator.model import Usage
from evaluator.pipeline.sampling.shares import fair_level
from evaluator.settings import JudgeSettings

DAY, HOUR = 86400, 3600

# The part of the budget that is held back at first, to look harder. Unused, it is released as the day goes on.
RESERVE = 0.25
# Aiming a little low keeps the last traces of a day from waiting for the next.
_AIM = 0.985
# Bounds on the pace, as multiples of an even one.
_SLOWEST, _FASTEST = 0.2, 3
# An hour's traffic fades slowly, so that a weekend is not taken for the forecast of a Monday.
_FADING = 0.9

# What a trace is taken to cost until the first is judged.
TYPICAL_USAGE = Usage(prompt_tokens=4000, completion_tokens=600)


class Funds(NamedTuple):
    """The budget, counted in traces."""

    whole: float
    left: float


def has_budget(judge: JudgeSettings) -> bool:
    return judge.spec.uses_endpoint and bool(judge.daily_tokens or judge.daily_cost)


def tokens(usage: Usage) -> int:
    return usage.prompt_tokens + usage.completion_tokens


def funds(judge: JudgeSettings, spent: Usage, each: Usage | None, waiting: float) -> Funds | None:
    """`each` is what a trace costs. Of two budgets, the one that runs out first counts."""
    if not has_budget(judge):
        return None
    if each is None or not tokens(each):
        cost = TYPICAL_USAGE.prompt_tokens * judge.prompt_price
        cost += TYPICAL_USAGE.completion_tokens * judge.completion_price
        each = TYPICAL_USAGE.model_copy(update={"cost": cost / 1e6})
    found = [
        Funds(limit / price, max((_AIM * limit - used) / price - waiting, 0))
        for limit, used, price in (
            (judge.daily_tokens, tokens(spent), tokens(each)),
            (judge.daily_cost, spent.cost, each.cost),
        )
        if limit and price
    ]
    return min(found, key=lambda each: each.left, default=None)


@dataclass
class DailyCycle:
    """The traffic of each hour of the day, in traces a second."""

    rates: list[float | None] = field(default_factory=lambda: [None] * 24)
    hour: int = 0
    traces: float = 0
    seconds: float = 0

    def add(self, traces: float, seconds: float, now: float) -> None:
        if (hour := int(now // HOUR)) != self.hour:
            if self.seconds > HOUR / 2:
                earlier = self.rates[self.hour % 24] or 0
                self.rates[self.hour % 24] = max(self.traces / self.seconds, _FADING * earlier)
            self.hour, self.traces, self.seconds = hour, 0, 0
        self.traces += traces
        self.seconds += seconds

    def forecast(self, now: float, otherwise: float) -> list[tuple[float, float]]:
        """The rest of the day as pairs of a rate and seconds. This hour and unknown ones get `otherwise`."""
        later = self.rates[int(now % DAY // HOUR) + 1 :]
        return [
            (otherwise, HOUR - now % HOUR),
            *((otherwise if rate is None else rate, HOUR) for rate in later),
        ]


def pace(budget: Funds, cycle: DailyCycle, now: float) -> float:
    """The traces to pick in a second. Hours that are known to be quiet leave their part to the busy ones.

    It never falls to zero. If something else has used up the budget, a few traces must wait and raise the alert.
    """
    seconds = DAY - now % DAY
    amount = budget.left * (1 - RESERVE * seconds / DAY)
    even = amount / seconds
    hours = cycle.forecast(now, math.inf)
    demands = (max(rate, _SLOWEST * even) * length for rate, length in hours)
    level = fair_level(demands, amount, (length for _, length in hours))
    return max(min(level, _FASTEST * even), _SLOWEST * budget.whole / DAY)
