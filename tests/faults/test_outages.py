"""A judge or a Langfuse that fails in every way, and then recovers."""

import time

import pytest

from benchmarks.scripted_endpoint import completion
from tests.support.deployment import PATIENCE, open_gate
from tests.support.llm import judge_environment
from tests.support.relay import FAULTS, Relay
from tests.support.service import eventually

pytestmark = pytest.mark.slow


def test_traces_wait_out_every_fault_of_the_judge(any_database, deployment, llm):
    with Relay(llm.base_url) as judge:
        service = deployment.start(**judge_environment(llm, base_url=judge.url, timeout_seconds=3))
        for fault in FAULTS:
            judge.fail(fault)
            deployment.send(service, 2)
            eventually(lambda: judge.strikes >= 3, PATIENCE)
            if fault == "down":
                status = eventually(lambda: (now := service.status())["reasons"] and now)
                assert "Cannot reach the judge" in status["fixes"]["judge_unavailable"]
        assert service.status()["traces"]["pending"] == len(deployment.trace_ids)
        assert deployment.langfuse.scores() == deployment.alerts() == []
        eventually(lambda: deployment.alerts("judge_failing"), PATIENCE)
        judge.recover()
        deployment.check_nothing_lost_or_doubled(service)
    eventually(lambda: deployment.alerts("judge_failing")[1:])
    assert [event["state"] for event in deployment.alerts("judge_failing")] == ["firing", "resolved"]


def test_a_model_that_talks_nonsense_gives_no_score_until_a_retry(any_database, deployment, llm):
    llm.chat = lambda body: completion(body, "}{ As an assistant, 7/10")
    service = deployment.start(**judge_environment(llm))
    deployment.send(service, 4)
    assert deployment.settle(service)["reasons"] == {"invalid_reply": 4}
    assert deployment.langfuse.scores() == []
    del llm.chat
    assert deployment.command("retry").wait() == 0
    deployment.send(service, 4)
    deployment.check_nothing_lost_or_doubled(service)


def test_reads_and_writes_wait_out_every_fault_of_langfuse(any_database, deployment):
    with Relay(deployment.langfuse.url) as langfuse:
        langfuse.fail("down")
        service = deployment.start(EVALUATOR_LANGFUSE__BASE_URL=langfuse.url, EVALUATOR_LANGFUSE__POLL="true")
        # A 200 with any JSON object is how an OTLP endpoint says yes.
        for fault in (fault for fault in FAULTS if fault != "other_json"):
            # These are read while all is well, so that it is their scores which meet the fault.
            held = [trace.id for trace in deployment.new_traces(2, f"Wait for fault_{fault}.")]
            langfuse.recover()
            deployment.wait_until_in_judge(held)
            langfuse.fail(fault)
            open_gate(f"fault_{fault}")
            deployment.new_traces(2)
            deployment.send(service, 2)
            eventually(lambda held=held: {service.state(trace_id) for trace_id in held} == {"scored"})
            # Time for each of the poller and the writers to try.
            time.sleep(2)
            eventually(lambda: langfuse.strikes)
            assert service.status()["undelivered"]
        langfuse.recover()
        deployment.check_nothing_lost_or_doubled(service)
    assert set(deployment.judged().values()) == {1}
