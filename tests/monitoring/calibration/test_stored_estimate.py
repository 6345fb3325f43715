import asyncio
from contextlib import closing
from dataclasses import replace

import pytest

from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.ppi import Population
from evaluator.monitoring.calibration.queries import ScoreScope
from evaluator.monitoring.calibration.sampling import next_to_label
from evaluator.monitoring.calibration.sources import calibrated_estimate
from evaluator.pipeline.context import Context
from evaluator.settings import load_settings
from evaluator.store import Database
from tests.support.stored_scores import VERSION, in_database, store_labels, store_scores

SCOPE = ScoreScope("faithfulness", VERSION)
ALL_ONES = Population(1000, 1, 0)


def ids(prefix, count):
    return [f"{prefix}{number}" for number in range(count)]


def labelled(prefix, count, value, **described):
    store_scores(dict.fromkeys(ids(prefix, count), 1), **described)
    store_labels(dict.fromkeys(ids(prefix, count), value))


def estimated(scope=SCOPE):
    return in_database(calibrated_estimate, scope, ALL_ONES)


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


def test_labels_from_outside_the_sample_serve_only_until_the_sample_has_enough():
    labelled("complaint", 10, 0)
    assert "biased unless" in estimated().warnings[0]
    labelled("random", 10, 1)
    in_database(calibration_queries.add, ids("random", 10), 0)
    found = estimated()
    assert (found.calibrated.value, found.labels) == (pytest.approx(1), 10)
    assert found.warnings == [
        "Labelled traces from outside the random sample: 10 of 20. The estimate leaves them out."
    ]


def test_a_busy_days_labels_count_for_more():
    labelled("quiet", 10, 0)
    labelled("busy", 10, 1)
    in_database(calibration_queries.add, ids("quiet", 10), 0, 30)
    in_database(calibration_queries.add, ids("busy", 10), 0, 90)
    assert estimated().calibrated.value == pytest.approx(0.75)


def test_every_trace_with_the_score_is_offered_until_it_is_labelled():
    store_scores(dict.fromkeys(ids("a", 5), 1) | {"declined": {"refusal": 1}})
    offered, settings = [], load_settings()
    with closing(Database(settings.database_url)) as db:
        while trace_id := asyncio.run(next_to_label(Context(settings, db), "faithfulness")):
            assert in_database(calibration_queries.unlabelled, "faithfulness", 1) == [trace_id]
            offered.append(trace_id)
            store_labels({trace_id: 1})
    assert sorted(offered) == ids("a", 5)


def test_the_first_label_of_a_very_busy_day_does_not_outweigh_all_others():
    labelled("quiet", 20, 1)
    labelled("busy", 1, 0)
    in_database(calibration_queries.add, ids("quiet", 20), 0, 1)
    in_database(calibration_queries.add, ids("busy", 1), 0, 5000)
    assert estimated().calibrated.value == pytest.approx(20 / 24)
