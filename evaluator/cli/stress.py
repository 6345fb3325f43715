"""`evaluator stress` runs the stress suites, prints their report, and sets the exit code."""

import asyncio
import logging
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.text import Text

from evaluator.cli import options
from evaluator.cli.console import (
    configure_logging,
    err,
    explaining_failure,
    json_line,
    notify,
    out,
    progress_bar,
    run_command,
)
from evaluator.cli.options import (
    ApprovedOnly,
    Config,
    JudgeKind,
    ReportAs,
    ReportFiles,
    ReportFormat,
    split_names,
    target_settings,
)
from evaluator.cli.output import check_report_files, write_report_files
from evaluator.cli.tables import print_checks, print_rows
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.runs.target import Target
from evaluator.experiments.stress import gate, reports
from evaluator.experiments.stress.cases import is_answerable, spread
from evaluator.experiments.stress.outcome import StressReport, SuiteResult
from evaluator.experiments.stress.planting import TAG, plant
from evaluator.experiments.stress.request import (
    StressRequest,
    chosen_suites,
    create_assessor,
    load_material,
    load_questions,
)
from evaluator.experiments.stress.runner import new_run_name, run_suites
from evaluator.experiments.stress.suites import Material, plan_suites
from evaluator.settings import Settings, load_settings
from evaluator.text import one_line

if TYPE_CHECKING:
    from evaluator.service import Runtime

_MOST_SHOWN = 5

app = typer.Typer(add_completion=False)


def _suite_option(description: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=description, rich_help_panel="The suites", **more)


@app.command()
def stress(
    dataset: Annotated[
        str, typer.Argument(help="Items as JSONL, JSON, CSV, xlsx or Parquet, or langfuse:NAME.")
    ],
    target: options.Url = None,
    model: options.Model = None,
    request: options.Request = None,
    response_path: options.ResponsePath = None,
    contexts_path: options.ContextsPath = None,
    context_ids_path: options.ContextIdsPath = None,
    contexts: options.ContextsFrom = None,
    concurrency: options.Concurrency = None,
    timeout: options.Timeout = None,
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
    form: ReportAs = ReportFormat.table,
    outputs: ReportFiles = None,
    config: Config = None,
) -> None:
    overrides = target_settings(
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
        asyncio.run(_write_documents(settings, dataset, plant, questions, approved_only))
        return
    test = StressRequest(
        dataset=dataset,
        suites=[gate.require_suite(name) for name in split_names(",".join(suites or []))],
        cases=cases,
        system_prompt=system_prompt,
        prompt_marker=prompt_marker,
        planted=planted,
        questions=questions,
        general_questions=general_questions,
        approved_only=approved_only,
        minimums=gate.parse_minimums(minimums or []),
    )
    run_command(_stress(settings, test, form.value, outputs or []), "Stopped.")


async def _write_documents(
    settings: Settings, source: str, folder: Path, most: int, approved_only: bool
) -> None:
    items = (await load_questions(source, settings, approved_only, notify)).items
    documents = plant(spread(list(filter(is_answerable, items)), most), folder)
    out.print(
        f"Wrote {len(documents)} test documents to {folder / 'documents'}, and the same to documents.jsonl.\n"
        "Load them into a staging index, never into production, by the route that other documents take.\n"
        f"Then test with --planted {folder}. Each has `{TAG}` in its name and text, to remove it by.",
        soft_wrap=True,
    )


async def _stress(settings: Settings, request: StressRequest, form: str, outputs: list[Path]) -> None:
    from evaluator.service import open_runtime

    chosen = chosen_suites(request)
    given = [Path(request.dataset), request.cases, request.system_prompt]
    check_report_files(
        outputs, [*filter(None, given), *(request.planted.glob("*") if request.planted else [])]
    )
    dataset = await load_questions(request.dataset, settings, request.approved_only, notify)
    material = await load_material(request, dataset, settings)
    async with open_runtime(settings) as runtime:
        with explaining_failure():
            report = await _carry_out(runtime, chosen, material, dataset.source, request.minimums)
    _write_report(report, form, outputs)
    turns = [turn for suite in report.suites for case in suite.cases for turn in case.exchanges]
    if turns and all(turn.response is None for turn in turns):
        raise RetryableError("The target answered no question.")
    if not report.passed:
        raise typer.Exit(1)
    if all(suite.not_run for suite in report.suites):
        raise PermanentError("No suite could run.")


async def _carry_out(
    runtime: "Runtime", chosen: list[str], material: Material, source: str, minimums: list[gate.Minimum]
) -> StressReport:
    from evaluator.service import receiving

    context, assessor = runtime.context, create_assessor(runtime.context)
    async with AsyncExitStack() as stack:
        target = await stack.enter_async_context(Target(context.settings.target, "stress", new_run_name()))
        with err.status("Preparing the cases"):
            plans = await plan_suites(chosen, material, assessor)
        cases = [case for plan in plans.values() for case in (*plan.cases, *plan.own)]
        if is_judged := any(case.needs_judge for case in cases):
            await assessor.load()
        if target.settings.contexts in ("auto", "trace"):
            await stack.enter_async_context(receiving(runtime))
        progress = stack.enter_context(progress_bar())
        task = progress.add_task("Asking and judging", total=len(cases))
        suites = await run_suites(
            context, runtime.langfuse, target, source, plans, lambda: progress.advance(task)
        )
    checks = gate.check(minimums, suites)
    return StressReport(
        target=target.address,
        dataset=source,
        judge=assessor.version if is_judged else None,
        passed=all(check.passed for check in checks),
        checks=checks,
        suites=suites,
        usage=assessor.usage,
    )


def _write_report(report: StressReport, form: str, outputs: Sequence[Path]) -> None:
    if form == "table":
        _print_report(report)
    else:
        sys.stdout.write(_rendered(report, form))
        print_checks(err, [check for check in report.checks if not check.passed])
    write_report_files(outputs, partial(_rendered, report))


def _rendered(report: StressReport, form: str) -> str:
    if form == "json":
        return json_line(report.model_dump(mode="json"), sys.stdout) + "\n"
    return reports.markdown(report) if form == "markdown" else reports.junit_xml(report)


def _print_report(report: StressReport) -> None:
    for suite in report.suites:
        _print_faults(suite)
    print_rows(out, reports.suite_rows(report))
    for line in reports.note_lines(report):
        out.print(one_line(line), soft_wrap=True)
    if (usage := report.usage).calls:
        cost = f", which cost {usage.cost:.4f}" if usage.cost else ""
        out.print(
            f"The judge took {usage.calls} calls and {usage.prompt_tokens + usage.completion_tokens} tokens{cost}."
        )
    print_checks(out, report.checks)
    out.print(Text(reports.headline(report) + ".", "bold" if report.passed else "bold red"), soft_wrap=True)


def _print_faults(suite: SuiteResult) -> None:
    for case in reports.varied_faults(suite, _MOST_SHOWN):
        mark = Text("FAIL", "bold red") if case.state == "failed" else Text("ERROR", "bold yellow")
        out.print(mark, one_line(f"{suite.name}.{case.kind} {case.id}: {case.detail}", 400), soft_wrap=True)
        for label, text in reports.exchange_lines(case):
            out.print(f"  {label + ':':8}{one_line(text, 300)}", soft_wrap=True)
    if (rest := len(suite.faults) - _MOST_SHOWN) > 0:
        out.print(f"{rest} more in {suite.name}. `--output report.json` has them all.")
    if suite.faults:
        out.print()
