"""The planner on a simulated clock. `benchmarks.sampling` does the same for whole days."""

import random
from collections import Counter
from statistics import fmean

import pytest

from evaluator.model import Labels, Usage
from evaluator.pipeline.sampling.budget import DAY, HOUR
from evaluator.pipeline.sampling.plan import Arrivals, Plan, stream_key
from evaluator.pipeline.sampling.planner import Gauges, Planner
from evaluator.pipeline.sampling.shares import ceiling, fair_level
from evaluator.pipeline.sampling.signs import SignWatch, signs_of
from evaluator.settings import Settings
from tests.support.llm import sample

TOKENS = 1000


class Service:
    """Counts in expected traces, so nothing is random."""

    def __init__(self, per_second=1000, budget=None, step=2):
        judge = {"kind": "llm", "model": "any", "daily_tokens": budget and budget * TOKENS}
        self.settings, self.per_second, self.step = Settings(judge=judge), per_second, step
        self.planner, self.plan, self.now = Planner(), Plan(), 0
        self.thinnings = 0
        self.waiting, self.judged, self.log, self.left_out = Counter(), Counter(), [], 0

    def run(self, seconds, signs=("release=1",), suspicion=0, **traces_per_step):
        for _ in range(seconds // self.step):
            self.now += self.step
            arrivals = Arrivals()
            for service, count in traces_per_step.items():
                chance = self.plan.chance(key := stream_key(service, "live"))
                for _ in range(count):
                    arrivals.add(key, signs, chance)
                self.waiting[key] += count * chance
                self.left_out += count * (1 - chance)
            since, today = self.planner.capacity.busy_since, self.now // DAY * DAY
            gauges = Gauges(
                self.now,
                arrivals,
                8,
                self.waiting,
                due=self.waiting.total(),
                judged=since and self.judged_since(since),
                spent=Usage(prompt_tokens=round(self.judged_since(today) * TOKENS)),
                usage=Usage(prompt_tokens=TOKENS),
                is_judge_down=not self.per_second,
                suspicion=dict.fromkeys(arrivals.streams, suspicion),
            )
            self.plan, thinnings = self.planner.plan(gauges, self.settings)
            self.thinnings += len(thinnings)
            for key, count, _ in thinnings:
                self.waiting[key] -= count
                self.left_out += count
            share = min(self.per_second * self.step / (self.waiting.total() or 1), 1)
            done = Counter({key: share * count for key, count in self.waiting.items()})
            self.waiting, self.judged = self.waiting - done, self.judged + done
            self.log.append(self.judged.total())

    def judged_since(self, moment):
        before = int(moment // self.step) - 1
        return self.judged.total() - (self.log[before - 1] if before > 0 else 0)

    def of(self, service):
        return self.plan.by_stream[stream_key(service, "live")]


def test_a_burst_that_the_judge_can_work_off_soon_is_judged_whole():
    service = Service(per_second=2)
    service.run(10, shop=100)
    service.run(300)
    assert (service.left_out, service.judged.total()) == (0, pytest.approx(500))


def test_a_steady_overload_builds_no_backlog_spares_a_small_service_and_ends():
    service = Service(per_second=5)
    service.run(600, flood=100, small=1)
    assert service.waiting.total() < 5 * 60 + 16
    assert service.plan.limit == "capacity" and service.of("small").rate == 1
    assert service.plan.capacity_per_hour == pytest.approx(5 * HOUR, rel=0.4)
    assert 0.05 < service.of("flood").rate < 0.1
    service.run(70, flood=1, small=1)
    assert (service.plan.rate, service.plan.limit) == (1, None)


def test_an_outage_is_no_overload():
    service = Service(per_second=0, step=10)
    service.run(1200, shop=2)
    assert service.left_out == 0


def test_a_flood_takes_neither_the_days_budget_nor_a_small_services_share():
    service = Service(budget=2000)
    service.run(60, flood=500, small=2)
    assert service.judged[stream_key("small", "live")] == pytest.approx(60)
    assert service.judged.total() < 0.15 * 2000
    assert service.plan.limit == "budget"
    assert service.plan.projected_tokens == pytest.approx(2000 * TOKENS, rel=0.03)


def test_one_surge_larger_than_the_budget_leaves_a_sample_and_spares_a_small_service():
    service = Service(budget=500)
    service.run(2, flood=5000, small=40)
    assert service.judged == {
        stream_key("flood", "live"): pytest.approx(25, abs=2),
        stream_key("small", "live"): 40,
    }


def test_traffic_that_comes_in_hourly_batches_spends_the_budget_without_thinning():
    service = Service(budget=300, step=600)
    for _ in range(23):
        service.run(600, shop=60)
        service.run(3000)
    service.run(600, shop=60)
    assert service.judged.total() == pytest.approx(300, rel=0.05)
    assert service.thinnings == 1


def test_office_hours_get_the_budget_that_the_night_does_not_need():
    service, left_out = Service(budget=1200, step=300), []
    for _ in range(2):
        service.left_out = 0
        service.run(2 * HOUR)
        service.run(8 * HOUR, shop=8)
        service.run(14 * HOUR)
        left_out.append(service.left_out)
    assert left_out[0] > 100 and left_out[1] == 0


def test_a_budget_that_something_else_has_spent_still_lets_a_few_traces_raise_the_alert():
    service = Service(budget=1000)
    service.judged["probes"] = 1000
    service.run(120, shop=10)
    assert 0 < service.of("shop").rate < 0.01


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"signs": ["release=2"]}, "the new release 2"),
        ({"signs": ["release=1", "prompt_version=answer:7"]}, "the new prompt version answer:7"),
        ({"signs": ["release=1", "empty searches"]}, "a shift in empty searches"),
        ({"suspicion": 0.3}, "a detector that is on its way to firing"),
    ],
)
def test_it_looks_harder_for_a_reason_and_for_a_while(change, said):
    service = Service(budget=5000, step=10)
    service.run(600, shop=50)
    usual = service.of("shop").rate
    service.run(20, shop=50, **change)
    assert service.of("shop").looking_harder == said and service.of("shop").rate > 10 * usual
    service.run(200, shop=50, **change)
    assert service.of("shop").looking_harder is None and service.of("shop").rate < 2 * usual


