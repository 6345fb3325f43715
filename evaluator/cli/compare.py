import asyncio
import sys
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.console import err, json_line, out
from evaluator.cli.options import (
    ApprovedOnly,
    Config,
    Maximums,
    MaxMissing,
    MetricNames,
    Minimums,
    split_names,
)
from evaluator.cli.tables import print_checks, print_comparison
from evaluator.errors import PermanentError
from evaluator.experiments.runs import reports
from evaluator.experiments.runs.comparison import Gate, compare_runs
from evaluator.experiments.runs.outcome import Comparison
from evaluator.experiments.runs.queries import stored_results
from evaluator.experiments.runs.results import Results, read_results
from evaluator.settings import load_settings
from evaluator.store import Database

_FORMS = {".json": "json", ".md": "markdown", ".xml": "junit"}

app = typer.Typer(add_completion=False)


class Format(StrEnum):
    table = "table"
    json = "json"
    markdown = "markdown"
    junit = "junit"


ReportFormat = Annotated[Format, typer.Option("--format", help="What goes to standard output.")]
ReportFiles = Annotated[
    list[Path] | None,
    typer.Option("--output", "-o", help="Also write a .json, .md or .xml file. Repeatable."),
]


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
    form: ReportFormat = Format.table,
    outputs: ReportFiles = None,
    config: Config = None,
) -> None:
    from evaluator.experiments.runs.comparison import Gate
    from evaluator.experiments.runs.gate import parse_limits

    limits = parse_limits(minimums, maximums)
    gate = Gate(
        split_names(metrics), limits, require_improvement, confidence, tolerance, max_missing, approved_only
    )
    if not run_compare(base, candidate, gate, form.value, outputs or [], config):
        raise typer.Exit(1)


def run_compare(
    base: str, candidate: str, gate: Gate, form: str, outputs: list[Path], config: Path | None
) -> bool:
    for path in outputs:
        if path.suffix.lower() not in _FORMS:
            raise PermanentError(f"--output {path} must end in .json, .md or .xml.")
        if path.resolve() in (Path(base).resolve(), Path(candidate).resolve()):
            raise PermanentError(f"--output {path} is one of the files being compared. Choose another name.")
    comparison = compare_runs(_results(base, config), _results(candidate, config), gate)
    for path in outputs:
        try:
            path.write_text(_rendered(comparison, _FORMS[path.suffix.lower()]), encoding="utf-8")
        except OSError as error:
            raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None
    if form == "table":
        print_comparison(out, comparison)
    else:
        sys.stdout.write(_rendered(comparison, form))
        print_checks(err, [check for check in comparison.checks if not check.passed])
    return comparison.passed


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
