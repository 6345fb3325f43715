"""A database that restarts, is cut off, or has no room."""

import secrets
import signal
import time
from contextlib import ExitStack

import grpc
import pytest

from tests.support.deployment import PATIENCE, TAKEOVER_SECONDS, body_of, open_gate
from tests.support.disk import Disk
from tests.support.postgres import Postgres
from tests.support.relay import Relay
from tests.support.service import eventually

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_takeover")]

EXPORT = "/opentelemetry.proto.collector.trace.v1.TraceService/Export"


def check_refusal(replica, body):
    reply = replica.http.post("/v1/traces", content=body, headers={"content-type": "application/x-protobuf"})
    assert (reply.status_code, reply.headers["retry-after"]) == (503, "1")
    assert b"The database is not available" in reply.content
    with grpc.insecure_channel(replica.grpc_address) as channel, pytest.raises(grpc.RpcError) as raised:
        channel.unary_unary(EXPORT)(body, timeout=PATIENCE)
    assert raised.value.code() == grpc.StatusCode.UNAVAILABLE
    assert "The database is not available" in raised.value.details()
    assert replica.http.get("/healthz").status_code == 200


def test_postgresql_crashes_and_restarts_under_two_replicas(own_postgres, deployment):
    both = deployment.start_two()
    ending_meanwhile = deployment.send(both[0], 6, "Wait for outage.")
    deployment.wait_until_in_judge(ending_meanwhile)
    outlasting = deployment.send(both[1], 6, "Wait for recovery.")
    deployment.wait_until_in_judge(outlasting)
    with deployment.traffic(both):
        own_postgres.stop("immediate")
        open_gate("outage")
        refused = body_of(deployment.new_traces(1))
        for replica in both:
            check_refusal(replica, refused)
            assert replica.http.get("/readyz").status_code == 503
        # Long enough for each replica to look dead.
        time.sleep(TAKEOVER_SECONDS + 1)
        own_postgres.start()
        eventually(lambda: both[0].offer(refused) == 200)
        eventually(lambda: both[1].state(ending_meanwhile[0]) == "scored", PATIENCE)
        own_postgres.stop("fast")
        own_postgres.start()
    open_gate("recovery")
    deployment.check_nothing_lost_or_doubled(both[0], may_resend=True)
    assert deployment.crashes() == {}
    assert {deployment.judged()[trace_id] for trace_id in outlasting} == {1}
    assert all(replica.http.get("/readyz").is_success for replica in both)


def test_a_leader_that_is_cut_off_from_the_database_steps_down_and_comes_back(postgres_database, deployment):
    with Relay(postgres_database) as network:
        cut_off = deployment.start(EVALUATOR_DATABASE_URL=network.url)
        held = deployment.send(cut_off, 5, "Wait for cut.")
        deployment.wait_until_in_judge(held)
        other = deployment.start()
        network.fail("down")
        open_gate("cut")
        deployment.settle(other)
        assert other.leads and not cut_off.leads
        network.recover()
        eventually(lambda: len(other.status()["replicas"]) == 2)
        deployment.send(cut_off, 5)
        deployment.check_nothing_lost_or_doubled(other)


def test_replicas_that_were_all_paused_do_not_blame_each_other(postgres_database, deployment):
    """As when their virtual machine is moved."""
    both = deployment.start_two()
    deployment.wait_until_in_judge(deployment.send(both[0], 12, "Wait for move."))
    for replica in both:
        replica.signal(signal.SIGSTOP)
    time.sleep(TAKEOVER_SECONDS + 1)
    for replica in both:
        replica.signal(signal.SIGCONT)
        time.sleep(0.5)
    open_gate("move")
    deployment.check_nothing_lost_or_doubled(both[0])
    assert deployment.crashes() == {}


@pytest.fixture
def disk():
    with Disk() as disk:
        yield disk


@pytest.fixture(params=["sqlite", "postgres"])
def database_on_disk(request, disk, monkeypatch):
    """Gives the server, if there is one."""
    with ExitStack() as stack:
        server = stack.enter_context(Postgres(disk.folder)) if request.param == "postgres" else None
        url = server.new_database() if server else f"sqlite:///{disk.folder}/evaluator.db"
        monkeypatch.setenv("EVALUATOR_DATABASE_URL", url)
        yield server


def test_a_full_disk_acknowledges_nothing_and_all_goes_on_once_there_is_room(
    disk, database_on_disk, deployment
):
    server, service = database_on_disk, deployment.start()
    held = deployment.send(service, 6, "Wait for full.")
    deployment.wait_until_in_judge(held)
    with disk.full(server.pids() if server else [service.pid]):
        # The files have room of their own, which must be used up first.
        def is_refused():
            body = body_of(deployment.new_traces(1, chunks=[secrets.token_hex(20_000)]))
            return service.offer(body) != 200 and body

        refused = eventually(is_refused)
        check_refusal(service, refused)
        open_gate("full")
        time.sleep(TAKEOVER_SECONDS + 1)
        check_refusal(service, refused)
    if server and not server.is_running:
        server.start()
    eventually(lambda: service.offer(refused) == 200)
    deployment.check_nothing_lost_or_doubled(service, may_resend=True)
    assert deployment.crashes() == {}


def test_a_log_on_a_full_disk_changes_no_answer(disk, deployment):
    deployment.logs = disk.folder
    service = deployment.start()
    with disk.full([service.pid]):
        # Each is logged, and together they need more than the room that the file has left.
        assert {service.offer(b"\xff not OTLP") for _ in range(60)} == {400}
    deployment.send(service, 4)
    deployment.check_nothing_lost_or_doubled(service)
