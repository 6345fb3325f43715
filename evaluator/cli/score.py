from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.options import Config
from evaluator.cli.signals import run_until_stopped
from evaluator.metrics import select_metrics
from evaluator.settings import load_settings


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


def score(
    file: Annotated[
        Path, typer.Argument(help="Records as JSONL, JSON, CSV or xlsx, or - for standard input.")
    ],
    judge: Annotated[str | None, typer.Option(help="local, llm or ragas.", show_default="local")] = None,
    metrics: Annotated[
        str | None, typer.Option(help="Names, separated by commas.", show_default="all")
    ] = None,
    form: Annotated[Format, typer.Option("--format", help="What goes to standard output.")] = Format.table,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Also write the results to a .csv or .jsonl file.")
    ] = None,
    config: Config = None,
) -> None:
    """Score records from a file. Needs no running service."""
    from evaluator.cli.score_run import run_score

    settings = load_settings(config, judge={"kind": judge} if judge else None)
    chosen = select_metrics([name.strip() for name in (metrics or "").split(",") if name.strip()], settings)
    if not run_until_stopped(run_score(settings, file, chosen, form.value, output)):
        raise typer.Exit(130)
