"""Times the dashboard's pages with 100,000 and with 1,000,000 stored evaluations.

    python -m benchmarks.dashboard [--json] [--sizes SMALL LARGE] [--folder DIR]

Both databases span the same 30 days, so every range of the larger holds ten times the traces. The real service answers
over a socket. Each figure is the median of 15 requests, with the two services in turn. It exits with 1 if a page takes
more than 500 ms, or more than three times as long as on the smaller database. Building takes several GB and half an
hour; with --folder the databases are kept there and used again.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

import httpx

from benchmarks import dashboard_data

_REQUESTS = 15
_SLOWEST_MS, _LARGEST_RATIO = 500, 3
_DEEP_PAGES = 200
# With fewer, the two runs reach back past the judge's upgrade, and the service refuses to compare them.
_SMALLEST_SIZE = 3_000


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--sizes", type=int, nargs=2, default=[100_000, 1_000_000])
    parser.add_argument("--folder", type=Path)
    arguments = parser.parse_args()
    if min(arguments.sizes) < _SMALLEST_SIZE:
        parser.error(f"--sizes must be at least {_SMALLEST_SIZE}.")
    with ExitStack() as stack:
        folder = arguments.folder or Path(stack.enter_context(TemporaryDirectory()))
        paths = [_database(folder, size) for size in arguments.sizes]
        pages = _measure([stack.enter_context(_service(path)) for path in paths])
    report = {
        "sizes": arguments.sizes,
        "slowest_ms": max(page["large_ms"] for page in pages.values()),
        "largest_ratio": max(page["ratio"] for page in pages.values()),
        "pages": pages,
    }
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        print("| Page | {:,} | {:,} | Ratio |\n|---|---|---|---|".format(*arguments.sizes))
        for name, page in pages.items():
            print(f"| {name} | {page['small_ms']:.0f} ms | {page['large_ms']:.0f} ms | {page['ratio']:.1f} |")
    sys.exit(report["slowest_ms"] > _SLOWEST_MS or report["largest_ratio"] > _LARGEST_RATIO)


def _database(folder: Path, size: int) -> Path:
    path, unfinished = folder / f"{size}.db", folder / f"{size}.part"
    if not path.exists():
        print(f"Building {path}", file=sys.stderr)
        unfinished.unlink(missing_ok=True)
        dashboard_data.build(unfinished, size, time.time())
        unfinished.rename(path)
    return path


@contextmanager
def _service(path: Path) -> Iterator[httpx.Client]:
    """In a process of its own, since a process can run one queue."""
    command = [sys.executable, "-m", "benchmarks.dashboard_service", str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        if not (url := process.stdout.readline().strip()):
            sys.exit("The service did not start.")
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            yield client


def _addresses(client: httpx.Client) -> dict[str, str]:
    def get(path: str, **parameters: Any) -> Any:
        return client.get(f"/api/v1/{path}", params=parameters).raise_for_status().json()

    def deep(**parameters: str) -> str:
        cursor = get("traces", **parameters, offset=50 * _DEEP_PAGES - 1, limit=1)["next_cursor"]
        return f"/traces?{urlencode(parameters | {'cursor': cursor or ''})}"

    [old] = get("traces", state="scored", range="30d", order="worst", metric="answer_relevancy", limit=1)[
        "items"
    ]
    card = re.findall(r"\d{7}", old["question"])[-1]
    return {
        "overview, 24 hours": "/",
        "overview, 1 hour": "/?range=1h",
        "overview, 6 hours": "/?range=6h",
        "overview, 7 days": "/?range=7d",
        "overview, 30 days": "/?range=30d",
        "overview, filtered": "/?range=30d&service=search&environment=production&release=2.1.0",
        "traces, worst first": "/traces",
        "traces, 30 days": "/traces?range=30d",
        "traces, filtered": "/traces?range=30d&environment=staging&below=0.5&diagnosis=retrieval_miss",
        "traces, a rare diagnosis": "/traces?range=30d&diagnosis=off_topic&order=worst",
        "traces, a filter with no hits": "/traces?range=30d&diagnosis=healthy&below=0.5&order=newest",
        "traces, skipped": "/traces?range=30d&state=skipped",
        "traces, page 201 of the worst": deep(range="30d", metric="faithfulness", order="worst"),
        "traces, page 201 of the newest": deep(range="30d", service="assistant", order="newest"),
        "search, no hits": "/traces?range=30d&q=zebra",
        "search, one trace": f"/traces?range=30d&q={card}",
        "search, a common word": "/traces?range=30d&q=loan&order=worst",
        "search, a common word in 24 hours": "/traces?q=loan&order=worst",
        "search, common words that never meet": '/traces?range=30d&q="card+loan"',
        "search, the same in 24 hours": '/traces?q="card+loan"',
        "traces of a user": f"/traces?range=30d&user_id={old['user_id']}",
        "traces of a tenant, worst first": "/traces?range=30d&tenant=tenant-7&order=worst",
        "traces of a model and a tag": "/traces?range=30d&model=small&tag=mobile&order=worst",
        "traces of a small topic": "/traces?range=30d&topic=25&order=worst",
        "failures of a document": "/traces?range=30d&blamed_document=handbook/9.pdf",
        "search within a tenant": "/traces?range=30d&tenant=tenant-7&q=loan",
        "a conversation": f"/conversations/{old['session_id']}",
        **{
            f"{name}, {period}": f"{path}?range={period}"
            for name, path in (("topics", "/topics"), ("one topic", "/topics/1"), ("documents", "/documents"))
            for period in ("1h", "24h", "7d", "30d")
        },
        "topics, filtered": "/topics?range=30d&environment=staging",
        "/api/v1/topics": "/api/v1/topics?range=30d",
        "/api/v1/documents": "/api/v1/documents?range=30d",
        "one trace": f"/traces/{old['id']}",
        "alerts": "/alerts",
        "one alert": f"/alerts/{get('alerts')['items'][0]['id']}",
        "runs": "/runs",
        "one run of 500 items": "/runs/after",
        "a comparison of two": "/compare?base=before&candidate=after",
        "a trace to label, 30 days": f"/traces/{old['id']}?range=30d&reviewing=true",
        "feedback, 24 hours": "/feedback",
        "feedback, 30 days": "/feedback?range=30d",
        "feedback, filtered": "/feedback?range=30d&environment=staging&kind=liked_but_faulty",
        "a regression set of 1,000 traces": "/api/v1/regression-set?range=30d&diagnosis=hallucination",
        "/api/v1/status": "/api/v1/status",
        "/api/v1/traces": "/api/v1/traces",
        "/metrics": "/metrics",
    }


def _measure(clients: list[httpx.Client]) -> dict[str, dict[str, float]]:
    addresses, pages = [_addresses(client) for client in clients], {}
    for name in addresses[0]:
        rounds = [
            [_milliseconds(client, own[name]) for client, own in zip(clients, addresses, strict=True)]
            for _ in range(_REQUESTS)
        ]
        small, large = map(median, zip(*rounds, strict=True))
        pages[name] = {
            "small_ms": round(small, 1),
            "large_ms": round(large, 1),
            "ratio": round(large / small, 2),
            "large_slowest_ms": round(max(times[1] for times in rounds), 1),
        }
    return pages


def _milliseconds(client: httpx.Client, address: str) -> float:
    began = time.perf_counter()
    client.get(address).raise_for_status()
    return 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    main()
