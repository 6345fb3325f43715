"""Has a trace judged before all others, whether or not the sampler picks it."""

from typing import Literal

from evaluator.model.trace import LEFT_OUT, Urgency
from evaluator.pipeline.sampling.plan import Arrivals, load_plan
from evaluator.store import Transaction, arrivals, backlog, held, results, traces
from evaluator.store.traces import Trace

Outcome = Literal["accepted", "unknown", "ended", "expired", "no_room"]


def judge_first(tx: Transaction, trace_id: str, why: Urgency, now: float) -> Outcome:
    """A trace that the sampler picks anyway stays in the sample. Taking the disliked ones out would bias it."""
    if (trace := traces.lock(tx, [trace_id]).get(trace_id)) is None:
        return "unknown"
    if trace.state != "pending" and trace.reason not in LEFT_OUT:
        return "ended"
    if trace.state == "pending" and trace.urgent:
        return "accepted"
    if why == "feedback" and not _has_room(tx):
        return "no_room"
    if trace.state == "pending":
        traces.mark_urgent(tx, trace_id, why)
    elif not _bring_back(tx, trace, why, now):
        return "expired"
    if why == "feedback":
        arrivals.append(tx, Arrivals(feedback=1))
    return "accepted"


def _has_room(tx: Transaction) -> bool:
    room = load_plan(tx).room_for_feedback
    return room is None or backlog.count_urgent(tx) + 1 <= room


def _bring_back(tx: Transaction, trace: Trace, why: Urgency, now: float) -> bool:
    trace_id = trace.trace_id
    marks = {"urgent": why, "requested": why, "backfilled": False}
    results.save_sample(tx, *held.take(tx, [trace_id]))
    if results.load_samples(tx, [trace_id]):
        traces.reopen(tx, [trace_id], stage="ready", due_at=now, **marks)
    elif trace.in_langfuse:
        traces.reopen(tx, [trace_id], read_at=now, **marks)
    else:
        return False
    return True
