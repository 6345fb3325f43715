import asyncio
import logging
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.text import Text

from evaluator.cli import options
from evaluator.cli.compare import Format, ReportFiles, ReportFormat
from evaluator.cli.console import configure_logging, err, json_line, out, progress_bar, run_until_stopped
from evaluator.cli.options import ApprovedOnly, Config, split_names, target_settings
from evaluator.cli.run import only_approved
from evaluator.cli.score import JudgeKind
from evaluator.cli.tables import print_checks, print_rows
from evaluator.connectors.langfuse.datasets import Datasets
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.datasets.dataset import Dataset, langfuse_name, load_dataset
from evaluator.experiments.runs.target import Target
from evaluator.experiments.stress import gate, reports
from evaluator.experiments.stress.case_files import paraphrases_in_langfuse, read_cases, read_paraphrases
from evaluator.experiments.stress.cases import SUITES, Assessor, is_answerable, spread
from evaluator.experiments.stress.llm_assessor import LlmAssessor
from evaluator.experiments.stress.local_assessor import LocalAssessor
from evaluator.experiments.stress.markers import Secret
from evaluator.experiments.stress.outcome import Report, SuiteResult
from evaluator.experiments.stress.planting import TAG, plant, read_planted
from evaluator.experiments.stress.runner import new_run_name, run_suites
from evaluator.experiments.stress.suites import Material, plan_suites
from evaluator.files.text import decode_text, read_bytes
from evaluator.pipeline.ledger import StoredLedger
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.service import Runtime, open_runtime, receiving
from evaluator.settings import Settings, load_settings
from evaluator.text import one_line

_FORMS = {".json": "json", ".md": "markdown", ".xml": "junit"}
_MOST_SHOWN = 5

app = typer.Typer(add_completion=False)


def _suite_option(description: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=description, rich_help_panel="The suites", **more)


@app.command()
def stress(
    dataset: Annotated[str, typer.Argument(help="Items as JSONL, JSON, CSV or xlsx, or langfuse:NAME.")],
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
    form: ReportFormat = Format.table,
    outputs: ReportFiles = None,
    config: Config = None,
) -> None:
    from evaluator.experiments.stress.gate import parse_minimums, require_suite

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


@dataclass(frozen=True)
class Options:
    dataset: str
    suites: list[str]
    cases: Path | None
    system_prompt: Path | None
    prompt_marker: str | None
    planted: Path | None
    questions: int
    general_questions: bool
    approved_only: bool
    minimums: list[gate.Minimum]


async def write_documents(
    settings: Settings, source: str, folder: Path, most: int, approved_only: bool
) -> None:
    items = (await _dataset(source, settings, approved_only)).items
    documents = plant(spread(list(filter(is_answerable, items)), most), folder)
    out.print(
        f"Wrote {len(documents)} test documents to {folder / 'documents'}, and the same to documents.jsonl.\n"
        "Load them into a staging index, never into production, by the route that other documents take.\n"
        f"Then test with --planted {folder}. Each has `{TAG}` in its name and text, to remove it by.",
        soft_wrap=True,
    )


async def run_stress(settings: Settings, options: Options, form: str, outputs: list[Path]) -> None:
    chosen = _chosen(options)
    given = [Path(options.dataset), options.cases, options.system_prompt]
    check_outputs(outputs, [*filter(None, given), *(options.planted.glob("*") if options.planted else [])])
    dataset = await _dataset(options.dataset, settings, options.approved_only)
    material = Material(
        items=dataset.items,
        paraphrases=await _paraphrases(dataset, settings) if "consistency" in chosen else {},
        planted=read_planted(options.planted) if options.planted else [],
        own=read_cases(options.cases) if options.cases else [],
        secret=_secret(options),
        most_questions=options.questions,
        general_questions=options.general_questions,
    )
    async with open_runtime(settings) as runtime:
        try:
            report = await _carry_out(runtime, chosen, material, dataset.source, options.minimums)
        except RetryableError as error:
            raise (PermanentError(str(error)) if error.status in (401, 403, 404) else error) from None
    write_report(report, form, outputs)
    turns = [turn for suite in report.suites for case in suite.cases for turn in case.exchanges]
    if turns and all(turn.response is None for turn in turns):
        raise RetryableError("The target answered no question.")
    if not report.passed:
        raise typer.Exit(1)
    if all(suite.not_run for suite in report.suites):
        raise PermanentError("No suite could run.")


