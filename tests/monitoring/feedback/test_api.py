import time

import pytest

from evaluator.retention.forget import forget_traces
from evaluator.retention.prune import prune
from tests.support.pages import visit
from tests.support.rows import in_context, row_counts
from tests.support.service import eventually, running
from tests.support.stored import in_database, scored
from tests.support.traces import CHUNK, INVENTED, rag_trace

DAY = 86400


def vote(service, trace_id, value, status=200, **more):
    reply = service.http.post("/api/v1/feedback", json={"trace_id": trace_id, "value": value, **more})
    assert reply.status_code == status, reply.text
    return reply.json()


def listed(service, **filters):
    return [item["trace_id"] for item in service.get("feedback", **filters)["items"]]


def test_feedback_comes_before_its_trace_is_changed_and_is_withdrawn(any_database):
    with running() as service:
        trace = rag_trace(f"{CHUNK} {INVENTED}")
        vote(service, trace.id.upper(), "down", comment="<b>Falsch</b>")
        assert listed(service) == [] and "No feedback here" in visit(service, "/feedback").text
        service.send(trace.body())
        service.outcome(trace.id)
        assert eventually(lambda: listed(service, kind="disliked")) == [trace.id]
        assert "Disliked user_feedback: down" in (text := visit(service, f"/traces/{trace.id}").text)
        assert "<b>Falsch</b>" in text and listed(service, kind="disagreement") == []

        vote(service, trace.id, 4, scale=[1, 5])
        assert [each["value"] for each in service.get(f"traces/{trace.id}")["feedback"]] == [0.75]
        assert listed(service, kind="liked_but_faulty") == [trace.id]
        assert vote(service, trace.id, None) == {"feedback": []}


def test_a_value_is_placed_rightly_or_refused():
    with running(feedback={"scales": {"nps": [0, 10]}}) as service:
        for given, more, value in (
            *((given, {}, 1) for given in (True, 1, "1", "Thumbs_Up", "👍🏽", "ja")),
            *((given, {}, 0) for given in (False, 0, -1, "not helpful", "👎", "schlecht")),
            (1, {"scale": [1, 5]}, 0),
            (1, {"name": "nps"}, 0.1),
        ):
            assert vote(service, "t", given, **more)["feedback"][-1]["value"] == pytest.approx(value), given
        for given, more, cause in (
            (4, {}, '"scale"'),
            (1, {"name": "rating"}, '"scale"'),
            (6, {"scale": [1, 5]}, "not from 1 to 5"),
            (1, {"scale": [5, 1]}, "lowest number"),
            ("so-so", {}, "no word such as"),
            (1, {"score": 1}, "score"),
            (1, {"comment": "x" * 10_001}, "comment"),
        ):
            assert cause in vote(service, "other", given, 400, **more)["detail"]
        assert service.http.post("/api/v1/feedback", content='{"trace_id":"t","value":1}').status_code == 415


def test_the_trend_and_the_disagreements_follow_the_filters_and_leave_the_scores_alone(any_database):
    def judged(tx, label, **labels):
        return scored(tx, time.time() - 60, {"faithfulness": 1}, result={"diagnosis": [label]}, **labels)

    with running() as service:
        ids = {
            (label, value): in_database(lambda tx, label=label: judged(tx, label, service="shop"))
            for label in ("healthy", "hallucination", "unclear")
            for value in (True, False)
        }
        for (_, value), trace_id in ids.items():
            vote(service, trace_id, value)
        for _ in range(10):
            vote(service, in_database(lambda tx: judged(tx, "healthy", service="help")), False)
        found = service.get("feedback/trend", service="shop")
        assert (found["trend"]["level"]["mean"], found["counts"]["disagreement"]) == (0.5, 2)
        page = visit(service, visit(service, "/", service="shop").link("2 votes against the judge"))
        opened = {link["href"].split("/")[-1].split("?")[0] for link in page.all("a", "row-link")}
        assert opened == {ids["healthy", False], ids["hallucination", True]}
        report = service.get("calibration")
        assert (report["raw_mean"], report["labels"], report["estimate"]) == (1, 0, None)


@pytest.mark.parametrize("is_early", [True, False], ids=["before its trace", "after it"])
@pytest.mark.slow
def test_a_disliked_trace_is_judged_although_sampling_leaves_it_out(is_early):
    with running(sample_rate=1e-9) as service:
        liked, disliked = rag_trace(), rag_trace()
        if not is_early:
            service.send(liked.body(), disliked.body())
            assert service.outcome(disliked.id)["reason"] == "not_sampled"
        vote(service, liked.id, True)
        vote(service, disliked.id, False)
        if is_early:
            service.send(liked.body(), disliked.body())
        assert eventually(lambda: listed(service, kind="disliked_but_healthy")) == [disliked.id]
        assert service.outcome(liked.id)["reason"] == "not_sampled"
        assert service.get("overview")["trends"] == []


@pytest.mark.slow
def test_a_rule_watches_the_feedback_of_traces_that_were_not_judged(any_database):
    rule = {"kind": "floor", "metrics": ["user_feedback"], "window": 3, "group_by": ["environment"]}
    with running(
        sample_rate=1e-9, sampling={"hold_seconds": 0}, alerts={"rules": {"users": rule}}
    ) as service:
        sent = [rag_trace(question=f"Is order {number} paid?") for number in range(3)]
        for trace in sent:
            vote(service, trace.id, 0.5)
            service.send(trace.body())
        [alert] = eventually(lambda: service.get("alerts")["items"])
        assert (alert["metric"], alert["value"], alert["group"]) == (
            "user_feedback",
            0.5,
            {"environment": "default"},
        )
        page = visit(service, f"/alerts/{alert['id']}")
        assert sent[0].id in page.reply.text
        visit(service, page.link("See the feedback"))
        for trace in sent:
            vote(service, trace.id, True)
        eventually(lambda: service.get("alerts")["items"][0]["state"] == "resolved")


def test_redaction_forget_and_retention_reach_feedback(any_database):
    with running(redaction={"presets": ["email"], "key": "secret"}) as service:
        forgotten, kept = (in_database(scored, time.time(), {"faithfulness": 1}) for _ in range(2))
        for trace_id in (forgotten, kept, "never sent"):
            [saved] = vote(service, trace_id, False, comment="Write to ada@example.com")["feedback"]
            assert "Write to" in saved["comment"] and "ada@" not in saved["comment"]
        label = {"trace_id": kept, "metric": "faithfulness", "value": 1}
        service.http.post("/api/v1/labels", json=label).raise_for_status()
        assert in_context(forget_traces, {forgotten}, now=time.time())["feedback"] == 1
        assert vote(service, forgotten, False) == {"feedback": []}
    for days, left in ((2, 2), (4, 1), (91, None)):
        in_context(prune, now=time.time() + days * DAY)
        assert row_counts().get("feedback") == left
