"""Takes a run's items through asking and judging. Each step is committed, so a run can be resumed."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.datasets.dataset import Dataset
from evaluator.experiments.runs import queries
from evaluator.experiments.runs.asking import Asker, all_or_none
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Run, Trial
from evaluator.experiments.runs.target import Target
from evaluator.model import Result, Versions
from evaluator.model.item import Item
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics import Metric
from evaluator.scoring.metrics.diagnosis import DIAGNOSIS_VERSION
from evaluator.store import Transaction

log = logging.getLogger(__name__)

_NEED_NO_CHUNKS = {"answer_correctness", "answer_relevancy", "refusal"}


@dataclass(frozen=True)
class Experiment:
    dataset: str
    name: str
    tags: dict[str, str]
    metrics: list[str]
    replace: bool
    approved_only: bool = False


async def begin_experiment(
    context: Context, experiment: Experiment, dataset: Dataset, target: Target, judge: Judge
) -> Run:
    """Stores a new run with its redacted items, or resumes the run of the same name. The judge must be loaded."""
    run = Run(
        name=experiment.name,
        dataset=dataset.source,
        target=target.address,
        model=target.model,
        tags=experiment.tags,
        versions=versions_of(judge, context.metrics),
        started_at=datetime.now(UTC),
    )
    stored = [redact_record(item, context.settings.redaction) for item in dataset.items]
    return await context.db.write(
        begin, run, stored, replace=experiment.replace, publishes=context.settings.langfuse.enabled
    )


def versions_of(judge: Judge, metrics: Sequence[Metric]) -> Versions:
    by_name = {metric.name: metric.version for metric in metrics if not metric.only_with_pool}
    return Versions(judge=judge.version, metrics=by_name, diagnosis=DIAGNOSIS_VERSION)


def begin(
    tx: Transaction, run: Run, items: Sequence[Item], *, replace: bool = False, publishes: bool = False
) -> Run:
    """Starts the run, or resumes the one with the same name and keeps its results for unchanged items."""
    earlier = queries.find(tx, run.name)
    if earlier and replace:
        if earlier.accepted:
            raise PermanentError(f"Probes are compared with the run {run.name!r}. Choose another name.")
        queries.delete(tx, run.name)
        # Langfuse would add the new items to the old experiment.
        run = run.model_copy(update={"langfuse_name": f"{run.name} {run.started_at:%Y-%m-%d %H:%M:%S}"})
    elif earlier:
        # Its old results must not pass for those of a system that has changed since.
        if earlier.finished_at and not earlier.failed and (earlier.langfuse_url or not publishes):
            raise PermanentError(f"The run {run.name!r} is complete. Choose another name, or add --replace.")
        for what in ("kind", "target", "model", "tags", "versions"):
            if getattr(earlier, what) != getattr(run, what):
                differs = {"versions": "another judge or other metrics", "tags": "other tags"}.get(what)
                raise PermanentError(
                    f"A run named {run.name!r} exists, with {differs or f'another {what}'}. "
                    "Choose another name, or add --replace."
                )
        run = earlier.model_copy(update={"dataset": run.dataset, "langfuse_url": None})
    done = {trial.item.id: trial for trial in queries.trials_of(tx, run.name)}
    trials = [
        done[item.id] if item.id in done and done[item.id].item == item else Trial(item=item)
        for item in items
    ]
    run = run.model_copy(update={"items": len(items)})
    queries.save(tx, run)
    queries.set_trials(tx, run.name, trials)
    return run


class Runner:
    def __init__(self, context: Context, judge: Judge, langfuse: LangfuseClient | None = None) -> None:
        self._context, self._judge, self._langfuse = context, judge, langfuse
        self._slots = asyncio.Semaphore(judge.concurrency)

    async def complete(
        self,
        run: Run,
        target: Target,
        on_done: Callable[[Trial], None] = lambda _: None,
        real: Sequence[Item] = (),
    ) -> Run:
        """Asks and scores the items that are not scored yet. Raises RetryableError while the judge is unavailable."""
        db = self._context.db
        asker = Asker(self._context, self._langfuse, run.name, target, real)

        async def ask_and_score(trial: Trial) -> None:
            # An answer without chunks is asked again, because its trace may have been lost during the interruption.
            if not trial.is_answered or asker.awaits_trace(trial):
                trial = await asker.ask(trial.item)
            if trial.is_answered:
                await self._score(run, trial)
            on_done(trial)

        left = [trial for trial in await db.read(queries.trials_of, run.name) if not trial.is_scored]
        await db.write(queries.save, run := run.model_copy(update={"finished_at": None}) if left else run)
        try:
            await all_or_none(map(ask_and_score, left), beside=asker.follow())
        except BaseException:
            await db.write(_save_summary, run)
            raise
        now = datetime.fromtimestamp(self._context.clock(), UTC)
        return await db.write(_save_summary, run.model_copy(update={"finished_at": run.finished_at or now}))

    async def rescore(self, run: Run) -> Run:
        """Scores a run's stored answers again, with the current judge and metrics."""
        db = self._context.db
        trials = await db.read(queries.trials_of, run.name)
        await all_or_none(self._score(run, trial) for trial in trials if trial.is_answered)
        versions = versions_of(self._judge, self._context.metrics)
        return await db.write(_save_summary, run.model_copy(update={"versions": versions}))

    async def _score(self, run: Run, trial: Trial) -> None:
        metrics = self._context.metrics
        try:
            async with self._slots:
                if trial.exchange and trial.exchange.retrieved:
                    trial.result = await score_sample(trial.sample(), self._judge, metrics)
                else:
                    trial.result = await self._without_chunks(trial)
        except RetryableError:
            raise
        except PermanentError as error:
            trial.result = self._failure(trial, str(error))
        except Exception as error:
            log.exception("Cannot judge item %r", trial.item.id)
            trial.result = self._failure(
                trial, f"The judge raised {type(error).__name__}, which is a bug. The log has the details."
            )
        await self._context.db.write(queries.save_trials, run.name, [trial])

    def _failure(self, trial: Trial, cause: str) -> Result:
        versions = versions_of(self._judge, self._context.metrics)
        unscored, errors = (dict.fromkeys(versions.metrics, text) for text in ("judge_error", cause))
        return Result(id=trial.item.id, scores={}, unscored=unscored, errors=errors, versions=versions)

    async def _without_chunks(self, trial: Trial) -> Result:
        """Computes only the scores that need no chunks. Unknown chunks must not be judged as an empty search."""
        metrics = [metric for metric in self._context.metrics if metric.applies_to(trial.sample())]
        possible = [metric for metric in metrics if self._needs_no_chunks(metric)]
        result = await score_sample(trial.sample(), self._judge, possible)
        unknown = {metric.name: "contexts_unknown" for metric in metrics if metric not in possible}
        versions = versions_of(self._judge, metrics)
        return result.model_copy(
            update={"unscored": result.unscored | unknown, "diagnosis": [], "versions": versions}
        )

    def _needs_no_chunks(self, metric: Metric) -> bool:
        rubric = self._context.settings.judge.rubrics.get(metric.name)
        return "contexts" not in rubric.sees if rubric else metric.name in _NEED_NO_CHUNKS


def _save_summary(tx: Transaction, run: Run) -> Run:
    trials = queries.trials_of(tx, run.name)
    results = Results.of_trials(run.name, trials)
    summary = {
        "scored": sum(bool(trial.result and trial.result.has_scores) for trial in trials),
        "failed": sum(trial.has_failed for trial in trials),
        "means": results.means(),
        "standings": results.standings(),
    }
    queries.save(tx, run := run.model_copy(update=summary))
    return run
