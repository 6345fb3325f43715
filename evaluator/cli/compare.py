"""`evaluator compare` compares two runs, and writes the report in each format that is wanted."""

import asyncio
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from evaluator.cli.console import err, json_line, out
from evaluator.cli.options import (
    ApprovedOnly,
    Config,
    Maximums,
    MaxMissing,
    MetricNames,
    Minimums,
    ReportAs,
    ReportFiles,
    ReportFormat,
    split_names,
)
from evaluator.cli.output import check_report_files, write_report_files
from evaluator.cli.tables import print_checks, print_rows
from evaluator.errors import PermanentError
from evaluator.experiments.runs import reports
from evaluator.experiments.runs.comparison import Gate, compare_runs
from evaluator.experiments.runs.gate import parse_limits
from evaluator.experiments.runs.outcome import Change, Comparison
from evaluator.experiments.runs.queries import stored_results
from evaluator.experiments.runs.results import Results, read_results
from evaluator.settings import load_settings
from evaluator.store import Database
from evaluator.text import one_line

app = typer.Typer(add_completion=False)


@app.command()
def compare(
    base: Annotated[str, typer.Argument(help="A run's name, or a file of results.")],
    candidate: Annotated[str, typer.Argument(help="The same, for the change.")],
    minimums: Minimums = None,
    maximums: Maximums = None,
    require_improvement: Annotated[
        bool, typer.Option("--require-improvement", help="Also exit 1 unless `overall` is clearly better.")
    ] = False,
    metrics: MetricNames = None,
    confidence: Annotated[
        float, typer.Option(min=0.5, max=0.999, help="Of the intervals and the test.")
    ] = 0.95,
    tolerance: Annotated[
        float, typer.Option(min=0, max=1, help="A mean may move by this much without counting.")
    ] = 0,
    max_missing: MaxMissing = 0.1,
    approved_only: ApprovedOnly = False,
    form: ReportAs = ReportFormat.table,
    outputs: ReportFiles = None,
    config: Config = None,
) -> None:
    limits = parse_limits(minimums, maximums)
    gate = Gate(
        split_names(metrics), limits, require_improvement, confidence, tolerance, max_missing, approved_only
    )
    check_report_files(outputs or [], [Path(base), Path(candidate)], "compared")
    comparison = compare_runs(_results(base, config), _results(candidate, config), gate)
    write_report_files(outputs or [], partial(_rendered, comparison))
    if form is ReportFormat.table:
        _print_comparison(comparison)
    else:
        sys.stdout.write(_rendered(comparison, form))
        print_checks(err, [check for check in comparison.checks if not check.passed])
    if not comparison.passed:
        raise typer.Exit(1)


def _results(given: str, config: Path | None) -> Results:
    path = Path(given)
    if given == "-" or (path.exists() and not path.is_dir()):
        return read_results(path)
    with closing(Database(load_settings(config).database_url)) as db:
        try:
            return asyncio.run(db.read(stored_results, given))
        except PermanentError:
            raise PermanentError(
                f"{given} is neither a file nor a run in {db.location}. `evaluator dataset runs` lists the runs."
            ) from None


def _rendered(comparison: Comparison, form: str) -> str:
    if form == "markdown":
        return reports.markdown(comparison)
    if form == "junit":
        suite = f"{comparison.candidate} against {comparison.base}"
        return reports.junit(
            suite, comparison.checks, comparison.advice, reports.standing_sentences(comparison)
        )
    return json_line(comparison.model_dump(mode="json"), sys.stdout) + "\n"


def _print_comparison(comparison: Comparison) -> None:
    title = f"{comparison.candidate} against {comparison.base}: {comparison.paired} of {comparison.items} items paired"
    out.print(
        one_line(f"{title}. {reports.standing_line(comparison)}" if comparison.standings else title) + "\n",
        soft_wrap=True,
    )
    print_rows(out, reports.metric_rows(comparison))
    for rows in reports.standing_tables(comparison):
        print_rows(out, rows)
    print_rows(out, reports.category_rows(comparison))
    if moved := [change for change in comparison.metrics if reports.movers(change)]:
        # Only one score lists its items with their questions, since all would fill several screens.
        lead = min(moved, key=lambda change: (change.verdict != "worse", change.metric != "overall"))
        print_rows(out, reports.mover_rows(lead))
        rows = [[change.metric, *_briefly(change)] for change in moved if change is not lead]
        print_rows(out, [["score", "moved most", "", ""], *rows] if rows else [])
    lines = (reports.regression_line(comparison), *reports.unpaired_lines(comparison), *comparison.notes)
    for line in filter(None, lines):
        out.print(one_line(line), soft_wrap=True)
    print_checks(out, [check for check in comparison.checks if not check.passed])
    verdict = Text(reports.headline(comparison) + ".", "bold green" if comparison.passed else "bold red")
    out.print(verdict, comparison.advice or "", soft_wrap=True)


def _briefly(change: Change) -> list[str]:
    return [
        f"{mover.candidate - mover.base:+.2f} {one_line(mover.id, 28)}" for mover in reports.movers(change, 3)
    ]
