"""Several processes that share the work."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.deployment import PATIENCE, body_of, open_gate
from tests.support.llm import judge_environment
from tests.support.relay import Relay
from tests.support.service import eventually
from tests.support.target import numbered_items, scripted_target
from tests.support.traces import export_body, rag_trace

pytestmark = pytest.mark.slow


def test_one_process_receives_and_another_scores(any_database, deployment):
    receiver = deployment.start("--role", "ingest")
    deployment.send(receiver, 6)
    assert receiver.http.get("/readyz").is_success
    assert receiver.status()["traces"]["pending"] == 6
    worker = deployment.start("--role", "worker")
    assert worker.offer(rag_trace().body()) == 503
    deployment.check_nothing_lost_or_doubled(receiver)
    assert not deployment.judged(by=receiver)
    listed = {(each["role"], each["leader"], each["judge_version"]) for each in receiver.status()["replicas"]}
    assert listed == {("ingest", False, None), ("worker", True, "scripted/1")}


def test_a_second_worker_on_sqlite_is_turned_away(deployment):
    first = deployment.start()
    deployment.wait_until_in_judge(deployment.send(first, 4, "Wait for second."))
    second = deployment.launch()
    assert second.wait() == 2 and "Several replicas need PostgreSQL" in second.output()
    open_gate("second")
    deployment.check_nothing_lost_or_doubled(first)
    assert set(deployment.judged().values()) == {1}


def test_replicas_start_together_on_an_empty_database_and_all_judge(postgres_database, deployment):
    replicas = [replica.up() for replica in [deployment.launch() for _ in range(4)]]
    eventually(lambda: [each["leader"] for each in replicas[0].status()["replicas"]].count(True) == 1)
    # Each holds 8 at most.
    deployment.wait_until_in_judge(deployment.send(replicas[0], 32, "Wait for all."))
    assert [len(deployment.judged(by=replica)) for replica in replicas] == [8] * 4
    open_gate("all")
    deployment.check_nothing_lost_or_doubled(replicas[-1])
    assert set(deployment.judged().values()) == {1}


def test_spans_of_one_trace_reach_both_replicas_at_once_and_twice(postgres_database, deployment):
    both = deployment.start_two(EVALUATOR_QUIET_SECONDS="2")
    split = deployment.new_traces(20)
    with ThreadPoolExecutor(4) as senders:
        for trace in split[:10]:
            both[0].send(export_body([trace.retriever]))
            both[1].send(export_body([trace.llm, trace.root]))
        for trace in split[10:]:
            parts = [[trace.retriever, trace.llm], [trace.llm, trace.retriever]] * 2
            list(senders.map(lambda replica, part: replica.send(export_body(part)), both * 2, parts))
            list(senders.map(lambda replica, trace=trace: replica.send(export_body([trace.root])), both * 2))
        whole = deployment.new_traces(30)
        list(senders.map(lambda replica, made: replica.send(body_of(made)), both, [whole, whole[::-1]]))
    deployment.settle(both[0])
    both[1].send(body_of(split))
    for trace in split:
        assert both[0].get(f"traces/{trace.id}")["sample"]["retrieved_context_ids"] == ["doc-0"]
    deployment.check_nothing_lost_or_doubled(both[1])
    assert set(deployment.judged().values()) == {1}


@pytest.mark.usefixtures("quick_takeover")
def test_polls_probes_and_alerts_have_one_owner_and_move_when_it_dies(postgres_database, deployment):
    with scripted_target() as target:
        deployment.variables |= {
            "EVALUATOR_LANGFUSE__POLL": "true",
            "EVALUATOR_GROUND_TRUTH__FILE": numbered_items(1),
            "EVALUATOR_PROBES__INTERVAL_SECONDS": "1",
            "EVALUATOR_PROBES__PUBLISH": "false",
        }

        def start(name, langfuse):
            return deployment.start(
                EVALUATOR_LANGFUSE__BASE_URL=langfuse.url,
                EVALUATOR_TARGET__URL=f"{target.url}/{name}/v1",
                EVALUATOR_ALERTS__WEBHOOK_URL=f"{deployment.webhook.url}/{name}",
            )

        def probers():
            return [request.path.split("/")[1] for request in target.requests]

        with Relay(deployment.langfuse.url) as first_way, Relay(deployment.langfuse.url) as second_way:
            first, second = start("first", first_way), start("second", second_way)
            # From here on, its connections are counted.
            second_way.recover()
            target.requests.clear()
            deployment.new_traces(6)
            deployment.settle(second)
            eventually(lambda: deployment.alerts() and len(probers()) >= 3)
            assert (set(probers()), second_way.strikes) == ({"first"}, 0)

            deployment.settle(second)
            first.kill()
            deployment.new_traces(6)
            deployment.check_nothing_lost_or_doubled(second)
            eventually(lambda: "second" in probers())
    assert [request.path for request in deployment.webhook.accepted] == ["/first", "/second"]


@pytest.mark.usefixtures("quick_takeover")
def test_the_judges_rate_limit_holds_across_replicas(postgres_database, deployment, llm):
    deployment.variables |= judge_environment(llm, concurrency=2)
    limited = deployment.start_two(EVALUATOR_JUDGE__REQUESTS_PER_MINUTE="12")
    began = time.monotonic()
    deployment.send(limited[0], 12)
    eventually(lambda: len(llm.chats + llm.embeddings) >= 12)
    # Time for a replica with an allowance of its own to use it.
    time.sleep(4)
    calls, minutes = len(llm.chats + llm.embeddings), 1 + (time.monotonic() - began) // 60
    assert calls <= 12 * minutes
    for replica in limited:
        replica.kill()
    deployment.check_nothing_lost_or_doubled(deployment.start(), may_resend=True)


def test_the_daily_budget_holds_across_replicas(postgres_database, deployment, llm):
    deployment.variables |= judge_environment(llm, concurrency=1)
    # The traces would cost about 8,000 tokens, which is more than a budget for each replica.
    budget = 3000
    limited = deployment.start_two(EVALUATOR_JUDGE__DAILY_TOKENS=str(budget), EVALUATOR_SAMPLE_RATE="1")
    deployment.send(limited[0], 30)

    def all_wait():
        status = limited[1].status()
        return status["reasons"].get("budget_spent", 0) == status["traces"]["pending"] and status

    spend = eventually(all_wait, PATIENCE)["spend"]
    assert spend["calls"] == len(llm.chats + llm.embeddings)
    # The calls that were under way go over it.
    assert budget <= spend["prompt_tokens"] + spend["completion_tokens"] < 1.5 * budget
    eventually(lambda: deployment.alerts("budget_spent"))
    for replica in limited:
        replica.signal(signal.SIGTERM)
    assert [replica.wait() for replica in limited] == [0, 0]
    deployment.check_nothing_lost_or_doubled(deployment.start(), may_resend=True)


def test_backfill_works_alone_and_leaves_the_work_to_a_service(postgres_database, deployment):
    deployment.new_traces(10, at=time.time() - 3600)
    alone = deployment.command("backfill", "--since", "1d")
    assert alone.wait() == 0 and "Scored 10 traces" in alone.output()
    assert len(deployment.judged(by=alone)) == 10

    service = deployment.start()
    deployment.new_traces(10, at=time.time() - 7200)
    beside = deployment.command("backfill", "--since", "1d")
    assert beside.wait() == 0 and "Scored 10 traces" in beside.output()
    assert len(deployment.judged(by=service)) == 10
    assert deployment.alerts() == []
    deployment.check_scores()


@pytest.mark.usefixtures("quick_takeover")
def test_backfill_goes_on_when_the_service_dies_and_makes_way_when_one_starts(postgres_database, deployment):
    first = deployment.start()
    held = [trace.id for trace in deployment.new_traces(6, "Wait for service.", at=time.time() - 3600)]
    backfill = deployment.command("backfill", "--since", "1d")
    deployment.wait_until_in_judge(held, by=first)
    first.kill()
    deployment.wait_until_in_judge(held, by=backfill)
    second = deployment.start()
    deployment.send(second, 4)
    eventually(deployment.alerts, PATIENCE)
    open_gate("service")
    assert backfill.wait() == 0 and "Scored 6 traces" in backfill.output()
    deployment.check_nothing_lost_or_doubled(second)
