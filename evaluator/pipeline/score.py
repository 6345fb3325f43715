"""Scores queued traces, and commits each result with its writes."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from evaluator.connectors.langfuse.polling import look_up_seconds
from evaluator.errors import BudgetSpentError, RetryableError
from evaluator.experiments.datasets import ground_truth
from evaluator.model import Evaluation, Labels, Result, Skip, State, Write
from evaluator.monitoring.alerts.health import note_attempts
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import judged_trace
from evaluator.pipeline.pacing import backoff, gather_seconds
from evaluator.pipeline.sinks import EvaluationSink
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import Judge
from evaluator.store import Transaction, ledger, outbox, results, traces
from evaluator.store.batches import Batches
from evaluator.store.results import Extracted
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

_Loaded = tuple[Trace, Extracted, Labels]

_WHY_UNSCORED = {
    "language_unsupported": "The local judge reads English only. For other languages, set EVALUATOR_JUDGE__KIND=llm.",
}


class Job(NamedTuple):
    trace_id: str
    attempt: int


class Scorer:
    def __init__(self, context: Context, judge: Judge) -> None:
        self._context, self._judge = context, judge
        db, wait = context.db, gather_seconds(judge.concurrency)
        self._starting = Batches[Job, dict[Job, _Loaded]](lambda jobs: db.read(_load, jobs), wait / 4)
        self._finished = Batches[tuple[Job, Evaluation], None](
            lambda batch: db.write(_commit, context, batch), wait
        )

    async def score(self, job: Job) -> None:
        """Safe to run twice: only a trace that is still queued for this attempt changes."""
        try:
            await self._score(job)
        except RetryableError:
            raise
        except Exception as error:
            log.exception("Cannot judge trace %s", job.trace_id, extra={"trace_id": job.trace_id})
            detail = f"Judging it raised {type(error).__name__}, which is a bug. The log has the details."
            await self._context.db.write(_fail, job, Skip("judge_error", detail), self._context.clock())

    async def _score(self, job: Job) -> None:
        context = self._context
        if (loaded := (await self._starting.add(job)).get(job)) is None:
            return
        trace, extracted, labels = loaded
        judged_trace.set(job.trace_id)
        try:
            matched = await ground_truth.match(context, extracted.sample)
            result = await score_sample(matched.sample, self._judge, context.metrics)
        except RetryableError as error:
            why = Skip(
                "budget_spent" if isinstance(error, BudgetSpentError) else "judge_unavailable", str(error)
            )
            delay = error.retry_after or backoff(job.attempt, longest=300)
            await context.db.write(_defer, job, context.clock() + delay, why)
            return
        notes = [*extracted.warnings, *filter(None, [matched.note]), *result.notes]
        result = result.model_copy(update={"notes": notes, "match": matched.match})
        evaluation = Evaluation(
            matched.sample, result, labels, extracted.anchor, extracted.origins, trace.run, context.clock()
        )
        await self._finished.add((job, evaluation))


def still_queued(tx: Transaction, jobs: Iterable[Job]) -> dict[Job, Trace]:
    wanted = set(jobs)
    found = traces.find(tx, {job.trace_id for job in wanted}).values()
    queued = {Job(trace.trace_id, trace.attempt): trace for trace in found if trace.stage == "queued"}
    return {job: trace for job, trace in queued.items() if job in wanted}


def _load(tx: Transaction, jobs: list[Job]) -> dict[Job, _Loaded]:
    queued = still_queued(tx, jobs)
    samples = results.load_samples(tx, [job.trace_id for job in queued])
    return {job: (trace, *samples[job.trace_id]) for job, trace in queued.items()}


def _defer(tx: Transaction, job: Job, due_at: float, why: Skip) -> None:
    if trace := still_queued(tx, [job]).get(job):
        traces.mark_ready(tx, [job.trace_id], due_at, why)
        note_attempts(tx, [] if trace.backfilled else [why.reason])


def _fail(tx: Transaction, job: Job, why: Skip, now: float) -> None:
    if trace := still_queued(tx, [job]).get(job):
        traces.end(tx, job.trace_id, "failed", why, now)
        note_attempts(tx, [] if trace.backfilled else [why.reason])


def _commit(tx: Transaction, context: Context, finished: list[tuple[Job, Evaluation]]) -> None:
    now, queued = context.clock(), still_queued(tx, (job for job, _ in finished))
    if too_late := [job.trace_id for job, _ in finished if job not in queued]:
        # The judge's replies have been saved since the rest of such a trace was deleted.
        ledger.delete_replies(
            tx, [key for key, trace in traces.find(tx, too_late).items() if trace.reason == "forgotten"]
        )
    batch = [(queued.pop(job), evaluation) for job, evaluation in finished if job in queued]
    endings: dict[tuple[State, Skip | None], list[str]] = defaultdict(list)
    for trace, evaluation in batch:
        result = evaluation.result
        if result.match:
            # The result's evidence points into the reference that it was judged against.
            extracted, _ = results.load_sample(tx, trace.trace_id)
            results.save_sample(tx, extracted.model_copy(update={"sample": evaluation.sample}))
        endings["failed" if result.has_failed else "scored", _why_no_scores(result)].append(trace.trace_id)
    live = [evaluation for trace, evaluation in batch if not trace.backfilled]
    results.save(tx, *live, watched=True)
    results.save(tx, *(evaluation for trace, evaluation in batch if trace.backfilled), watched=False)
    for (state, why), trace_ids in endings.items():
        traces.end_all(tx, trace_ids, state, why, now)
    note_attempts(
        tx, [next((each.result.unscored[name] for name in each.result.errors), None) for each in live]
    )
    _queue_writes(tx, context, batch, now)


def _queue_writes(
    tx: Transaction, context: Context, batch: list[tuple[Trace, Evaluation]], now: float
) -> None:
    at_once: list[Write] = []
    once_in_langfuse: list[Write] = []
    for trace, evaluation in batch:
        for sink in context.sinks:
            if isinstance(sink, EvaluationSink):
                must_wait = sink.destination.startswith("langfuse") and not trace.in_langfuse
                (once_in_langfuse if must_wait else at_once).extend(sink.evaluation_writes(evaluation))
    outbox.add(tx, at_once, now)
    # Where requests are scarce, the poller usually sights the trace before this, which saves the look-up.
    langfuse = context.settings.langfuse
    outbox.add(tx, once_in_langfuse, now, look_up_at=now + look_up_seconds(langfuse) * langfuse.poll)


def _why_no_scores(result: Result) -> Skip | None:
    # The injection flag needs no judge, so it does not show that one worked.
    if result.scores.keys() - {"context_injection"} or not result.unscored:
        return None
    for name, error in result.errors.items():
        return Skip(result.unscored[name], error)
    [(reason, _)] = Counter(result.unscored.values()).most_common(1)
    return Skip(
        reason, _WHY_UNSCORED.get(reason, "The judge could give no score. See `unscored` on the trace.")
    )
