"""`evaluator score` scores a file's records, and writes each result as soon as those before it are done."""

import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from typing import Annotated, TextIO

import typer

from evaluator.cli.console import err, explaining_failure, json_line, out, progress_bar, run_command
from evaluator.cli.options import (
    Config,
    JudgeKind,
    Maximums,
    MaxMissing,
    MetricNames,
    Minimums,
    ResultFile,
    ResultFormat,
    ResultsAs,
    split_names,
)
from evaluator.cli.output import Limits, check_output, open_output
from evaluator.cli.tables import print_records, print_summary
from evaluator.experiments.api import open_judge, results_in_order
from evaluator.experiments.runs.results import Results
from evaluator.files.records import read_records
from evaluator.files.results import ResultCsv
from evaluator.model import Result, Sample
from evaluator.pipeline.redaction import redact_record
from evaluator.scoring.metrics import Metric, select_metrics
from evaluator.settings import Settings, load_settings

app = typer.Typer(add_completion=False)


@app.command()
def score(
    file: Annotated[
        Path, typer.Argument(help="Records as JSONL, JSON, CSV, xlsx or Parquet, or - for standard input.")
    ],
    judge: JudgeKind = None,
    metrics: MetricNames = None,
    minimums: Minimums = None,
    maximums: Maximums = None,
    max_missing: MaxMissing = 0.1,
    form: ResultsAs = ResultFormat.table,
    output: ResultFile = None,
    config: Config = None,
) -> None:
    settings = load_settings(config, judge={"kind": judge} if judge else None)
    chosen = select_metrics(split_names(metrics), settings)
    limits = Limits(minimums, maximums, max_missing)
    limits.require_among(chosen)
    run_command(_score(settings, file, chosen, limits, form.value, output))


async def _score(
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
        with explaining_failure("The replies so far are saved, so running it again costs only the rest."):
            async for sample, result in scored:
                results.append(result)
                for write in writers:
                    write(sample, result)
                progress.advance(task)
    if form == "table":
        print_records(out, results, names)
    print_summary(out if form == "table" else err, results, names)
    limits.enforce(out if form == "table" else err, Results.of_scored(str(file), samples, results))


def _writer(kind: str, stream: TextIO, names: list[str]) -> Callable[[Sample, Result], None]:
    if kind == "csv":
        return ResultCsv(stream, names).write
    return lambda _, result: print(json_line(result.model_dump(mode="json"), stream), file=stream, flush=True)
