"""Commits spans that were pushed to us."""

import asyncio
from dataclasses import replace

from evaluator.errors import RetryableError
from evaluator.model import Span
from evaluator.model.span import OWN_SCOPE
from evaluator.model.trace import JUDGED_IN_VAIN
from evaluator.pipeline import late_spans
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.overload import set_aside_oversized
from evaluator.pipeline.selection import RUN_SKIPS, sampled_out
from evaluator.settings import Settings
from evaluator.store import Transaction, spans, traces
from evaluator.store.traces import NewTrace, Trace

# Skips of traces that the user does not want scored.
UNWANTED_REASONS = frozenset({"not_sampled", "own_trace", "forgotten", *RUN_SKIPS})
# Skips after which a trace does not collect spans again.
FINAL_REASONS = UNWANTED_REASONS | JUDGED_IN_VAIN | {"shed", "too_large"}

# A trace that never goes quiet has its size checked after this many batches, so that it cannot fill the disk.
_BATCHES_PER_SIZE_CHECK = 8


async def ingest(context: Context, batch: list[Span]) -> None:
    """Returns after the commit, so the sender may be acknowledged."""
    if theirs := [span for span in batch if span.scope != OWN_SCOPE]:
        # Redaction can take seconds, so it comes before the transaction.
        arrivals, admitted = await asyncio.to_thread(_prepare, theirs, context.settings)
        await context.db.append(_commit, context, arrivals, admitted)


def awaits_spans(trace: Trace) -> bool:
    """Whether new spans send the trace to assembly: they do for a skipped trace, but not once it has a sample."""
    return trace.stage == "collecting" or (trace.state == "skipped" and trace.reason not in FINAL_REASONS)


def _prepare(batch: list[Span], settings: Settings) -> tuple[dict[str, NewTrace], list[Span]]:
    starts = {span.trace_id: span.start_ns / 1e9 for span in batch}
    # Unless traces are held to be judged on request, those outside a fixed rate need not be stored at all.
    rate = None if settings.sampling.hold_seconds else settings.sample_rate
    arrivals = {
        trace_id: NewTrace(
            trace_id, "otlp", started_at, sampled_out(trace_id, rate), chance=1 if rate is None else rate
        )
        for trace_id, started_at in starts.items()
    }
    # The spans of a run's traces are kept, because the run reads the chunks from them.
    wanted = {key for key, new in arrivals.items() if new.skip is None or new.skip.reason in RUN_SKIPS}
    return arrivals, admit([span for span in batch if span.trace_id in wanted], settings)


def _commit(tx: Transaction, context: Context, arrivals: dict[str, NewTrace], batch: list[Span]) -> None:
    settings, now = context.settings, context.clock()
    due_at, since = now + settings.quiet_seconds, now - settings.root_wait_seconds
    # Adding comes before locking, so that a trace which another replica adds meanwhile is found.
    new = [replace(trace, started_at=trace.started_at or now, due_at=due_at) for trace in arrivals.values()]
    stored = arrivals.keys() - traces.add(tx, new, now)
    known = traces.lock(tx, stored)
    if len(known) < len(stored):
        raise RetryableError("One of these traces was just being deleted. Try again.")
    refused = late_spans.refusals(tx, known.values(), settings.limits)
    closed = {key for key, trace in known.items() if key in refused or not _keeps_spans(trace, since)}
    grown = spans.add(tx, (span for span in batch if span.trace_id not in closed), "otlp")
    again = [known[key] for key in grown if key in known and awaits_spans(known[key])]
    traces.collect(tx, [trace.trace_id for trace in again], now, due_at)
    if growing := _due_for_size_check(again):
        set_aside_oversized(tx, spans.sizes(tx, growing), settings.limits, now)
    past = {key: trace for key, trace in known.items() if late_spans.is_past_assembly(trace)}
    late_spans.close(tx, {key: note for key, note in refused.items() if key in past})
    late = [past[key] for key in grown if key in past and not past[key].closed]
    traces.schedule_review(tx, [trace.trace_id for trace in late], now, due_at)
    if growing := _due_for_size_check(late):
        late_spans.close_oversized(tx, spans.sizes(tx, growing), settings.limits)


def _due_for_size_check(grown: list[Trace]) -> list[str]:
    return [trace.trace_id for trace in grown if (trace.revision + 1) % _BATCHES_PER_SIZE_CHECK == 0]


def _keeps_spans(trace: Trace, since: float) -> bool:
    if trace.reason in RUN_SKIPS:
        # Late spans complete the timeline. An app that keeps using one trace id must not fill the disk with them.
        return trace.last_seen_at > since
    return awaits_spans(trace) or late_spans.is_past_assembly(trace)
