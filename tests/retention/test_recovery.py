"""Every trace ends, and `retry` recovers its scores. The endpoint and Langfuse are scripted."""

import pytest

from benchmarks.scripted_endpoint import asked_keys, completion
from evaluator.errors import JudgeError, RetryableError
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.retention.retry import RetryFilter, retry_traces
from evaluator.store import backlog
from tests.retention.test_in_service import output_of
from tests.support.judge import ScriptedJudge
from tests.support.llm import edit_replies, judge_environment, judge_settings
from tests.support.rows import in_context, row_counts
from tests.support.service import Clock, command, eventually, langfuse_settings, running
from tests.support.stored import in_database
from tests.support.traces import CHUNK, INVENTED, rag_trace


def raising(error, when=lambda sample: True):
    def before(sample):
        if when(sample):
            raise error

    return before


def health_facts(tx):
    return (
        alert_queries.last_arrival(tx, []),
        alert_queries.unscored_streak(tx, ["none"]),
        [ending.reason for ending in alert_queries.latest_endings(tx, ["none"], 100, 0, [])],
        alert_queries.waiting(tx),
        alert_queries.has_unwatched(tx),
    )


def test_an_incomplete_trace_shows_everywhere_and_retry_pays_only_for_the_gap(llm, any_database):
    edit_replies(
        llm, lambda body, reply: completion(body, "", "content_filter") if "grade" in reply else reply
    )
    with running(judge_settings(llm, rubrics={"polite": {"criterion": "It is polite."}})) as service:
        service.send((trace := rag_trace()).body())
        before = service.outcome(trace.id, "scored")
        assert (before["incomplete"], before["reason"]) == (True, "incomplete_scores")
        assert "failed on polite" in before["detail"] and service.status()["incomplete"] == 1
        eventually(lambda: service.get("traces", reason="incomplete_scores")["items"])
        for page in ("/traces", f"/traces/{trace.id}"):
            assert "Incomplete" in service.http.get(page).text
        del llm.chat
        llm.chats.clear()
        assert "Retrying 1 trace: 1 incomplete_scores" in output_of("retry")
        after = service.outcome(trace.id, "scored")
        assert (after["incomplete"], after["reason"], service.status()["incomplete"]) == (False, None, 0)
    assert after["scores"] == before["scores"] | {"polite": 0.75}
    assert [asked_keys(body) for body in llm.chats] == [["reason", "grade"]]


@pytest.mark.slow
def test_doctor_counts_incomplete_traces(llm):
    edit_replies(llm, lambda body, reply: "?" if "needs" in reply else reply)
    with running(judge_settings(llm)) as service:
        service.send(rag_trace().body())
        service.scored(1)
    assert "1 incomplete" in command("doctor", **judge_environment(llm)).stdout


@pytest.mark.slow
def test_a_new_judge_replaces_the_scores_under_their_ids(v4_langfuse, any_database):
    def written():
        return {score["id"]: score["metadata"]["judge"] for score in v4_langfuse.scores()}

    langfuse = langfuse_settings(v4_langfuse)
    with running(langfuse=langfuse) as service:
        v4_langfuse.ingest((trace := rag_trace(f"{CHUNK} {INVENTED}")).body())
        service.delivered(1)
        eventually(lambda: not in_database(alert_queries.has_unwatched))
    first, facts = written(), in_database(health_facts)
    assert "Add --rescore" in output_of("retry", trace.id)
    for version in ("scripted/2", "scripted/3"):
        assert "Retrying 1 trace: 1 scored" in output_of("retry", "--rescore")
        assert in_database(health_facts) == facts
        with running(ScriptedJudge(version), langfuse=langfuse) as service:
            service.delivered(1)
            assert "the trace was scored again" in service.outcome(trace.id)["notes"][0]
        assert first and written() == dict.fromkeys(first, version)
        assert in_database(health_facts) == facts and row_counts()["results"] == 1


@pytest.mark.parametrize(
    "error", [JudgeError("invalid_reply", "No verdict."), pytest.param(KeyError(), marks=pytest.mark.slow)]
)
def test_scores_outlast_a_failed_attempt_to_replace_them(error):
    with running(judge := ScriptedJudge(before=raising(error, lambda _: judge.examined[1:]))) as service:
        service.send((trace := rag_trace()).body())
        before = service.outcome(trace.id, "scored")
        in_context(retry_traces, RetryFilter(rescore=True), now=0)
        after = service.outcome(trace.id)
    assert (after["state"], after["scores"], after["incomplete"]) == ("scored", before["scores"], True)
    assert "keeps its earlier scores" in after["detail"]


@pytest.mark.slow
@pytest.mark.parametrize("others_succeed", [True, False])
def test_a_trace_that_takes_the_judge_down_fails_but_one_in_an_outage_waits(others_succeed):
    def tries():
        return sum(sample.id == poison.id for sample in judge.examined)

    clock, poison = Clock(), rag_trace()
    judge = ScriptedJudge(
        before=raising(RetryableError("Down.", retry_after=200), lambda sample: sample.id == poison.id)
    )
    with running(judge, clock) as service:
        service.send(poison.body())
        for number in range(1, 7):
            eventually(lambda n=number: tries() >= n or service.state(poison.id) == "failed")
            eventually(lambda: in_database(backlog.count_live, "queued") == 0)
            clock.advance(100)
            if others_succeed:
                service.send((other := rag_trace()).body())
                service.outcome(other.id)
            clock.advance(100)
        found = service.get(f"traces/{poison.id}")
    expected = ("failed", "endpoint_error") if others_succeed else ("pending", "judge_unavailable")
    assert (found["state"], found["reason"]) == expected
