"""Scores queued traces, and commits each result with its writes."""

import asyncio
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel

from evaluator.errors import BudgetSpentError, RetryableError
from evaluator.model import Evaluation, Labels, Result, Sample, Skip, State, Write
from evaluator.model.item import Match
from evaluator.model.trace import INCOMPLETE
from evaluator.pipeline import late_spans, replacement
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import judged_trace
from evaluator.pipeline.pacing import backoff, gather_seconds
from evaluator.pipeline.sinks import EvaluationSink, RetractingSink
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics import Metric
from evaluator.store import Transaction, backlog, checkpoints, ledger, outbox, results, traces
from evaluator.store.batches import Batches
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

_Loaded = tuple[Trace, results.StoredSample]

_OUTCOMES_KEY, _OUTCOMES_KEPT = "judge.attempts", 10

# How often the judge may be unavailable for one trace while it scores others.
_MOST_FAILURES = 5
_BUSY_SECONDS = 0.2

_WHY_UNSCORED = {
    "language_unsupported": "The local judge's models do not read this language. Set EVALUATOR_JUDGE__KIND=llm.",
}


class Attempt(NamedTuple):
    """One try at scoring a trace."""

    trace_id: str
    number: int


@dataclass(frozen=True)
class Matched:
    """A sample with whatever ground truth was found for it."""

    sample: Sample
    match: Match | None = None
    note: str | None = None


FindReference = Callable[[Sample], Awaitable[Matched]]
# Adds the pool's candidates to a sample, and gives the metrics for it.
SearchPool = Callable[[Trace, Labels, Sample], Awaitable[tuple[Sample, Sequence[Metric]]]]


class JudgeOutcomes(BaseModel):
    """How the judge's latest attempts went: None for a success, or else the code of the failure."""

    failures: list[str | None] = []


class Scorer:
    def __init__(
        self, context: Context, judge: Judge, find_reference: FindReference, search_pool: SearchPool
    ) -> None:
        self._context, self._judge, self._find_reference = context, judge, find_reference
        self._search_pool = search_pool
        db, wait = context.db, gather_seconds(judge.concurrency)
        self._starting = Batches[str, dict[str, list[_Loaded]]](
            lambda jobs: db.append(_start, jobs), wait / 4
        )
        self._finished = Batches[tuple[Attempt, Evaluation], set[str]](
            lambda batch: db.append(_commit, context, batch), wait
        )
        self._slots = asyncio.Semaphore(judge.concurrency)
        self.seconds_per_trace = math.inf
        """A moving average of the judge's time."""

    async def run(self, job: str) -> None:
        """Safe to run twice: only a trace that is still in the judge for this attempt changes."""
        loaded = (await self._starting.add(job)).get(job, [])
        # One trace's error must not end the job while others are in the judge.
        for error in filter(None, await asyncio.gather(*map(self._attempt, loaded), return_exceptions=True)):
            raise error

    async def _attempt(self, loaded: _Loaded) -> None:
        attempt = Attempt(loaded[0].trace_id, loaded[0].attempt)
        try:
            await self._score(attempt, *loaded)
        except RetryableError:
            raise
        except Exception as error:
            log.exception("Cannot judge trace %s", attempt.trace_id, extra={"trace_id": attempt.trace_id})
            detail = f"Judging it raised {type(error).__name__}, which is a bug. The log has the details."
            await self._context.db.append(_fail, self._context, attempt, Skip("judge_error", detail))

    async def _score(self, attempt: Attempt, trace: Trace, stored: results.StoredSample) -> None:
        context, (extracted, labels) = self._context, results.parse_sample(stored)
        judged_trace.set(attempt.trace_id)
        began = context.clock()
        try:
            async with self._slots:
                matched = await self._find_reference(extracted.sample)
                sample, metrics = await self._search_pool(trace, labels, matched.sample)
                result = await score_sample(sample, self._judge, metrics)
        except RetryableError as error:
            await context.db.append(_defer, context, attempt, error, began)
            return
        seconds = max(result.usage.seconds, 0.001)
        self.seconds_per_trace = (
            seconds if self.seconds_per_trace == math.inf else 0.9 * self.seconds_per_trace + 0.1 * seconds
        )
        notes = [
            *late_spans.notes(trace, context.settings.limits),
            *extracted.warnings,
            *filter(None, [matched.note]),
            *result.notes,
        ]
        result = result.model_copy(update={"notes": notes, "match": matched.match})
        evaluation = Evaluation(
            matched.sample,
            result,
            labels,
            extracted.anchor,
            extracted.origins,
            trace.run,
            context.clock(),
            extracted.replaced,
        )
        while attempt.trace_id in await self._finished.add((attempt, evaluation)):
            await asyncio.sleep(_BUSY_SECONDS)


