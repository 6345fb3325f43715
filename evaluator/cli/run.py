import logging
import sys
from collections import Counter
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from typing import Annotated

import typer
from rich.console import Console

from evaluator.cli import options
from evaluator.cli.console import configure_logging, err, json_line, out, progress_bar, run_until_stopped
from evaluator.cli.options import (
    ApprovedOnly,
    Config,
    Maximums,
    MaxMissing,
    MetricNames,
    Minimums,
    split_names,
)
from evaluator.cli.score import Format, JudgeKind, Limits, Output, check_output, open_output
from evaluator.cli.tables import print_rows, print_summary
from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.experiments.datasets.dataset import Dataset, load_dataset
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.publishing import publish
from evaluator.experiments.runs.reports import STANDINGS
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Run, Trial
from evaluator.experiments.runs.runner import Runner, begin, versions_of
from evaluator.experiments.runs.target import Target
from evaluator.files.results import ResultCsv
from evaluator.model import Result
from evaluator.pipeline.redaction import redact_record
from evaluator.scoring.metrics import select_metrics
from evaluator.service import Runtime, open_runtime, receiving
from evaluator.settings import Settings, load_settings
from evaluator.text import one_line

_LONGEST_NAME = 200

app = typer.Typer(add_completion=False)


@app.command()
def run(
    dataset: Annotated[str, typer.Argument(help="Items as JSONL, JSON, CSV or xlsx, or langfuse:NAME.")],
    name: Annotated[str, typer.Option(help="The run's name. The same name resumes it.")],
    target: options.Url = None,
    model: options.Model = None,
    request: options.Request = None,
    response_path: options.ResponsePath = None,
    contexts_path: options.ContextsPath = None,
    context_ids_path: options.ContextIdsPath = None,
    contexts: options.ContextsFrom = None,
    concurrency: options.Concurrency = None,
    timeout: options.Timeout = None,
    tags: Annotated[
        list[str] | None, typer.Option("--tag", metavar="KEY=VALUE", help="As in top_k=5. Repeatable.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Discard an earlier run of this name.")] = False,
    approved_only: ApprovedOnly = False,
    judge: JudgeKind = None,
    metrics: MetricNames = None,
    minimums: Minimums = None,
    maximums: Maximums = None,
    max_missing: MaxMissing = 0.1,
    form: Annotated[Format, typer.Option("--format", help="What goes to standard output.")] = Format.table,
    output: Output = None,
    config: Config = None,
) -> None:
    from evaluator.cli.score import Limits

    if not (name.strip() == name and name.isprintable() and 0 < len(name) <= _LONGEST_NAME):
        raise PermanentError(
            f"--name must be one line of 1 to {_LONGEST_NAME} characters, without spaces around it."
        )
    given = options.target_settings(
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
    settings = load_settings(config, target=given, judge={"kind": judge} if judge else None)
    limits = Limits(minimums, maximums, max_missing)
    experiment = Experiment(
        dataset, name, _parse_tags(tags or []), split_names(metrics), replace, approved_only
    )
    configure_logging(logging.WARNING)
    if not run_until_stopped(run_experiment(settings, experiment, limits, form.value, output)):
        err.print("Stopped. Run the same command again to go on.")
        raise typer.Exit(130)


def _parse_tags(tags: list[str]) -> dict[str, str]:
    pairs = [tag.partition("=") for tag in tags]
    if bad := [key + sign + value for key, sign, value in pairs if not (key.strip() and sign)]:
        raise PermanentError(f"--tag takes a key and a value, as in top_k=5, not {bad[0]!r}.")
    return {key.strip(): value.strip() for key, _, value in pairs}


@dataclass(frozen=True)
class Experiment:
    dataset: str
    name: str
    tags: dict[str, str]
    metrics: list[str]
    replace: bool
    approved_only: bool = False


async def run_experiment(
    settings: Settings, experiment: Experiment, limits: Limits, form: str, output: Path | None
) -> None:
    metrics = select_metrics(experiment.metrics, settings)
    limits.require_among(metrics)
    check_output(output, Path(experiment.dataset))
    dataset = await checked_dataset(experiment.dataset, settings)
    if experiment.approved_only:
        dataset = only_approved(dataset)
    async with open_runtime(settings) as opened:
        runtime = replace(opened, context=replace(opened.context, metrics=metrics))
        run = await _carry_out(runtime, experiment, dataset)
        trials = await runtime.context.db.read(run_queries.trials_of, run.name)
        write_trials(run, trials, form, output)
        console = out if form == "table" else err
        print_run(console, run, trials)
        if not any(trial.is_answered for trial in trials):
            raise RetryableError("The target answered no question. Run the same command again once it does.")
        unpublished = await _publish(runtime, run, console)
    limits.enforce(console, Results.of_trials(run.name, trials))
    if unpublished:
        raise RetryableError(
            "The run is saved, but is not in Langfuse. Run the same command again to send it."
        )


async def checked_dataset(source: str, settings: Settings, *, keeps_rejected: bool = False) -> Dataset:
    dataset = await load_dataset(source, settings)
    for line in dataset.left_out:
        err.print(f"Warning: {one_line(line)}", soft_wrap=True)
    if keeps_rejected:
        dataset = replace(dataset, items=[*dataset.items, *dataset.rejected])
    elif dataset.rejected:
        err.print(f"Rejected in review, and left out: {len(dataset.rejected)}.")
    if not dataset.items:
        raise PermanentError(f"{dataset.source} has no usable items.")
    if bare := [item.id for item in dataset.items if not item.has_truth]:
        err.print(
            f"Warning: {len(bare)} of {len(dataset.items)} items have no reference, such as {one_line(bare[0], 40)}. "
            "They get no recall, correctness or overall.",
            soft_wrap=True,
        )
    return dataset


def only_approved(dataset: Dataset) -> Dataset:
    if not (items := [item for item in dataset.items if item.standing != "synthetic"]):
        raise PermanentError(
            f"No item of {dataset.source} is approved. `evaluator dataset review` does that."
        )
    return replace(dataset, items=items)


async def _carry_out(runtime: Runtime, experiment: Experiment, dataset: Dataset) -> Run:
    context = runtime.context
    async with AsyncExitStack() as stack:
        target = await stack.enter_async_context(
            Target(context.settings.target, "experiment", experiment.name)
        )
        judge = runtime.create_judge()
        await judge.load()
        wanted = Run(
            name=experiment.name,
            dataset=dataset.source,
            target=target.address,
            model=target.model,
            tags=experiment.tags,
            versions=versions_of(judge, context.metrics),
            started_at=datetime.now(UTC),
        )
        stored = [redact_record(item, context.settings.redaction) for item in dataset.items]
        run = await context.db.write(
            begin, wanted, stored, replace=experiment.replace, publishes=runtime.langfuse is not None
        )
        done = sum(trial.is_scored for trial in await context.db.read(run_queries.trials_of, run.name))
        if done:
            err.print(f"Resuming {run.name}: {done} of {run.items} items are scored already.", soft_wrap=True)
        if target.settings.contexts in ("auto", "trace"):
            await stack.enter_async_context(receiving(runtime))
        progress = stack.enter_context(progress_bar())
        task = progress.add_task("Asking and scoring", total=run.items, completed=done)
        try:
            return await Runner(context, judge, runtime.langfuse).complete(
                run, target, lambda _: progress.advance(task), dataset.items
            )
        except RetryableError as error:
            kind = PermanentError if error.status in (401, 403, 404) else RetryableError
            raise kind(
                f"{error} The answers so far are saved: run the same command again to go on."
            ) from None


async def _publish(runtime: Runtime, run: Run, console: Console) -> bool:
    """Whether it failed."""
    if runtime.langfuse is None:
        return False
    try:
        with err.status("Sending the run to Langfuse"):
            run = await publish(runtime.context, runtime.langfuse, run)
    except EvaluatorError as error:
        err.print(f"Cannot send the run to Langfuse. {one_line(str(error))}", soft_wrap=True)
        return True
    if run.langfuse_url:
        console.print(f"In Langfuse: {one_line(run.langfuse_url)}", soft_wrap=True)
    return False


def write_trials(run: Run, trials: list[Trial], form: str, output: Path | None) -> None:
    with ExitStack() as stack:
        streams = [] if form == "table" else [(form, sys.stdout)]
        if output:
            streams.append((output.suffix.lower()[1:], stack.enter_context(open_output(output))))
        tells_apart = any(trial.item.synthetic for trial in trials)
        for kind, stream in streams:
            table = (
                ResultCsv(stream, list(run.versions.metrics), ["standing"] * tells_apart)
                if kind == "csv"
                else None
            )
            for trial in trials:
                if table:
                    result = trial.result or _no_result(run, trial)
                    table.write(trial.sample(), result, *[trial.item.standing] * tells_apart)
                else:
                    print(json_line(trial.line(), stream), file=stream)


def _no_result(run: Run, trial: Trial) -> Result:
    return Result(id=trial.item.id, scores={}, unscored={"all": trial.line()["error"]}, versions=run.versions)


def print_run(console: Console, run: Run, trials: list[Trial]) -> None:
    exchanges = [trial.exchange for trial in trials if trial.exchange]
    answered = [exchange for exchange in exchanges if exchange.error is None]
    pace = f", in {median(exchange.seconds for exchange in answered):.2f} s at the median" if answered else ""
    console.print(f"{run.name}: {len(answered)} of {run.items} items answered{pace}.\n", soft_wrap=True)
    if results := [trial.result for trial in trials if trial.result]:
        print_summary(console, results, list(run.versions.metrics))
    _print_standings(console, Results.of_trials(run.name, trials))
    if warning := _ids_warning(trials):
        console.print(one_line(warning), soft_wrap=True)
    for error, count in Counter(exchange.error for exchange in exchanges if exchange.error).most_common(3):
        console.print(f"{count} not answered: {one_line(error)}", soft_wrap=True)
    if unknown := sum(exchange.retrieved is None for exchange in answered):
        console.print(
            f"{unknown} without known chunks: neither the reply nor a trace gave them. Return them as "
            "`retrieved_contexts`, set --contexts-path, or have the app export its traces here or to Langfuse.",
            soft_wrap=True,
        )


def _print_standings(console: Console, results: Results) -> None:
    parts = results.standings()
    titles = [f"{part.items} {STANDINGS[standing]}" for standing, part in parts.items()]
    if len(parts) == 1:
        console.print(f"Items: {titles[0]}.")
    elif parts:
        rows = [
            [name, *(f"{part.means[name]:.2f}" if name in part.means else "-" for part in parts.values())]
            for name in results.metrics
        ]
        console.print()
        print_rows(console, [["score", *titles], *rows])


def _ids_warning(trials: list[Trial]) -> str | None:
    """Ids from two schemes give ranking scores of 0, which look just like broken retrieval."""
    samples = [trial.sample() for trial in trials if not trial.item.should_refuse]
    wanted = [key for sample in samples for key in sample.reference_context_ids or ()]
    retrieved = [key for sample in samples for key in sample.retrieved_context_ids or () if key]
    if not (wanted and retrieved and set(wanted).isdisjoint(retrieved)):
        return None
    return (
        "Warning: no relevant chunk was retrieved for any item, so the ranking scores are 0. Unless retrieval is "
        f"broken, the set and the retriever name chunks differently: {wanted[0][:60]!r} and {retrieved[0][:60]!r}."
    )
