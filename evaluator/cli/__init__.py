"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import logging
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from evaluator.cli import (
    alerts,
    backfill,
    calibrate,
    compare,
    dataset,
    demo,
    doctor,
    extract,
    forget,
    generate,
    retry,
    run,
    score,
    serve,
    stress,
)
from evaluator.cli.console import configure_logging, show_error
from evaluator.errors import EvaluatorError, RetryableError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    demo.demo,
    serve.serve,
    doctor.doctor,
    extract.extract,
    score.score,
    backfill.backfill,
    calibrate.calibrate,
    run.run,
    compare.compare,
    generate.generate,
    stress.stress,
    retry.retry,
    forget.forget,
):
    app.command()(command)
app.add_typer(alerts.app, name="alerts")
app.add_typer(dataset.app, name="dataset")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(version("online-rag-evaluator"))
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Scores live RAG traces, writes the scores back, and alerts when quality drops."""


def main() -> None:
    # gRPC reads this when it is imported, and otherwise prints its internals.
    os.environ.setdefault("GRPC_VERBOSITY", "ERROR")
    configure_logging(logging.INFO)
    try:
        app(prog_name="evaluator")
    except EvaluatorError as error:
        show_error(str(error))
        sys.exit(3 if isinstance(error, RetryableError) else 2)
