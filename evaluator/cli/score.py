from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.gate_options import Maximums, MaxMissing, MetricNames, Minimums, split_names
from evaluator.cli.options import Config
from evaluator.cli.signals import run_until_stopped
from evaluator.metrics import select_metrics
from evaluator.settings import load_settings


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


JudgeKind = Annotated[str | None, typer.Option(help="local, llm or ragas.", show_default="local")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Also write the results to a .csv or .jsonl file.")
]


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
    """Score records from a file. Needs no running service."""
    from evaluator.cli.score_gate import Limits
    from evaluator.cli.score_run import run_score

    settings = load_settings(config, judge={"kind": judge} if judge else None)
    chosen = select_metrics(split_names(metrics), settings)
    limits = Limits(minimums, maximums, max_missing)
    limits.require_among(chosen)
    if not run_until_stopped(run_score(settings, file, chosen, limits, form.value, output)):
        raise typer.Exit(130)
