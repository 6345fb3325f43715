"""Scores a file's records, and writes each result as soon as those before it are done."""

import asyncio
import sys
from collections import deque
from collections.abc import AsyncGenerator, Callable
from contextlib import AsyncExitStack, aclosing, closing
from pathlib import Path
from typing import TextIO

from evaluator.cli.console import err, json_line, out, progress_bar
from evaluator.cli.score_tables import print_records, print_summary
from evaluator.errors import PermanentError, RetryableError
from evaluator.judges import Judge, create_judge
from evaluator.metrics import Metric, own_scores
from evaluator.model import Result, Sample
from evaluator.pipeline.evaluate import evaluate
from evaluator.settings import Settings
from evaluator.sinks.result_csv import ResultCsv
from evaluator.sources.records import read_records


async def run_score(
    settings: Settings, file: Path, metrics: list[Metric], form: str, output: Path | None
) -> None:
    samples, names = read_records(file), [metric.name for metric in metrics]
    if output and output.suffix.lower() not in (".csv", ".jsonl"):
        raise PermanentError(f"--output {output} must end in .csv or .jsonl.")
    if output and output.exists() and file.exists() and output.samefile(file):
        raise PermanentError(f"--output {output} is the file being scored. Choose another name.")
    results = []
    async with AsyncExitStack() as stack:
        judge = _judge(settings, metrics, stack)
        await judge.load()
        writers = [] if form == "table" else [_writer(form, sys.stdout, names)]
        if output:
            kind = output.suffix.lower()[1:]
            writers.append(_writer(kind, stack.enter_context(_open(output, kind)), names))
        progress = stack.enter_context(progress_bar())
        task = progress.add_task("Scoring", total=len(samples))
        scored = await stack.enter_async_context(aclosing(_results_in_order(samples, judge, metrics)))
        try:
            async for sample, result in scored:
                results.append(result)
                for write in writers:
                    write(sample, result)
                progress.advance(task)
        except RetryableError as error:
            if error.status in (401, 403, 404):
                raise PermanentError(str(error)) from None
            raise RetryableError(
                f"{error} The replies so far are saved, so running it again costs only the rest."
            ) from None
    if form == "table":
        print_records(out, results, names)
    print_summary(out if form == "table" else err, results, names)


def _judge(settings: Settings, metrics: list[Metric], stack: AsyncExitStack) -> Judge:
    if settings.judge.kind == "local":
        return create_judge(settings.judge)
    # A judge that is paid for shares the service's saved replies and its daily budget.
    from evaluator.pipeline.context import Context
    from evaluator.pipeline.ledger import StoredLedger
    from evaluator.store import Database

    db = stack.enter_context(closing(Database(settings.database_url)))
    return create_judge(settings.judge, StoredLedger(Context(settings, db)), own_scores(metrics))


def _open(path: Path, kind: str) -> TextIO:
    try:
        # Excel takes a CSV file for UTF-8 only if it has a byte order mark.
        return path.open("w", encoding="utf-8-sig" if kind == "csv" else "utf-8", newline="")
    except OSError as error:
        raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None


def _writer(kind: str, stream: TextIO, names: list[str]) -> Callable[[Sample, Result], None]:
    if kind == "csv":
        return ResultCsv(stream, names).write
    return lambda _, result: print(json_line(result.model_dump(mode="json"), stream), file=stream, flush=True)


async def _results_in_order(
    samples: list[Sample], judge: Judge, metrics: list[Metric]
) -> AsyncGenerator[tuple[Sample, Result]]:
    running: deque[asyncio.Task[tuple[Sample, Result]]] = deque()
    slots = asyncio.Semaphore(judge.concurrency)

    async def one(sample: Sample) -> tuple[Sample, Result]:
        async with slots:
            return sample, await evaluate(sample, judge, metrics)

    try:
        for sample in samples:
            running.append(asyncio.create_task(one(sample)))
            if len(running) >= 8 * judge.concurrency:
                yield await running.popleft()
        while running:
            yield await running.popleft()
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
