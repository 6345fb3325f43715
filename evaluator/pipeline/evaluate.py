"""The one scoring path: a sample goes to the judge, and its findings to the metrics."""

import time
from collections.abc import Sequence

from evaluator.judges import Judge
from evaluator.metrics import Metric
from evaluator.model import Claim, Result, Sample, Unscored, Usage, Versions


async def evaluate(sample: Sample, judge: Judge, metrics: Sequence[Metric]) -> Result:
    began = time.perf_counter()
    findings = await judge.examine(sample, frozenset().union(*(metric.needs for metric in metrics)))
    scores, unscored = {}, {}
    for metric in metrics:
        value = metric.formula(findings)
        if isinstance(value, Unscored):
            unscored[metric.name] = value.reason
        elif 0 <= value <= 1:
            scores[metric.name] = value
        else:  # NaN lands here too.
            unscored[metric.name] = "out_of_range"
    return Result(
        id=sample.id,
        scores=scores,
        unscored=unscored,
        claims=_listed(findings.claims),
        reference_claims=_listed(findings.reference_claims),
        notes=list(findings.notes),
        versions=Versions(judge=judge.version, metrics={metric.name: metric.version for metric in metrics}),
        usage=Usage(seconds=round(time.perf_counter() - began, 3)),
    )


def _listed(claims: list[Claim] | Unscored) -> list[Claim]:
    return [] if isinstance(claims, Unscored) else claims
