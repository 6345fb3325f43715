"""Commits spans that were pushed to us."""

from evaluator.model import Span
from evaluator.model.run import kind_of_trace
from evaluator.model.span import OWN_SCOPE
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.selection import ASKED_BY_US, sampled_out
from evaluator.store import Transaction, spans, traces
from evaluator.store.traces import NewTrace, Trace

# Skips that no further span could change.
FINAL_REASONS = frozenset({"not_sampled", "own_trace", *ASKED_BY_US})


async def ingest(context: Context, batch: list[Span]) -> None:
    """Returns after the commit, so the sender may be acknowledged."""
    if theirs := [span for span in batch if span.scope != OWN_SCOPE]:
        await context.db.write(_commit, context, admit(theirs, context.settings))


def awaits_spans(trace: Trace) -> bool:
    """Whether new spans would count. They do for a skipped trace, and never once it goes to the judge."""
    return trace.stage == "collecting" or (trace.state == "skipped" and trace.reason not in FINAL_REASONS)


def _commit(tx: Transaction, context: Context, batch: list[Span]) -> None:
    now, settings = context.clock(), context.settings
    starts = {span.trace_id: span.start_ns / 1e9 or now for span in batch}
    known = traces.find(tx, starts)
    new = [
        NewTrace(trace_id, "otlp", started_at, sampled_out(trace_id, settings.sample_rate))
        for trace_id, started_at in starts.items()
        if trace_id not in known
    ]
    traces.add(tx, new, now)
    unwanted = {trace.trace_id for trace in new if trace.skip}
    unwanted |= {trace.trace_id for trace in known.values() if trace.reason in FINAL_REASONS}
    # A run reads the chunks from the spans of its traces.
    kept = (span for span in batch if span.trace_id not in unwanted or kind_of_trace(span.trace_id))
    grown = spans.add(tx, kept, "otlp") - unwanted
    waiting = [trace_id for trace_id in grown if trace_id not in known or awaits_spans(known[trace_id])]
    traces.collect(tx, waiting, last_seen_at=now, due_at=now + settings.quiet_seconds)
