"""The CPU time and the disk space that a trace costs."""

import time
from contextlib import closing
from dataclasses import replace

from benchmarks.throughput import Figures, InvalidRunError, traffic
from benchmarks.throughput.databases import Scratch
from benchmarks.throughput.deployment import Setup, deployed
from benchmarks.throughput.write_back import write_back
from evaluator.store import Database, Transaction, spans

# The queue's finished rows are deleted, and the alerts fed, a little after the write-back.
_AFTERMATH_SECONDS = 6
# A run may touch two hours, and each keeps its examples.
_MOST_EXAMPLES = 40


def ingest(setup: Setup) -> Figures:
    count = setup.size(10_000, 1_000)
    traces = list(traffic.traces(range(count)))
    requests = list(traffic.requests(traces))
    # No trace goes quiet, so receiving is all that the service does.
    with deployed(setup, {"EVALUATOR_QUIET_SECONDS": 3600}) as deployment:
        deployment.send(traffic.requests(traffic.traces(range(count, count + 50))))
        with deployment.metered("ingest") as spent:
            deployment.send(requests)
        deployment.kill()
        with closing(Database(deployment.database.url)) as db, db.engine.connect() as tx:
            stored = _stored_spans(tx, [trace.id for trace in traces])
    if stored != count * traffic.SPANS_PER_TRACE:
        raise InvalidRunError(f"After kill -9, {count} acknowledged traces have only {stored} spans.")
    return {
        "spans_per_cpu_second": stored / spent.service_cpu,
        "traces": count,
        "bytes_per_trace": sum(map(len, requests)) / count,
        "spans_per_second": stored / spent.seconds,
        **spent.per_trace(count),
    }


def _stored_spans(tx: Transaction, trace_ids: list[str]) -> int:
    return sum(len(spans.load(tx, trace_id)) for trace_id in trace_ids)


def whole_path(setup: Setup, count: int | None = None, replicas: int = 1) -> Figures:
    count = count or setup.size(2_000, 300)
    with write_back(setup) as langfuse, deployed(setup, langfuse.settings, replicas=replicas) as deployment:
        langfuse.warm_up(deployment, range(count, count + 20))
        deployment.wait_for_leader()
        requests = list(traffic.requests(langfuse.expect(traffic.traces(range(count)))))
        sizes = deployment.database.table_bytes()
        with deployment.metered("whole_path") as spent:
            began = time.time()
            deployment.send(requests)
            langfuse.wait(deployment)
            deployment.wait_for_leader()
            time.sleep(_AFTERMATH_SECONDS)
        langfuse.confirm(deployment)
        return {
            **spent.per_trace(count),
            "traces": count,
            "traces_per_second": count / (max(langfuse.delivered_at.values()) - began),
            "peak_megabytes": deployment.peak_megabytes(),
            "stored_bytes_per_trace": growth(deployment.database, sizes, count),
        }


def shared_lock(setup: Setup) -> Figures:
    return whole_path(setup.on_postgres(), replicas=2)


def non_rag(setup: Setup) -> Figures:
    """On SQLite, whose free pages can be told from those in use."""
    count = setup.size(20_000, 3_000)
    # The wait for late spans is shortened from its ten minutes.
    with deployed(replace(setup, database="sqlite"), {"EVALUATOR_ROOT_WAIT_SECONDS": 5}) as deployment:
        sizes = deployment.database.table_bytes()

        def listed() -> int:
            traces = deployment.replicas[0].http.get("/api/v1/traces", params={"limit": 100}).json()["items"]
            return deployment.status()["traces"]["pending"] + max(len(traces) - _MOST_EXAMPLES, 0)

        with deployment.metered("non_rag") as spent:
            deployment.send(traffic.requests(map(traffic.web_request, range(count))))
            deployment.wait("traces that are still stored", listed, every=2)
        if (status := deployment.status())["reasons"] != {"no_retrieval": count}:
            raise InvalidRunError(
                f"{count} traces should be counted as no_retrieval, but the status is {status}."
            )
        stored = growth(deployment.database, sizes, 1)
    return {
        "non_rag_bytes_per_trace": stored["total"] / count,
        "traces": count,
        "bytes": stored,
        **spent.per_trace(count),
    }


def growth(database: Scratch, before: dict[str, int], traces: int) -> dict[str, int]:
    """Bytes a trace, by table."""
    grown = {table: (size - before.get(table, 0)) // traces for table, size in database.table_bytes().items()}
    grown = {table: size for table, size in sorted(grown.items(), key=lambda row: -row[1]) if size > 0}
    return {"total": sum(grown.values()), **grown}
