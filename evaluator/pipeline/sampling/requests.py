"""Has a trace judged before all others, whether or not the sampler picks it."""

from typing import Literal

from evaluator.model.trace import LEFT_OUT, Urgency
from evaluator.store import Transaction, held, results, traces

Outcome = Literal["accepted", "unknown", "ended", "expired", "no_room"]


def judge_first(tx: Transaction, trace_id: str, why: Urgency, now: float) -> Outcome:
    """A trace that the sampler picks anyway stays in the sample. Taking the disliked ones out would bias it."""
    if (trace := traces.lock(tx, trace_id)) is None:
        return "unknown"
    if trace.state == "pending":
        traces.mark_urgent(tx, trace_id, trace.urgent or why)
        return "accepted"
    if trace.reason not in LEFT_OUT:
        return "ended"
    marks = {"urgent": why, "requested": why, "backfilled": False}
    results.save_sample(tx, *held.take(tx, [trace_id]))
    if results.load_samples(tx, [trace_id]):
        traces.reopen(tx, [trace_id], stage="ready", due_at=now, **marks)
    elif trace.in_langfuse:
        traces.reopen(tx, [trace_id], read_at=now, **marks)
    else:
        return "expired"
    return "accepted"
