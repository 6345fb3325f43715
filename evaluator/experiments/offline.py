"""Scores records without a running service."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Set
from contextlib import AsyncExitStack, closing

from evaluator.judges import Judge, create_judge
from evaluator.metrics import Metric, own_scores
from evaluator.model import Finding, Findings, Result, Sample
from evaluator.pipeline.evaluate import evaluate
from evaluator.settings import Settings


class _NoJudge:
    """For scores that follow from ids alone, so that no model is loaded."""

    version = "none"
    concurrency = 1

    async def load(self) -> None:
        pass

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        return Findings()


def open_judge(settings: Settings, metrics: list[Metric], stack: AsyncExitStack) -> Judge:
    if not any(metric.needs_judge for metric in metrics):
        return _NoJudge()
    if settings.judge.kind == "local":
        return create_judge(settings.judge)
    # A judge that is paid for shares the service's saved replies and its daily budget.
    from evaluator.pipeline.context import Context
    from evaluator.pipeline.ledger import StoredLedger
    from evaluator.store import Database

    db = stack.enter_context(closing(Database(settings.database_url)))
    return create_judge(settings.judge, StoredLedger(Context(settings, db)), own_scores(metrics))


async def results_in_order(
    samples: list[Sample], judge: Judge, metrics: list[Metric]
) -> AsyncGenerator[tuple[Sample, Result]]:
    running: deque[asyncio.Task[tuple[Sample, Result]]] = deque()
    slots = asyncio.Semaphore(judge.concurrency)

    async def one(sample: Sample) -> tuple[Sample, Result]:
        async with slots:
            return sample, await evaluate(sample, judge, metrics)

    try:
        for sample in samples:
            running.append(asyncio.create_task(one(sample)))
            if len(running) >= 8 * judge.concurrency:
                yield await running.popleft()
        while running:
            yield await running.popleft()
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
