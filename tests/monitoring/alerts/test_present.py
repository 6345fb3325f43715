"""Alerts describe the present, under the default settings."""

import asyncio
import random

import pytest

from evaluator.model import Claim, Findings, Skip
from evaluator.model.findings import UNDECIDED
from evaluator.monitoring.alerts import actions, queries
from evaluator.store import traces
from tests.monitoring.alerts.test_engine import Traffic, states
from tests.support.alerting import GOOD, INVENTING
from tests.support.judge import ScriptedJudge
from tests.support.service import running
from tests.support.stored import in_database
from tests.support.traces import Trace, export_body, rag_trace

FIRED, RESOLVED = ("firing", "generation"), ("resolved", "generation")
BOTH_FIRING = [("drop", "faithfulness", "firing"), ("floor", "faithfulness", "firing")]
slow = pytest.mark.slow


def test_older_good_traces_do_not_resolve_an_alert(shop):
    shop.send([GOOD] * 60, release="1")
    backlog = shop.arrive([GOOD] * 100, release="1")
    shop.send([INVENTING] * 20, release="2")
    shop.judge(backlog[::-1], at_once=50)
    assert (shop.pages(), shop.alerts()) == ([FIRED], BOTH_FIRING)
    shop.send([GOOD] * 60, release="3")
    assert shop.pages() == [FIRED, RESOLVED]


@pytest.mark.parametrize("since_the_fix", [5, pytest.param(40, marks=slow)])
def test_older_bad_traces_raise_no_alert_after_the_fix(shop, since_the_fix):
    shop.send([GOOD] * 60, release="1")
    backlog = shop.arrive([INVENTING] * 60, release="2")
    shop.send([GOOD] * since_the_fix, release="fix")
    shop.judge(backlog[::-1], at_once=20)
    shop.send([GOOD, GOOD, INVENTING, GOOD], release="fix")
    assert (shop.pages(), shop.alerts()) == ([], [])


def test_traces_that_are_delivered_late_raise_no_alert_either(shop):
    shop.send([GOOD] * 60)
    shop.now += 600
    shop.send([GOOD] * 10)
    shop.send([INVENTING] * 40, ahead=-300)
    assert shop.alerts() == []


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=slow) for seed in (1, 2, 3))])
def test_a_break_during_an_outage_of_the_judge_fires_once(shop, seed):
    shop.send([GOOD] * 60)
    backlog = shop.arrive([GOOD] * 100 + [INVENTING] * 50)
    # Each trace has its own backoff, so they come back in any order.
    random.Random(seed).shuffle(backlog)
    shop.judge(backlog, at_once=25)
    assert (shop.pages(), shop.alerts()) == ([FIRED], BOTH_FIRING)


@pytest.mark.parametrize(
    "ahead", [86400, -7200, *(pytest.param(each, marks=slow) for each in (600, -1_700_000_000))]
)
def test_a_wrong_clock_hides_no_break_and_no_recovery(shop, ahead):
    shop.send([GOOD] * 60)
    shop.send([INVENTING] * 20, ahead=ahead)
    assert shop.pages() == [FIRED]
    shop.send([GOOD] * 30, ahead=ahead)
    shop.send([GOOD] * 30)
    assert shop.pages() == [FIRED, RESOLVED]


def test_a_clock_that_is_a_little_slow_is_recognised_by_its_steady_lag(shop):
    shop.send([GOOD] * 60)
    shop.now += 600
    shop.send([GOOD] * 20)
    shop.send([INVENTING] * 110, ahead=-300)
    assert shop.pages() == [FIRED]


@slow
@pytest.mark.parametrize("ahead", [3600, -3600])
def test_a_wrong_clock_neither_raises_nor_hides_no_traces(shop, ahead):
    shop.send([GOOD] * 210, ahead=max(ahead, 0))
    for _ in range(4):
        shop.wait(600)
        shop.send([GOOD] * 10, ahead=min(ahead, 0))
    shop.wait(1)
    assert shop.alerts() == []
    shop.wait(1800)
    assert shop.alerts() == [("no_traces", None, "firing")]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=slow) for seed in range(1, 6))])
@pytest.mark.parametrize(("first", "level"), [(0.82, 0.82), (0.55, 0.55), (0.3, 0.75)])
def test_a_drop_that_continues_does_not_resolve(seed, first, level):
    traffic = Traffic(seed, floor={} if level < 0.6 else {"metrics": []})
    traffic.at(0.9, 500)
    events = traffic.send(traffic.random.random(25) < first) + traffic.send(
        traffic.random.random(3000) < level
    )
    assert set(states(events)) == {"firing"}


def test_a_fall_below_a_level_that_was_just_accepted_pages_again(shop):
    shop.send([GOOD] * 60)
    shop.send([GOOD | {"faithfulness": score} for score in (0.4, 0.6) * 16])
    [accepted] = asyncio.run(actions.accept(shop.context, shop.incidents()[0].id))
    assert (accepted.count, accepted.mean) == (32, pytest.approx(0.5, abs=0.01))
    shop.send([INVENTING] * 40)
    first, second = shop.messages()
    assert first["id"] != second["id"]
    assert (second["severity"], second["baseline"], second["value"]) == (
        "critical",
        first["baseline"] | {"mean": accepted.mean, "count": 32},
        0,
    )


def test_skipped_fires_beside_a_hundred_times_as_many_other_traces(shop):
    def end(tx, reason, count):
        shop.now += 1
        ended = [
            traces.NewTrace(f"{shop.now}-{index}", "otlp", shop.now, Skip(reason, ""))
            for index in range(count)
        ]
        traces.add(tx, ended, shop.now)

    for _ in range(4):
        shop.read(end, "no_answer", 10)
        shop.read(end, "no_retrieval", 1000)
        shop.wait(100)
    assert shop.alerts() == [("skipped", None, "firing")]


@pytest.mark.parametrize("is_flagged", [True, pytest.param(False, marks=slow)])
def test_a_web_request_whose_parent_is_elsewhere_is_not_incomplete(is_flagged):
    trace = Trace()
    trace.add("GET /health", None, parent=Trace().add("proxy"), remote_parent=is_flagged)
    with running(root_wait_seconds=0.2) as service:
        service.send(export_body(trace.spans))
        assert service.outcome(trace.id)["reason"] == "no_retrieval"


def test_services_with_one_trace_leave_room_for_a_real_one():
    traffic = Traffic(max_series=20)
    for number in range(30):
        traffic.send([1], service=f"job-{number}")
    for number in range(30, 40):
        traffic.send([1] * 6, service="shop")
        traffic.send([1], service=f"job-{number}")
    fired = traffic.send([0] * 8, service="shop")
    assert [event.subject.group.get("service") for event in fired] == ["shop"]


def test_traces_that_were_judged_on_request_do_not_count(shop):
    shop.send([GOOD] * 60)
    complaints = shop.arrive([INVENTING] * 40)
    shop.change_traces(requested="feedback")
    shop.judge(complaints)
    assert shop.alerts() == []


def test_an_undecided_score_counts_as_good_so_that_a_less_sure_judge_pages_nobody():
    unsure = Findings(claims=[Claim(text="Maybe.", verdict="uncertain")], sufficiency=1.0, refusal=UNDECIDED)
    with running(ScriptedJudge(before=lambda _: unsure)) as service:
        service.send((trace := rag_trace()).body())
        assert {"faithfulness", "refusal"} <= service.outcome(trace.id)["unscored"].keys()
    [seen] = in_database(queries.observations, [trace.id])
    assert (seen.scores["faithfulness"], seen.scores["refusal"]) == (1, 0)
