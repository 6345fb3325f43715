"""Carries out `evaluator calibrate`: gathers labels and scores into reports, or draws a sheet to label."""

import csv
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.files.results import inert
from evaluator.model import Sample
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.design import ScoreScope
from evaluator.monitoring.calibration.label import Label, Scale, labellable_metrics
from evaluator.monitoring.calibration.label_files import LabelSpec, read_labels
from evaluator.monitoring.calibration.report import Report, build_report, choose_version
from evaluator.monitoring.calibration.sampling import to_label
from evaluator.monitoring.calibration.sources import (
    ResultWithTraits,
    file_report_input,
    read_result_lines,
    stored_report_input,
)
from evaluator.pipeline.context import Context
from evaluator.scoring.metrics import select_metrics
from evaluator.settings import Settings
from evaluator.store import Database, Transaction, results

_UNKNOWN_ORIGIN = (
    "The estimate holds only if chance picked what was labelled. If it did, add --assume-random."
)


@dataclass(frozen=True)
class CalibrationRequest:
    scope: ScoreScope
    """Its metric applies to labels that name no metric."""
    only_this_metric: bool
    labels: Path | None
    results: Path | None
    label_name: str | None
    scale: Scale
    threshold: float
    assume_random: bool
    save: bool


async def run_calibration(
    settings: Settings, request: CalibrationRequest, notify: Callable[[str], None]
) -> tuple[list[Report], list[str]]:
    """Returns a report for each metric that has labels, and warnings about the labels."""
    lines = read_result_lines(request.results) if request.results else None
    known = _known_metrics(settings, request.scope.metric, lines)
    if request.label_name:
        named = settings.calibration.model_copy(
            update={"label_names": {request.scope.metric: request.label_name}}
        )
        settings = settings.model_copy(update={"calibration": named})
    with ExitStack() as stack:
        # The database is opened on demand, because comparing two files must not create one.
        def database() -> Database:
            return stack.enter_context(closing(Database(settings.database_url)))

        if request.labels:
            given, warnings = read_labels(request.labels, _label_spec(settings, request, known))
        else:
            given, warnings = await _recorded_labels(settings, request, database(), notify)
        db = None if lines else database()
        if db:
            given = await db.read(_without_outdated, given, warnings)
        by_metric = _by_metric(given, request, warnings)
        reports = [await _report(request, metric, its, lines, db) for metric, its in by_metric.items()]
        if not any(report.labels for report in reports):
            raise PermanentError(_why_nothing_matches(reports[0], request))
        if request.save and db:
            await db.write(_save, kept := [label for its in by_metric.values() for label in its])
            notify(f"Labels saved: {len(kept):,}.")
    return reports, warnings


def _known_metrics(settings: Settings, asked: str, lines: list[ResultWithTraits] | None = None) -> list[str]:
    in_file = (name for line in lines or () for name in line.scores)
    known = list(dict.fromkeys([*labellable_metrics(select_metrics(settings=settings)), *in_file]))
    if asked not in known:
        raise PermanentError(f"Unknown metric {asked}. Choose from {', '.join(known)}.")
    return known


def _label_spec(settings: Settings, request: CalibrationRequest, known: list[str]) -> LabelSpec:
    if request.label_name:
        return LabelSpec({request.scope.metric: [request.label_name]}, None, request.scale)
    names = {
        metric: [*settings.calibration.names_of(metric), metric, f"human_{metric}", f"{metric}_label"]
        for metric in known
    }
    return LabelSpec(names, request.scope.metric, request.scale)


async def _recorded_labels(
    settings: Settings, request: CalibrationRequest, db: Database, notify: Callable[[str], None]
) -> tuple[list[Label], list[str]]:
    """The stored labels, with those from Langfuse read again instead of taken from the database."""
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
        [request.scope.metric]
        if request.only_this_metric
        else settings.calibration.metrics or [request.scope.metric]
    )
    notify("Reading annotations from Langfuse.")
    client = LangfuseClient(settings.langfuse)
    try:
        fresh, warnings = await fetch_labels(client, settings.calibration, metrics, scale=request.scale)
    finally:
        await client.close()
    return [
        each for each in stored if each.source != "langfuse" or each.metric not in metrics
    ] + fresh, warnings


