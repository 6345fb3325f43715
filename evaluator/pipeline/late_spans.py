"""Handles spans that arrive after a trace was handed to the judge.

The trace keeps its state and its result while they gather. Once it is quiet again it is reviewed: only if the
sample has changed is the result dropped and the trace judged again.
"""

from collections.abc import Iterable

from evaluator.model import Labels, Sample, Skip
from evaluator.model.trace import JUDGED_IN_VAIN
from evaluator.pipeline import replacement
from evaluator.pipeline.context import Context
from evaluator.pipeline.overload import too_large
from evaluator.settings.service import LimitSettings
from evaluator.store import Transaction, outbox, results, spans, traces
from evaluator.store.results import Extracted
from evaluator.store.traces import Trace

# Matching with ground truth adds these to the stored sample.
_GROUND_TRUTH = ("reference", "reference_context_ids", "item_id", "should_refuse")

_NOT_JUDGED = "Later spans were not judged, so a later answer may be missing here."
PRUNED = (
    f"{_NOT_JUDGED} They came after the earlier spans had been deleted (EVALUATOR_RETENTION__SPANS_DAYS)."
)
UNREADABLE = f"{_NOT_JUDGED} They could not be read. The log has the details."


def is_past_assembly(trace: Trace) -> bool:
    """Whether the trace waits for the judge, is in it, or has been."""
    return (
        trace.stage in ("ready", "queued")
        or trace.state in ("scored", "failed")
        or trace.reason in JUDGED_IN_VAIN
    )


def refusals(tx: Transaction, known: Iterable[Trace], limits: LimitSettings) -> dict[str, str | None]:
    """Finds the traces that take no more spans, each with the note that it needs. None if it has its note."""
    past = [trace for trace in known if is_past_assembly(trace)]
    with_spans = spans.held_traces(tx, [trace.trace_id for trace in past])
    refused: dict[str, str | None] = {}
    for trace in past:
        if trace.closed:
            refused[trace.trace_id] = None
        elif trace.rejudged >= limits.rejudgements:
            refused[trace.trace_id] = _too_often(limits)
        elif trace.reason == "crashed":
            refused[trace.trace_id] = f"{_NOT_JUDGED} The trace had crashed the process."
        elif trace.trace_id not in with_spans and trace.reason != "unreadable":
            # The new spans alone would be judged as if they were the whole trace.
            refused[trace.trace_id] = PRUNED
    return refused


def close(tx: Transaction, refused: dict[str, str | None]) -> None:
    for trace_id, note in refused.items():
        if note:
            traces.close(tx, trace_id, note)


def close_oversized(tx: Transaction, sizes: dict[str, spans.Size], limits: LimitSettings) -> set[str]:
    """A trace that outgrows a limit keeps the result that it has. Returns the ids of those that did."""
    beyond = {trace_id: why for trace_id, size in sizes.items() if (why := too_large(size, limits))}
    close(tx, {trace_id: f"{_NOT_JUDGED} {why.detail}" for trace_id, why in beyond.items()})
    return set(beyond)


def unscorable(why: Skip) -> str:
    return f"{_NOT_JUDGED} With them, the trace would have been skipped as `{why.reason}`."


def is_same(stored: Sample, new: Sample) -> bool:
    matched = {name for name in _GROUND_TRUTH if not getattr(new, name)}
    matched |= {"item_id"} if stored.item_id else set()
    matched.add("retrieved_context_sources")  # No score depends on them.
    return stored.model_dump(exclude=matched) == new.model_dump(exclude=matched)


def judge_again(tx: Transaction, context: Context, trace: Trace, new: Extracted, labels: Labels) -> None:
    """Drops all that is about the earlier sample. An attempt that is still in the judge can no longer commit."""
    now, trace_id, limits = context.clock(), trace.trace_id, context.settings.limits
    if trace.rejudged >= limits.rejudgements:
        traces.close(tx, trace_id, _too_often(limits))
        return
    replaced = None
    if stored := results.load_samples(tx, [trace_id]).get(trace_id):
        dropped = results.take(tx, trace_id)
        replaced = replacement.summarize(context, trace, *stored, dropped) if dropped else stored[0].replaced
        traces.mark_replaced(tx, trace_id, now)
    outbox.discard(tx, trace_id)
    results.save_sample(tx, new.model_copy(update={"replaced": replaced}))
    traces.describe(tx, {trace_id: (labels, trace.started_at)})
    # A sample that was still waiting has cost the judge nothing.
    rejudged = trace.rejudged + (trace.stage != "ready")
    traces.reopen(tx, [trace_id], stage="ready", due_at=now, backfilled=False, crashes=0, rejudged=rejudged)
    traces.end_review(tx, trace_id)


def notes(trace: Trace, limits: LimitSettings) -> list[str]:
    if trace.rejudged and trace.rejudged >= limits.rejudgements:
        return ["The trace will not be judged again, whatever follows (EVALUATOR_LIMITS__REJUDGEMENTS)."]
    return []


def _too_often(limits: LimitSettings) -> str:
    return (
        f"{_NOT_JUDGED} A trace is judged again at most {limits.rejudgements} times. Start a trace for each "
        "request, or raise EVALUATOR_LIMITS__REJUDGEMENTS."
    )
