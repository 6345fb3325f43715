"""Measures the service's speed and memory. It needs Linux and the `dev` extra, and downloads the embedding model.

    python -m benchmarks.throughput [--json] [--quick] [--only KEY ...] [--database postgres]

docs/reference/performance.md gives the figures and the setup.

CPU time covers all the service's threads once it is ready, including SQLite. Lock time is sampled from `pg_locks`
about 50 times a second. A run gives no figure unless every trace succeeds. Requests carry 510 spans over uncompressed
HTTP. Figures without the judge use an instant one that returns full-size results, with a reference for one trace in
ten. The quiet period is 1 s.

- `spans_per_cpu_second` sends 10,000 traces without scoring them, and checks after `kill -9` that every span is stored.
- `cpu_ms_per_trace` sends 2,000 traces at once after a warm-up, so batches are full. It counts until 6 s after the last
  trace has been delivered and has its topic.
- `share_of_limit` scores 1,000 traces with references, at 2 s per chat call and 100 concurrent calls. The rate leaves
  out the first 30% and last 15% of deliveries.
- `speedup_over_ragas` runs `ragas.evaluate` with 100 workers on 240 of those samples and the same kind of endpoint. It
  computes five metrics with the classic API, which makes fewer calls than the newer one. The evaluator's rate also
  includes its other scores, storage and delivery.
- `p95_added_seconds` sends 300 traces at random times, 10 a second. Its details give the CPU cost at that rate.
- `read_delay_growth_seconds` puts 20 traces a second of 12 observations each into Langfuse for seven minutes, which
  includes a sweep, and polls with default settings. It is the median time until a trace is read in the last third, less
  that in the first. `share_read` in its details is 1 unless the service had to sample.
- `shared_lock_ms_per_trace` is the run of `cpu_ms_per_trace` with two replicas on PostgreSQL. It counts the time in any
  advisory lock that the follower ever asks for, and in any wait for a row. The details give the leader's busiest lock.
- `leader_traces_per_second` lets a replica on PostgreSQL score 4,000 traces while it does not lead. It then leads, and
  the time runs until all are delivered, and in the history, the topics and the alerts. The time to prune them is added.
- `non_rag_bytes_per_trace` sends 20,000 web requests of three spans, and measures the pages in use after the clean-up.
- `memory_ratio_at_10x` is the larger of two ratios. For the backlog, 10,000 and 100,000 traces wait for a judge that
  takes 10 s each. For the chunks, the `llm` judge scores 125 traces with five chunks of 7,000 or 70,000 characters.
- `two_replicas` needs PostgreSQL. `judge_bound` gives each replica 150 traces and 30 concurrent calls. `cpu_bound`
  sends 600 traces to the instant judge; everything shares two cores, so it says little about separate machines.

Your environment's settings are not used. Given a URL, --database creates and drops databases on that server, and
cannot measure its CPU. The command of --attach is ended with Ctrl-C. --json has further figures under `details`.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from benchmarks.throughput import InvalidRunError, cost, judge_bound, latency, leader, memory, polling, usage
from benchmarks.throughput.deployment import Setup, checked_out
from tests.support.langfuse.fake import GENERATIONS

_MEASUREMENTS = {
    "spans_per_cpu_second": cost.ingest,
    "cpu_ms_per_trace": cost.whole_path,
    "share_of_limit": judge_bound.share_of_limit,
    "speedup_over_ragas": judge_bound.speedup_over_ragas,
    "p95_added_seconds": latency.added_seconds,
    "read_delay_growth_seconds": polling.delay_growth,
    "shared_lock_ms_per_trace": cost.shared_lock,
    "leader_traces_per_second": leader.leader_rate,
    "non_rag_bytes_per_trace": cost.non_rag,
    "memory_ratio_at_10x": memory.ratio,
    "two_replicas": judge_bound.two_replicas,
}
# CPU times differ twofold between machines, so these are also measured on an earlier commit.
_COMPARED, _RELEASED = ("spans_per_cpu_second", "cpu_ms_per_trace"), "5073d4c"
# `two_replicas` gives two figures, which stay under the details.
_SINGLE_FIGURES = [key for key in _MEASUREMENTS if key != "two_replicas"]


def measure(setup: Setup, keys: list[str], against: str) -> dict[str, Any]:
    figures = {}
    details: dict[str, Any] = {
        "hardware": usage.hardware(),
        # A URL may hold a password.
        "database": "sqlite" if setup.database == "sqlite" else "postgres",
        "langfuse": setup.langfuse,
        "quick": setup.quick,
        "changed_settings": [name for name, _ in setup.settings],
    }
    for key in keys:
        details[key] = _MEASUREMENTS[key](setup)
        if key in _SINGLE_FIGURES:
            figures[key] = details[key].pop(key)
            print(f"{key} is {_rounded(figures[key])}.", file=sys.stderr)
        if against and key in _COMPARED:
            with checked_out(against) as code:
                earlier = _MEASUREMENTS[key](replace(setup, code=code))[key]
            details[key]["against"] = {"commit": against, key: earlier, "ratio": figures[key] / earlier}
    return _rounded(figures | {"details": details})


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return round(value, 3 if value < 100 else None) if isinstance(value, float) else value


def _table(report: dict[str, Any]) -> Iterator[str]:
    yield f"{'Figure':26}{'Measured':>10}"
    yield from (f"{key:26}{report[key]:>10,}" for key in _SINGLE_FIGURES if key in report)
    yield ""
    yield from _outline(report["details"])


def _outline(details: dict[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in details.items():
        if isinstance(value, dict):
            yield indent + key
            yield from _outline(value, indent + "  ")
        elif value not in (None, []):
            yield f"{indent + key:40}{value}"


def _database(text: str) -> str:
    if text not in ("sqlite", "postgres") and not text.startswith("postgresql://"):
        raise argparse.ArgumentTypeError("give sqlite, postgres or a postgresql:// URL")
    return text


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("give NAME=VALUE")
    return name, value


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.throughput",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--json", action="store_true")
    add("--only", nargs="+", choices=_MEASUREMENTS, metavar="KEY", help=f"of {', '.join(_MEASUREMENTS)}")
    add("--quick", action="store_true", help="small sizes, for rough figures")
    add("--database", type=_database, default="sqlite", help="sqlite, postgres (starts a server) or a URL")
    add("--langfuse", choices=GENERATIONS, default="v4", help="the generation of the stand-in")
    add("--set", type=_setting, action="append", default=[], metavar="NAME=VALUE", help="a service setting")
    add("--against", default=_RELEASED, metavar="COMMIT", help="whose CPU times to compare with, or ''")
    add("--attach", metavar="COMMAND", help="runs while measuring: 'py-spy record -p {pid} -o {name}.svg'")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("CPU time and memory are read from /proc, so this needs Linux")
    setup = Setup(options.database, options.langfuse, options.quick, tuple(options.set), options.attach)
    try:
        report = measure(
            setup, [key for key in _MEASUREMENTS if key in (options.only or _MEASUREMENTS)], options.against
        )
    except InvalidRunError as error:
        sys.exit(str(error))
    print(json.dumps(report) if options.json else "\n".join(_table(report)))


if __name__ == "__main__":
    main()
