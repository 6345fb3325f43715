"""SIGTERM."""

import signal

import pytest

from tests.support.deployment import body_of, open_gate
from tests.support.service import eventually, service_process
from tests.support.traces import rag_trace

pytestmark = pytest.mark.slow

GAVE_UP = "Stopping without waiting"


def test_short_jobs_finish_and_no_more_is_taken(any_database, deployment):
    first = deployment.start(EVALUATOR_GRACE_SECONDS="600")
    deployment.wait_until_in_judge(deployment.send(first, 8, "Wait for signal."))
    waiting = deployment.send(first, 4)
    first.signal(signal.SIGTERM)
    eventually(lambda: "for the traces in the judge" in first.output())
    assert first.offer(body_of([rag_trace()])) is None
    open_gate("signal")
    assert first.wait() == 0
    assert deployment.judged().keys().isdisjoint(waiting)
    deployment.check_nothing_lost_or_doubled(deployment.start())
    assert set(deployment.judged().values()) == {1}


def test_long_jobs_are_handed_back_uncounted(any_database, deployment):
    # The next process must not have to wait for this one to be declared dead.
    deployment.variables |= {"EVALUATOR_GRACE_SECONDS": "1", "EVALUATOR_TAKEOVER_SECONDS": "3600"}
    first = deployment.start()
    deployment.wait_until_in_judge(deployment.send(first, 6, "Wait for restart."))
    first.signal(signal.SIGTERM)
    assert first.wait() == 0
    assert "Traceback" not in first.output() and GAVE_UP not in first.output()
    open_gate("restart")
    deployment.check_nothing_lost_or_doubled(deployment.start())
    assert deployment.crashes() == {}


def test_a_rolling_restart_under_traffic_judges_nothing_twice(postgres_database, deployment):
    deployment.variables["SCRIPTED_SECONDS"] = "0.3"
    both = deployment.start_two()
    with deployment.traffic(both):
        for index, old in enumerate(list(both)):
            eventually(lambda old=old: deployment.judged(by=old))
            old.signal(signal.SIGTERM)
            both[index] = deployment.start()
            assert old.wait() == 0
            assert "Traceback" not in old.output()
    deployment.check_nothing_lost_or_doubled(both[0], may_resend=True)
    assert set(deployment.judged().values()) == {1}
    assert deployment.crashes() == {}


@pytest.mark.usefixtures("quick_takeover")
def test_it_stops_while_the_database_is_down_and_nobody_is_blamed(own_postgres, deployment):
    first = deployment.start(EVALUATOR_GRACE_SECONDS="2")
    for gate in ("outage", "restart"):
        deployment.wait_until_in_judge(deployment.send(first, 3, f"Wait for {gate}."))
    own_postgres.stop()
    first.signal(signal.SIGTERM)
    open_gate("outage")
    assert first.wait() == 0
    own_postgres.start()
    open_gate("restart")
    deployment.check_nothing_lost_or_doubled(deployment.start())
    assert deployment.crashes() == {}


def test_a_second_signal_ends_it_at_once(deployment):
    first = deployment.start(EVALUATOR_GRACE_SECONDS="600")
    deployment.wait_until_in_judge(deployment.send(first, 4, "Wait for restart."))
    first.signal(signal.SIGTERM)
    eventually(lambda: "traces in the judge" in first.output())
    first.signal(signal.SIGTERM)
    assert first.wait() == -signal.SIGTERM
    open_gate("restart")
    deployment.check_nothing_lost_or_doubled(deployment.start())


def test_the_interpreter_itself_exits_cleanly():
    """The other tests' processes are forked, and so skip Python's own shutdown."""
    with service_process(SCRIPTED_SECONDS="600", EVALUATOR_GRACE_SECONDS="1") as service:
        service.send(rag_trace().body())
        eventually(lambda: service.status()["backlog"])
        service.process.terminate()
        assert service.process.wait(60) == 0
        assert "Traceback" not in service.output() and GAVE_UP not in service.output()
