"""Gathers labels and scores for an estimate or a report, from the database or from a file of results."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.files import results
from evaluator.files.formats import read_rows
from evaluator.files.rows import Columns
from evaluator.monitoring.calibration import draws, queries
from evaluator.monitoring.calibration.design import FEWEST_LABELS, Design, ScoreScope, design
from evaluator.monitoring.calibration.estimate import Estimate, Pairing, estimate, pair_up
from evaluator.monitoring.calibration.label import Label, Vote
from evaluator.monitoring.calibration.ppi import Population
from evaluator.monitoring.calibration.queries import LabelledTrace
from evaluator.monitoring.calibration.report import ReportInput, Traits, choose_version
from evaluator.store import Transaction


def calibrated_estimate(tx: Transaction, scope: ScoreScope, population: Population) -> Estimate | None:
    """Reads only the labelled traces and a survey of the others, so that a page can call it.

    `population` sums up every score in the scope, which must name their version. There is an estimate only if the
    random sample covers the scope, or if every trace is labelled.
    """
    if scope.version is None:
        raise ValueError("The scope must name the version of the population's scores.")
    given = queries.votes(tx, scope.metric)
    if len(given) < FEWEST_LABELS:
        return None
    pairing = _pair(tx, scope, given)
    if len(pairing.pairs) < FEWEST_LABELS:
        return None
    sample = _design(tx, scope, given, pairing)
    is_sound = not sample.needed or len(pairing.pairs) >= population.count
    return estimate(pairing.pairs, population, sample) if is_sound else None


def labels_needed(tx: Transaction, scope: ScoreScope) -> int:
    """How many more labels from the random sample an estimate needs."""
    given = queries.votes(tx, scope.metric)
    return _design(tx, scope, given, _pair(tx, scope, given)).needed


def _pair(tx: Transaction, scope: ScoreScope, given: Sequence[Label | Vote]) -> Pairing:
    return pair_up(
        given, queries.labelled_traces(tx, scope, {label.trace_id for label in given}), scope.version
    )


def _design(tx: Transaction, scope: ScoreScope, given: Sequence[Label | Vote], pairing: Pairing) -> Design:
    answered = draws.answered(tx, scope.metric, {label.trace_id for label in given})
    drawn = {draw.trace_id for draw in answered} & {pair.trace_id for pair in pairing.pairs}
    if not drawn:
        return Design({}, FEWEST_LABELS)
    return design(
        answered, draws.judged(tx, scope.metric, drawn), draws.survey(tx, scope), scope.version or ""
    )


def stored_report_input(
    tx: Transaction, scope: ScoreScope, given: Sequence[Label | Vote] | None = None
) -> ReportInput:
    """Uses the stored labels, unless others are given."""
    given = queries.votes(tx, scope.metric) if given is None else given
    populations = queries.populations(tx, scope)
    scope = replace(scope, version=choose_version(populations, scope.version))
    pairing = _pair(tx, scope, given)
    documents = queries.documents(tx, scope, (pair.trace_id for pair in pairing.pairs))
    traits = {document["id"]: Traits.model_validate(document) for document in documents}
    return ReportInput(
        scope.metric, scope.version, populations, pairing, traits, _design(tx, scope, given, pairing)
    )


class ResultWithTraits(results.ResultLine, Traits):
    """A line of a results file. Only `id` and `scores` are required."""


def read_result_lines(path: Path) -> list[ResultWithTraits]:
    try:
        rows = read_rows(path, Columns(["id", "scores"], list(ResultWithTraits.model_fields), {}))
    except PermanentError as error:
        hint = " Results are JSON lines, as from `evaluator score --format jsonl`."
        raise PermanentError(f"{error}{hint if 'header' in str(error) else ''}") from None
    return [results.parse_line(row.values, f"{path}: {row.place}", ResultWithTraits) for row in rows]


def file_report_input(
    lines: Sequence[ResultWithTraits], metric: str, version: str | None, given: Sequence[Label]
) -> ReportInput:
    labelled_traces = {line.id: LabelledTrace(True, {}) for line in lines}
    values: dict[str, list[float]] = {}
    for line in lines:
        if (score := line.scores.get(metric)) is None:
            continue
        its_version = line.version_of(metric)
        if its_version in labelled_traces[line.id].scores:
            raise PermanentError(
                f"The id {line.id!r} has two results, so a label cannot be matched with one."
            )
        labelled_traces[line.id].scores[its_version] = score
        # Reinserting the key keeps the most recently used version last.
        values[its_version] = values.pop(its_version, [])
        values[its_version].append(score)
    populations = {name: Population.of(scores) for name, scores in values.items()}
    version = choose_version(populations, version)
    traits = {line.id: line for line in lines if line.version_of(metric) == version}
    return ReportInput(metric, version, populations, pair_up(given, labelled_traces, version), traits, None)
