import json
import sys
from pathlib import Path

import pytest

from benchmarks.scripted_endpoint import completion
from tests.support.llm import judge_environment, judge_settings, refusal, sample
from tests.support.service import Clock, command, eventually, langfuse_settings, running
from tests.support.traces import CHUNK, INVENTED, rag_trace


def distinct(count):
    return [rag_trace(f"Refund {number} is paid.", [f"Refund {number} is paid."]) for number in range(count)]


@pytest.mark.slow
def test_every_default_score_a_rubric_and_the_diagnosis_reach_langfuse(llm, any_langfuse):
    settings = judge_settings(llm, rubrics={"polite": {"criterion": "It is polite."}})
    with running(settings, langfuse=langfuse_settings(any_langfuse)) as service:
        trace = rag_trace(
            f"{CHUNK} {INVENTED}", **{"langfuse.observation.metadata.evaluator.reference": CHUNK}
        )
        any_langfuse.ingest(trace.body())
        service.delivered(1)
        assert service.get(f"traces/{trace.id}")["usage"]["calls"] == service.status()["spend"]["calls"] == 7
    scores = {score["name"]: score for score in any_langfuse.scores()}
    assert set(scores) == {
        *("faithfulness", "answer_relevancy", "context_recall", "answer_correctness"),
        *("overall", "context_sufficiency", "missed_passage", "polite", "diagnosis"),
    }
    diagnosis = scores["diagnosis"]
    assert (diagnosis["dataType"], diagnosis["value"]) == ("CATEGORICAL", "hallucination")
    assert diagnosis["configId"] and "grounding prompt" in diagnosis["comment"]
    assert scores["polite"]["comment"] == "It is polite."


def test_a_spent_budget_defers_work_visibly_until_the_next_day(llm):
    clock = Clock()
    clock.advance(86400 - clock() % 86400 + 60)
    settings = judge_settings(llm, daily_cost=0.002, prompt_price=1, completion_price=1, concurrency=1)
    with running(settings, clock, sample_rate=1) as service:
        service.send(*(trace.body() for trace in distinct(5)))
        status = eventually(
            lambda: (
                (now := service.status())["reasons"].get("budget_spent", 0) + now["traces"]["scored"] == 5
                and now
            )
        )
        assert 0 < status["traces"]["pending"] < 5
        assert "EVALUATOR_JUDGE__DAILY_COST" in status["fixes"]["budget_spent"]
        assert 0.002 <= status["budget"]["cost_today"] < 0.003
        clock.advance(86400)
        service.scored(5)
        assert service.status()["reasons"] == {}
    assert len(llm.chats) == 10


def test_an_outage_waits_and_a_restart_pays_only_for_what_is_missing(llm):
    llm.chat = lambda body: refusal(403, "Suspended.") if llm.chats[1:] else type(llm).chat(llm, body)
    trace = rag_trace()
    with running(judge_settings(llm)) as service:
        service.send(trace.body())
        eventually(lambda: service.status()["reasons"] == {"judge_unavailable": 1})
        assert service.state(trace.id) == "pending"
    del llm.chat
    llm.chats.clear()
    with running(judge_settings(llm)) as service:
        assert service.outcome(trace.id)["scores"]["faithfulness"] == 1
    assert len(llm.chats) == 1


@pytest.mark.slow
def test_failures_raise_a_health_alert_and_never_a_quality_alert(llm, endpoint):
    llm.chat = lambda body: completion(body, "Looks fine to me.")
    alerts = {"webhook_url": endpoint.url, "floor": {"window": 3}}
    with running(judge_settings(llm), alerts=alerts) as service:
        traces = distinct(6)
        service.send(*(trace.body() for trace in traces))
        failed = [service.outcome(trace.id) for trace in traces]
        assert {(trace["state"], trace["reason"]) for trace in failed} == {("failed", "invalid_reply")}
        assert "Looks fine to me." in failed[0]["detail"]
        eventually(lambda: endpoint.accepted)
        del llm.chat
        service.send(*(trace.body() for trace in distinct(10)))
        eventually(lambda: endpoint.accepted[1:])
    events = [json.loads(request.body) for request in endpoint.accepted]
    assert [(event["rule"], event["state"]) for event in events] == [
        ("judge_failing", "firing"),
        ("judge_failing", "resolved"),
    ]


@pytest.mark.slow
def test_score_uses_openais_variables_only_when_asked_and_pays_once(llm):
    Path("row.jsonl").write_text(sample("=SUM(A1)").model_dump_json())
    variables = judge_environment(llm) | {"OPENAI_BASE_URL": llm.base_url, "OPENAI_API_KEY": "sk-from-env"}
    del variables["EVALUATOR_JUDGE__KIND"], variables["EVALUATOR_JUDGE__BASE_URL"]
    for form in ("jsonl", "csv"):
        arguments = ("score", "row.jsonl", "--judge", "llm", "--format", form, "--output", "out.csv")
        done = command(*arguments, program=[sys.executable, "-m", "evaluator"], **variables)
        assert done.returncode == 0 and "faithfulness" in done.stderr
    assert (len(llm.chats), llm.last_request[1]["authorization"]) == (2, "Bearer sk-from-env")
    assert done.stdout.splitlines() == Path("out.csv").read_text("utf-8-sig").splitlines()
    assert '"\'=SUM(A1)"' in done.stdout
