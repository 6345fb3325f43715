"""Scores labelled rows with a judge, through the path that the service uses."""

import asyncio
from collections.abc import Sequence, Set
from dataclasses import dataclass

from benchmarks.fit_local_judge import TrainingSet
from benchmarks.judge_data import FOLDS, Row
from evaluator.errors import RetryableError
from evaluator.model import Finding, Findings, Sample
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import Judge
from evaluator.scoring.judges.local.examiner import Examiner
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.metrics import METRICS

RETRY_SECONDS = (2, 10, 30, 60)


@dataclass(frozen=True)
class _FoldJudge:
    """The local judge with other weights. It runs on the caller's thread, as the cache of outputs needs."""

    examiner: Examiner
    version: str = "local/cross-validated"
    concurrency: int = 1

    async def load(self) -> None:
        pass

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        return self.examiner.examine(sample, wanted)


def cross_validated(models: LocalModels, training: TrainingSet, max_claims: int) -> list[Judge]:
    """For each fold, the local judge as fitted without it."""
    language = LanguageCheck()
    return [_FoldJudge(Examiner(models, language, training.fit(fold), max_claims)) for fold in range(FOLDS)]


async def score_rows(
    judges: Sequence[Judge], rows: Sequence[Row], names: Sequence[str]
) -> list[dict[str, float]]:
    """`judges` has one for each fold."""
    metrics = [METRICS[name] for name in names]
    slots = asyncio.Semaphore(judges[0].concurrency)

    async def score(row: Row) -> dict[str, float]:
        async with slots:
            for seconds in RETRY_SECONDS:
                try:
                    return (await score_sample(row.sample, judges[row.fold], metrics)).scores
                except RetryableError:
                    await asyncio.sleep(seconds)
            return (await score_sample(row.sample, judges[row.fold], metrics)).scores

    return await asyncio.gather(*map(score, rows))
