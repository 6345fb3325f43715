"""Processes that are killed or frozen."""

import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from evaluator.store import Database, replicas
from tests.support.deployment import PATIENCE, Deployment, open_gate
from tests.support.service import eventually

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_takeover")]


@pytest.mark.parametrize(
    ("any_database", "any_langfuse"),
    [("sqlite", "legacy"), ("postgres", "current")],
    indirect=True,
)
def test_kill_9_of_the_only_process_at_random_moments(any_database, any_langfuse, endpoint):
    moments = random.Random(any_langfuse.generation)
    with Deployment(any_langfuse, endpoint) as deployment:
        deployment.variables["SCRIPTED_SECONDS"] = "0.2"
        only = [deployment.start()]
        with deployment.traffic(only):
            for _ in range(3):
                eventually(lambda: deployment.judged(by=only[0]), PATIENCE)
                time.sleep(moments.uniform(0, 3))
                only[0].kill()
                only[0] = deployment.start()
        deployment.check_nothing_lost_or_doubled(only[0], may_resend=True)


def test_kill_9_while_the_database_is_being_set_up(any_database, deployment):
    moments = random.Random(7)
    for _ in range(5):
        process = deployment.launch()
        time.sleep(moments.uniform(0.1, 1.2))
        process.kill()
    deployment.send(service := deployment.start(), 5)
    deployment.check_nothing_lost_or_doubled(service)


def test_kill_9_of_the_leader_and_of_the_other_at_random_moments(postgres_database, deployment):
    moments = random.Random(9)
    deployment.variables["SCRIPTED_SECONDS"] = "0.5"
    both = deployment.start_two()
    with deployment.traffic(both):
        for victim_leads in (True, False, True):
            eventually(lambda: all(deployment.judged(by=replica) for replica in both), PATIENCE)
            eventually(lambda: sum(replica.leads for replica in both) == 1, PATIENCE)
            time.sleep(moments.uniform(0, 2))
            index = int(both[0].leads != victim_leads)
            both[index].kill()
            both[index] = deployment.start()
    deployment.check_nothing_lost_or_doubled(both[0], may_resend=True)


def test_a_frozen_leader_is_replaced_and_does_no_harm_when_it_thaws(postgres_database, deployment):
    frozen = deployment.start()
    held = deployment.send(frozen, 5, "Wait for thaw.")
    deployment.wait_until_in_judge(held)
    other = deployment.start()
    # It freezes at the worst moment: with the lock that the next leader's jobs need.
    with psycopg.connect(postgres_database, autocommit=True) as connection:
        connection.execute("SELECT pg_advisory_lock(7311146993654001)")
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
        eventually(lambda: connection.execute(waiting).fetchone()[0])
        frozen.freeze()
    open_gate("thaw")
    deployment.send(other, 5)
    deployment.settle(other)
    assert other.leads and deployment.judged(by=other).keys() >= set(held)
    eventually(deployment.alerts)

    frozen.signal(signal.SIGCONT)
    eventually(lambda: len(other.status()["replicas"]) == 2 and not frozen.leads)
    deployment.check_nothing_lost_or_doubled(frozen)
    other.kill()
    deployment.send(frozen, 2)
    deployment.settle(frozen)
    deployment.check_scores()


