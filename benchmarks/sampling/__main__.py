"""The sampler over simulated days with a daily cycle, beside uniform sampling for the same spend.

Every day starts with an empty database, at default settings and with a budget for 2% of its tokens. Each has a
break of the largest service, which comes with a release, with empty searches, or with no sign at all. Each also has a
break of a service with 1% of the traffic, and a harmless release of a third service.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import fmean, median

import numpy as np

from benchmarks.sampling.simulation import STEP, Outcome, simulate
from benchmarks.sampling.traffic import SERVICES, Change, Request, day
from evaluator.monitoring.history.aggregates import Sums
from evaluator.monitoring.history.trends import level
from evaluator.pipeline.sampling.budget import DAY, HOUR
from evaluator.settings import Settings

BUDGET_SHARE, DROP, JUDGED_PER_SECOND = 0.02, 0.25, 4
# Every second day has the break with a release.
_KINDS = ("release", "shift", "release", "silent")
_BREAK_SECONDS, _TREND_SECONDS = 4 * HOUR, 4 * HOUR


def _settings(daily_tokens: int | None, rate: float | None = None) -> Settings:
    judge = {"kind": "llm", "model": "simulated", "daily_tokens": daily_tokens}
    return Settings.model_validate({"judge": judge, "sample_rate": rate})


def _changes(seed: int, kind: str) -> list[Change]:
    large, small, harmless = np.random.default_rng([seed, 1]).uniform(8 * HOUR, 17 * HOUR, 3).tolist()
    return [
        Change("shop", large, large + _BREAK_SECONDS, DROP, kind == "release", kind == "shift"),
        Change("staff", small, DAY, DROP),
        Change("support", harmless, DAY, is_release=True),
    ]


def _bad_requests(requests: list[Request], outcome: Outcome, change: Change) -> float:
    """How many requests the break had hit when it was paged."""
    paged = (at for at, service in outcome.alarms if service == change.service and at > change.start)
    if (at := next(paged, None)) is None:
        return math.inf
    until = min(at, change.end)
    return sum(change.start <= each.at < until and each.labels.service == change.service for each in requests)


def _false_alarms(outcome: Outcome, changes: list[Change]) -> tuple[int, int]:
    """The alarms of services that have not broken yet, and the scores that could have raised one."""
    broken = defaultdict(lambda: math.inf, {each.service: each.start for each in changes if each.drop})
    alarms = sum(at <= broken[service] for at, service in outcome.alarms)
    return alarms, sum(each.at < broken[each.labels.service or ""] for each, _ in outcome.judged)


def _coverage(requests: list[Request], outcome: Outcome) -> Iterator[tuple[str, bool]]:
    """Whether each interval holds the mean of all requests: for each service and all, in a day and its parts."""

    truth, sampled = defaultdict(list), defaultdict(list)
    parts = defaultdict(list)
    for request in requests:
        parts[request.labels.service, request.at // _TREND_SECONDS].append(request.score)
    for (service, part), scores in parts.items():
        for key in product((None, service), (None, part)):
            truth[key] += scores
    for request, chance in outcome.judged:
        for key in product((None, request.labels.service), (None, request.at // _TREND_SECONDS)):
            sampled[key].append((request.score, 1 / chance))
    for key, scores in truth.items():
        mean, weighted = fmean(scores), level(Sums.of_scores(sampled[key])) if sampled[key] else None
        is_covered = weighted is not None and weighted.low <= mean <= weighted.high
        yield "interval_coverage", is_covered
        if key[1] is None:
            yield "interval_coverage_of_days", is_covered
        if weighted:
            plain = level(Sums.of_scores((score, 1) for score, _ in sampled[key]))
            yield "interval_coverage_without_weights", plain.low <= mean <= plain.high


def _healthy(seed: int, count: int) -> tuple[int, int]:
    """False alarms are too rare for the other days to show. This has harmless releases and ten times the budget."""
    releases = [
        Change(service, (hour + offset) * HOUR, (hour + offset + 3) * HOUR, is_release=True)
        for offset, service in enumerate(SERVICES)
        for hour in (4, 10, 16)
    ]
    requests = day(seed, count, releases)
    budget = round(10 * BUDGET_SHARE * sum(each.tokens for each in requests))
    return _false_alarms(simulate(requests, _settings(budget), JUDGED_PER_SECOND), releases)


def _overload(count: int) -> dict[str, float]:
    """A day without a budget, on which the judge can do a tenth of the mean traffic."""
    per_second = count / DAY / 10
    outcome = simulate(day(0, count, []), _settings(None), per_second)
    settled = outcome.backlogs[HOUR // STEP :]
    return {
        "overload_longest_wait_seconds": max(settled) / per_second,
        "overload_median_wait_seconds": median(settled) / per_second,
        "overload_share_of_capacity": len(outcome.judged) / DAY / per_second,
    }


def measure(days: int, count: int) -> dict[str, float]:
    found: dict[str, list[float]] = defaultdict(list)
    healthy = [_healthy(days + seed, count) for seed in range(days // 2)]
    for seed in range(days):
        kind = _KINDS[seed % len(_KINDS)]
        changes = _changes(seed, kind)
        requests = day(seed, count, changes)
        tokens = sum(each.tokens for each in requests)
        ours = simulate(requests, _settings(budget := round(BUDGET_SHARE * tokens)), JUDGED_PER_SECOND)
        uniform = simulate(requests, _settings(None, ours.tokens / tokens), JUDGED_PER_SECOND)
        by_hour = Counter((each.labels.service, each.at // HOUR) for each, _ in ours.judged)
        found["hourly"] += [sum(by_hour[service, hour] for service in SERVICES) for hour in range(24)]
        found["spend"].append(ours.tokens / budget)
        for prefix, outcome in (("", ours), ("uniform_", uniform)):
            found[f"{prefix}{kind}"].append(_bad_requests(requests, outcome, changes[0]))
            found[f"{prefix}small"].append(_bad_requests(requests, outcome, changes[1]))
        for name, is_covered in _coverage(requests, ours):
            found[name].append(is_covered)
        healthy.append(_false_alarms(ours, changes))
    alarms, scores = map(sum, zip(*healthy, strict=True))
    figures = {
        "days": days,
        "unjudged_hours": found["hourly"].count(0),
        "fewest_judged_in_an_hour": min(found["hourly"]),
        "spend_share_of_budget": fmean(found["spend"]),
        "worst_spend_error": max(abs(share - 1) for share in found["spend"]),
        "small_service_alerted": fmean(map(math.isfinite, found["small"])),
        "uniform_small_service_alerted": fmean(map(math.isfinite, found["uniform_small"])),
    }
    for kind in dict.fromkeys(_KINDS[:days]):
        delay, rival = median(found[kind]), median(found[f"uniform_{kind}"])
        figures |= {
            f"{kind}_bad_requests": delay,
            f"uniform_{kind}_bad_requests": rival,
            f"{kind}_ratio_to_uniform": delay / rival,
        }
    figures |= {name: fmean(values) for name, values in found.items() if name.startswith("interval")}
    figures |= {"healthy_scores": scores, "false_alarms_per_100k": alarms * 1e5 / scores}
    return figures | _overload(count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--days", type=int, default=16, help="each is one trial (default: 16)")
    parser.add_argument("--requests", type=int, default=100_000, help="in a day (default: 100000)")
    arguments = parser.parse_args()
    figures = measure(arguments.days, arguments.requests)
    shown = {name: round(value, 3) if math.isfinite(value) else None for name, value in figures.items()}
    print(json.dumps(shown) if arguments.json else "\n".join(f"{name:40}{shown[name]}" for name in shown))


if __name__ == "__main__":
    main()
