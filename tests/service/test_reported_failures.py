"""What went wrong for users of other tools, each linked to its public report."""

import json
import time
from collections import Counter

import pytest

from evaluator.model import JUDGE_MARKER
from tests.support.service import (
    Clock,
    eventually,
    langfuse_environment,
    langfuse_settings,
    running,
    service_process,
)
from tests.support.traces import CHUNK, QUESTION, Trace, export_body, prompt, rag_trace

SCORE_PATHS = ("/api/public/ingestion", "/api/public/scores")


def body_of(traces):
    return export_body([span for trace in traces for span in trace.spans])


@pytest.mark.slow
def test_no_duplicate_scores(any_langfuse):
    """https://github.com/langfuse/langfuse/issues/13823"""
    with service_process(**langfuse_environment(any_langfuse)) as service:
        any_langfuse.after_request = lambda request: request.path in SCORE_PATHS and service.process.kill()
        trace = rag_trace()
        service.send(trace.body(), trace.body())
        any_langfuse.ingest(trace.body())
        service.process.wait(60)
    any_langfuse.after_request = None
    with running(langfuse=langfuse_settings(any_langfuse)) as service:
        service.send(trace.body())
        service.delivered(1)
        assert service.judge.examined == []
    assert sum(request.path in SCORE_PATHS for request in any_langfuse.requests) == 2
    assert sorted(score["name"] for score in any_langfuse.scores()) == [
        "context_sufficiency",
        "diagnosis",
        "faithfulness",
    ]


@pytest.mark.slow
def test_no_score_goes_missing(v4_langfuse):
    """https://github.com/langfuse/langfuse/issues/4608"""
    settings = langfuse_settings(v4_langfuse, poll_seconds=2)
    v4_langfuse.fail("POST", SCORE_PATHS[0], 429, times=2, after=1, retry_after=1)
    v4_langfuse.fail("POST", SCORE_PATHS[0], 500, times=None, after=3)
    with running(langfuse=settings) as service:
        traces = [rag_trace() for _ in range(1200)]
        v4_langfuse.ingest(body_of(traces))
        service.scored(600)
        eventually(lambda: any(request.status == 500 for request in v4_langfuse.requests))
        status = service.status()
        assert status["undelivered"] >= status["writes"]["langfuse_score"]["pending"] > 0
    v4_langfuse.recover()
    v4_langfuse.fail("POST", SCORE_PATHS[0], 500, times=1, after=1)
    with running(langfuse=settings) as service:
        service.delivered(1200)
    assert Counter(score["traceId"] for score in v4_langfuse.scores()) == {trace.id: 3 for trace in traces}


def test_not_scored_before_the_trace_ends():
    """https://github.com/langfuse/langfuse/issues/9062"""
    clock, slow, endless, marker = Clock(), rag_trace(), rag_trace(), rag_trace()
    with running(clock=clock, quiet_seconds=10) as service:
        service.send(export_body([slow.retriever, endless.retriever]), marker.body())
        clock.advance(240)
        service.outcome(marker.id)
        assert service.state(slow.id) == service.state(endless.id) == "pending"
        service.send(export_body([slow.llm, slow.root]))
        assert service.state(slow.id) == "pending"
        clock.advance(11)
        assert service.outcome(slow.id)["state"] == "scored"
        clock.advance(600)
        assert service.outcome(endless.id)["reason"] == "incomplete"
        assert [sample.id for sample in service.judge.examined] == [marker.id, slow.id]


def test_context_and_answer_in_different_spans():
    """https://github.com/langfuse/langfuse/issues/14710"""
    trace = Trace()
    root = trace.add("request", given=QUESTION)
    trace.add(
        "llm", "generation", [{"role": "user", "content": f"Rewrite: {QUESTION}"}], "refund window", root
    )
    retriever = trace.add("search", "retriever", "refund window", [CHUNK], root)
    answering = trace.add("llm", "generation", prompt([CHUNK]), "30 days.", root)
    with running() as service:
        service.send(trace.body())
        found = service.outcome(trace.id)
    sample = found["sample"]
    assert (sample["user_input"], sample["retrieved_contexts"], sample["response"]) == (
        QUESTION,
        [CHUNK],
        "30 days.",
    )
    assert {name: origin["span_id"] for name, origin in found["origins"].items()} == {
        "question": root.span_id,
        "rephrased_query": retriever.span_id,
        "contexts": retriever.span_id,
        "response": answering.span_id,
    }


