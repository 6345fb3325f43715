"""Polls Langfuse: scans list the new and late traces, and `fetch` then reads their spans."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Callable

from pydantic import BaseModel

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.connection import TOO_HEAVY, TooLargeError
from evaluator.connectors.langfuse.reading import IDS_PER_REQUEST, Listing, Page
from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.model import Sighting, Skip, Span
from evaluator.model.span import OWN_SCOPE
from evaluator.model.trace import run_kind_of
from evaluator.pipeline import late_spans
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.ingest import awaits_spans
from evaluator.pipeline.pacing import backoff, safe_batch
from evaluator.pipeline.redaction import redact_record
from evaluator.pipeline.selection import RUN_SKIPS, filtered_out, sampled_out
from evaluator.settings import Settings
from evaluator.store import Transaction, checkpoints, outbox, spans, traces
from evaluator.store.traces import NewTrace, Trace

_LIVE, _SWEEP = "langfuse.live", "langfuse.sweep"
_WIDEST, _NARROWEST = 24 * 3600, 1

log = logging.getLogger(__name__)

_MOST_FAILURES = 12
_LONGEST_GAP = 120


class Scan(BaseModel):
    """Progress through the traces that began between two times, which are listed one time slice at a time."""

    listing: Listing = "roots"
    start: float
    end: float
    width: float = _WIDEST
    cursor: str | None = None

    @property
    def is_done(self) -> bool:
        return self.start >= self.end

    @property
    def slice_end(self) -> float:
        return min(self.start + self.width, self.end)


class Position(BaseModel):
    began_at: float
    """When the service first started. Only a backfill reads older traces."""
    watermark: float
    listed_at: float = 0
    """When the latest page came."""
    scans: list[Scan] = []
    """The unfinished scans of the current round. When they are done, the watermark moves to their end."""


def begin(tx: Transaction, now: float) -> None:
    for key in (_LIVE, _SWEEP):
        if checkpoints.load(tx, key, Position) is None:
            checkpoints.save(tx, key, Position(began_at=now, watermark=now))


async def scan_new(context: Context, client: LangfuseClient) -> None:
    """Langfuse lists by the app's start time and not by arrival, so each window overlaps the last."""

    def next_round(position: Position, now: float) -> list[Scan]:
        start = max(position.began_at, position.watermark - context.settings.langfuse.overlap_seconds)
        return [Scan(start=start, end=now)]

    await _run_round(context, client, _LIVE, next_round)


async def sweep_late(context: Context, client: LangfuseClient) -> None:
    """A slower, wider pass, for long requests, delayed exports and traces without a root."""
    settings = context.settings.langfuse

    def next_round(position: Position, now: float) -> list[Scan]:
        start = max(position.began_at, position.watermark - settings.sweep_window_seconds)
        if position.listed_at - position.watermark > settings.sweep_window_seconds:
            # Otherwise each round would be longer than the last.
            log.warning("The sweep for late traces cannot keep up with Langfuse, and passes over some time.")
            start = max(start, now - settings.sweep_window_seconds)
        end = now - settings.overlap_seconds
        # A legacy server lists only 100 additions per request, with their text, so each is listed about once.
        recent = max(start, position.watermark - settings.overlap_seconds)
        return [
            Scan(listing="roots", start=start, end=end),
            Scan(listing="additions", start=recent, end=end),
            Scan(listing="generations", start=start, end=end),
        ]

    await _run_round(context, client, _SWEEP, next_round)


def oldest_in_reach(tx: Transaction, settings: Settings) -> float:
    """Returns the time before which no scan will list a trace again. It lags behind after an outage."""
    langfuse = settings.langfuse
    positions = [each for key in (_LIVE, _SWEEP) if (each := checkpoints.load(tx, key, Position))]
    if not (langfuse.enabled and langfuse.poll and positions):
        return sys.float_info.max
    look_back = max(langfuse.overlap_seconds, langfuse.sweep_window_seconds)
    # A trace is also listed by its generations, which begin later than it does.
    return min(each.watermark for each in positions) - look_back - settings.root_wait_seconds


def listing_lag(tx: Transaction, since: float) -> float:
    """How far the scan for new traces lagged at its latest page. 0 if none came after `since`."""
    position = checkpoints.load(tx, _LIVE, Position)
    return position.listed_at - position.watermark if position and position.listed_at > since else 0


async def pages(client: LangfuseClient, scan: Scan) -> AsyncIterator[Page]:
    """Moves `scan` past each page before yielding it."""
    while not scan.is_done:
        try:
            page = await client.list_traces(scan.listing, scan.start, scan.slice_end, scan.cursor)
        except PermanentError as error:
            width = scan.slice_end - scan.start
            if error.status == TOO_HEAVY and width > _NARROWEST:
                scan.width = width / 2
            elif error.status != 400 or scan.cursor is None:
                raise
            scan.cursor = None  # A cursor from before a server upgrade causes a 400.
            continue
        scan.cursor = page.cursor
        if page.cursor is None:
            scan.start = scan.slice_end
        yield page


