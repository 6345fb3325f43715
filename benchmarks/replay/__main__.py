"""Sends healthy traffic over OTLP, then a break or a harmless change, and prints the pages, the delay and the stage.

    python -m benchmarks.replay DATA_DIR [--json] [--seeds N] [--sets NAME ...] [--changes NAME ...]

Each seed's healthy traffic is judged once, and every change goes on from a copy of that database. The delay is the
number of requests from the change to the first page, rounded up to those that were sent together.
"""

import argparse
import asyncio
import json
import math
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.judge_data import argument_parser
from benchmarks.replay.judge import CachingJudge
from benchmarks.replay.questions import QuestionSet, corpus, hagrid
from benchmarks.replay.service import Clock, Replay, replaying
from benchmarks.replay.traffic import CHANGES, Change, Traffic

SETS = ("hagrid", "corpus_en", "corpus_de")
HAGRID_QUESTIONS = 80
# So many requests are sent together. Just after a break they are fewer, to time the page.
_STEP, _FINE_STEP, _FINE_UNTIL = 10, 2, 30

Figures = dict[str, Any]


async def measure(name: str, given: QuestionSet, judge: CachingJudge, options: argparse.Namespace) -> Figures:
    runs: dict[str, list[Figures]] = {change: [] for change in ("healthy", *options.changes)}
    for seed in range(options.seeds):
        with TemporaryDirectory() as folder:
            healthy, clock = Path(folder, "healthy.db"), Clock()
            async with replaying(healthy, judge, clock) as replay:
                runs["healthy"].append(
                    await _run(replay, Traffic(given, seed), Change(Traffic.healthy, traces=options.lead_in))
                )
            for change in options.changes:
                traffic, copy = Traffic(given, seed), Path(folder, f"{change}.db")
                for _ in range(options.lead_in):
                    traffic.healthy()
                with closing(sqlite3.connect(healthy)) as source, closing(sqlite3.connect(copy)) as target:
                    source.backup(target)
                async with replaying(copy, judge, replace(clock)) as replay:
                    runs[change].append(run := await _run(replay, traffic, CHANGES[change]))
                    if options.results:
                        lines = "".join(json.dumps(each) + "\n" for each in await replay.results())
                        (options.results / f"{name}-{change}-{seed}.jsonl").write_text(lines)
                print(f"{name}, seed {seed}, {change}: {json.dumps(run)}", file=sys.stderr)
    return {
        change: _summary(each, CHANGES[change].stage if change in CHANGES else None)
        for change, each in runs.items()
    }


async def _run(replay: Replay, traffic: Traffic, change: Change) -> Figures:
    if change.adds_documents:
        await replay.add_documents(traffic.documents)
    sent, delay = 0, None
    while sent < change.traces:
        is_timing = change.stage and delay is None and sent < _FINE_UNTIL
        step = min(_FINE_STEP if is_timing else _STEP, change.traces - sent)
        sent += step
        is_awaited = bool(change.stage and delay is None) or sent == change.traces
        await replay.send([change.request(traffic) for _ in range(step)], until_paged=is_awaited)
        delay = delay or (sent if replay.pages else None)
    pages = replay.pages
    return {
        "pages": len(pages),
        "delay": delay,
        "stage": pages[0].get("stage") if pages else None,
        "fired": [f"{page['rule']} {page['metric']}" for page in pages],
    }


def _summary(runs: list[Figures], stage: str | None) -> Figures:
    """A break without a page has an endless delay, which shows as null, and the wrong stage."""
    delay = median(run["delay"] or math.inf for run in runs)
    return {
        "pages": median(run["pages"] for run in runs),
        "delay": delay if stage and math.isfinite(delay) else None,
        "stage": stage,
        "stage_right": fmean(run["stage"] == stage for run in runs) if stage else None,
        "runs": runs,
    }


def main() -> None:
    parser = argument_parser(__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--lead-in", type=int, default=200, help="the healthy requests before a change")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--changes", nargs="+", choices=CHANGES, default=list(CHANGES))
    parser.add_argument("--results", type=Path, help="a folder for the results of each run's traces")
    options = parser.parse_args()
    judge, figures = CachingJudge(options.cache), {}
    for name in options.sets:
        given = (
            hagrid(options.data_dir, options.rows or HAGRID_QUESTIONS)
            if name == "hagrid"
            else corpus(name[-2:])
        )
        figures[name] = asyncio.run(measure(name, given, judge, options))
    if options.json:
        print(json.dumps(figures))
        return
    print(f"{'':42}{'pages':>7}{'delay':>7}  stage right")
    for name, changes in figures.items():
        for change, each in changes.items():
            right = f"{each['stage_right']:.0%} {each['stage']}" if each["stage"] else ""
            print(f"{name:11}{change:31}{each['pages']:>7g}{each['delay'] or '-':>7}  {right}")


if __name__ == "__main__":
    main()
