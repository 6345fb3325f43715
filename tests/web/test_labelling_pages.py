import time
from urllib.parse import parse_qs

import httpx
import pytest

from evaluator.monitoring.calibration import queries as calibration_queries
from tests.support.pages import Page, visit
from tests.support.service import running
from tests.support.stored import in_database, scored


@pytest.fixture
def service():
    with running() as service:
        yield service


@pytest.fixture
def other(service):
    """A second browser."""
    with httpx.Client(base_url=service.url, trust_env=False) as client:
        yield client


def post(client, path, status=200, **form):
    reply = client.post(path, data={"metric": "faithfulness"} | form, follow_redirects=True)
    assert reply.status_code == status, reply.text
    return Page(reply)


def fields(page):
    return {field["name"]: field.get("value") for field in page.all("input")}


def given(trace_id):
    return sorted(label.value for label in in_database(calibration_queries.of_trace, trace_id))


def test_a_label_is_shown_again_corrected_and_withdrawn(service):
    trace_id = in_database(scored, time.time() - 60, {"faithfulness": 1})
    post(service.http, "/labels", trace_id=trace_id, value="0.5", comment="Half of it")
    page = visit(service, f"/traces/{trace_id}")
    assert "Faithfulness 0.50 by you" in page.text
    assert (fields(page)["value"], fields(page)["comment"]) == ("0.5", "Half of it")
    for name, value in (("Zoë; 1", 0.25), ("", 0)):
        page = post(service.http, "/labels", trace_id=trace_id, value=value, annotator=name)
        assert given(trace_id) == [value] and "by Zoë; 1" in page.text
    [withdraw] = [button["formaction"] for button in page.all("button") if button["text"] == "Withdraw"]
    assert "Withdraw" not in post(service.http, page.resolved(withdraw), trace_id=trace_id).text
    assert given(trace_id) == []


@pytest.mark.parametrize("names", [("", ""), ("Ann", ""), ("Ann", "Bob")])
def test_two_reviewers_get_different_traces_and_never_overwrite_each_other(service, other, names):
    ids = {in_database(scored, time.time() - 60, {"faithfulness": 1}) for _ in range(2)}
    clients = (service.http, other)
    assert {fields(post(client, "/review"))["trace_id"] for client in clients} == ids
    for client, name, value in zip(clients, names, (0, 1), strict=True):
        post(client, "/labels", trace_id=min(ids), value=value, annotator=name)
    assert given(min(ids)) == [0, 1]
    post(other, "/labels/withdraw", trace_id=min(ids))
    assert given(min(ids)) == [0]


def test_random_traces_keep_the_filters_the_period_and_the_score_and_count_down(service):
    now, scores = time.time(), {"faithfulness": 1, "refusal": 0}

    def fill(tx):
        for _ in range(12):
            scored(tx, now - 60, scores, service="help")
            scored(tx, now - 7200, scores, service="shop")
            scored(tx, now - 60, {"faithfulness": 1}, service="shop")
        return {scored(tx, now - 60, scores, service="shop") for _ in range(11)}

    wanted, seen = in_database(fill), set()
    page = visit(service, "/", service="shop", range="1h")
    assert "needs 10 more labels" in page.text
    page = post(service.http, page.resolved(page.all("form", "review")[0]["action"]), metric="refusal")
    for needed in range(10, -1, -1):
        assert (f"{needed} more label" if needed else "The estimate is ready") in page.text
        assert parse_qs(page.reply.url.query.decode())["metric"] == ["refusal"]
        seen.add(trace_id := fields(page)["trace_id"])
        action = page.resolved(page.all("form", "label")[0]["action"])
        page = post(service.http, action, metric="refusal", trace_id=trace_id, value=0, go_on="true")
    assert seen == wanted and "Nothing left to label" in page.text
    assert "Calibrated 0.00" in visit(service, page.link("Go to the overview")).text


def test_a_bad_form_saves_nothing(service):
    trace_id = in_database(scored, time.time() - 60, {"faithfulness": 1})
    for status, form in (
        (400, {"value": "2"}),
        (400, {"value": "nan"}),
        (400, {}),
        (400, {"value": "1", "metric": "other"}),
        (404, {"value": "1", "trace_id": "unknown"}),
        (413, {"value": "1", "comment": "x" * 70_000}),
    ):
        post(service.http, "/labels", status, **{"trace_id": trace_id} | form)
    assert given(trace_id) == []
