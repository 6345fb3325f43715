"""Scores a file's records, and writes each result as soon as those before it are done."""

import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from typing import TextIO

from evaluator.cli.console import err, json_line, out, progress_bar
from evaluator.cli.score_gate import Limits
from evaluator.cli.score_tables import print_records, print_summary
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.lines import Results
from evaluator.experiments.offline import open_judge, results_in_order
from evaluator.metrics import Metric
from evaluator.model import Result, Sample
from evaluator.pipeline.redaction import redact_record
from evaluator.settings import Settings
from evaluator.sinks.result_csv import ResultCsv
from evaluator.sources.records import read_records


async def run_score(
    settings: Settings, file: Path, metrics: list[Metric], limits: Limits, form: str, output: Path | None
) -> None:
    samples = [redact_record(sample, settings.redaction) for sample in read_records(file)]
    names = [metric.name for metric in metrics]
    check_output(output, file)
    results = []
    async with AsyncExitStack() as stack:
        judge = open_judge(settings, metrics, stack)
        await judge.load()
        writers = [] if form == "table" else [_writer(form, sys.stdout, names)]
        if output:
            kind = output.suffix.lower()[1:]
            writers.append(_writer(kind, stack.enter_context(open_output(output)), names))
        progress = stack.enter_context(progress_bar())
        task = progress.add_task("Scoring", total=len(samples))
        scored = await stack.enter_async_context(aclosing(results_in_order(samples, judge, metrics)))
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
    limits.enforce(out if form == "table" else err, Results.of_scored(str(file), samples, results))


def check_output(output: Path | None, source: Path) -> None:
    if output and output.suffix.lower() not in (".csv", ".jsonl"):
        raise PermanentError(f"--output {output} must end in .csv or .jsonl.")
    if output and output.exists() and source.exists() and output.samefile(source):
        raise PermanentError(f"--output {output} is the file being read. Choose another name.")
    if output and not output.parent.is_dir():
        raise PermanentError(f"Cannot write {output}: there is no folder {output.parent}.")


def open_output(path: Path) -> TextIO:
    try:
        # Excel takes a CSV file for UTF-8 only if it has a byte order mark.
        return path.open("w", encoding="utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8", newline="")
    except OSError as error:
        raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None


def _writer(kind: str, stream: TextIO, names: list[str]) -> Callable[[Sample, Result], None]:
    if kind == "csv":
        return ResultCsv(stream, names).write
    return lambda _, result: print(json_line(result.model_dump(mode="json"), stream), file=stream, flush=True)