def record(tx: Transaction, context: Context, sightings: list[Sighting], *, backfilled: bool = False) -> None:
    """Stores the traces that are new. Those that are filtered or sampled out are never read."""
    now, settings = context.clock(), context.settings
    known = traces.find(tx, {sighting.trace_id for sighting in sightings})
    new: dict[str, NewTrace] = {}
    for sighting in sightings:
        labels = sighting.labels and redact_record(sighting.labels, settings.redaction)
        skip = filtered_out(labels, settings.filter) if labels else None
        if kind := run_kind_of(sighting.trace_id):
            skip = RUN_SKIPS[kind]
        # A trace can have several roots, and get its name or tags late. It passes if it ever does.
        if trace := known.get(sighting.trace_id):
            is_unread = trace.reason == "filtered_out" and trace.revision == 0
            if is_unread and labels and not (skip or sampled_out(trace.trace_id, settings.sample_rate)):
                traces.restart(tx, [trace.trace_id], now, backfilled=backfilled)
            continue
        if skip and sighting.trace_id in new:
            continue
        new[sighting.trace_id] = NewTrace(
            sighting.trace_id,
            "langfuse",
            sighting.started_at,
            skip or sampled_out(sighting.trace_id, settings.sample_rate),
            labels,
            backfilled,
            read_at=min(sighting.arrived_at, now) + settings.quiet_seconds,
            chance=1 if settings.sample_rate is None else settings.sample_rate,
            listed_at=None if sighting.span_id else sighting.arrived_at,
        )
    traces.add(tx, new.values(), now)
    confirm(tx, [trace.trace_id for trace in known.values() if not trace.in_langfuse], now)


def _follow(tx: Transaction, context: Context, sightings: list[Sighting]) -> None:
    """Reads a trace again only if a listing shows something new of it, so a finished trace costs no request."""
    now, settings = context.clock(), context.settings
    listed = traces.find(tx, {sighting.trace_id for sighting in sightings})
    # The later spans of a trace that came over OTLP come that way too.
    ours = [key for key, trace in listed.items() if trace.source == "langfuse" and not trace.closed]
    # One that another replica is writing shows again in a later listing.
    known = traces.lock(tx, ours, skip_busy=True)
    held = spans.ids_of(tx, {each.trace_id for each in sightings if each.span_id and each.trace_id in known})
    news: dict[str, Sighting] = {}
    for sighting in sightings:
        if (trace := known.get(sighting.trace_id)) is None:
            continue
        # A trace that was read and is still collecting may be assembled without this. A later listing shows it again.
        if trace.stage == "collecting" and trace.revision:
            continue
        if sighting.span_id:
            is_new = (trace.trace_id, sighting.span_id) not in held
        elif is_new := sighting.arrived_at > (trace.listed_at or trace.last_seen_at):
            traces.mark_listed(tx, trace.trace_id, sighting.arrived_at)
        is_skipped_for_now = (
            trace.state == "skipped" and awaits_spans(trace) and trace.reason != "filtered_out"
        )
        if (
            is_new
            and (is_skipped_for_now or late_spans.is_past_assembly(trace))
            and trace.reason != "unreadable"
        ):
            news[trace.trace_id] = sighting
    refused = late_spans.refusals(tx, (known[key] for key in news), settings.limits)
    for key, sighting in news.items():
        trace, read_at = known[key], min(sighting.arrived_at, now) + settings.quiet_seconds
        if key not in refused:
            if trace.read_at is None or (read_at < trace.read_at and not trace.read_failures):
                traces.schedule_read(tx, [key], read_at)
        # Once the spans are deleted, only its time tells whether a listed one is new.
        elif refused[key] != late_spans.PRUNED or sighting.arrived_at > trace.last_seen_at + _LONGEST_GAP:
            late_spans.close(tx, {key: refused[key]})


def confirm(tx: Transaction, trace_ids: list[str], now: float) -> None:
    """Langfuse holds these traces, so scores may go to them."""
    traces.mark_in_langfuse(tx, traces.lock(tx, trace_ids, skip_busy=True))
    outbox.release(tx, trace_ids, now)


async def _run_round(
    context: Context, client: LangfuseClient, key: str, next_round: Callable[[Position, float], list[Scan]]
) -> None:
    now = context.clock()
    position = await context.db.read(checkpoints.load, key, Position) or Position(began_at=now, watermark=now)
    position.scans = [scan for scan in position.scans if not scan.is_done] or next_round(position, now)

    def commit(tx: Transaction, listing: Listing, sightings: list[Sighting]) -> None:
        _follow(tx, context, sightings)
        if listing != "additions":
            record(tx, context, sightings)
        if all(scan.is_done for scan in position.scans):
            position.watermark = max(position.watermark, position.scans[-1].end)
        position.listed_at = context.clock()
        checkpoints.save(tx, key, position)

    for scan in position.scans:
        async for page in pages(client, scan):
            await context.db.append(commit, scan.listing, page.sightings)
            if key == _SWEEP and page.cursor:
                # A sweep gets a fifth of a limited budget, so that it does not hold up new traces.
                await asyncio.sleep(5 * context.settings.langfuse.seconds_per_request)


