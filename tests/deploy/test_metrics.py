"""The rules, the dashboard and the manual, held against what a running service exports."""

import re
from collections import defaultdict

import pytest

from tests.deploy.files import METRIC, OF_ONE_PROCESS, dashboard, panel_queries, rule_queries, rules
from tests.deploy.traffic import BAD, GOOD, degrade, samples, value
from tests.support.endpoint import Endpoint
from tests.support.service import ROOT, Clock, eventually, running
from tests.support.traces import INVENTED, rag_trace

FROM_PROMETHEUS = {"job", "namespace", "instance"}
QUERIES = [*rule_queries(), *panel_queries()]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('metrics') / 'evaluator.db'}"
    with Endpoint() as hook, running(database_url=database, alerts={"webhook_url": hook.url}) as service:
        degrade(service)
        return samples(service)


@pytest.fixture
def labels_of(exported):
    found = defaultdict(set)
    for sample in exported:
        found[sample.name] |= set(sample.labels)
    return dict(found)


def named_labels(text):
    lists = re.findall(r"\b(?:by|on|without|group_left) \(([^)]*)\)", text)
    single = re.findall(r'(\w+)[=!]~?"|\$labels\.(\w+)|\{\{(\w+)\}\}|, (\w+)\)$', text)
    return {*re.findall(r"\w+", " ".join(lists)), *map("".join, single)}


def test_every_metric_and_label_that_a_query_names_is_exported(labels_of):
    variables = [each["query"] for each in dashboard()["templating"]["list"] if each["type"] == "query"]
    for text in [*(f"{query.expression} {query.template}" for query in QUERIES), *variables]:
        metrics = set(METRIC.findall(text))
        assert metrics <= set(labels_of), text
        assert named_labels(text) <= FROM_PROMETHEUS.union(*map(labels_of.get, metrics)), text


def test_no_label_is_one_that_prometheus_would_rename(labels_of):
    assert not set().union(*labels_of.values()) & {*FROM_PROMETHEUS, "pod", "container", "service"}


@pytest.mark.parametrize("query", QUERIES, ids=lambda query: query.title)
def test_what_comes_from_the_database_is_taken_once_and_not_for_each_replica(query):
    for found in METRIC.finditer(query.expression):
        if not OF_ONE_PROCESS.match(found[0]):
            before = query.expression[: found.start()]
            largest = re.search(r"max( by \([^)]*\) )?\((rate\(|increase\()?$", before)
            assert largest and "instance" not in largest[0]


def test_the_manual_lists_every_metric_with_its_labels_and_every_alert(labels_of):
    page = (ROOT / "docs/guides/monitoring.md").read_text()
    rows = [line.split("|") for line in page.splitlines() if METRIC.match(line.removeprefix("| `"))]
    listed = {name: set(re.findall(r"\w+", row[2])) for row in rows for name in METRIC.findall(row[1])}
    assert listed == {name: labels_of.get(name) for name in listed}
    assert {name for name in labels_of if name.startswith("evaluator_")} <= set(listed)
    assert set(re.findall(r"`(Evaluator[A-Z]\w+)`", page)) == {rule["alert"] for rule in rules()}


def test_the_recent_metrics_count_outcomes_and_average_scores(exported):
    values = {(sample.name, *sample.labels.values()): sample.value for sample in exported}
    means = {key[1]: mean for key, mean in values.items() if key[0] == "evaluator_recent_score_mean"}
    assert means["faithfulness"] == GOOD / (GOOD + BAD)
    assert values["evaluator_recent_traces", "", "scored"] == GOOD + BAD
    assert values["evaluator_recent_traces", "no_retrieval", "skipped"] == 1
    assert values["evaluator_recent_diagnoses", "hallucination"] == BAD
    assert values["evaluator_otlp_refusals_total", "503"] == 0


@pytest.mark.slow
def test_a_silence_and_the_passing_of_time_take_series_away():
    alert = {"rule": "floor", "metric": "faithfulness"}
    with running(clock=(clock := Clock()), alerts={"floor": {"window": 1}}) as service:

        def is_unsilenced():
            return value(service, "evaluator_alert_unsilenced", **alert, group="", severity="warning")

        service.send(rag_trace(INVENTED).body())
        eventually(is_unsilenced)
        service.http.post("/api/v1/silences", json={"seconds": 7200, "rule": "floor"}).raise_for_status()
        eventually(lambda: not is_unsilenced())
        assert value(service, "evaluator_alert_firing", **alert) == 1

        assert value(service, "evaluator_recent_traces", state="scored", reason="") == 1
        clock.advance(910)
        assert value(service, "evaluator_recent_traces", state="scored", reason="") == 0
        assert "evaluator_recent_score_mean" not in {sample.name for sample in samples(service)}
