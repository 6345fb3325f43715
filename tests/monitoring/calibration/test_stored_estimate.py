import asyncio
import time
from contextlib import closing
from dataclasses import replace

import pytest
import sqlalchemy as sa

from evaluator.monitoring.calibration import ScoreScope, draws, labels_needed
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.design import Frame
from evaluator.monitoring.calibration.ppi import Population
from evaluator.monitoring.calibration.report import build_report
from evaluator.monitoring.calibration.sampling import to_label
from evaluator.monitoring.calibration.sources import calibrated_estimate, stored_report_input
from evaluator.pipeline.context import Context
from evaluator.settings import load_settings
from evaluator.store import Database
from evaluator.store.schema import traces
from tests.support.stored_scores import VERSION, in_database, store_labels, store_scores

SCOPE = ScoreScope("faithfulness", VERSION)


def ids(prefix, count):
    return [f"{prefix}{number}" for number in range(count)]


def traffic(prefix, count, score=1, **described):
    store_scores(dict.fromkeys(ids(prefix, count), score), **described)


def labelled(prefix, count, value, **described):
    traffic(prefix, count, **described)
    store_labels(dict.fromkeys(ids(prefix, count), value))


def drawn(count, scope=SCOPE, reviewer="", clock=time.time):
    with closing(Database((settings := load_settings()).database_url)) as db:
        return asyncio.run(to_label(Context(settings, db, clock=clock), scope, count, reviewer))


def label_truthfully(count, scope=SCOPE):
    store_labels({trace_id: trace_id.startswith("good") for trace_id in drawn(count, scope)})


def mark(prefix, **values):
    in_database(
        lambda tx: tx.execute(sa.update(traces).where(traces.c.trace_id.startswith(prefix)).values(values))
    )


def estimated(scope=SCOPE):
    population = in_database(calibration_queries.populations, scope).get(VERSION, Population(0, 0, 0))
    return in_database(calibrated_estimate, scope, population)


def reported():
    return build_report(in_database(stored_report_input, SCOPE))


def test_a_label_replaces_the_same_annotators_and_stands_beside_anothers():
    store_labels({"a": 1}, annotator="ann", labelled_at=1)
    store_labels({"a": 1}, annotator="bob", labelled_at=2)
    store_labels({"a": 0}, annotator="ann", labelled_at=3)
    given = in_database(calibration_queries.of_trace, "a")
    assert [(label.annotator, label.value) for label in given] == [("bob", 1), ("ann", 0)]


def test_there_is_no_estimate_from_nine_labels():
    labelled("a", 9, 1)
    assert estimated() is None
    labelled("b", 1, 0)
    assert estimated().calibrated.value == pytest.approx(0.9)


@pytest.mark.parametrize(
    "narrowed", [{"service": "shop"}, {"environment": "eu"}, {"release": "2"}, {"since": 2000, "until": 3000}]
)
def test_filters_choose_the_labels(narrowed):
    labelled("a", 10, 1, at=1000)
    labelled("b", 10, 0, at=2000, service="shop", environment="eu", release="2")
    labelled("c", 20, 1, at=3000)
    assert estimated().calibrated.value == pytest.approx(0.75)
    assert estimated(replace(SCOPE, **narrowed)).calibrated.value == 0


def test_labels_on_another_versions_scores_are_not_used():
    labelled("a", 10, 1, judge="other/1")
    assert estimated() is None


def test_a_trace_that_was_scored_again_counts_once_for_each_version():
    store_scores({"a": 0, "b": 1})
    store_scores({"a": 0.5}, run=1)
    store_scores({"a": 0.25}, run=2, judge="other/1")
    assert in_database(calibration_queries.populations, SCOPE) == {
        VERSION: Population(2, 0.75, 0.0625),
        "faithfulness/1 other/1": Population(1, 0.25, 0),
    }
    judged = in_database(calibration_queries.labelled_traces, SCOPE, ["a"])
    assert judged["a"].scores == {VERSION: 0.5, "faithfulness/1 other/1": 0.25}