def _lock_if_current(tx: Transaction, attempt: Attempt) -> Trace | None:
    trace = traces.lock(tx, [attempt.trace_id]).get(attempt.trace_id)
    return trace if _is_current(trace, attempt) else None


def _is_current(trace: Trace | None, attempt: Attempt) -> bool:
    return trace is not None and trace.stage == "queued" and trace.attempt == attempt.number


def judge_outcomes(tx: Transaction) -> JudgeOutcomes:
    return checkpoints.load(tx, _OUTCOMES_KEY, JudgeOutcomes) or JudgeOutcomes()


def _record_outcomes(tx: Transaction, failures: Iterable[str | None]) -> None:
    counted = [failure for failure in failures if failure != "budget_spent"]
    earlier = judge_outcomes(tx).failures
    # While everything succeeds, nothing needs to be written. A gap in this record is better than waiting for it.
    if counted and (any(counted) or any(earlier)) and not checkpoints.is_busy(tx, _OUTCOMES_KEY):
        checkpoints.save(tx, _OUTCOMES_KEY, JudgeOutcomes(failures=[*earlier, *counted][-_OUTCOMES_KEPT:]))


def _start(tx: Transaction, jobs: list[str]) -> dict[str, list[_Loaded]]:
    started, loaded = backlog.start(tx, jobs), defaultdict(list)
    samples = results.stored_samples(tx, [trace.trace_id for _, trace in started])
    for job, trace in started:
        loaded[job].append((trace, samples.get(trace.trace_id, {})))
    return loaded


def _defer(tx: Transaction, context: Context, attempt: Attempt, error: RetryableError, began: float) -> None:
    if (trace := _lock_if_current(tx, attempt)) is None:
        return
    is_over_budget = isinstance(error, BudgetSpentError)
    # An outage or a limit says nothing about this trace. A judge that scored others while it waited does.
    waited_from = began - (error.retry_after or _wait_after(attempt.number - 1))
    if not is_over_budget and error.status != 429 and (results.last_scored_at(tx) or 0) > waited_from:
        traces.note_judge_failure(tx, trace.trace_id)
        if trace.judge_failures + 1 >= _MOST_FAILURES:
            detail = f"The judge failed on this trace {_MOST_FAILURES} times while it scored others. {error}"
            _fail(tx, context, attempt, Skip("endpoint_error", detail))
            return
    why = Skip("budget_spent" if is_over_budget else "judge_unavailable", str(error))
    traces.mark_ready(
        tx, [trace.trace_id], context.clock() + (error.retry_after or _wait_after(attempt.number)), why
    )
    _record_outcomes(tx, [] if trace.backfilled else [why.reason])


def _wait_after(attempts: int) -> float:
    return backoff(attempts, longest=300)


def _fail(tx: Transaction, context: Context, attempt: Attempt, why: Skip) -> None:
    if (trace := _lock_if_current(tx, attempt)) is None:
        return
    if any(old.has_scores for old in results.current(tx, [trace.trace_id]).values()):
        _keep_earlier(tx, context, trace, why.detail)
        return
    traces.end_all(tx, [trace.trace_id], "failed", why, context.clock(), keep_reading=True)
    stored = results.load_samples(tx, [trace.trace_id]).get(trace.trace_id)
    if stored and (replaced := stored[0].replaced):
        replacement.retract(tx, context, trace, replaced)
    _record_outcomes(tx, [] if trace.backfilled else [why.reason])