@pytest.mark.parametrize(("table", "victim"), [("spans", 1), ("samples", 1), ("outbox", 1), ("outbox", 0)])
def test_a_replica_that_freezes_in_mid_write_holds_up_only_its_own_traces(
    postgres_database, deployment, table, victim
):
    """The table decides where it freezes: in receiving, in assembling, or in committing a result."""
    both = deployment.start_two()
    frozen, other = both[victim], both[1 - victim]
    with psycopg.connect(postgres_database, autocommit=True) as watch, ThreadPoolExecutor(1) as sender:

        def backends(condition, *values):
            query = f"SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND {condition}"
            return [pid for (pid,) in watch.execute(query, values)]

        def pause_between_writes():
            other.freeze()
            time.sleep(0.2)
            if backends(
                "state = 'idle in transaction' AND state_change < now() - interval '0.1 s' AND backend_xid IS NOT NULL"
            ):
                other.signal(signal.SIGCONT)
                return False
            return True

        # The other is paused for a moment, so that the victim gets the work.
        eventually(pause_between_writes)
        with psycopg.connect(postgres_database) as blocker:
            blocker.execute(f"LOCK TABLE {table} IN SHARE MODE")
            sending = sender.submit(deployment.send, frozen, 3)
            [stuck, *_] = eventually(
                lambda: backends("wait_event = 'relation' AND query LIKE %s", f"INSERT INTO {table}%")
            )
            frozen.freeze()
        other.signal(signal.SIGCONT)
        try:
            for _ in range(2):
                for trace_id in deployment.send(other, 3):
                    eventually(lambda trace_id=trace_id: other.state(trace_id) == "scored")
            assert stuck in backends("backend_xid IS NOT NULL"), "they waited until its write was cut off"
        finally:
            frozen.signal(signal.SIGCONT)
        sending.result()
    deployment.check_nothing_lost_or_doubled(other, may_resend=True)


def test_a_client_that_freezes_within_a_batch_of_statements_is_cut_off(postgres_database):
    db = Database(postgres_database)
    sessions = "SELECT state FROM pg_stat_activity WHERE pid = %s"
    with (
        closing(db),
        psycopg.connect(postgres_database, autocommit=True) as observer,
        psycopg.connect(postgres_database, application_name="another program") as stranger,
        psycopg.connect(postgres_database, application_name="online-rag-evaluator") as frozen,
    ):
        pid = frozen.info.backend_pid
        stranger.execute("SELECT pg_advisory_xact_lock(1)")
        frozen.execute("SELECT pg_advisory_xact_lock(2)")
        frozen.pgconn.enter_pipeline_mode()
        frozen.pgconn.send_query_params(b"SELECT 1", None)
        frozen.pgconn.send_flush_request()
        frozen.pgconn.flush()

        def state_after_cutting_off(seconds):
            with db.transaction("append") as tx:
                replicas.cut_off_frozen(tx, seconds)
            return observer.execute(sessions, [pid]).fetchone()

        # To the server it is not idle, so no timeout ends it.
        eventually(lambda: state_after_cutting_off(600) == ("active",))
        eventually(lambda: state_after_cutting_off(0.1) is None)
        stranger.execute("SELECT 1")
        frozen.close()


def test_polled_traces_survive_a_kill_in_the_middle_of_a_listing(any_database, deployment):
    langfuse = deployment.langfuse
    langfuse.page_cap = 10
    deployment.variables["EVALUATOR_LANGFUSE__POLL"] = "true"
    first = deployment.start()
    langfuse.after_request = lambda request: "cursor" in request.query and first.signal(signal.SIGKILL)
    deployment.new_traces(40)
    first.wait()
    langfuse.after_request = None
    deployment.check_nothing_lost_or_doubled(deployment.start(), may_resend=True)


def test_a_trace_that_kills_its_worker_is_set_aside_alone_and_can_be_retried(any_database, deployment):
    fatal = {"SCRIPTED_FATAL_QUESTION": "Wait for doom."}
    receiver = deployment.start("--role", "ingest")
    [poison] = deployment.send(receiver, 1, "Wait for doom.")
    bystanders = deployment.send(receiver, 5, "Wait for calm.")
    for crash in range(5):
        Path("doom").unlink(missing_ok=True)
        worker = deployment.start("--role", "worker", **fatal)
        deployment.wait_until_in_judge([poison, *bystanders] if crash < 2 else [poison], by=worker)
        open_gate("doom")
        assert worker.wait() == -signal.SIGKILL
        if crash == 1:
            open_gate("calm")

    worker = deployment.start("--role", "worker", **fatal)
    assert deployment.settle(receiver)["traces"] == {"scored": 5, "failed": 1, "pending": 0, "skipped": 0}
    outcome = receiver.outcome(poison)
    assert outcome["reason"] == "crashed" and "evaluator retry" in outcome["detail"]
    assert deployment.judged()[poison] == 5

    worker.kill()
    assert deployment.command("retry").wait() == 0
    deployment.start("--role", "worker")
    deployment.check_nothing_lost_or_doubled(receiver, may_resend=True)
