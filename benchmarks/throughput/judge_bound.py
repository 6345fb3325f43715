"""Traces a second when a slow LLM sets the pace: ours, ragas's, and that of two replicas."""

import statistics
import subprocess
import sys
from collections.abc import Iterable
from functools import cache

from benchmarks.throughput import Figures, InvalidRunError, cost, traffic
from benchmarks.throughput.deployment import Setup, deployed, environment, llm_judge
from benchmarks.throughput.limited_endpoint import CALL_SECONDS, LimitedEndpoint
from benchmarks.throughput.write_back import write_back


def share_of_limit(setup: Setup) -> Figures:
    ours = _at_the_limit(setup)
    ceiling = ours["concurrent_calls"] / CALL_SECONDS / ours["calls_per_trace"]
    return {"share_of_limit": ours["traces_per_second"] / ceiling, "ceiling": ceiling, **ours}


def speedup_over_ragas(setup: Setup) -> Figures:
    ours = _at_the_limit(setup)
    theirs = _ragas(setup.size(240, 50), ours["concurrent_calls"])
    return {
        "speedup_over_ragas": ours["traces_per_second"] / theirs["traces_per_second"],
        "ours": {key: ours[key] for key in theirs},
        "ragas": theirs,
    }


def two_replicas(setup: Setup) -> Figures:
    setup = setup.on_postgres()
    slots, each, burst = setup.size(30, 15), setup.size(150, 60), setup.size(600, 200)
    runs = {
        "judge_bound": lambda replicas: _with_llm(setup, replicas * each, slots, replicas),
        "cpu_bound": lambda replicas: cost.whole_path(setup, burst, replicas),
    }
    figures = {}
    for name, run in runs.items():
        one, two = run(1), run(2)
        kept = (
            "traces_per_second",
            "cpu_ms_per_trace",
            "database_cpu_ms_per_trace",
            "leader_lock_ms_per_trace",
        )
        figures[name] = {
            "speedup": two["traces_per_second"] / one["traces_per_second"],
            "one": {key: one[key] for key in kept},
            "two": {key: two[key] for key in kept},
        }
    return figures | {"note": "The replicas, PostgreSQL and the load share the cores, which caps cpu_bound."}


def steady_rate(times: Iterable[float]) -> float:
    """Events a second, without the first 30% and the last 15%. A fitted slope, as they come in waves."""
    ordered = sorted(times)
    middle = ordered[int(len(ordered) * 0.3) : int(len(ordered) * 0.85)]
    return 1 / statistics.linear_regression(range(len(middle)), middle).slope


@cache
def _at_the_limit(setup: Setup) -> Figures:
    return _with_llm(setup, setup.size(1_000, 160), slots=setup.size(100, 20))


def _with_llm(setup: Setup, count: int, slots: int, replicas: int = 1) -> Figures:
    """`slots` are each replica's own."""
    with LimitedEndpoint(slots * replicas) as endpoint, write_back(setup) as langfuse:
        settings = langfuse.settings | llm_judge(endpoint.base_url) | {"EVALUATOR_JUDGE__CONCURRENCY": slots}
        requests = list(traffic.requests(langfuse.expect(traffic.traces(range(count), reference_every=1))))
        with deployed(setup, settings, judge_seconds=None, replicas=replicas) as deployment:
            sizes = deployment.database.table_bytes()
            with deployment.metered("llm_judge") as spent:
                deployment.send(requests)
                langfuse.wait(deployment)
            langfuse.confirm(deployment)
            endpoint.confirm_nothing_repeated()
            return {
                "traces": count,
                "concurrent_calls": endpoint.slots,
                "calls_per_trace": len(endpoint.chats) / count,
                "traces_per_second": steady_rate(langfuse.delivered_at.values()),
                **spent.per_trace(count),
                "peak_megabytes": deployment.peak_megabytes(),
                "stored_bytes_per_trace": cost.growth(deployment.database, sizes, count),
            }


def _ragas(count: int, slots: int) -> Figures:
    print("Measuring ragas.", file=sys.stderr)
    with LimitedEndpoint(slots) as endpoint:
        program = [sys.executable, "-m", "benchmarks.throughput.ragas_run"]
        done = subprocess.run(
            [*program, endpoint.base_url, str(count), str(slots)],
            env=environment({}),
            capture_output=True,
            text=True,
        )
    if done.returncode:
        raise InvalidRunError(done.stderr[-3000:])
    # ragas gives its results only at the end, so it is credited with each call as that is answered.
    calls = len(endpoint.chats) / count
    rate = steady_rate(endpoint.answered_at) / calls
    return {"traces": count, "calls_per_trace": calls, "traces_per_second": rate}
