"""Decides, for each trace that has gone quiet, whether to judge it, skip it or wait for more spans.

A trace that is past assembly comes here again after late spans, to be reviewed.
"""

import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from evaluator.errors import RetryableError
from evaluator.model import Skip, Span
from evaluator.model.sample import storable
from evaluator.model.trace import NOT_RAG, RunKind
from evaluator.pipeline import late_spans
from evaluator.pipeline.completion import has_ended, is_other_request, silence_needed
from evaluator.pipeline.context import Assembled, Context
from evaluator.pipeline.crashes import is_suspect
from evaluator.pipeline.ingest import FINAL_REASONS
from evaluator.pipeline.overload import set_aside_oversized
from evaluator.pipeline.sampling import picking
from evaluator.pipeline.sampling.picking import Candidate
from evaluator.pipeline.sampling.signs import signs_of
from evaluator.pipeline.selection import RUN_SKIPS, filtered_out
from evaluator.scoring.extract import Extraction, extract
from evaluator.settings import Settings
from evaluator.store import Transaction, backlog, results, spans, traces
from evaluator.store.results import Extracted
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

# Attaches the traces that belong to an experiment or probe to that run, and gives its kind by their ids.
ClaimForRun = Callable[[Transaction, list[Extraction]], dict[str, RunKind]]

_BATCH = 50

_INCOMPLETE = Skip(
    "incomplete",
    "The trace never ended: no root span arrived, and the rest is not enough to score. Check that the app "
    "ends and exports its root span, or raise EVALUATOR_ROOT_WAIT_SECONDS for slow agents.",
)


@dataclass(frozen=True)
class _Decision:
    trace: Trace
    found: Extraction | None = None
    extracted: Extracted | None = None
    wait_until: float | None = None
    skip: Skip | None = None
    failure: Skip | None = None
    signs: set[str] = field(default_factory=set)


async def assemble(context: Context, replica: str, claim_for_run: ClaimForRun) -> None:
    db = context.db
    # Traces that become due during this call wait for the next, so that they form a batch.
    began = context.clock()
    while await db.read(backlog.any_unread, replica, began):
        # What is left may be locked by a frozen replica.
        if (batch := await db.append(_claim, context, replica)) is None:
            return
        await _commit(context, await db.read(_decide_all, context, batch), claim_for_run)


def _claim(tx: Transaction, context: Context, replica: str) -> list[Trace] | None:
    now, limits = context.clock(), context.settings.limits
    if not (due := backlog.lock_unread(tx, replica, now, _BATCH)):
        return None
    sizes = spans.sizes(tx, [trace.trace_id for trace in due])
    late = {trace.trace_id for trace in due if trace.stage != "collecting"}
    oversized = set_aside_oversized(tx, {key: sizes[key] for key in sizes.keys() - late}, limits, now)
    oversized |= late_spans.close_oversized(tx, {key: sizes[key] for key in sizes.keys() & late}, limits)
    due = [trace for trace in due if trace.trace_id not in oversized]
    batch, room = [], limits.trace_bytes
    for trace in [trace for trace in due if is_suspect(trace)][:1] or due:
        # A batch is never larger than one trace may be, which bounds the memory.
        if (room := room - (sizes[trace.trace_id].bytes if trace.trace_id in sizes else 0)) < 0:
            break
        batch.append(trace)
    backlog.set_reader(tx, [trace.trace_id for trace in batch], replica)
    return batch


def _decide_all(tx: Transaction, context: Context, batch: list[Trace]) -> list[_Decision]:
    now, stored = context.clock(), spans.stored(tx, [trace.trace_id for trace in batch])
    decisions = []
    for trace in batch:
        try:
            received = list(map(spans.parse, stored.pop(trace.trace_id, ())))
            decisions.append(_decide(trace, received, context.settings, now))
        except Exception as error:
            decisions.append(_failure(trace, error))
    return decisions


async def _commit(context: Context, decisions: list[_Decision], claim_for_run: ClaimForRun) -> None:
    """If the batch cannot be stored, its decisions are stored one by one, so that a bad one blocks no others."""
    try:
        await context.db.append(_record, context, decisions, claim_for_run)
    except RetryableError:
        raise
    except Exception as error:
        if len(decisions) == 1:
            await context.db.append(_record, context, [_failure(decisions[0].trace, error)], claim_for_run)
            return
        for decision in decisions:
            await _commit(context, [decision], claim_for_run)


def _failure(trace: Trace, error: Exception) -> _Decision:
    log.error("Cannot extract trace %s", trace.trace_id, exc_info=error, extra={"trace_id": trace.trace_id})
    detail = f"Reading its spans raised {type(error).__name__}, which is a bug. The log has the details."
    return _Decision(trace, failure=Skip("extraction_error", detail))


