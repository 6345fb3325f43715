"""Sends past Langfuse traces down the same path as new ones."""

from dataclasses import dataclass

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.polling import Scan, pages, record
from evaluator.model import Sighting
from evaluator.pipeline.context import Context
from evaluator.pipeline.selection import filtered_out, sampled_out
from evaluator.store import Transaction, traces
from evaluator.store.traces import FORGOTTEN, Trace

_PAGES_FOR_ESTIMATE = 3


@dataclass(frozen=True)
class BackfillEstimate:
    listed: int
    wanted: int
    """Those that pass the filters and the sample, and have no score yet."""
    is_exact: bool


async def estimate(
    context: Context, client: LangfuseClient, start: float, end: float, *, rescore: bool
) -> BackfillEstimate:
    """Counts a few pages, and extrapolates from the time that they cover. Changes nothing."""
    scan = Scan(start=start, end=end, width=end - start)
    seen: dict[str, Sighting] = {}
    total, count = None, 0
    async for page in pages(client, scan):
        seen |= {sighting.trace_id: sighting for sighting in page.sightings}
        total, count = page.total, count + 1
        if count >= _PAGES_FOR_ESTIMATE and seen:
            break
    known = await context.db.read(traces.find, seen)
    wanted = sum(
        _passes(context, sighting)
        and (key not in known or _should_restart(known[key], rescore) or known[key].state == "pending")
        for key, sighting in seen.items()
    )
    if scan.is_done:
        return BackfillEstimate(len(seen), wanted, is_exact=True)
    times = [sighting.started_at for sighting in seen.values()]
    total = total or round(len(seen) * (end - start) / max(max(times) - min(times), 1))
    return BackfillEstimate(total, round(total * wanted / len(seen)), is_exact=False)


class Backfill:
    """Lists past traces and stores them page by page. After an error, `enlist` resumes where it stopped."""

    def __init__(
        self, context: Context, client: LangfuseClient, start: float, end: float, *, rescore: bool
    ) -> None:
        self._context, self._client = context, client
        self._rescore = rescore
        self._scans = [Scan(start=start, end=end, width=end - start) for _ in range(2)]
        self._scans[1].listing = "generations"
        self._seen: set[str] = set()

    @property
    def is_listed(self) -> bool:
        return all(scan.is_done for scan in self._scans)

    async def enlist(self) -> None:
        for index, scan in enumerate(self._scans):
            moving = scan.model_copy()
            async for page in pages(self._client, moving):
                fresh = [sighting for sighting in page.sightings if sighting.trace_id not in self._seen]
                await self._context.db.write(self._commit, fresh)
                self._seen.update(sighting.trace_id for sighting in fresh)
                self._scans[index] = moving.model_copy()

    def _commit(self, tx: Transaction, sightings: list[Sighting]) -> None:
        context = self._context
        known = traces.lock(tx, {sighting.trace_id for sighting in sightings if _passes(context, sighting)})
        ended = [trace.trace_id for trace in known.values() if _should_restart(trace, self._rescore)]
        rate = context.settings.sample_rate
        traces.resample(tx, known, 1 if rate is None else rate)
        traces.restart(tx, ended, context.clock(), backfilled=True)
        record(tx, context, sightings, backfilled=True)


def _should_restart(trace: Trace, rescore: bool) -> bool:
    """The settings may have changed since a trace was skipped, so it gets another look."""
    if trace.state == "scored":
        return rescore
    return trace.state != "pending" and trace.reason != FORGOTTEN.reason


def _passes(context: Context, sighting: Sighting) -> bool:
    settings = context.settings
    is_filtered = sighting.labels is not None and filtered_out(sighting.labels, settings.filter) is not None
    return not is_filtered and sampled_out(sighting.trace_id, settings.sample_rate) is None
