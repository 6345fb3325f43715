import logging
import time
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.console import configure_logging, err
from evaluator.cli.options import Config
from evaluator.cli.signals import run_until_stopped
from evaluator.cli.times import moment
from evaluator.errors import PermanentError

_TRACES, _LLM = "From stored traces", "The LLM"


def generate(
    documents: Annotated[
        Path | None,
        typer.Argument(
            metavar="DOCS",
            help="A folder of Markdown, text, HTML and PDF files, or a file of your index's chunks.",
        ),
    ] = None,
    output: Annotated[
        str, typer.Option("--output", "-o", help="A .jsonl, .csv or .xlsx file, or langfuse:NAME.")
    ] = "test-set.jsonl",
    count: Annotated[int, typer.Option("--count", "-n", min=1, max=10_000, help="Items in all.")] = 50,
    categories: Annotated[
        str | None,
        typer.Option(
            help="Some of single_fact, multi_document, ambiguous, unanswerable and false_premise, "
            "separated by commas. Each may have a share, as in single_fact=3.",
            show_default="all",
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what is read and planned. Needs no LLM.")
    ] = False,
    from_traces: Annotated[
        bool,
        typer.Option("--from-traces", help="Use the chunks that they retrieved.", rich_help_panel=_TRACES),
    ] = False,
    since: Annotated[str | None, typer.Option(help="As in 7d, or a date.", rich_help_panel=_TRACES)] = None,
    service: Annotated[str | None, typer.Option(help="Only this service's.", rich_help_panel=_TRACES)] = None,
    environment: Annotated[
        str | None, typer.Option(help="Only this environment's.", rich_help_panel=_TRACES)
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(help="The model that writes.", show_default="the judge's", rich_help_panel=_LLM),
    ] = None,
    base_url: Annotated[
        str | None,
        typer.Option(help="Its OpenAI-compatible API.", show_default="the judge's", rich_help_panel=_LLM),
    ] = None,
    judge: Annotated[
        str | None,
        typer.Option(
            help="What checks the references: local or llm.",
            show_default="as configured",
            rich_help_panel=_LLM,
        ),
    ] = None,
    config: Config = None,
) -> None:
    """Write a starter test set from your documents, with an LLM."""
    from evaluator.cli.generate_models import choose_models
    from evaluator.cli.generate_run import Traces, run_generate, show_plan
    from evaluator.experiments.generation.plan import parse_shares, quotas
    from evaluator.settings import load_settings

    if from_traces == (documents is not None):
        raise PermanentError("Give either a folder of documents or --from-traces.")
    if documents and (since or service or environment):
        raise PermanentError("--since, --service and --environment go with --from-traces.")
    source = documents or Traces(moment(since, time.time(), "--since") if since else 0, service, environment)
    wanted = quotas(count, parse_shares(categories))
    settings = load_settings(config)
    configure_logging(logging.WARNING)
    if dry_run:
        work = show_plan(settings, source, wanted)
    else:
        work = run_generate(settings, choose_models(config, model, base_url, judge), source, wanted, output)
    if not run_until_stopped(work):
        err.print("Stopped. Run the same command again to go on.")
        raise typer.Exit(130)
