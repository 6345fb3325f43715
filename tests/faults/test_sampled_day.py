"""A day on a small budget, through two replicas whose clock the test moves."""

import math
import random
import time
from collections import Counter
from datetime import datetime
from statistics import fmean

import pytest

from evaluator.monitoring.alerts.queries import has_unwatched
from tests.support.deployment import PATIENCE
from tests.support.forking import SharedClock
from tests.support.llm import judge_environment, judged, sample
from tests.support.service import eventually
from tests.support.stored import in_database
from tests.support.traces import CHUNK, INVENTED, export_body, rag_trace

pytestmark = pytest.mark.slow

HOUR, DAY = 3600, 86400
# A test cannot send the benchmark's traffic. These are the smallest numbers that let both services learn a baseline.
SHOP, STAFF, BUDGET = 1500, 100, 300
RELEASE_AT, STAFF_BREAKS_AT = 13 * HOUR, 18 * HOUR


class Day:
    def __init__(self, replicas, clock):
        self.replicas, self.clock, self.chance = replicas, clock, random.Random(1)
        self.start, self.scores = clock() // DAY * DAY, []

    def send(self, service, count, quality, release):
        spans = []
        for _ in range(count):
            self.scores.append(is_good := self.chance.random() < quality)
            key = f"{self.chance.getrandbits(128):032x}"
            # No two are alike, so that no saved reply spares a call.
            chunk = f"{CHUNK[:-1]} on order {key}."
            trace = rag_trace(
                chunk if is_good else INVENTED,
                [chunk],
                f"Is order {key} refunded?",
                at=self.clock(),
                **{"langfuse.release": release},
            )
            for span in trace.spans:
                span.trace_id = key
            spans += trace.spans
        self.replicas.reverse()
        self.replicas[0].send(export_body(spans, service))

    def status(self, condition):
        return eventually(
            lambda: time.sleep(0.3) or (condition(status := self.replicas[0].status()) and status), PATIENCE
        )

    def next_plan(self):
        self.status(lambda status: status["traces"]["pending"] == status["backlog"])
        now = self.clock()
        return self.status(lambda status: status["sampling"]["made_at"] > now)["sampling"]

    def judge_all(self):
        self.next_plan()
        # A picked trace waits a few seconds for the next plan, which has come.
        self.clock.advance(4)
        return self.status(lambda status: not status["traces"]["pending"])

    def alerts(self):
        found = self.replicas[0].get("alerts")["items"]
        return Counter(alert["group"]["service"] for alert in found if alert["rule"] == "drop")

    def bad_release(self):
        """Returns how many bad requests there were until the alert, and how many of them were judged."""
        before = self.judge_all()["traces"]["scored"]
        self.send("shop", sent := 2, 0, "2")
        eventually(lambda: any(each["looking_harder"] for each in self.next_plan()["streams"]), PATIENCE)
        while not self.alerts():
            assert sent < 100
            self.send("shop", 5, 0, "2")
            sent += 5
            scored = self.judge_all()["traces"]["scored"]
            # The rules take a score a little after it is stored.
            self.clock.advance(15)
            eventually(lambda: not in_database(has_unwatched), PATIENCE)
        return sent, scored - before


def test_a_day_on_a_budget(postgres_database, deployment, llm):
    one = judged(llm, sample(f"{CHUNK} {'x' * 40}", [f"{CHUNK} {'x' * 40}"]), ["faithfulness"]).usage
    budget = BUDGET * (one.prompt_tokens + one.completion_tokens)
    clock = SharedClock()
    clock.advance(DAY - clock() % DAY)
    deployment.variables = judge_environment(llm, daily_tokens=budget) | {
        "EVALUATOR_METRICS__NAMES": "faithfulness"
    }
    day = Day(deployment.start_two(), clock)
    service, staff_due = day.replicas[0], 0

    for begin in range(0, DAY, HOUR):
        clock.advance(max(day.start + begin - clock(), 0))
        day.next_plan()
        if begin == RELEASE_AT:
            assert not day.alerts()
            bad_requests, needed = day.bad_release()
        share = HOUR / DAY * (1 - 0.6 * math.cos(2 * math.pi * (begin - 2 * HOUR) / DAY))
        day.send("shop", round(SHOP * share), 0.95, "1" if begin < RELEASE_AT else "3")
        staff_due += STAFF * share
        day.send("staff", int(staff_due), 0.95 if begin < STAFF_BREAKS_AT else 0, "1")
        staff_due %= 1
        # A second plan shows that the first has done its thinning, which a jump of the clock would forestall.
        day.next_plan()
        plan = day.next_plan()
        if begin == 12 * HOUR:
            assert plan["limit"] == "budget"
            assert plan["projected_tokens"] == pytest.approx(budget, rel=0.05)
    clock.advance(4)
    status = day.status(lambda now: now["traces"]["pending"] == now["reasons"].get("budget_spent", 0))

    assert status["budget"]["tokens_today"] == pytest.approx(budget, rel=0.05)
    scored = service.get("traces", state="scored", limit=500, range="all")["items"]
    assert {datetime.fromisoformat(trace["started_at"]).hour for trace in scored} == set(range(24))
    assert eventually(lambda: "staff" in day.alerts()) and day.alerts() == {"shop": 1, "staff": 1}
    # Uniform sampling would have judged this share of the bad requests.
    assert bad_requests <= needed / (len(scored) / len(day.scores)) / 3
    [trend] = service.get("overview", range="all")["trends"]
    level, truth = trend["series"][0]["level"], fmean(day.scores)
    # One run can miss a 95% interval, but hardly one that is half as wide again.
    assert abs(level["mean"] - truth) < 1.5 * (level["high"] - level["low"]) / 2
    # The breaks were sampled harder, so a mean without weights is too low.
    assert fmean(each["scores"]["faithfulness"] for each in scored) < min(level["mean"], truth)
