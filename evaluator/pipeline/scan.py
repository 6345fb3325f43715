"""Finds traces in Langfuse: new ones, late ones, and history."""

import sys
from collections.abc import AsyncIterator, Callable

from pydantic import BaseModel

from evaluator.errors import PermanentError
from evaluator.langfuse.client import LangfuseClient
from evaluator.langfuse.reading import Listing, Page
from evaluator.model import Sighting
from evaluator.model.run import kind_of_trace
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record
from evaluator.pipeline.selection import ASKED_BY_US, filtered_out, sampled_out
from evaluator.settings import Settings
from evaluator.store import Transaction, checkpoints, outbox, traces
from evaluator.store.traces import NewTrace

_LIVE, _SWEEP = "langfuse.live", "langfuse.sweep"
_WIDEST, _NARROWEST = 24 * 3600, 1


class Scan(BaseModel):
    """A place in a listing of the traces that began between two times, which goes slice by slice."""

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
    """The first start. Only a backfill reads what is older."""
    watermark: float
    scans: list[Scan] = []
    """What is left of the round that moves the watermark to their end."""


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
        listings: tuple[Listing, ...] = ("roots", "generations")
        return [
            Scan(listing=listing, start=start, end=now - settings.overlap_seconds) for listing in listings
        ]

    await _run_round(context, client, _SWEEP, next_round)


def oldest_in_reach(tx: Transaction, settings: Settings) -> float:
    """No scan will list a trace that began before this. After an outage, the scans are as far behind."""
    langfuse = settings.langfuse
    positions = [each for key in (_LIVE, _SWEEP) if (each := checkpoints.load(tx, key, Position))]
    if not (langfuse.enabled and langfuse.poll and positions):
        return sys.float_info.max
    look_back = max(langfuse.overlap_seconds, langfuse.sweep_window_seconds)
    # A trace is also listed by its generations, which begin later than it does.
    return min(each.watermark for each in positions) - look_back - settings.root_wait_seconds


async def pages(client: LangfuseClient, scan: Scan) -> AsyncIterator[Page]:
    """Moves `scan` past each page before yielding it."""
    while not scan.is_done:
        try:
            page = await client.list_traces(scan.listing, scan.start, scan.slice_end, scan.cursor)
        except PermanentError as error:
            width = scan.slice_end - scan.start
            if error.status == 422 and width > _NARROWEST:
                scan.width = width / 2  # The query was too heavy for the server.
            elif error.status != 400 or scan.cursor is None:
                raise
            scan.cursor = None  # After a 400, it may be from before an upgrade.
            continue
        scan.cursor = page.cursor
        if page.cursor is None:
            scan.start = scan.slice_end
        yield page


def record(tx: Transaction, context: Context, sightings: list[Sighting], *, backfilled: bool = False) -> None:
    """Notes the traces that are new. Those that are filtered or sampled out are never read."""
    now, settings = context.clock(), context.settings
    known = traces.find(tx, {sighting.trace_id for sighting in sightings})
    new: dict[str, NewTrace] = {}
    for sighting in sightings:
        labels = sighting.labels and redact_record(sighting.labels, settings.redaction)
        skip = filtered_out(labels, settings.filter) if labels else None
        if kind := kind_of_trace(sighting.trace_id):
            skip = ASKED_BY_US[kind]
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
        )
    traces.add(tx, new.values(), now)
    confirm(tx, [trace.trace_id for trace in known.values() if not trace.in_langfuse], now)


def confirm(tx: Transaction, trace_ids: list[str], now: float) -> None:
    """Langfuse holds these traces, so scores may go to them."""
    traces.mark_in_langfuse(tx, trace_ids)
    outbox.release(tx, trace_ids, now)


async def _run_round(
    context: Context, client: LangfuseClient, key: str, next_round: Callable[[Position, float], list[Scan]]
) -> None:
    now = context.clock()
    position = await context.db.read(checkpoints.load, key, Position) or Position(began_at=now, watermark=now)
    position.scans = [scan for scan in position.scans if not scan.is_done] or next_round(position, now)

    def commit(tx: Transaction, sightings: list[Sighting]) -> None:
        record(tx, context, sightings)
        if all(scan.is_done for scan in position.scans):
            position.watermark = max(position.watermark, position.scans[-1].end)
        checkpoints.save(tx, key, position)

    for scan in position.scans:
        async for page in pages(client, scan):
            await context.db.write(commit, page.sightings)
