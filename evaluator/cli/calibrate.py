"""`evaluator calibrate` prints how the judge compares with people's labels."""

import re
import shlex
import sys
import time
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from evaluator.cli.console import json_line, notify, out, run_command, say
from evaluator.cli.options import Config, moment
from evaluator.errors import PermanentError
from evaluator.monitoring.calibration.agreement import Bias
from evaluator.monitoring.calibration.calibrate import CalibrationRequest, run_calibration, write_sheet
from evaluator.monitoring.calibration.design import ScoreScope
from evaluator.monitoring.calibration.label import Scale
from evaluator.monitoring.calibration.ppi import CONFIDENCE, Interval
from evaluator.monitoring.calibration.report import Report
from evaluator.settings import Settings, load_settings
from evaluator.text import one_line

_INTERVAL = f"{CONFIDENCE:.0%} interval"

app = typer.Typer(add_completion=False)


class CalibrationFormat(StrEnum):
    table = "table"
    json = "json"


@app.command()
def calibrate(
    labels: Annotated[
        Path | None,
        typer.Option(
            help="People's labels as JSONL, JSON, CSV, xlsx or Parquet.",
            show_default="the database and Langfuse",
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
    form: Annotated[
        CalibrationFormat, typer.Option("--format", help="What goes to standard output.")
    ] = CalibrationFormat.table,
    config: Config = None,
) -> None:
    now = time.time()
    filters = {
        "since": since,
        "until": until,
        "service": service,
        "environment": environment,
        "release": release,
    }
    narrowed = [f"--{name}" for name, value in filters.items() if value is not None]
    if results and (narrowed or save):
        clash = narrowed[0] if narrowed else "--save"
        raise PermanentError(f"{clash} works on the database, so it cannot go with --results.")
    if draw and (labels or results):
        clash = "--labels" if labels else "--results"
        raise PermanentError(f"--draw picks from the database, so it cannot go with {clash}.")
    if save and not labels:
        raise PermanentError("--save needs a file: add --labels FILE.")
    if not 0 < threshold <= 1:
        raise PermanentError("--threshold must be above 0 and at most 1.")
    start = None if since is None else moment(since, now, "--since")
    end = None if until is None else moment(until, now, "--until")
    if start is not None and end is not None and start >= end:
        raise PermanentError("--since must lie before --until.")
    ends, settings = _scale(scale), load_settings(config)
    default = metric or next(iter(settings.calibration.metrics), "faithfulness")
    request = CalibrationRequest(
        scope=ScoreScope(default, judge_version, start, end, service, environment, release),
        only_this_metric=bool(metric or label_name),
        labels=labels,
        results=results,
        label_name=label_name,
        scale=Scale(*ends),
        threshold=threshold,
        assume_random=assume_random,
        save=save,
    )
    run_command(_draw(settings, request.scope, count, draw) if draw else _calibrate(settings, request, form))


def _scale(text: str) -> tuple[float, float]:
    number = r"\s*(-?\d{1,9}(?:\.\d+)?)\s*"
    match = re.fullmatch(rf"{number}(?:-|–|\.\.|to){number}", text)
    if not match or float(match[1]) >= float(match[2]):
        raise PermanentError(f"--scale {text!r} must give the lowest label and then the highest, as in 1-5.")
    return float(match[1]), float(match[2])


async def _calibrate(settings: Settings, request: CalibrationRequest, form: CalibrationFormat) -> None:
    reports, warnings = await run_calibration(settings, request, notify)
    if form is CalibrationFormat.json:
        print(
            json_line({"reports": [asdict(report) for report in reports], "warnings": warnings}, sys.stdout)
        )
        return
    for index, report in enumerate(reports):
        if index:
            out.print()
        _print_report(report)
    say(*(f"Warning: {warning}" for warning in warnings))


async def _draw(settings: Settings, scope: ScoreScope, count: int, path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise PermanentError(f"--draw {path} must end in .csv.")
    written = await write_sheet(settings, scope, count, path)
    command = f"evaluator calibrate --labels {shlex.quote(str(path))} --save"
    notify(f"Traces in {path}: {written:,}. Fill in human_{scope.metric} from the top, then run: {command}")


def _print_report(report: Report) -> None:
    counts = f"{report.scores:,} scores, {report.labels:,} with a label"
    out.print(one_line(f"{report.metric}: {counts}. Version: {report.version or 'none'}"), soft_wrap=True)
    blocks = [
        *_means(report),
        *_agreement(report),
        *_bias("answer length", report.bias_by_length, report),
        *_bias("position of the evidence", report.bias_by_position, report),
        "\n".join(f"Warning: {one_line(warning)}" for warning in report.warnings),
    ]
    for block in filter(None, blocks):
        out.print()
        out.print(block, soft_wrap=isinstance(block, str))


def _means(report: Report) -> list[Table]:
    if report.raw_mean is None:
        return []
    table = _table("Mean", "", _INTERVAL)
    table.add_row("the judge's scores", f"{report.raw_mean:.3f}")
    if report.estimate:
        table.add_row("calibrated (PPI++)", *_cells(report.estimate.calibrated))
        table.add_row("labels alone", *_cells(report.estimate.labels_only))
    return [table]


def _agreement(report: Report) -> list[Table | str]:
    if report.leniency is None:
        return []
    table, lines = _table("Agreement", "", _INTERVAL), []
    if found := report.agreement:
        table.add_row("accuracy", *_cells(found.accuracy))
        table.add_row("balanced accuracy", *_cells(found.balanced_accuracy))
        table.add_row("kappa", *_cells(found.kappa))
        table.add_row("AUROC", *_cells(found.auroc))
        cells = found.confusion
        lines.append(
            f"With yes from {report.threshold:g} on, the judge agrees with {cells.both_yes:,} of people's "
            f"{cells.both_yes + cells.only_people_yes:,} yeses, and {cells.both_no:,} of their "
            f"{cells.both_no + cells.only_judge_yes:,} noes."
        )
    table.add_row("leniency", *_cells(report.leniency, "+"))
    if report.leniency.low > 0 or report.leniency.high < 0:
        lines.append(f"The judge is {'more lenient' if report.leniency.low > 0 else 'stricter'} than people.")
    if (annotators := report.annotators).shared:
        lines.append(
            f"Annotators agree on {annotators.unanimous:,} of the {annotators.shared:,} traces that several labelled."
        )
    return [table, "\n".join(lines)]


def _bias(trait: str, bias: Bias | None, report: Report) -> list[Table | str]:
    if bias is None:
        return [f"By {trait}: there are no groups to compare."] if report.estimate else []
    table = _table(f"By {trait}", "labels", "judge", "people", "leniency", _INTERVAL)
    for group in bias.groups:
        means = (f"{group.judge:.3f}", f"{group.people:.3f}")
        table.add_row(group.name, f"{group.labels:,}", *means, *_cells(group.leniency, "+"))
    finding = "differs" if bias.p_value < 1 - CONFIDENCE else "shows no clear difference"
    table.caption = f"Leniency {finding} by {trait} (p = {bias.p_value:.2g})."
    return [table]


def _table(title: str, *headings: str) -> Table:
    table = Table(box=None, pad_edge=False, caption_justify="left", caption_style="none")
    table.add_column(title, min_width=18, overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _cells(interval: Interval | None, sign: str = "") -> tuple[str, str]:
    if interval is None:
        return "-", ""
    value, low, high = (f"{number:{sign}z.3f}" for number in (interval.value, interval.low, interval.high))
    return value, f"{low} to {high}"
