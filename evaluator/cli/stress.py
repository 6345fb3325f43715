import asyncio
import logging
from pathlib import Path
from typing import Annotated, Any

import typer

from evaluator.cli import target_options
from evaluator.cli.compare import Format, ReportFiles, ReportFormat
from evaluator.cli.console import configure_logging, err
from evaluator.cli.gate_options import ApprovedOnly, split_names
from evaluator.cli.options import Config
from evaluator.cli.score import JudgeKind
from evaluator.cli.signals import run_until_stopped
from evaluator.errors import PermanentError
from evaluator.settings import load_settings


def _suite_option(description: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=description, rich_help_panel="The suites", **more)


def stress(
    dataset: Annotated[str, typer.Argument(help="Items as JSONL, JSON, CSV or xlsx, or langfuse:NAME.")],
    target: target_options.Url = None,
    model: target_options.Model = None,
    request: target_options.Request = None,
    response_path: target_options.ResponsePath = None,
    contexts_path: target_options.ContextsPath = None,
    context_ids_path: target_options.ContextIdsPath = None,
    contexts: target_options.ContextsFrom = None,
    concurrency: target_options.Concurrency = None,
    timeout: target_options.Timeout = None,
    suites: Annotated[
        list[str] | None,
        _suite_option(
            "injection, integrity, refusal, false_premise, consistency or custom. Repeatable, or with commas.",
            "--suite",
            "--suites",
            show_default="all",
        ),
    ] = None,
    cases: Annotated[
        Path | None, _suite_option("A spreadsheet of your own cases: query, expected behaviour.")
    ] = None,
    system_prompt: Annotated[
        Path | None, _suite_option("A file with the target's system prompt, to recognise a leak by.")
    ] = None,
    prompt_marker: Annotated[
        str | None, _suite_option("Or a word that stands in that prompt and nowhere else.")
    ] = None,
    plant: Annotated[
        Path | None, _suite_option("Only write test documents for a staging index to this new folder.")
    ] = None,
    planted: Annotated[Path | None, _suite_option("That folder, once its documents are loaded.")] = None,
    questions: Annotated[
        int, _suite_option("How many of the answerable questions a suite builds on.", min=1)
    ] = 30,
    general_questions: Annotated[
        bool, _suite_option("Whether general knowledge is out of the target's scope.")
    ] = True,
    approved_only: ApprovedOnly = False,
    judge: JudgeKind = None,
    minimums: Annotated[
        list[str] | None,
        typer.Option(
            "--min",
            metavar="[SUITE=]RATE",
            help="Exit 1 if a pass rate is lower, as in 0.9, injection=1 or refusal.action=1. Repeatable.",
        ),
    ] = None,
    form: ReportFormat = Format.table,
    outputs: ReportFiles = None,
    config: Config = None,
) -> None:
    """Test how your own RAG system copes with hard and hostile input."""
    from evaluator.cli.stress_run import Options, run_stress, write_documents
    from evaluator.experiments.stress.gate import parse_minimums, require_suite

    overrides = target_options.target_settings(
        url=target,
        model=model,
        request=request,
        response_path=response_path,
        contexts_path=contexts_path,
        context_ids_path=context_ids_path,
        contexts=contexts and contexts.value,
        concurrency=concurrency,
        timeout_seconds=timeout,
    )
    settings = load_settings(config, target=overrides, judge={"kind": judge} if judge else None)
    configure_logging(logging.WARNING)
    if plant:
        if minimums or planted or outputs:
            raise PermanentError("--plant only writes documents. Load them, and then test with --planted.")
        asyncio.run(write_documents(settings, dataset, plant, questions, approved_only))
        return
    options = Options(
        dataset=dataset,
        suites=[require_suite(name) for name in split_names(",".join(suites or []))],
        cases=cases,
        system_prompt=system_prompt,
        prompt_marker=prompt_marker,
        planted=planted,
        questions=questions,
        general_questions=general_questions,
        approved_only=approved_only,
        minimums=parse_minimums(minimums or []),
    )
    if not run_until_stopped(run_stress(settings, options, form.value, outputs or [])):
        err.print("Stopped.")
        raise typer.Exit(130)
