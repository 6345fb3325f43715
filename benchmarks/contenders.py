"""Scores labelled rows with a judge, through the path that the service uses."""

import asyncio
from collections.abc import Sequence, Set
from dataclasses import dataclass

from benchmarks.fit_local_judge import TrainingSet
from benchmarks.judge_data import FOLDS, Row
from evaluator.errors import RetryableError
from evaluator.model import Finding, Findings, Result, Sample
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import Judge
from evaluator.scoring.judges.evidence import EvidenceView
from evaluator.scoring.judges.local.examiner import Examiner
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.metrics import METRICS

RETRY_SECONDS = (2, 10, 30, 60)


@dataclass(frozen=True)
class InlineJudge:
    """The local judge on the caller's thread, as the cache of outputs needs."""

    examiner: Examiner
    version: str = "local/inline"
    concurrency: int = 1

    async def load(self) -> None:
        pass

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        view = EvidenceView(sample)
        seen = view.sample.model_copy(update={"retrieved_context_ids": sample.retrieved_context_ids})
        return view.restore(self.examiner.examine(seen, wanted, view.earlier))


def cross_validated(models: LocalModels, training: TrainingSet, max_claims: int) -> list[Judge]:
    """For each fold, the local judge with the weights for terse answers and references fitted without it."""
    language = LanguageCheck()
    return [InlineJudge(Examiner(models, language, training.fit(fold), max_claims)) for fold in range(FOLDS)]


async def score(judge: Judge, samples: Sequence[Sample], names: Sequence[str]) -> list[Result]:
    metrics = [METRICS[name] for name in names]
    slots = asyncio.Semaphore(judge.concurrency)

    async def one(sample: Sample) -> Result:
        async with slots:
            for seconds in RETRY_SECONDS:
                try:
                    return await score_sample(sample, judge, metrics)
                except RetryableError:
                    await asyncio.sleep(seconds)
            return await score_sample(sample, judge, metrics)

    return await asyncio.gather(*map(one, samples))


async def score_rows(
    judges: Sequence[Judge], rows: Sequence[Row], names: Sequence[str]
) -> list[dict[str, float]]:
    """`judges` has one for each fold."""
    results = {
        fold: iter(await score(judge, [row.sample for row in rows if row.fold == fold], names))
        for fold, judge in enumerate(judges)
    }
    return [next(results[row.fold]).scores for row in rows]