def test_chosen_labels_give_a_page_no_estimate_and_a_report_a_warning():
    labelled("complaint", 10, 0)
    traffic("good", 90)
    assert (estimated(), in_database(labels_needed, SCOPE)) == (None, 10)
    assert "biased unless" in reported().estimate.warnings[0]
    label_truthfully(20)
    found = estimated()
    # A chosen trace counts only if chance picks it too.
    assert found.labels < 30 and found.calibrated.value == pytest.approx(20 / found.labels)
    assert "The estimate leaves them out" in found.warnings[0]


def test_labels_after_a_drop_are_drawn_from_the_whole_period(any_database):
    traffic("good", 144, at=time.time() - 600)
    drawn(20, ScoreScope(""))
    traffic("bad", 56)
    label_truthfully(150)
    found = estimated()
    assert found.calibrated.value == pytest.approx(0.72, abs=0.12) and found.warnings == []


@pytest.mark.parametrize(("bad_score", "value"), [(0, 0.72), (1, 1)], ids=["judge sees it", "judge is blind"])
@pytest.mark.slow
def test_labels_before_a_drop_leave_room_for_it(bad_score, value):
    traffic("good", 144)
    label_truthfully(50)
    assert estimated().calibrated.low > 0.9
    # Backfilled: they began before the draw, but had no chance in it.
    traffic("bad", 56, bad_score, at=time.time())
    mark("bad", started_at=time.time() - 3600)
    found = estimated()
    assert found.calibrated.low < 0.72 and found.calibrated.value == pytest.approx(value)
    assert "do not cover 28%" in found.warnings[0]

    traffic("bad too", 100, bad_score)
    assert (estimated(), in_database(labels_needed, SCOPE)) == (None, 8)
    assert reported().estimate is None and "Label 8 more" in reported().warnings[0]
    label_truthfully(3)
    assert in_database(labels_needed, SCOPE) == 5
    label_truthfully(7)
    assert estimated().labels == 60


def test_one_services_labels_say_nothing_of_another():
    traffic("good", 50, service="shop")
    traffic("bad", 50, service="help")
    label_truthfully(20, shop := replace(SCOPE, service="shop"))
    assert estimated(shop).calibrated.value == pytest.approx(1)
    assert estimated() is None
    label_truthfully(60)
    # The shop has more labels, and each of them stands for fewer traces.
    assert estimated().calibrated.value == pytest.approx(0.5, abs=0.2)


def test_the_estimate_is_about_all_requests_and_leaves_out_those_judged_on_request(any_database):
    traffic("good", 30)
    traffic("bad", 30, 0)
    traffic("asked for", 30, 0)
    mark("good", chance=1 / 9)
    mark("asked", requested="feedback")
    store_labels({"asked for0": 0})
    assert not any(trace_id.startswith("asked") for trace_id in drawn(100, reviewer="ann"))
    store_labels({trace_id: trace_id.startswith("good") for trace_id in drawn(59, reviewer="ann")})
    report = reported()
    assert (report.raw_mean, report.scores, report.unpaired) == (pytest.approx(0.9), 60, {"requested": 1})
    assert report.estimate.calibrated.value == pytest.approx(0.9, abs=0.02)


def test_reviewers_get_different_traces_and_keep_theirs_until_they_label_them(any_database):
    store_scores(dict.fromkeys(ids("a", 3), 1) | {"declined": {"refusal": 1}})
    [ann], [bob], [other] = drawn(1, reviewer="ann"), drawn(1, reviewer="bob"), drawn(1)
    assert sorted([ann, bob, other]) == ids("a", 3)
    assert drawn(5, reviewer="ann") == [ann]
    store_labels({ann: 1, other: 1})
    assert drawn(1, reviewer="ann") == []
    assert drawn(1, reviewer="ann", clock=lambda: time.time() + 3600) == [bob]


def test_a_large_scope_is_surveyed_evenly(any_database, monkeypatch):
    monkeypatch.setattr(draws, "_SURVEYED", 100)
    traffic("a", 400)
    spread = sa.cast(sa.func.substr(traces.c.trace_id, 2), sa.Integer) + 1_790_000_000
    mark("a", started_at=spread)
    survey = in_database(draws.survey, SCOPE)
    assert len(survey.traces) < 150 and survey.weight == pytest.approx(400, rel=0.2)
    seen = in_database(
        lambda tx: {
            each.trace_id for _ in range(40) for each in draws.candidates(tx, Frame("faithfulness"), 1).traces
        }
    )
    assert len(seen) > 390
