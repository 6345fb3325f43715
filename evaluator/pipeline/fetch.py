"""Reads the spans of traces that a scan found, many traces per request."""

import asyncio
import logging
import time

from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.langfuse.bounded import TooLargeError
from evaluator.langfuse.client import LangfuseClient
from evaluator.langfuse.reading import IDS_PER_REQUEST
from evaluator.model import Skip, Span
from evaluator.model.span import OWN_SCOPE
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.ingest import awaits_spans
from evaluator.pipeline.pacing import backoff, safe_batch
from evaluator.store import Transaction, spans, traces
from evaluator.store.traces import Trace

log = logging.getLogger(__name__)

_MOST_STRIKES = 12
_LONGEST_GAP = 120


async def fetch(context: Context, client: LangfuseClient) -> None:
    """Stops in time for the next scan, so that a backlog of history does not hide new traces."""
    deadline = time.monotonic() + 0.8 * context.settings.langfuse.poll_seconds
    while due := await context.db.read(traces.due_for_reading, context.clock(), IDS_PER_REQUEST):
        batch = safe_batch(due, lambda trace: trace.read_strikes, IDS_PER_REQUEST)
        await _read(context, client, batch)
        if len(batch) == len(due) < IDS_PER_REQUEST or time.monotonic() > deadline:
            return


async def _read(context: Context, client: LangfuseClient, batch: list[Trace]) -> None:
    try:
        received = await client.read_spans({trace.trace_id: trace.started_at for trace in batch})
    except PermanentError as error:
        if len(batch) == 1:
            await context.db.write(_give_up, batch[0], error, context.clock())
            return
        await _read(context, client, batch[: len(batch) // 2])
        await _read(context, client, batch[len(batch) // 2 :])
    except RetryableError as error:
        strikes = batch[0].read_strikes + 1
        if error.status == 500 and strikes > _MOST_STRIKES:
            await context.db.write(_give_up, batch[0], error, context.clock())
        elif error.status == 500:
            read_at = context.clock() + backoff(strikes, longest=600)
            await context.db.write(
                traces.schedule_read, [trace.trace_id for trace in batch], read_at, strike=True
            )
        raise
    else:
        theirs = [span for span in received if span.scope != OWN_SCOPE]
        admitted = await asyncio.to_thread(admit, theirs, context.settings)
        await context.db.write(_commit, context, batch, admitted)


def _commit(tx: Transaction, context: Context, batch: list[Trace], received: list[Span]) -> None:
    now, settings = context.clock(), context.settings
    quiet = settings.quiet_seconds
    known = traces.find(tx, (trace.trace_id for trace in batch))
    # A trace can be forgotten or set aside while it is being read.
    wanted = {key for key, trace in known.items() if trace.reason not in ("forgotten", "too_large")}
    grown = spans.add(tx, (span for span in received if span.trace_id in wanted), "langfuse")
    ends: dict[str, float] = {}
    for span in received:
        ends[span.trace_id] = max(ends.get(span.trace_id, 0), max(span.start_ns, span.end_ns) / 1e9)
    for trace in known.values():
        ids, last_end = [trace.trace_id], min(ends.get(trace.trace_id, now), now)
        if not awaits_spans(trace):
            traces.schedule_read(tx, ids, None)
            continue
        if trace.trace_id in grown and now - last_end < quiet:
            # Still active. It is looked at once a later read shows that it has gone quiet.
            traces.collect(tx, ids, last_seen_at=last_end, due_at=None)
            traces.schedule_read(tx, ids, last_end + quiet)
            continue
        last_seen_at = trace.last_seen_at
        if trace.trace_id in grown:
            # A live trace that came late may have more on the way. History does not.
            last_seen_at = last_end if trace.backfilled else now - quiet
        if trace.trace_id in grown or trace.stage == "collecting":
            traces.collect(tx, ids, last_seen_at=last_seen_at, due_at=now)
        # Read again ever more rarely. Assembly cancels this if the trace turns out complete.
        silent = now - last_seen_at
        gap = min(max(silent, settings.langfuse.poll_seconds), _LONGEST_GAP)
        traces.schedule_read(tx, ids, now + gap if silent < settings.root_wait_seconds else None)


def _give_up(tx: Transaction, trace: Trace, error: EvaluatorError, now: float) -> None:
    log.error("Cannot read trace %s. %s", trace.trace_id, error)
    current = traces.find(tx, [trace.trace_id]).get(trace.trace_id)
    if current is None or current.stage != "collecting":
        traces.schedule_read(tx, [trace.trace_id], None)
    elif isinstance(error, TooLargeError):
        why = Skip("too_large", f"{error} Check that each request starts a trace of its own.")
        traces.end(tx, trace.trace_id, "skipped", why, now)
    else:
        why = Skip(
            "unreadable", f"{error} Once Langfuse can return the trace, `evaluator backfill` scores it."
        )
        traces.end(tx, trace.trace_id, "failed", why, now)
