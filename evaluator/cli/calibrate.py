import re
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.options import Config
from evaluator.cli.signals import run_until_stopped
from evaluator.cli.times import moment
from evaluator.errors import PermanentError
from evaluator.settings import load_settings


class Format(StrEnum):
    table = "table"
    json = "json"


def calibrate(
    labels: Annotated[
        Path | None,
        typer.Option(
            help="People's labels as JSONL, JSON, CSV or xlsx.", show_default="the database and Langfuse"
        ),
    ] = None,
    results: Annotated[
        Path | None,
        typer.Option(help="Scores from `evaluator score --format jsonl`.", show_default="the database"),
    ] = None,
    metric: Annotated[
        str | None, typer.Option(help="The score that was labelled.", show_default="each one with labels")
    ] = None,
    label_name: Annotated[
        str | None, typer.Option(help="The column, or the Langfuse score, that holds the labels.")
    ] = None,
    scale: Annotated[str, typer.Option(help="The lowest and highest label, as in 1-5.")] = "0-1",
    threshold: Annotated[float, typer.Option(help="From here on, a score or a label means yes.")] = 0.5,
    judge_version: Annotated[
        str | None, typer.Option(help="Whose scores: a version, or a part of it.", show_default="the latest")
    ] = None,
    since: Annotated[str | None, typer.Option(help="Only traces from then on: 12h, 7d, or a date.")] = None,
    until: Annotated[str | None, typer.Option(help="Only traces before then.")] = None,
    service: Annotated[str | None, typer.Option(help="Only this service's traces.")] = None,
    environment: Annotated[str | None, typer.Option(help="Only this environment's traces.")] = None,
    release: Annotated[str | None, typer.Option(help="Only this release's traces.")] = None,
    assume_random: Annotated[
        bool, typer.Option("--assume-random", help="You picked the labelled traces at random yourself.")
    ] = False,
    save: Annotated[
        bool, typer.Option("--save", help="Keep the file's labels, for the dashboard and the API.")
    ] = False,
    draw: Annotated[
        Path | None, typer.Option(help="Write a random sample to this new .csv file, for people to label.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many traces --draw writes.")] = 100,
    form: Annotated[Format, typer.Option("--format", help="What goes to standard output.")] = Format.table,
    config: Config = None,
) -> None:
    """Compare the judge with people's labels, and estimate the mean that they would give."""
    now = time.time()
    filters = {
        "since": since,
        "until": until,
        "service": service,
        "environment": environment,
        "release": release,
    }
    narrowed = [f"--{name}" for name, value in filters.items() if value is not None]
    if results and (clash := narrowed + ["--save"] * save):
        raise PermanentError(f"{clash[0]} works on the database, so it cannot go with --results.")
    if draw and (clash := narrowed + ["--labels"] * bool(labels) + ["--results"] * bool(results)):
        raise PermanentError(
            f"--draw picks from all traces in the database, so it cannot go with {clash[0]}."
        )
    if save and not labels:
        raise PermanentError("--save needs a file: add --labels FILE.")
    if not 0 < threshold <= 1:
        raise PermanentError("--threshold must be above 0 and at most 1.")
    start = None if since is None else moment(since, now, "--since")
    end = None if until is None else moment(until, now, "--until")
    if start is not None and end is not None and start >= end:
        raise PermanentError("--since must lie before --until.")
    ends, settings = _scale(scale), load_settings(config)

    from evaluator.cli.calibrate_run import Job, run_calibrate
    from evaluator.cli.calibrate_sheet import write_sheet
    from evaluator.sources.label_values import Scale
    from evaluator.store.calibration import Scope

    default = metric or next(iter(settings.calibration.metrics), "faithfulness")
    job = Job(
        scope=Scope(default, judge_version, start, end, service, environment, release),
        only_this_metric=bool(metric or label_name),
        labels=labels,
        results=results,
        label_name=label_name,
        scale=Scale(*ends),
        threshold=threshold,
        assume_random=assume_random,
        save=save,
    )
    work = write_sheet(settings, default, count, draw) if draw else run_calibrate(settings, job, form.value)
    if not run_until_stopped(work):
        raise typer.Exit(130)


def _scale(text: str) -> tuple[float, float]:
    number = r"\s*(-?\d{1,9}(?:\.\d+)?)\s*"
    match = re.fullmatch(rf"{number}(?:-|–|\.\.|to){number}", text)
    if not match or float(match[1]) >= float(match[2]):
        raise PermanentError(f"--scale {text!r} must give the lowest label and then the highest, as in 1-5.")
    return float(match[1]), float(match[2])