def _without_outdated(tx: Transaction, given: list[Label], warnings: list[str]) -> list[Label]:
    """Leaves out labels that may be about an answer that later spans replaced. A file does not date its labels."""
    replaced_at = calibration_queries.replaced_at(tx, {label.trace_id for label in given})
    current = [label for label in given if label.labelled_at >= replaced_at.get(label.trace_id, 0)]
    if outdated := len(given) - len(current):
        warnings.append(
            f"Labels left out because later spans changed their trace: {outdated}. "
            "Label these traces on their pages in the dashboard."
        )
    return current


def _by_metric(
    given: list[Label], request: CalibrationRequest, warnings: list[str]
) -> dict[str, list[Label]]:
    by_metric: dict[str, list[Label]] = {}
    for label in given:
        if label.metric == request.scope.metric or not request.only_this_metric:
            by_metric.setdefault(label.metric, []).append(label)
    if by_metric:
        return by_metric
    if given:
        advice = f"There are some for {', '.join(sorted({label.metric for label in given}))}."
    elif request.labels and request.label_name:
        advice = f"{request.labels} has no column {request.label_name!r}, or it is empty."
    elif request.labels:
        advice = (
            f"In {request.labels}, fill in a column named label or human_{request.scope.metric}, "
            "or name another with --label-name."
        )
    else:
        advice = "Give a file with --labels, or get a random sample to label with --draw sample.csv."
    raise PermanentError(" ".join([f"There are no labels for {request.scope.metric}.", *warnings, advice]))


async def _report(
    request: CalibrationRequest,
    metric: str,
    given: list[Label],
    lines: list[ResultWithTraits] | None,
    db: Database | None,
) -> Report:
    if db:
        inputs = await db.read(stored_report_input, replace(request.scope, metric=metric), given)
    else:
        inputs = file_report_input(lines or [], metric, request.scope.version, given)
    report = build_report(
        replace(inputs, sample=None) if request.assume_random else inputs, request.threshold
    )
    if report.estimate and inputs.sample is None and not request.assume_random:
        report.warnings.append(_UNKNOWN_ORIGIN)
    return report


def _why_nothing_matches(report: Report, request: CalibrationRequest) -> str:
    if not report.scores:
        advice = (
            "" if request.results else " Check the filters and EVALUATOR_DATABASE_URL, or add --results FILE."
        )
        return f"{request.results or 'The database'} has no scores for {report.metric}.{advice}"
    hint = ["Choose another version with --judge-version."] if "other_version" in report.unpaired else []
    causes = [warning for warning in report.warnings if "left out" in warning]
    return " ".join([f"No label matches a score for {report.metric}.", *causes, *hint])


def _save(tx: Transaction, given: list[Label]) -> None:
    now = time.time()
    for label in given:
        calibration_queries.save(tx, label.model_copy(update={"labelled_at": now}))


async def write_sheet(settings: Settings, scope: ScoreScope, count: int, path: Path) -> int:
    """Returns how many traces it wrote. The judge's scores are left out, since they would sway the labels."""
    _known_metrics(settings, metric := scope.metric)
    if path.exists():
        raise PermanentError(f"Cannot write {path}: File exists.")
    with closing(Database(settings.database_url)) as db:
        if scope.version:
            versions = await db.read(calibration_queries.populations, scope)
            scope = replace(scope, version=choose_version(versions, scope.version))
        trace_ids = await to_label(Context(settings, db), scope, count)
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
    return len(samples)


def _row(sample: Sample) -> list[str]:
    history = "\n".join(f"{message.role}: {message.content}" for message in sample.history)
    numbered = [f"Chunk {rank}: {text}" for rank, text in enumerate(sample.retrieved_contexts, 1)]
    # People must see the evidence that the judge saw.
    chunks = "\n\n".join([*numbered, *(f"Background: {text}" for text in sample.background)])
    cells = (sample.id, "", history, sample.user_input, sample.response, chunks, sample.reference or "")
    return [inert(cell) for cell in cells]
