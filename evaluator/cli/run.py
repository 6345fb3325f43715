"""`evaluator run` puts a dataset to a live system, and prints the progress and the scores."""

import logging
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from evaluator.cli import options
from evaluator.cli.console import (
    configure_logging,
    err,
    explaining_failure,
    notify,
    out,
    progress_bar,
    run_command,
)
from evaluator.cli.options import (
    ApprovedOnly,
    Config,
    JudgeKind,
    Maximums,
    MaxMissing,
    MetricNames,
    Minimums,
    ResultFile,
    ResultFormat,
    ResultsAs,
    split_names,
)
from evaluator.cli.output import Limits, check_output, write_trials
from evaluator.cli.tables import print_run
from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.experiments.datasets.dataset import Dataset, load_checked, only_approved
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.publishing import publish
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Run
from evaluator.experiments.runs.runner import Experiment, Runner, begin_experiment
from evaluator.experiments.runs.target import Target
from evaluator.scoring.metrics import select_metrics
from evaluator.settings import Settings, load_settings
from evaluator.text import one_line

if TYPE_CHECKING:
    from evaluator.service import Runtime

_LONGEST_NAME = 200

app = typer.Typer(add_completion=False)


@app.command()
def run(
    dataset: Annotated[
        str, typer.Argument(help="Items as JSONL, JSON, CSV, xlsx or Parquet, or langfuse:NAME.")
    ],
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
    form: ResultsAs = ResultFormat.table,
    output: ResultFile = None,
    config: Config = None,
) -> None:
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
    run_command(
        _run(settings, experiment, limits, form.value, output),
        "Stopped. Run the same command again to go on.",
    )


def _parse_tags(tags: list[str]) -> dict[str, str]:
    pairs = [tag.partition("=") for tag in tags]
    if bad := [key + sign + value for key, sign, value in pairs if not (key.strip() and sign)]:
        raise PermanentError(f"--tag takes a key and a value, as in top_k=5, not {bad[0]!r}.")
    return {key.strip(): value.strip() for key, _, value in pairs}


async def _run(
    settings: Settings, experiment: Experiment, limits: Limits, form: str, output: Path | None
) -> None:
    from evaluator.service import open_runtime

    metrics = select_metrics(experiment.metrics, settings)
    limits.require_among(metrics)
    check_output(output, Path(experiment.dataset))
    dataset = await load_checked(experiment.dataset, settings, notify)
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
        is_published = await _publish(runtime, run, console)
    limits.enforce(console, Results.of_trials(run.name, trials))
    if not is_published:
        raise RetryableError(
            "The run is saved, but is not in Langfuse. Run the same command again to send it."
        )


async def _carry_out(runtime: "Runtime", experiment: Experiment, dataset: Dataset) -> Run:
    from evaluator.service import receiving

    context = runtime.context
    async with AsyncExitStack() as stack:
        target = await stack.enter_async_context(
            Target(context.settings.target, "experiment", experiment.name)
        )
        judge = runtime.create_judge()
        await judge.load()
        run = await begin_experiment(context, experiment, dataset, target, judge)
        done = sum(trial.is_scored for trial in await context.db.read(run_queries.trials_of, run.name))
        if done:
            err.print(f"Resuming {run.name}: {done} of {run.items} items are scored already.", soft_wrap=True)
        if target.settings.contexts in ("auto", "trace"):
            await stack.enter_async_context(receiving(runtime))
        progress = stack.enter_context(progress_bar())
        task = progress.add_task("Asking and scoring", total=run.items, completed=done)
        with explaining_failure("The answers so far are saved: run the same command again to go on."):
            return await Runner(context, judge, runtime.langfuse).complete(
                run, target, lambda _: progress.advance(task), dataset.items
            )


async def _publish(runtime: "Runtime", run: Run, console: Console) -> bool:
    """Returns False if Langfuse is set up and the run did not reach it."""
    if runtime.langfuse is None:
        return True
    try:
        with err.status("Sending the run to Langfuse"):
            run = await publish(runtime.context, runtime.langfuse, run)
    except EvaluatorError as error:
        err.print(f"Cannot send the run to Langfuse. {one_line(str(error))}", soft_wrap=True)
        return False
    if run.langfuse_url:
        console.print(f"In Langfuse: {one_line(run.langfuse_url)}", soft_wrap=True)
    return True
