"""Releases the traces of a process that died, and isolates a trace that keeps crashing processes."""

from collections.abc import Collection, Mapping

from evaluator.model import Skip
from evaluator.pipeline import late_spans
from evaluator.store import Transaction, backlog, traces
from evaluator.store.traces import Trace

# A crash hits many traces at once. After this many crashes a trace runs alone, to show if it is the cause.
SUSPECT_AFTER = 2
_MOST_CRASHES = 5

_CRASHED = Skip(
    "crashed",
    f"The process died {_MOST_CRASHES} times while working on this trace. Check its size and the memory limit, "
    "then run `evaluator retry`.",
)


def is_suspect(trace: Trace) -> bool:
    return trace.crashes >= SUSPECT_AFTER


def blame(tx: Transaction, present: Collection[Trace], now: float) -> set[str]:
    """Counts a crash against the traces that were in progress. Returns those that now fail because of it."""
    traces.note_crash(tx, (trace.trace_id for trace in present))
    guilty = {trace.trace_id for trace in present if trace.crashes + 1 >= _MOST_CRASHES}
    traces.end_all(tx, guilty, "failed", _CRASHED, now)
    return guilty


def release_unread(tx: Transaction, is_alive: Mapping[str, bool], now: float) -> None:
    """`is_alive` does not list the replicas that stopped cleanly."""
    left = {trace_id: reader for trace_id, reader in backlog.readers(tx).items() if not is_alive.get(reader)}
    if left:
        present = {key: trace for key, trace in traces.lock(tx, left).items() if left[key] in is_alive}
        backlog.set_reader(tx, left, None)
        blame(tx, [trace for trace in present.values() if trace.stage == "collecting"], now)
        reviewed = [trace for trace in present.values() if trace.stage != "collecting" and trace.review_at]
        traces.note_crash(tx, (trace.trace_id for trace in reviewed))
        for trace in reviewed:
            if trace.crashes + 1 >= _MOST_CRASHES:
                traces.close(tx, trace.trace_id, late_spans.UNREADABLE)