async def fetch(
    context: Context, client: LangfuseClient, until: float, count_read: Callable[[int], None]
) -> bool:
    """Reads the traces that are due. Returns False if some are left at the time `until`."""
    while due := await context.db.read(traces.due_for_reading, context.clock(), IDS_PER_REQUEST):
        batch = safe_batch(due, lambda trace: trace.read_failures, IDS_PER_REQUEST)
        await _read(context, client, batch)
        count_read(sum(not (trace.revision or trace.backfilled) for trace in batch))
        if len(batch) == len(due) < IDS_PER_REQUEST:
            break
        if context.clock() > until:
            return False
    return True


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
        failures = batch[0].read_failures + 1
        if error.status == 500 and failures > _MOST_FAILURES:
            await context.db.write(_give_up, batch[0], error, context.clock())
        elif error.status == 500:
            read_at = context.clock() + backoff(failures, longest=600)
            await context.db.write(
                traces.schedule_read, [trace.trace_id for trace in batch], read_at, failed=True
            )
        raise
    else:
        theirs = [span for span in received if span.scope != OWN_SCOPE]
        admitted = await asyncio.to_thread(admit, theirs, context.settings)
        await context.db.append(_commit_fetched, context, batch, admitted)


def _commit_fetched(tx: Transaction, context: Context, batch: list[Trace], received: list[Span]) -> None:
    now, settings = context.clock(), context.settings
    quiet = settings.quiet_seconds
    # One that another replica is writing stays due, and is read again.
    known = traces.lock(tx, (trace.trace_id for trace in batch), skip_busy=True)
    # A trace can be forgotten or set aside while it is being read.
    wanted = {key for key, trace in known.items() if trace.reason not in ("forgotten", "too_large")}
    wanted -= late_spans.refusals(tx, known.values(), settings.limits).keys()
    grown = spans.add(tx, (span for span in received if span.trace_id in wanted), "langfuse")
    ends: dict[str, float] = {}
    for span in received:
        ends[span.trace_id] = max(ends.get(span.trace_id, 0), max(span.start_ns, span.end_ns) / 1e9)
    for trace in known.values():
        ids, last_end = [trace.trace_id], min(ends.get(trace.trace_id, now), now)
        if not awaits_spans(trace):
            is_late = trace.trace_id in grown and late_spans.is_past_assembly(trace)
            if is_late:
                # An active trace is read once more before its review.
                wait = quiet + settings.langfuse.poll_seconds if now - last_end < quiet else 0
                traces.schedule_review(tx, ids, max(last_end, now - quiet), now + wait)
            gap = min(
                max(0 if is_late else now - trace.last_seen_at, settings.langfuse.poll_seconds), _LONGEST_GAP
            )
            traces.schedule_read(tx, ids, now + gap if is_late or trace.review_at else None)
            continue
        if trace.trace_id in grown and now - last_end < quiet:
            # The trace is still active. It is assembled once a later read finds no new spans.
            traces.collect(tx, ids, last_seen_at=last_end, due_at=None)
            traces.schedule_read(tx, ids, last_end + quiet)
            continue
        last_seen_at = trace.last_seen_at
        if trace.trace_id in grown:
            # A live trace that came late may have more on the way. History does not.
            last_seen_at = last_end if trace.backfilled else now - quiet
        if trace.trace_id in grown or trace.stage == "collecting":
            traces.collect(tx, ids, last_seen_at=last_seen_at, due_at=now)
        # It is read again at growing intervals. Assembly cancels this if the trace turns out complete.
        silent = now - last_seen_at
        gap = min(max(silent, settings.langfuse.poll_seconds), _LONGEST_GAP)
        traces.schedule_read(tx, ids, now + gap if silent < settings.root_wait_seconds else None)


def _give_up(tx: Transaction, trace: Trace, error: EvaluatorError, now: float) -> None:
    log.error("Cannot read trace %s. %s", trace.trace_id, error)
    current = traces.lock(tx, [trace.trace_id]).get(trace.trace_id)
    if current is None or current.stage != "collecting":
        traces.schedule_read(tx, [trace.trace_id], None)
        if current and late_spans.is_past_assembly(current):
            traces.close(tx, trace.trace_id, late_spans.UNREADABLE)
    elif isinstance(error, TooLargeError):
        why = Skip("too_large", f"{error} Check that each request starts a trace of its own.")
        traces.end(tx, trace.trace_id, "skipped", why, now)
    else:
        why = Skip(
            "unreadable", f"{error} Once Langfuse can return the trace, `evaluator backfill` scores it."
        )
        traces.end(tx, trace.trace_id, "failed", why, now)
