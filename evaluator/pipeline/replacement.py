"""Replaces a trace's result, here and at the destinations that already have it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from evaluator.model import Evaluation, Labels, Replaced, Result
from evaluator.pipeline.context import Context
from evaluator.pipeline.sinks import RetractingSink
from evaluator.store import Transaction, outbox, results
from evaluator.store.results import Extracted
from evaluator.store.traces import Trace


def summarize(
    context: Context, trace: Trace, old: Extracted, labels: Labels, dropped: Mapping[int, Result]
) -> Replaced:
    """What the next result must know of the `dropped` ones, which are given by run."""
    earlier = old.replaced
    written = {destination: set(ids) for destination, ids in (earlier.written if earlier else {}).items()}
    for run, result in dropped.items():
        before = earlier if run == trace.run else None
        evaluation = Evaluation(old.sample, result, labels, old.anchor, old.origins, run, 0, before)
        for sink in context.sinks:
            if isinstance(sink, RetractingSink):
                written.setdefault(sink.destination, set()).update(sink.written_ids(evaluation))
    return Replaced(
        count=earlier.count + 1 if earlier else 1,
        anchor=earlier.anchor if earlier else old.anchor,
        versions=(earlier and earlier.versions) or dropped[max(dropped)].versions,
        written={destination: sorted(ids) for destination, ids in written.items()},
    )


def supersede(tx: Transaction, context: Context, trace: Trace, old: Result, new: Evaluation) -> Evaluation:
    """Drops the result that a retry has improved on, and returns the new one as its replacement."""
    # Its undelivered writes would block the new writes with the same ids.
    outbox.discard(tx, trace.trace_id, since=results.drop(tx, trace.trace_id, trace.run))
    if old.has_failed:
        return new
    stored, labels = results.load_sample(tx, trace.trace_id)
    replaced = summarize(context, trace, stored, labels, {trace.run: old})
    replaced = replaced.model_copy(update={"cause": "the trace was scored again"})
    results.save_sample(tx, stored.model_copy(update={"replaced": replaced}))
    # The stored sample already holds its ground truth, so it was not matched again.
    result = new.result.model_copy(update={"match": new.result.match or old.match})
    return replace(new, result=result, replaced=replaced)


def announced(evaluation: Evaluation) -> Evaluation:
    """Makes a result say that it replaces another."""
    if (replaced := evaluation.replaced) is None:
        return evaluation
    notes = [f"This result replaces an earlier one, because {replaced.cause}.", *evaluation.result.notes]
    result = evaluation.result.model_copy(update={"notes": notes, "replaces": replaced.count})
    return replace(evaluation, result=result)


def retract(
    tx: Transaction, context: Context, trace: Trace, replaced: Replaced, kept: Collection[str] = ()
) -> None:
    """Queues the removal of what earlier results wrote, except for the ids that the new result writes again."""
    now = context.clock()
    for sink in context.sinks:
        if isinstance(sink, RetractingSink):
            stale = [key for key in replaced.written.get(sink.destination, ()) if key not in kept]
            delay = sink.hold_seconds(trace)
            writes = [sink.retraction(trace.trace_id, key) for key in stale]
            outbox.add(tx, writes, now, look_up_at=None if delay is None else now + delay)