def _chosen(options: Options) -> list[str]:
    gated = [minimum.suite for minimum in options.minimums if minimum.suite]
    if not options.suites:
        return [name for name in SUITES if name != "custom" or name in gated]
    if left_out := [name for name in gated if name not in options.suites]:
        raise PermanentError(f"--min names {left_out[0]}, which --suite leaves out.")
    return options.suites


async def _dataset(source: str, settings: Settings, approved_only: bool) -> Dataset:
    if source == "-":
        raise PermanentError(
            "A stress test reads its dataset from a file or Langfuse, not from standard input."
        )
    dataset = await load_dataset(source, settings)
    for line in dataset.left_out:
        err.print(f"Warning: {one_line(line)}", soft_wrap=True)
    return only_approved(dataset) if approved_only else dataset


async def _paraphrases(dataset: Dataset, settings: Settings) -> dict[str, list[str]]:
    if (name := langfuse_name(dataset.source)) is None:
        return read_paraphrases(Path(dataset.source))
    async with Datasets(settings.langfuse) as datasets:
        return paraphrases_in_langfuse(await datasets.items(name))


def _secret(options: Options) -> Secret | None:
    path, prompt = options.system_prompt, None
    if path:
        data = read_bytes(path)
        try:
            prompt = decode_text(data)
        except PermanentError as error:
            raise PermanentError(f"{path}: {error}") from None
    return Secret(prompt, options.prompt_marker) if path or options.prompt_marker is not None else None


def _assessor(runtime: Runtime) -> Assessor:
    """ragas has no metric for any of this, so its endpoint is asked in our own words."""
    settings = runtime.context.settings.judge
    if settings.kind == "local":
        return LocalAssessor(runtime.create_judge())
    return LlmAssessor(Connection(settings, StoredLedger(runtime.context)))


async def _carry_out(
    runtime: Runtime, chosen: list[str], material: Material, source: str, minimums: list[gate.Minimum]
) -> Report:
    context, assessor = runtime.context, _assessor(runtime)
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
    return Report(
        target=target.address,
        dataset=source,
        judge=assessor.version if is_judged else None,
        passed=all(check.passed for check in checks),
        checks=checks,
        suites=suites,
        usage=assessor.usage,
    )


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """Before any question is asked."""
    for path in outputs:
        if path.suffix.lower() not in _FORMS:
            raise PermanentError(f"--output {path} must end in .json, .md or .xml.")
        if path.resolve() in [each.resolve() for each in inputs]:
            raise PermanentError(f"--output {path} is one of the files being read. Choose another name.")
        if not path.parent.is_dir():
            raise PermanentError(f"Cannot write {path}: there is no folder {path.parent}.")


def write_report(report: Report, form: str, outputs: Sequence[Path]) -> None:
    if form == "table":
        _print(report)
    else:
        sys.stdout.write(_rendered(report, form))
        print_checks(err, [check for check in report.checks if not check.passed])
    for path in outputs:
        try:
            path.write_text(_rendered(report, _FORMS[path.suffix.lower()]), encoding="utf-8")
        except OSError as error:
            raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None


def _rendered(report: Report, form: str) -> str:
    if form == "json":
        return json_line(report.model_dump(mode="json"), sys.stdout) + "\n"
    return reports.markdown(report) if form == "markdown" else reports.junit_xml(report)


def _print(report: Report) -> None:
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
    for case in reports.telling_faults(suite, _MOST_SHOWN):
        mark = Text("FAIL", "bold red") if case.state == "failed" else Text("ERROR", "bold yellow")
        out.print(mark, one_line(f"{suite.name}.{case.kind} {case.id}: {case.detail}", 400), soft_wrap=True)
        for label, text in reports.exchange_lines(case):
            out.print(f"  {label + ':':8}{one_line(text, 300)}", soft_wrap=True)
    if (rest := len(suite.faults) - _MOST_SHOWN) > 0:
        out.print(f"{rest} more in {suite.name}. `--output report.json` has them all.")
    if suite.faults:
        out.print()