def _decide(trace: Trace, received: list[Span], settings: Settings, now: float) -> _Decision:
    found = extract(received, settings.mapping) if received else None
    silence = silence_needed(received, found, settings, was_judged=trace.stage != "collecting")
    if now < trace.last_seen_at + silence:
        return _Decision(trace, wait_until=trace.last_seen_at + silence)
    if found is None:
        return _Decision(trace, skip=_INCOMPLETE)
    unwanted = filtered_out(found.labels, settings.filter)
    if unwanted and unwanted.reason == "filtered_out" and found.skip and is_other_request(received):
        # A plain web request is dropped like any other, whatever the filters say.
        unwanted = None if found.skip.reason == NOT_RAG else unwanted
    if skip := unwanted or found.skip:
        lacks_spans = skip.reason in ("no_retrieval", "no_answer", "no_question", "mapping_failed")
        is_whole = has_ended(received) or (skip.reason == "no_retrieval" and is_other_request(received))
        return _Decision(trace, found, skip=_INCOMPLETE if lacks_spans and not is_whole else skip)
    extracted = Extracted(
        sample=found.sample(), anchor=found.anchor, origins=found.origins, warnings=found.warnings
    )
    return _Decision(trace, found, extracted, signs=signs_of(extracted.sample, found.labels))


def _record(
    tx: Transaction, context: Context, decisions: list[_Decision], claim_for_run: ClaimForRun
) -> None:
    now = context.clock()
    # A trace that another replica is writing stays ours, and is read again.
    current = traces.lock(tx, (decision.trace.trace_id for decision in decisions), skip_busy=True)
    backlog.set_reader(tx, current, None)
    # A decision is dropped if its trace has received more spans since it was read.
    decisions = [
        each
        for each in decisions
        if (trace := current.get(each.trace.trace_id))
        and trace.revision == each.trace.revision
        and (trace.stage == "collecting") == (each.trace.stage == "collecting")
    ]
    for each in decisions:
        if each.trace.stage != "collecting":
            _review(tx, context, current[each.trace.trace_id], each)
    decisions = [each for each in decisions if each.trace.stage == "collecting"]
    traces.describe(
        tx,
        {
            each.trace.trace_id: (
                each.found.labels,
                each.found.anchor.started_ns / 1e9 or each.trace.started_at,
            )
            for each in decisions
            if each.found
        },
    )
    ended = {each.trace.trace_id: each.found for each in decisions if each.found and each.wait_until is None}
    ready, skipped, claimed = [], defaultdict(list), claim_for_run(tx, list(ended.values()))
    for decision in decisions:
        trace, found = decision.trace, decision.found
        if kind := claimed.get(trace.trace_id):
            skipped[RUN_SKIPS[kind]].append(trace.trace_id)
        elif found and decision.extracted:
            ready.append(Candidate(current[trace.trace_id], decision.extracted, found.labels, decision.signs))
        elif skip := decision.skip:
            skipped[Skip(skip.reason, storable(skip.detail))].append(trace.trace_id)
        elif decision.failure:
            traces.end(tx, trace.trace_id, "failed", decision.failure, now)
        else:
            traces.postpone(tx, trace.trace_id, decision.wait_until)
    for why, trace_ids in skipped.items():
        # Nothing marks a trace in Langfuse as complete, so what is missing may still arrive there.
        may_change = why.reason not in FINAL_REASONS | {"filtered_out", "request_failed"}
        traces.end_all(tx, trace_ids, "skipped", why, now, keep_reading=may_change)
    traces.note_questions(tx, {trace_id: found.asked for trace_id, found in ended.items()})
    assembled = [Assembled(each.trace, each.labels, each.extracted.sample) for each in ready]
    context.on_samples(tx, context.settings, assembled)
    picked = picking.pick(tx, ready, context.settings, now)
    results.save_sample(tx, *(each.extracted for each in picked))
    by_delay = defaultdict(list)
    for trace, *_ in picked:
        by_delay[picking.delay(trace, context.settings)].append(trace.trace_id)
    for delay, trace_ids in by_delay.items():
        traces.mark_ready(tx, trace_ids, now + delay)
    traces.schedule_read(tx, [each.trace.trace_id for each in picked if each.trace.read_at is not None], None)


def _review(tx: Transaction, context: Context, trace: Trace, decision: _Decision) -> None:
    """Late spans that give nothing to judge leave the earlier result in place, with a note."""
    trace_id, found, new = trace.trace_id, decision.found, decision.extracted
    if trace.closed:
        return
    if not late_spans.is_past_assembly(trace):
        traces.end_review(tx, trace_id)
    elif decision.wait_until is not None:
        traces.postpone_review(tx, trace_id, decision.wait_until)
    elif found and new:
        stored = results.load_samples(tx, [trace_id]).get(trace_id)
        if stored and late_spans.is_same(stored[0].sample, new.sample):
            traces.end_review(tx, trace_id)
        else:
            late_spans.judge_again(tx, context, trace, new, found.labels)
            context.on_samples(tx, context.settings, [Assembled(trace, found.labels, new.sample)])
    elif found and decision.skip:
        traces.end_review(tx, trace_id, late_spans.unscorable(decision.skip))
    else:
        traces.close(tx, trace_id, late_spans.UNREADABLE if decision.failure else late_spans.PRUNED)
