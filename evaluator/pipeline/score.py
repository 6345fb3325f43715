"""Hands ready traces to the queue, scores them, and commits each result with its writes."""

import logging
from collections import Counter
from collections.abc import Callable

from evaluator.errors import BudgetSpentError, RetryableError
from evaluator.judges import Judge
from evaluator.model import Evaluation, Result, Skip
from evaluator.pipeline import ground_truth
from evaluator.pipeline.alerting.health import note_attempt
from evaluator.pipeline.context import Context
from evaluator.pipeline.evaluate import evaluate
from evaluator.pipeline.pacing import backoff
from evaluator.sinks import EvaluationSink
from evaluator.store import Transaction, outbox, results, traces
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

_WHY_UNSCORED = {
    "language_unsupported": "The local judge reads English only. For other languages, set EVALUATOR_JUDGE__KIND=llm.",
}


async def dispatch(context: Context, enqueue: Callable[[Transaction, str, int], None], cap: int) -> bool:
    """Tops the queue up to `cap`. The rest stay ours to order, so that history never delays live traces."""

    def take(tx: Transaction) -> list[Trace]:
        return traces.due(tx, "ready", context.clock(), max(0, cap - traces.count_in_stage(tx, "queued")))

    def hand_over(tx: Transaction) -> None:
        ready = take(tx)
        for trace in ready:
            enqueue(tx, trace.trace_id, trace.attempt + 1)
        traces.mark_queued(tx, (trace.trace_id for trace in ready), context.clock())

    if has_work := bool(await context.db.read(take)):
        await context.db.write(hand_over)
    return has_work


async def score_trace(context: Context, judge: Judge, trace_id: str, attempt: int) -> None:
    """Safe to run again after a crash: only a trace that is still queued for this attempt changes."""
    if (trace := await context.db.read(_still_queued, trace_id, attempt)) is None:
        return
    extracted, labels = await context.db.read(results.load_sample, trace_id)
    try:
        matched = await ground_truth.match(context, extracted.sample)
        result = await evaluate(matched.sample, judge, context.metrics)
    except RetryableError as error:
        why = Skip("budget_spent" if isinstance(error, BudgetSpentError) else "judge_unavailable", str(error))
        delay = error.retry_after or backoff(attempt, longest=300)
        await context.db.write(requeue, trace_id, attempt, context.clock() + delay, why)
        return
    except Exception as error:
        log.exception("Cannot judge trace %s", trace_id)
        detail = f"The judge raised {type(error).__name__}, which is a bug. The log has the details."
        await context.db.write(fail, trace_id, attempt, Skip("judge_error", detail), context.clock())
        return
    notes = [*extracted.warnings, *filter(None, [matched.note]), *result.notes]
    result = result.model_copy(update={"notes": notes, "match": matched.match})
    evaluation = Evaluation(
        matched.sample, result, labels, extracted.anchor, extracted.origins, trace.run, context.clock()
    )
    await context.db.write(_commit, context, evaluation, attempt)


def requeue(tx: Transaction, trace_id: str, attempt: int, due_at: float, why: Skip | None = None) -> None:
    if trace := _still_queued(tx, trace_id, attempt):
        traces.mark_ready(tx, trace_id, due_at, why)
        if why and not trace.backfilled:
            note_attempt(tx, why.reason)


def fail(tx: Transaction, trace_id: str, attempt: int, why: Skip, now: float) -> None:
    if trace := _still_queued(tx, trace_id, attempt):
        traces.end(tx, trace_id, "failed", why, now)
        if not trace.backfilled:
            note_attempt(tx, why.reason)


def _still_queued(tx: Transaction, trace_id: str, attempt: int) -> Trace | None:
    trace = traces.find(tx, [trace_id]).get(trace_id)
    return trace if trace and (trace.stage, trace.attempt) == ("queued", attempt) else None


def _commit(tx: Transaction, context: Context, evaluation: Evaluation, attempt: int) -> None:
    if (trace := _still_queued(tx, evaluation.result.id, attempt)) is None:
        return
    now, result = evaluation.finished_at, evaluation.result
    if result.match:
        # The result's evidence points into the reference that it was judged against.
        extracted, _ = results.load_sample(tx, trace.trace_id)
        results.save_sample(tx, extracted.model_copy(update={"sample": evaluation.sample}))
    results.save(tx, evaluation, watched=not trace.backfilled)
    traces.end(tx, trace.trace_id, "failed" if result.has_failed else "scored", _why_no_scores(result), now)
    if not trace.backfilled:
        note_attempt(tx, next((result.unscored[name] for name in result.errors), None))
    # The poller usually sights the trace before this, which saves the look-up.
    langfuse = context.settings.langfuse
    look_up_at = now + langfuse.poll_seconds * langfuse.poll
    for sink in context.sinks:
        if isinstance(sink, EvaluationSink):
            must_wait = sink.destination.startswith("langfuse") and not trace.in_langfuse
            outbox.add(
                tx, sink.evaluation_writes(evaluation), now, look_up_at=look_up_at if must_wait else None
            )


def _why_no_scores(result: Result) -> Skip | None:
    if result.scores:
        return None
    for name, error in result.errors.items():
        return Skip(result.unscored[name], error)
    [(reason, _)] = Counter(result.unscored.values()).most_common(1)
    return Skip(
        reason, _WHY_UNSCORED.get(reason, "The judge could give no score. See `unscored` on the trace.")
    )
