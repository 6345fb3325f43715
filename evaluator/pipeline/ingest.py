"""Commits spans that were pushed to us."""

from evaluator.model import Skip, Span
from evaluator.model.span import OWN_SCOPE
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.overload import set_aside_oversized
from evaluator.pipeline.selection import ASKED_BY_US, sampled_out
from evaluator.store import Transaction, spans, traces
from evaluator.store.database import take_turn
from evaluator.store.traces import NewTrace, Trace

# Skips of traces that the user does not want scored.
UNWANTED_REASONS = frozenset({"not_sampled", "own_trace", "forgotten", *ASKED_BY_US})
# Skips that no further span could change.
FINAL_REASONS = UNWANTED_REASONS | {"shed", "too_large"}

# A trace that never goes quiet is weighed after this many batches, so that it cannot fill the disk.
_BATCHES_UNWEIGHED = 8


async def ingest(context: Context, batch: list[Span]) -> None:
    """Returns after the commit, so the sender may be acknowledged."""
    if theirs := [span for span in batch if span.scope != OWN_SCOPE]:
        await context.db.append(_commit, context, theirs)


def awaits_spans(trace: Trace) -> bool:
    """Whether new spans would count. They do for a skipped trace, and never once it goes to the judge."""
    return trace.stage == "collecting" or (trace.state == "skipped" and trace.reason not in FINAL_REASONS)


def _commit(tx: Transaction, context: Context, batch: list[Span]) -> None:
    settings = context.settings
    starts = {span.trace_id: span.start_ns / 1e9 for span in batch}
    skips = {trace_id: sampled_out(trace_id, settings.sample_rate) for trace_id in starts}
    known = traces.find(tx, starts)
    dropped = {key for key, skip in skips.items() if not _keeps_spans(known.get(key) or skip)}
    # The spans are most of the work, and other replicas need not wait while they are stored.
    kept = admit([span for span in batch if span.trace_id not in dropped], settings)
    grown = spans.add(tx, kept, "otlp")
    if context.db.is_shared:
        take_turn(tx)
        known = traces.find(tx, starts)
        if forgotten := [key for key in grown if key in known and known[key].reason == "forgotten"]:
            spans.delete(tx, forgotten)
    now = context.clock()
    due_at = now + settings.quiet_seconds
    new = [
        NewTrace(trace_id, "otlp", started_at or now, skips[trace_id], due_at=due_at)
        for trace_id, started_at in starts.items()
        if trace_id not in known
    ]
    traces.add(tx, new, now)
    again = [known[trace_id] for trace_id in grown if trace_id in known]
    traces.collect(tx, [trace.trace_id for trace in again if awaits_spans(trace)], now, due_at)
    if growing := [
        trace.trace_id
        for trace in again
        if awaits_spans(trace) and (trace.revision + 1) % _BATCHES_UNWEIGHED == 0
    ]:
        set_aside_oversized(tx, spans.sizes(tx, growing), settings.limits, now)


def _keeps_spans(verdict: Trace | Skip | None) -> bool:
    # A run reads the chunks from the spans of its traces.
    return verdict is None or verdict.reason not in FINAL_REASONS or verdict.reason in ASKED_BY_US
