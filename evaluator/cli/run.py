import logging
from typing import Annotated

import typer

from evaluator.cli import target_options
from evaluator.cli.console import configure_logging, err
from evaluator.cli.gate_options import ApprovedOnly, Maximums, MaxMissing, MetricNames, Minimums, split_names
from evaluator.cli.options import Config
from evaluator.cli.score import Format, JudgeKind, Output
from evaluator.cli.signals import run_until_stopped
from evaluator.errors import PermanentError
from evaluator.settings import load_settings

_LONGEST_NAME = 200


def run(
    dataset: Annotated[str, typer.Argument(help="Items as JSONL, JSON, CSV or xlsx, or langfuse:NAME.")],
    name: Annotated[str, typer.Option(help="The run's name. The same name resumes it.")],
    target: target_options.Url = None,
    model: target_options.Model = None,
    request: target_options.Request = None,
    response_path: target_options.ResponsePath = None,
    contexts_path: target_options.ContextsPath = None,
    context_ids_path: target_options.ContextIdsPath = None,
    contexts: target_options.ContextsFrom = None,
    concurrency: target_options.Concurrency = None,
    timeout: target_options.Timeout = None,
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
    """Put a dataset's questions to a live system, and score the answers."""
    from evaluator.cli.run_experiment import Experiment, run_experiment
    from evaluator.cli.score_gate import Limits

    if not (name.strip() == name and name.isprintable() and 0 < len(name) <= _LONGEST_NAME):
        raise PermanentError(
            f"--name must be one line of 1 to {_LONGEST_NAME} characters, without spaces around it."
        )
    given = target_options.target_settings(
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
