import logging
from typing import Annotated

import typer

from evaluator.cli.console import configure_logging, err
from evaluator.cli.options import Config
from evaluator.cli.signals import run_until_stopped
from evaluator.settings import load_settings


def demo(
    langfuse: Annotated[
        bool,
        typer.Option(
            "--langfuse", help="Also send traces and scores to Langfuse, in the environment `demo`."
        ),
    ] = False,
    keep_running: Annotated[
        bool, typer.Option("--keep-running", help="Leave the service up at the end, until Ctrl-C.")
    ] = False,
    config: Config = None,
) -> None:
    """Watch the service catch a small RAG app breaking. Needs no key, and touches none of your data."""
    settings = load_settings(config)
    err.print("Starting the service. The first run downloads the judge's three models (550 MB).")
    from evaluator.cli.demo_show import run_demo

    configure_logging(logging.WARNING)
    # The demo prints its alerts itself.
    logging.getLogger("evaluator.pipeline.alerting").setLevel(logging.ERROR)
    run_until_stopped(run_demo(settings, with_langfuse=langfuse, keep_running=keep_running))
