import random
import threading
import time
from collections import Counter

import httpx
import pytest

from tests.support.service import SCRIPTED_COMMAND, command, eventually, langfuse_environment, service_process
from tests.support.traces import rag_trace

pytestmark = pytest.mark.slow


def test_every_acknowledged_trace_shows_each_score_once_after_kill_9(any_langfuse):
    variables = langfuse_environment(any_langfuse, poll="false") | {"SCRIPTED_SECONDS": "0.1"}
    acknowledged, moments = [], random.Random(9)
    for _ in range(4):
        with service_process(**variables) as service:
            threading.Timer(moments.uniform(1, 4), service.process.kill).start()
            with pytest.raises(httpx.TransportError):
                for _ in range(5000):
                    trace = rag_trace()
                    any_langfuse.ingest(trace.body())
                    service.send(trace.body())
                    acknowledged.append(trace.id)
                    time.sleep(0.01)
    with service_process(**variables) as service:
        eventually(lambda: service.status()["traces"]["pending"] == 0, 180)
        service.delivered(len(acknowledged))
        assert {service.state(trace_id) for trace_id in acknowledged} == {"scored"}
    any_langfuse.merge()
    shown = Counter((score["traceId"], score["name"]) for score in any_langfuse.scores())
    assert len(acknowledged) > 50
    for trace_id in acknowledged:
        assert (shown[trace_id, "faithfulness"], shown[trace_id, "context_sufficiency"]) == (1, 1)
        assert (
            len({row["id"] for row in any_langfuse.observations(trace_id) if row["type"] == "EVALUATOR"}) == 1
        )


def test_polled_traces_survive_a_kill_in_the_middle_of_a_listing(v4_langfuse):
    v4_langfuse.page_cap = 20
    with service_process(**langfuse_environment(v4_langfuse)) as service:
        v4_langfuse.after_request = lambda request: "cursor" in request.query and service.process.kill()
        v4_langfuse.ingest(b"".join(rag_trace().body() for _ in range(100)))
        service.process.wait(60)
    v4_langfuse.after_request = None
    with service_process(**langfuse_environment(v4_langfuse)) as service:
        service.delivered(100)
    assert len(v4_langfuse.scores()) == 300


def test_a_trace_that_kills_the_process_is_set_aside():
    fatal = {"SCRIPTED_FATAL_QUESTION": "boom"}
    trace = rag_trace(question="boom")
    with service_process(**fatal) as service:
        service.send(trace.body())
        service.process.wait(60)
    for _ in range(8):
        assert (
            command("serve", "--port", 0, "--grpc-port", 0, program=SCRIPTED_COMMAND, **fatal).returncode
            == -9
        )
    with service_process(**fatal) as service:
        assert service.outcome(trace.id)["reason"] == "crashed"
        service.send((after := rag_trace()).body())
        assert service.outcome(after.id)["state"] == "scored"


def test_sigterm_stops_cleanly():
    with service_process(SCRIPTED_SECONDS="600") as service:
        service.send(rag_trace().body())
        eventually(lambda: service.status()["backlog"])
        service.process.terminate()
        assert service.process.wait(60) == 0
        assert "Traceback" not in service.output()
    with service_process() as service:
        service.scored(1)
