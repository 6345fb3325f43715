"""Gathers labels and scores from where the user keeps them, and reports on each metric."""

import sys
import time
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from evaluator.cli.calibrate_tables import print_report
from evaluator.cli.console import err, json_line, out
from evaluator.errors import PermanentError
from evaluator.metrics import METRICS, select_metrics
from evaluator.model.label import Label
from evaluator.model.text import one_line
from evaluator.pipeline.calibration.report import Report, build_report
from evaluator.pipeline.calibration.result_file import ResultLine, file_material, read_result_lines
from evaluator.pipeline.calibration.stored import stored_material
from evaluator.settings import Settings
from evaluator.sources.label_files import Wanted, read_labels
from evaluator.sources.label_values import Scale
from evaluator.store import Database, Transaction, labels
from evaluator.store.calibration import Scope

_UNKNOWN_ORIGIN = (
    "The estimate holds only if chance picked what was labelled. If it did, add --assume-random."
)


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
        for metric in await db.read(labels.labelled_metrics)
        for label in await db.read(labels.of_metric, metric)
    ]
    if not settings.langfuse.enabled:
        return stored, []
    # The Langfuse SDK is slow to import.
    from evaluator.langfuse.client import LangfuseClient
    from evaluator.pipeline.calibration.annotations import fetch_labels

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
        labels.save(tx, label.model_copy(update={"labelled_at": now}))
