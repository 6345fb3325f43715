"""Whether polling keeps up with a busy self-hosted Langfuse, with default settings."""

import json
import statistics
import time
from typing import Any

from benchmarks.throughput import Figures, InvalidRunError, traffic
from benchmarks.throughput.deployment import Setup, deployed
from evaluator.settings import Settings
from tests.support.langfuse import FakeLangfuse
from tests.support.traces import Trace, export_body

_TRACES_PER_SECOND, _OBSERVATIONS = 20, 12


def delay_growth(setup: Setup) -> Figures:
    seconds = setup.size(420, 90)
    sent_at: dict[str, float] = {}
    read_at: dict[str, float] = {}

    def note(request: Any) -> None:
        if "io" in request.query.get("fields", "").split(",") and "filter" in request.query:
            for trace_id in json.loads(request.query["filter"])[0]["value"]:
                read_at.setdefault(trace_id, request.time)
        elif "/traces/" in request.path:
            read_at.setdefault(request.path.rpartition("/")[2], request.time)

    with FakeLangfuse(setup.langfuse) as server:
        server.after_request = note
        settings = {
            "LANGFUSE_BASE_URL": server.url,
            "LANGFUSE_PUBLIC_KEY": server.public_key,
            "LANGFUSE_SECRET_KEY": server.secret_key,
            # The other measurements change these two.
            "EVALUATOR_QUIET_SECONDS": Settings.model_fields["quiet_seconds"].default,
            "EVALUATOR_SAMPLE_RATE": "",
        }
        with deployed(setup, settings) as deployment, deployment.metered("polling") as spent:
            began = time.time()
            for second in range(seconds):
                time.sleep(max(0, began + second - time.time()))
                numbers = range(second * _TRACES_PER_SECOND, (second + 1) * _TRACES_PER_SECOND)
                made = [_padded(trace) for trace in traffic.traces(numbers)]
                server.ingest(export_body([span for trace in made for span in trace.spans]))
                sent_at |= dict.fromkeys((trace.id for trace in made), time.time())
            if (late := time.time() - began - seconds) > 0.05 * seconds:
                raise InvalidRunError(f"The traffic came {late:.0f} s late, so this machine is too busy.")
            deployment.wait(
                "traces that are not listed", lambda: len(sent_at) - deployment.status()["seen"], 2
            )
            deployment.wait("pending traces", lambda: deployment.status()["traces"]["pending"], 2)
            scored = deployment.status()["traces"]["scored"]

    def median_delay(third: int) -> float:
        ids = list(sent_at)[third * len(sent_at) // 3 : (third + 1) * len(sent_at) // 3]
        return statistics.median(read_at[key] - sent_at[key] for key in ids if key in read_at)

    return {
        "read_delay_growth_seconds": median_delay(2) - median_delay(0),
        **{
            f"median_delay_{name}_third": median_delay(index)
            for index, name in enumerate(("first", "second", "last"))
        },
        "longest_delay": max(at - sent_at[key] for key, at in read_at.items()),
        "traces": len(sent_at),
        "share_read": len(read_at) / len(sent_at),
        "share_scored": scored / len(sent_at),
        **spent.per_trace(len(sent_at)),
    }


def _padded(trace: Trace) -> Trace:
    """Frameworks add a span for each small step."""
    for step in range(_OBSERVATIONS - traffic.SPANS_PER_TRACE):
        trace.add(f"step-{step}", "chain", {"step": step}, {"ok": True}, trace.root)
    return trace
