import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from enum import StrEnum
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer
from rich.table import Table

from evaluator.cli.console import one_line, out, print_json, progress_bar
from evaluator.cli.options import Config
from evaluator.judges import Judge, create_judge
from evaluator.metrics import Metric, select_metrics
from evaluator.model import Result, Sample
from evaluator.pipeline.evaluate import evaluate
from evaluator.settings import load_settings
from evaluator.sources.records import read_records


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"


def score(
    file: Annotated[Path, typer.Argument(help="JSONL or JSON records, or - for standard input.")],
    judge: Annotated[str | None, typer.Option(help="The kind of judge.", show_default="local")] = None,
    metrics: Annotated[
        str | None, typer.Option(help="Names, separated by commas.", show_default="all")
    ] = None,
    output: Annotated[Format, typer.Option("--format")] = Format.table,
    config: Config = None,
) -> None:
    """Score records from a file. Needs no running service, and stores nothing."""
    settings = load_settings(config, judge={"kind": judge} if judge else None)
    chosen = select_metrics([name.strip() for name in (metrics or "").split(",") if name.strip()])
    samples = read_records(file)

    async def run() -> list[Result]:
        examiner = create_judge(settings.judge)
        await examiner.load()
        results = []
        with progress_bar() as progress:
            task = progress.add_task("Scoring", total=len(samples))
            async for result in _results_in_order(samples, examiner, chosen):
                progress.advance(task)
                if output is Format.jsonl:
                    print_json(result.model_dump(mode="json"))
                else:
                    results.append(result)
        return results

    if results := asyncio.run(run()):
        _print_table(results, [metric.name for metric in chosen])


async def _results_in_order(
    samples: list[Sample], judge: Judge, metrics: list[Metric]
) -> AsyncIterator[Result]:
    running: deque[asyncio.Task[Result]] = deque()
    slots = asyncio.Semaphore(judge.concurrency)

    async def one(sample: Sample) -> Result:
        async with slots:
            return await evaluate(sample, judge, metrics)

    for sample in samples:
        running.append(asyncio.create_task(one(sample)))
        if len(running) >= 8 * judge.concurrency:
            yield await running.popleft()
    while running:
        yield await running.popleft()


def _print_table(results: list[Result], names: list[str]) -> None:
    table = Table(box=None, show_footer=True, pad_edge=False)
    table.add_column("id", footer="mean", overflow="fold")
    for name in names:
        values = [result.scores[name] for result in results if name in result.scores]
        table.add_column(
            name, footer=f"{fmean(values):.2f}" if values else "-", justify="right", no_wrap=True
        )
    for result in results:
        cells = (f"{result.scores[name]:.2f}" if name in result.scores else "-" for name in names)
        table.add_row(one_line(result.id, 40), *cells)
    out.print(table)
    unscored = Counter(pair for result in results for pair in result.unscored.items())
    failed = [
        (result.id, claim) for result in results for claim in result.claims if claim.verdict != "supported"
    ]
    if unscored or failed:
        out.print()
    for (name, reason), count in sorted(unscored.items()):
        out.print(f"{name} is unscored for {count} of {len(results)}: {reason}")
    for record_id, claim in failed:
        out.print(f"{one_line(record_id, 40)}: {claim.verdict}: {one_line(claim.text, 200)}", soft_wrap=True)
