import csv
import re
import shlex
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from evaluator.cli.console import err, json_line, out, run_until_stopped
from evaluator.cli.options import Config, moment
from evaluator.errors import PermanentError
from evaluator.files.results import inert
from evaluator.model import Sample
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.agreement import Bias
from evaluator.monitoring.calibration.label import Label, Scale
from evaluator.monitoring.calibration.label_files import Wanted, read_labels
from evaluator.monitoring.calibration.ppi import CONFIDENCE, Interval
from evaluator.monitoring.calibration.queries import Scope
from evaluator.monitoring.calibration.report import Report, build_report
from evaluator.monitoring.calibration.sampling import to_label
from evaluator.monitoring.calibration.sources import (
    ResultLine,
    file_material,
    read_result_lines,
    stored_material,
)
from evaluator.pipeline.context import Context
from evaluator.scoring.metrics import METRICS, select_metrics
from evaluator.settings import Settings, load_settings
from evaluator.store import Database, Transaction, results
from evaluator.text import one_line

_UNKNOWN_ORIGIN = (
    "The estimate holds only if chance picked what was labelled. If it did, add --assume-random."
)

_INTERVAL = f"{CONFIDENCE:.0%} interval"

app = typer.Typer(add_completion=False)


class Format(StrEnum):
    table = "table"
    json = "json"


@app.command()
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

    from evaluator.monitoring.calibration.label import Scale
    from evaluator.monitoring.calibration.queries import Scope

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


@dataclass(frozen=True)
class Job:
    scope: Scope
    """Its metric is that of a label that names none."""
    only_this_metric: bool
    labels: Path | None
    results: Path | None
    label_name: str | None
    scale: Scale
    threshold: float
    assume_random: bool
    save: bool


async def run_calibrate(settings: Settings, job: Job, form: str) -> None:
    lines = read_result_lines(job.results) if job.results else None
    known = known_metrics(settings, job.scope.metric, lines)
    if job.label_name:
        named = settings.calibration.model_copy(update={"label_names": {job.scope.metric: job.label_name}})
        settings = settings.model_copy(update={"calibration": named})
    with ExitStack() as stack:
        # Two files need no database, and must not create one.
        def database() -> Database:
            return stack.enter_context(closing(Database(settings.database_url)))

        if job.labels:
            given, warnings = read_labels(job.labels, _wanted(settings, job, known))
        else:
            given, warnings = await _recorded_labels(settings, job, database())
        by_metric = _by_metric(given, job, warnings)
        db = None if lines else database()
        reports = [await _report(job, metric, its, lines, db) for metric, its in by_metric.items()]
        if not any(report.labels for report in reports):
            raise PermanentError(_why_nothing_matches(reports[0], job))
        if job.save and db:
            await db.write(_save, kept := [label for its in by_metric.values() for label in its])
            err.print(f"Labels saved: {len(kept):,}.")
    if form == "json":
        print(
            json_line({"reports": [asdict(report) for report in reports], "warnings": warnings}, sys.stdout)
        )
        return
    for index, report in enumerate(reports):
        out.print("\n" * bool(index), end="")
        print_report(out, report)
    for warning in warnings:
        out.print(f"Warning: {one_line(warning)}", soft_wrap=True)


def known_metrics(settings: Settings, asked: str, lines: list[ResultLine] | None = None) -> list[str]:
    in_file = (name for line in lines or () for name in line.scores)
    known = list(
        dict.fromkeys([*METRICS, *(each.name for each in select_metrics(settings=settings)), *in_file])
    )
    if asked not in known:
        raise PermanentError(f"Unknown metric {asked}. Choose from {', '.join(known)}.")
    return known


def _wanted(settings: Settings, job: Job, known: list[str]) -> Wanted:
    if job.label_name:
        return Wanted({job.scope.metric: [job.label_name]}, None, job.scale)
    names = {
        metric: [*settings.calibration.names_of(metric), metric, f"human_{metric}", f"{metric}_label"]
        for metric in known
    }
    return Wanted(names, job.scope.metric, job.scale)


async def _recorded_labels(settings: Settings, job: Job, db: Database) -> tuple[list[Label], list[str]]:
    """Langfuse is read afresh, and takes the place of the service's copy."""
    stored = [
        label
        for metric in await db.read(calibration_queries.labelled_metrics)
        for label in await db.read(calibration_queries.of_metric, metric)
    ]
    if not settings.langfuse.enabled:
        return stored, []
    # The Langfuse SDK is slow to import.
    from evaluator.connectors.langfuse.client import LangfuseClient
    from evaluator.monitoring.calibration.annotations import fetch_labels

    metrics = (
        [job.scope.metric] if job.only_this_metric else settings.calibration.metrics or [job.scope.metric]
    )
    err.print("Reading annotations from Langfuse.")
    client = LangfuseClient(settings.langfuse)
    try:
        fresh, warnings = await fetch_labels(client, settings.calibration, metrics, scale=job.scale)
    finally:
        await client.close()
    return [
        each for each in stored if each.source != "langfuse" or each.metric not in metrics
    ] + fresh, warnings


