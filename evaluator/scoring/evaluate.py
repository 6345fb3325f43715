"""The one scoring path: a sample goes to the judge, and its findings to the metrics."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import TypeVar

from evaluator.errors import JudgeError
from evaluator.model import Findings, Result, Sample, Unscored, Versions
from evaluator.model.findings import NO_QUESTION
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics import Metric
from evaluator.scoring.metrics.catalogue import MetricInput
from evaluator.scoring.metrics.diagnosis import (
    DIAGNOSIS_VERSION,
    GAP_NOTE,
    MISSED_NOTE,
    buried_chunk_note,
    diagnose,
    is_possible_gap,
    missed_passage,
)
from evaluator.scoring.metrics.search_need import (
    NO_SEARCH,
    SKIPPED_SEARCH_NOTE,
    needed_no_search,
    skipped_search,
)

T = TypeVar("T")


async def score_sample(sample: Sample, judge: Judge, metrics: Sequence[Metric]) -> Result:
    """Raises RetryableError while the judge is unavailable. Failures of this one sample go into the result."""
    began = time.perf_counter()
    metrics = [metric for metric in metrics if metric.applies_to(sample)]
    findings = await _examine(sample, judge, [metric for metric in metrics if metric.needs_judge])
    # Some formulas read every chunk.
    return await asyncio.to_thread(_result, sample, findings, metrics, judge.version, began)


def _result(
    sample: Sample, findings: Findings, metrics: Sequence[Metric], version: str, began: float
) -> Result:
    relevance = _listed(findings.chunk_relevance)
    findings = _of_this_turn(sample, findings, metrics)
    scores, unscored, errors = {}, {}, {}
    for metric in metrics:
        value = findings.scores.get(metric.name)
        if value is None:
            value = metric.formula(MetricInput(sample, findings, metric.settings))
        if not isinstance(value, Unscored) and not 0 <= value <= 1:  # NaN fails this too.
            value = Unscored("out_of_range", f"The judge gave {value}.")
        if not isinstance(value, Unscored):
            scores[metric.name] = value
            continue
        unscored[metric.name] = value.reason
        if value.error:
            errors[metric.name] = value.error
    skipped = SKIPPED_SEARCH_NOTE if skipped_search(sample, findings) is True else None
    diagnosis = diagnose(sample, scores, unscored, findings) if scores else []
    missed, is_gap = missed_passage(sample, scores, findings, diagnosis), is_possible_gap(scores, diagnosis)
    where = MISSED_NOTE if missed else GAP_NOTE if is_gap else None
    claims = _listed(findings.claims)
    return Result(
        id=sample.id,
        scores=scores,
        unscored=unscored,
        errors=errors,
        diagnosis=diagnosis,
        claims=claims,
        decided=fmean(claim.verdict != "uncertain" for claim in claims) if claims else None,
        reference_claims=_listed(findings.reference_claims),
        citations=_listed(findings.citations),
        answering_passage=findings.answering_passage if "needless_refusal" in diagnosis else None,
        missed_passage=missed,
        possible_gap=is_gap,
        chunk_relevance=[
            None if index in sample.earlier_chunks else each for index, each in enumerate(relevance)
        ],
        explanations=dict(findings.explanations),
        experimental=sorted(findings.experimental & set(scores)),
        notes=[*findings.notes, *filter(None, [skipped, where, buried_chunk_note(relevance)])],
        versions=Versions(
            judge=version,
            metrics={metric.name: metric.version for metric in metrics},
            diagnosis=DIAGNOSIS_VERSION,
        ),
        usage=findings.usage.model_copy(update={"seconds": round(time.perf_counter() - began, 3)}),
    )


async def _examine(sample: Sample, judge: Judge, metrics: Sequence[Metric]) -> Findings:
    if not metrics:
        return Findings()
    names = frozenset(name for metric in metrics for name in (metric.name, *metric.built_on))
    try:
        return await judge.examine(sample, frozenset().union(*(metric.needs for metric in metrics)), names)
    except JudgeError as error:
        return Findings(scores=dict.fromkeys(names, Unscored(error.reason, str(error))))


def _of_this_turn(sample: Sample, findings: Findings, metrics: Sequence[Metric]) -> Findings:
    """Retrieval scores measure this turn's search, so there are none where the turn needed no search."""
    if findings.sufficiency == NO_QUESTION:
        findings = replace(findings, relevancy=NO_QUESTION)
    if (ran_none := needed_no_search(sample, findings)) or findings.sufficiency == NO_QUESTION:
        why = NO_SEARCH if ran_none else NO_QUESTION
        names = {metric.name for metric in metrics if metric.stage == "retrieval"} - {"context_injection"}
        # `overall` reads the recall, whether or not that was requested.
        exempt = dict.fromkeys([*names, "context_recall"], why)
        return replace(findings, reference_claims=why, scores={**findings.scores, **exempt})
    if isinstance(relevance := findings.chunk_relevance, Unscored):
        return findings
    current = [each for index, each in enumerate(relevance) if index not in sample.earlier_chunks]
    return replace(findings, chunk_relevance=current)


def _listed(found: list[T] | Unscored) -> list[T]:
    return [] if isinstance(found, Unscored) else found
