import asyncio
import logging
from typing import Annotated

import typer

from evaluator.cli.console import configure_logging
from evaluator.cli.options import Config
from evaluator.settings import load_settings


def doctor(
    traces: Annotated[int, typer.Option(min=1, max=100, help="How many of the latest traces to show.")] = 5,
    config: Config = None,
) -> None:
    """Check the settings, Langfuse and the judge, show how the latest traces extract, and size the sample."""
    settings = load_settings(config)
    from evaluator.cli.doctor_checks import run_checks

    configure_logging(logging.WARNING)
    raise typer.Exit(asyncio.run(run_checks(settings, traces)))