def test_a_mapping_never_fails_silently():
    """https://github.com/langfuse/langfuse/issues/13990"""
    matching, other = rag_trace(), rag_trace()
    messages = [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "The last message"}]
    matching.root.attributes["langfuse.observation.input"] = json.dumps({"messages": messages})
    with running(mapping={"question": {"span": "ask", "path": "$.messages[-1].content"}}) as service:
        service.send(matching.body(), other.body())
        assert service.outcome(matching.id)["sample"]["user_input"] == "The last message"
        skipped = service.outcome(other.id)
        assert skipped["reason"] == "mapping_failed"
        assert "$.messages[-1].content" in skipped["detail"]
        assert [sample.id for sample in service.judge.examined] == [matching.id]


@pytest.mark.parametrize("source", ["otlp", "langfuse"])
@pytest.mark.slow
def test_no_evaluator_loop(v4_langfuse, source):
    """https://github.com/langfuse/langfuse/pull/15669"""
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        ours, theirs = Trace(), rag_trace(**{"langfuse.environment": "langfuse-llm-as-a-judge"})
        messages = [{"role": "system", "content": f"{JUDGE_MARKER} Check the claims."}, *prompt([CHUNK])]
        root = ours.add("gateway")
        # A gateway's semantic cache makes the call look like RAG.
        ours.add("cache", "embedding", QUESTION, parent=root)
        ours.add("litellm-completion", "generation", messages, '{"verdict": 1}', root)
        (service.send if source == "otlp" else v4_langfuse.ingest)(body_of([ours, theirs]))
        assert [service.outcome(trace.id)["reason"] for trace in (ours, theirs)] == ["own_trace", "own_trace"]
        assert service.judge.examined == []


@pytest.mark.slow
def test_says_why_nothing_runs(v4_langfuse, endpoint):
    """https://github.com/langfuse/langfuse/issues/13202"""
    clock = Clock()
    alerts = {"webhook_url": endpoint.url, "no_data_seconds": 2}
    with running(
        clock=clock, langfuse=langfuse_settings(v4_langfuse), filter={"names": ["chat"]}, alerts=alerts
    ) as service:
        v4_langfuse.ingest(body_of([rag_trace() for _ in range(100)]))
        status = eventually(lambda: (status := service.status())["seen"] == 100 and status)
        assert status["reasons"] == {"filtered_out": 100}
        assert "EVALUATOR_FILTER__NAMES is ['chat']" in status["fixes"]["filtered_out"]
        alert = json.loads(eventually(lambda: endpoint.accepted)[0].body)
        assert (alert["rule"], alert["state"], alert["count"]) == ("no_data", "firing", 100)
        assert "EVALUATOR_FILTER__NAMES" in alert["summary"]
        v4_langfuse.ingest(rag_trace(name="chat").body())
        assert json.loads(eventually(lambda: endpoint.accepted[1:])[0].body)["state"] == "resolved"


@pytest.mark.slow
def test_reading_stays_within_the_quota(any_langfuse):
    """https://github.com/ProjectTech4DevAI/kaapi-backend/issues/1022"""
    clock = Clock()
    with running(clock=clock, langfuse=langfuse_settings(any_langfuse)):
        pass
    any_langfuse.ingest(body_of([rag_trace(at=time.time() + index) for index in range(80)]))
    clock.advance(1000)
    any_langfuse.page_cap = 50
    any_langfuse.requests.clear()

    def place(request):
        return request.query.get("cursor") or (
            request.query.get("page") not in (None, "1") and request.query["page"]
        )

    any_langfuse.fail("GET", "/api/public/*", 429, retry_after=2, when=place)
    with running(
        clock=clock, langfuse=langfuse_settings(any_langfuse, poll_seconds=3, overlap_seconds=5000)
    ) as service:
        service.delivered(80)
    reads = [request for request in any_langfuse.requests if request.method == "GET"]
    [refused] = [request for request in reads if request.status == 429]
    later = [request for request in reads if request.time > refused.time]
    assert later[0].time - refused.time >= 2
    assert next(request for request in later if request.path == refused.path).query == refused.query
    # The listings depend on how long the test takes.
    by_trace = [request for request in reads if "any of" in str(request.query) or "/traces/" in request.path]
    assert 0 < len(by_trace) < 20
