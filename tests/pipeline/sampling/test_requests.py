"""Traces that are left out, and judging them on request."""

import pytest
import sqlalchemy as sa

from evaluator.pipeline.sampling.plan import Plan, publish
from evaluator.pipeline.sampling.requests import judge_first
from evaluator.store.schema import held_samples, samples, spans
from tests.support.judge import HeldJudge
from tests.support.pages import Page, visit
from tests.support.service import Clock, command, eventually, langfuse_settings, running
from tests.support.stored import in_database
from tests.support.traces import INVENTED, QUESTION, chat_trace, rag_trace


def rows(*tables):
    return [in_database(lambda tx, t=t: tx.scalar(sa.select(sa.func.count()).select_from(t))) for t in tables]


def ask(service, trace_id):
    return service.http.post(f"/api/v1/traces/{trace_id}/judge", json={})


@pytest.mark.slow
def test_a_left_out_trace_is_judged_on_request_and_stays_out_of_trends(any_database):
    clock = Clock()
    with running(clock=clock, sample_rate=1e-9, retention={"every_seconds": 0.2}) as service:
        by_api, by_button, too_late = sent = [rag_trace(INVENTED) for _ in range(3)]
        service.send(*(trace.body() for trace in sent))
        for trace in sent:
            left_out = service.outcome(trace.id)
            assert (left_out["reason"], left_out["chance"]) == ("not_sampled", 1e-9)
            assert left_out["sample"]["user_input"] == QUESTION
        assert rows(spans, samples, held_samples) == [0, 0, 3]

        assert [ask(service, by_api.id).status_code for _ in range(2)] == [202, 202]
        page = visit(service, f"/traces/{by_button.id}")
        form = next(form for form in page.all("form") if "Judge now" in form["text"])
        page = Page(service.http.post(page.resolved(form["action"]), follow_redirects=True))
        assert "stays out of trends and alerts" in page.text
        for trace in (by_api, by_button):
            judged = service.outcome(trace.id, "scored")
            assert (judged["requested"], judged["scores"]["faithfulness"]) == ("user", 0)
        overview = service.get("overview")
        assert (overview["trends"], overview["diagnoses"], overview["funnel"]["scored"]) == ([], [], 2)
        assert len(service.get("traces", metric="faithfulness", order="worst")["items"]) == 2
        assert "Fixed by EVALUATOR_SAMPLE_RATE" in eventually(
            lambda: service.status()["sampling"]["limit"] and visit(service, "/").text
        )

        clock.advance(3601)
        eventually(lambda: rows(held_samples) == [0])
        refused = ask(service, too_late.id)
        assert refused.status_code == 410 and "HOLD_SECONDS" in refused.text
        assert "Judge now" not in visit(service, f"/traces/{too_late.id}").text
    assert len(service.judge.examined) == 2


def test_a_waiting_trace_goes_first_and_stays_in_the_sample():
    with running(HeldJudge()) as service:
        sent, plain = [rag_trace() for _ in range(7)], chat_trace()
        service.send(b"".join(trace.body() for trace in [*sent[:6], plain]))
        eventually(lambda: service.status()["backlog"] == 6)
        service.send(sent[6].body())
        eventually(lambda: service.status()["backlog"] == 7)
        assert ask(service, sent[6].id).json()["urgent"] == "user"
        service.judge.gate.set()
        service.scored(7)
        assert service.get("overview")["trends"][0]["series"][0]["level"]["count"] == 7
        assert service.outcome(plain.id) and "no_retrieval" in ask(service, plain.id).json()["detail"]
        assert ask(service, "unknown").status_code == 404
    # Two were in the queue already.
    assert sent[6].id in [sample.id for sample in service.judge.examined[:4]]


def test_feedback_takes_only_the_room_that_the_plan_gives_it():
    with running(sample_rate=0) as service:
        sent = [rag_trace() for _ in range(3)]
        service.send(*(trace.body() for trace in sent))
        eventually(lambda: service.status()["traces"]["skipped"] == 3)
    in_database(publish, Plan(room_for_feedback=1))
    whys = ("feedback", "feedback", "user")
    outcomes = [in_database(judge_first, trace.id, why, 0) for trace, why in zip(sent, whys, strict=True)]
    assert outcomes == ["accepted", "no_room", "accepted"]


@pytest.mark.slow
def test_a_trace_that_was_never_read_from_langfuse_is_read_on_request(v4_langfuse):
    with running(sample_rate=0, langfuse=langfuse_settings(v4_langfuse)) as service:
        v4_langfuse.ingest((trace := rag_trace()).body())
        assert service.outcome(trace.id)["sample"] is None
        assert ask(service, trace.id).status_code == 202
        assert service.outcome(trace.id, "scored")["requested"] == "user"


@pytest.mark.slow
def test_forgetting_deletes_a_held_sample():
    with running(sample_rate=0) as service:
        service.send((trace := rag_trace()).body())
        service.outcome(trace.id)
        assert rows(held_samples) == [1]
        assert command("forget", trace.id).returncode == 0
        assert rows(held_samples) == [0] and ask(service, trace.id).status_code == 409


def test_a_fixed_rate_without_a_hold_stores_no_text():
    with running(sample_rate=0, sampling={"hold_seconds": 0}) as service:
        service.send((trace := rag_trace()).body())
        assert service.outcome(trace.id)["sample"] is None and ask(service, trace.id).status_code == 410
        assert rows(spans, samples, held_samples) == [0, 0, 0]