def _by_metric(given: list[Label], job: Job, warnings: list[str]) -> dict[str, list[Label]]:
    by_metric: dict[str, list[Label]] = {}
    for label in given:
        if label.metric == job.scope.metric or not job.only_this_metric:
            by_metric.setdefault(label.metric, []).append(label)
    if by_metric:
        return by_metric
    if given:
        advice = f"There are some for {', '.join(sorted({label.metric for label in given}))}."
    elif job.labels and job.label_name:
        advice = f"{job.labels} has no column {job.label_name!r}, or it is empty."
    elif job.labels:
        advice = (
            f"In {job.labels}, fill in a column named label or human_{job.scope.metric}, "
            "or name another with --label-name."
        )
    else:
        advice = "Give a file with --labels, or get a random sample to label with --draw sample.csv."
    raise PermanentError(" ".join([f"There are no labels for {job.scope.metric}.", *warnings, advice]))


async def _report(
    job: Job, metric: str, given: list[Label], lines: list[ResultLine] | None, db: Database | None
) -> Report:
    if db:
        material = await db.read(stored_material, replace(job.scope, metric=metric), given)
    else:
        material = file_material(lines or [], metric, job.scope.version, given)
    report = build_report(replace(material, sample=None) if job.assume_random else material, job.threshold)
    if report.estimate and material.sample is None and not job.assume_random:
        report.warnings.append(_UNKNOWN_ORIGIN)
    return report


def _why_nothing_matches(report: Report, job: Job) -> str:
    if not report.scores:
        advice = (
            "" if job.results else " Check the filters and EVALUATOR_DATABASE_URL, or add --results FILE."
        )
        return f"{job.results or 'The database'} has no scores for {report.metric}.{advice}"
    hint = ["Choose another version with --judge-version."] * ("other_version" in report.unpaired)
    causes = [warning for warning in report.warnings if "left out" in warning]
    return " ".join([f"No label matches a score for {report.metric}.", *causes, *hint])


def _save(tx: Transaction, given: list[Label]) -> None:
    now = time.time()
    for label in given:
        calibration_queries.save(tx, label.model_copy(update={"labelled_at": now}))


async def write_sheet(settings: Settings, metric: str, count: int, path: Path) -> None:
    """It leaves the judge's scores out, since they would sway whoever labels."""
    known_metrics(settings, metric)
    if path.suffix.lower() != ".csv":
        raise PermanentError(f"--draw {path} must end in .csv.")
    with closing(Database(settings.database_url)) as db:
        trace_ids = await to_label(Context(settings, db), metric, count)
        samples = await db.read(lambda tx: [results.load_sample(tx, each)[0].sample for each in trace_ids])
    if not samples:
        raise PermanentError(f"The database has no unlabelled trace with a score for {metric}.")
    header = ["id", f"human_{metric}", "history", "user_input", "response", "retrieved_contexts", "reference"]
    try:
        # An existing file may hold hours of labelling. Excel needs the byte order mark.
        with path.open("x", encoding="utf-8-sig", newline="") as stream:
            csv.writer(stream, quoting=csv.QUOTE_ALL).writerows([header, *map(_row, samples)])
    except OSError as error:
        raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None
    command = f"evaluator calibrate --labels {shlex.quote(str(path))} --save"
    message = f"Traces in {path}: {len(samples):,}. Fill in {header[1]} from the top, then run: {command}"
    err.print(one_line(message), soft_wrap=True)


def _row(sample: Sample) -> list[str]:
    history = "\n".join(f"{message.role}: {message.content}" for message in sample.history)
    chunks = "\n\n".join(f"Chunk {rank}: {text}" for rank, text in enumerate(sample.retrieved_contexts, 1))
    cells = (sample.id, "", history, sample.user_input, sample.response, chunks, sample.reference or "")
    return [inert(cell) for cell in cells]


def print_report(console: Console, report: Report) -> None:
    counts = f"{report.scores:,} scores, {report.labels:,} with a label"
    console.print(one_line(f"{report.metric}: {counts}. Version: {report.version or 'none'}"), soft_wrap=True)
    blocks = [
        *_means(report),
        *_agreement(report),
        *_bias("answer length", report.bias_by_length, report),
        *_bias("position of the evidence", report.bias_by_position, report),
        "\n".join(f"Warning: {one_line(warning)}" for warning in report.warnings),
    ]
    for block in filter(None, blocks):
        console.print()
        console.print(block, soft_wrap=isinstance(block, str))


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
