from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.gate_options import ApprovedOnly, Maximums, MaxMissing, MetricNames, Minimums, split_names
from evaluator.cli.options import Config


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
    """Compare two runs, and fail on a regression."""
    from evaluator.cli.compare_run import run_compare
    from evaluator.experiments.checks import parse_limits
    from evaluator.experiments.comparison import Gate

    limits = parse_limits(minimums, maximums)
    gate = Gate(
        split_names(metrics), limits, require_improvement, confidence, tolerance, max_missing, approved_only
    )
    if not run_compare(base, candidate, gate, form.value, outputs or [], config):
        raise typer.Exit(1)
