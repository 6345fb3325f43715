import sys
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, aclosing
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TextIO

import typer
from rich.console import Console

from evaluator.cli.console import err, json_line, out, progress_bar, run_until_stopped
from evaluator.cli.options import Config, Maximums, MaxMissing, MetricNames, Minimums, split_names
from evaluator.cli.tables import print_checks, print_records, print_summary
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.api import open_judge, results_in_order
from evaluator.experiments.runs.gate import parse_limits, require_known
from evaluator.experiments.runs.results import Results
from evaluator.files.records import read_records
from evaluator.files.results import ResultCsv
from evaluator.model import Result, Sample
from evaluator.pipeline.redaction import redact_record
from evaluator.scoring.metrics import Metric, select_metrics
from evaluator.settings import Settings, load_settings

app = typer.Typer(add_completion=False)


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


JudgeKind = Annotated[str | None, typer.Option(help="local, llm or ragas.", show_default="local")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Also write the results to a .csv or .jsonl file.")
]


@app.command()
def score(
    file: Annotated[
        Path, typer.Argument(help="Records as JSONL, JSON, CSV or xlsx, or - for standard input.")
    ],
    judge: JudgeKind = None,
    metrics: MetricNames = None,
    minimums: Minimums = None,
    maximums: Maximums = None,
    max_missing: MaxMissing = 0.1,
    form: Annotated[Format, typer.Option("--format", help="What goes to standard output.")] = Format.table,
    output: Output = None,
    config: Config = None,
) -> None:

    settings = load_settings(config, judge={"kind": judge} if judge else None)
    chosen = select_metrics(split_names(metrics), settings)
    limits = Limits(minimums, maximums, max_missing)
    limits.require_among(chosen)
    if not run_until_stopped(run_score(settings, file, chosen, limits, form.value, output)):
        raise typer.Exit(130)


class Limits:
    def __init__(self, minimums: list[str] | None, maximums: list[str] | None, max_missing: float) -> None:
        self._limits, self._max_missing = parse_limits(minimums, maximums), max_missing

    def require_among(self, metrics: Sequence[Metric]) -> None:
        """Before any work is paid for."""
        require_known([limit.metric for limit in self._limits], [metric.name for metric in metrics])

    def enforce(self, console: Console, results: Results) -> None:
        checks = [limit.check(results, self._max_missing) for limit in self._limits]
        print_checks(console, checks)
        if not all(check.passed for check in checks):
            raise typer.Exit(1)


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