def _commit(tx: Transaction, context: Context, finished: list[tuple[Attempt, Evaluation]]) -> set[str]:
    """Leaves out the traces that another replica is writing, and returns their ids."""
    now, ids = context.clock(), {attempt.trace_id for attempt, _ in finished}
    locked = traces.lock(tx, ids, skip_busy=True)
    # A trace that was forgotten while it was being judged has left saved replies behind.
    if forgotten := [key for key, trace in locked.items() if trace.reason == "forgotten"]:
        ledger.delete_replies(tx, forgotten)
    batch = [
        (locked[attempt.trace_id], evaluation)
        for attempt, evaluation in finished
        if _is_current(locked.get(attempt.trace_id), attempt)
    ]
    batch = _replace_earlier(tx, context, batch)
    endings: dict[tuple[State, Skip | None], list[str]] = defaultdict(list)
    for trace, evaluation in batch:
        result = evaluation.result
        if result.match:
            # The result's evidence points into the reference that it was judged against.
            extracted, _ = results.load_sample(tx, trace.trace_id)
            results.save_sample(tx, extracted.model_copy(update={"sample": evaluation.sample}))
        ending: State = "failed" if result.has_failed else "scored" if result.has_scores else "skipped"
        endings[ending, _why_scores_lack(result)].append(trace.trace_id)
    live = [evaluation for trace, evaluation in batch if not trace.backfilled]
    results.save(tx, *live, watched=True)
    results.save(tx, *(evaluation for trace, evaluation in batch if trace.backfilled), watched=False)
    for (state, why), trace_ids in endings.items():
        traces.end_all(tx, trace_ids, state, why, now, keep_reading=True)
    _record_outcomes(
        tx, [next((each.result.unscored[name] for name in each.result.errors), None) for each in live]
    )
    _queue_writes(tx, context, batch, now)
    return set(traces.find(tx, ids - locked.keys()))


def _replace_earlier(
    tx: Transaction, context: Context, batch: list[tuple[Trace, Evaluation]]
) -> list[tuple[Trace, Evaluation]]:
    """A retried trace keeps its result until one comes that loses none of its scores. Returns those to save."""
    earlier = results.current(tx, [trace.trace_id for trace, _ in batch if trace.backfilled])
    accepted = []
    for trace, evaluation in batch:
        if old := earlier.get(trace.trace_id):
            new = evaluation.result
            is_worse = not new.has_scores or not old.scores.keys().isdisjoint(new.errors)
            if old.has_scores and is_worse and (why := _why_scores_lack(new)):
                _keep_earlier(tx, context, trace, next(iter(new.errors.values()), why.detail))
                continue
            evaluation = replacement.supersede(tx, context, trace, old, evaluation)
        accepted.append((trace, replacement.announced(evaluation)))
    return accepted


def _keep_earlier(tx: Transaction, context: Context, trace: Trace, cause: str) -> None:
    why = Skip(INCOMPLETE, f"Scoring it again failed, so it keeps its earlier scores. {cause}")
    traces.end_all(tx, [trace.trace_id], "scored", why, context.clock(), keep_reading=True)


def _queue_writes(
    tx: Transaction, context: Context, batch: list[tuple[Trace, Evaluation]], now: float
) -> None:
    by_delay: dict[float | None, list[Write]] = defaultdict(list)
    for trace, evaluation in batch:
        if evaluation.replaced:
            # A removal that a failed attempt queued must not follow the new scores.
            outbox.discard(tx, trace.trace_id)
            sinks = [sink for sink in context.sinks if isinstance(sink, RetractingSink)]
            kept = {key for sink in sinks for key in sink.written_ids(evaluation)}
            replacement.retract(tx, context, trace, evaluation.replaced, kept)
        for sink in context.sinks:
            if isinstance(sink, EvaluationSink):
                by_delay[sink.hold_seconds(trace)] += sink.evaluation_writes(evaluation)
    for delay, writes in by_delay.items():
        outbox.add(tx, writes, now, look_up_at=None if delay is None else now + delay)


def _why_scores_lack(result: Result) -> Skip | None:
    for name, error in result.errors.items():
        if result.has_scores:
            lost = ", ".join(result.errors)
            return Skip(INCOMPLETE, f"The judge failed on {lost}. `evaluator retry` fills them in. {error}")
        return Skip(result.unscored[name], error)
    if result.has_scores:
        return None
    [(reason, _)] = Counter(result.unscored.values()).most_common(1)
    if reason in _WHY_UNSCORED:
        return Skip(reason, _WHY_UNSCORED[reason])
    return Skip("no_score", "The judge could give no score. See `unscored` on the trace.")
