"""How long after its last span a trace's scores are in Langfuse."""

import random
import statistics
import time

from benchmarks.throughput import Figures, traffic
from benchmarks.throughput.deployment import QUIET_SECONDS, Setup, deployed
from benchmarks.throughput.write_back import write_back

_TRACES_PER_SECOND = 10


def added_seconds(setup: Setup) -> Figures:
    count = setup.size(300, 60)
    quiet = float(dict(setup.settings).get("EVALUATOR_QUIET_SECONDS", QUIET_SECONDS))
    # Random gaps, so that arrivals do not keep step with the service's intervals.
    gaps = random.Random(0)
    sent_at = {}
    with write_back(setup) as langfuse, deployed(setup, langfuse.settings) as deployment:
        langfuse.warm_up(deployment, range(count, count + 20))
        traces = langfuse.expect(traffic.traces(range(count)))
        with deployment.metered("latency") as spent:
            due = time.time()
            for trace in traces:
                # The clock starts when the trace is due, so a slow receiver cannot hide its own delay.
                sent_at[trace.id] = due = due + gaps.expovariate(_TRACES_PER_SECOND)
                time.sleep(max(0, due - time.time()))
                deployment.send([trace.body()])
            langfuse.wait(deployment)
        langfuse.confirm(deployment)
    added = [langfuse.delivered_at[trace_id] - at - quiet for trace_id, at in sent_at.items()]
    return {
        "p95_added_seconds": statistics.quantiles(added, n=20, method="inclusive")[-1],
        "median": statistics.median(added),
        "longest": max(added),
        "traces": count,
        "traces_per_second": _TRACES_PER_SECOND,
        **spent.per_trace(count),
    }