def test_endless_new_releases_and_services_do_not_drain_the_budget_or_grow_the_plan():
    service = Service(budget=5000, step=10)
    for number in range(120):
        service.run(10, signs=[f"release={number}"], shop=50)
    service.run(10, **{f"pod{number}": 1 for number in range(300)})
    assert service.judged[stream_key("shop", "live")] < 0.4 * 5000
    assert len(service.plan.streams) <= 201
    assert Planner.model_validate_json(service.planner.model_dump_json()) == service.planner


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"chunks": []}, "empty searches"),
        ({"response": "I'm sorry, but I don't have any information about that. " * 3}, "refusals"),
        ({"retrieved_context_ids": ["withdrawn"]}, "the documents retrieved"),
    ],
)
def test_a_shift_in_a_fifth_of_the_traces_is_seen_and_steady_traffic_is_not(changed, said):
    chance, watch = random.Random(1), SignWatch()
    answer = {"response": "Orders can be returned within 30 days of their delivery. " * 3}
    usual = [signs_of(sample(**answer, retrieved_context_ids=[f"d{n}"]), Labels()) for n in range(40)]

    def causes(count, share):
        odd = signs_of(sample(**answer | changed), Labels()) | (usual[0] if said == "refusals" else set())
        for _ in range(count // 10):
            batch = [odd if chance.random() < share else chance.choice(usual) for _ in range(10)]
            yield watch.add(10, Counter(sign for signs in batch for sign in signs))

    assert not any(causes(5000, 0))
    assert next(filter(None, causes(300, 0.2))).text == f"a shift in {said}"


def test_shares_are_max_min_fair():
    assert fair_level([1, 10, 100], 21) == 10
    assert fair_level([1, 2], 10) == 9
    assert fair_level([100, 100], 22, [1, 10]) == 2


def test_thinning_lowers_the_highest_chances_until_enough_remain():
    chances = [1] * 100 + [0.01] * 10
    most = ceiling(chances, 30)
    assert most == pytest.approx(0.2)
    assert fmean(min(most / chance, 1) for chance in chances) * len(chances) == pytest.approx(30)
