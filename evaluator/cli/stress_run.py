"""Reads what a stress test is given, carries it out, and ends with the right exit code."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

import typer

from evaluator.cli.console import err, out, progress_bar
from evaluator.cli.run_experiment import only_approved, receive_traces
from evaluator.cli.stress_report import check_outputs, write_report
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.stress import gate
from evaluator.experiments.stress.assessor import Assessor
from evaluator.experiments.stress.cases import SUITES
from evaluator.experiments.stress.leaks import Secret
from evaluator.experiments.stress.llm_assessor import LlmAssessor
from evaluator.experiments.stress.local_assessor import LocalAssessor
from evaluator.experiments.stress.outcome import Report
from evaluator.experiments.stress.planting import TAG, plant, read_planted
from evaluator.experiments.stress.questions import is_answerable, spread
from evaluator.experiments.stress.suites import Material, plan_suites
from evaluator.experiments.stress.testing import new_run_name, run_suites
from evaluator.experiments.target import Target
from evaluator.judges.endpoint.connection import Connection
from evaluator.langfuse.datasets import Datasets
from evaluator.model.text import one_line
from evaluator.pipeline.datasets import Dataset, langfuse_name, load_dataset
from evaluator.pipeline.ledger import StoredLedger
from evaluator.service import Runtime, open_runtime
from evaluator.settings import Settings
from evaluator.sources.stress_cases import paraphrases_in_langfuse, read_cases, read_paraphrases
from evaluator.sources.text_files import decode_text, read_bytes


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
            await receive_traces(runtime, stack)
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
