"""Looks at recent traffic without changing anything: what it holds, how much there is, and what fits."""

import math
from dataclasses import dataclass

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.model import Span
from evaluator.monitoring.history import reports
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.selection import filtered_out
from evaluator.scoring.extract import Extraction, extract
from evaluator.store import Transaction, spans

_HOUR = 3600
_LOOK_BACK = (_HOUR, 24 * _HOUR, 30 * 24 * _HOUR)
# The share of the judge's capacity to plan for, which leaves room for peaks.
_LOAD = 0.7


@dataclass(frozen=True)
class Survey:
    source: str
    latest: list[Extraction]
    per_hour: float
    """All traces, before filters and sampling."""

    @property
    def scorable_per_hour(self) -> float:
        return self.per_hour * sum(found.skip is None for found in self.latest) / max(len(self.latest), 1)


async def survey_langfuse(context: Context, client: LangfuseClient, count: int) -> Survey:
    end = context.clock() - context.settings.quiet_seconds
    for window in _LOOK_BACK:
        page = await client.list_traces("roots", end - window, end)
        if page.sightings:
            break
    else:
        return Survey("Langfuse", [], 0)
    sightings = page.sightings
    starts = [sighting.started_at for sighting in sightings]
    total = page.total or len({sighting.trace_id for sighting in sightings})
    per_hour = total * _HOUR / max(end - min(starts), 60)
    if page.cursor and page.total:
        # A legacy server lists the oldest first, and its cursor is the page number.
        sightings = (
            await client.list_traces("roots", end - window, end, str(math.ceil(total / len(starts))))
        ).sightings
    newest = sorted(sightings, key=lambda sighting: sighting.started_at, reverse=True)[:count]
    traces: dict[str, list[Span]] = {sighting.trace_id: [] for sighting in newest}
    received = await client.read_spans({sighting.trace_id: sighting.started_at for sighting in newest})
    for span in admit(received, context.settings):
        traces[span.trace_id].append(span)
    return Survey(
        "Langfuse", [_as_the_service_would(context, found) for found in traces.values() if found], per_hour
    )


def survey_store(tx: Transaction, context: Context, count: int) -> Survey:
    now = context.clock()
    latest = [_as_the_service_would(context, spans.load(tx, key)) for key in reports.latest_pushed(tx, count)]
    for window in _LOOK_BACK:
        arrived, first = reports.arrivals(tx, now - window)
        if first is not None:
            return Survey("OTLP", latest, arrived * _HOUR / max(now - first, 60))
    return Survey("OTLP", latest, 0)


def suggested_rate(scorable_per_hour: float, capacity_per_hour: float) -> float:
    """Rounded down to two significant digits."""
    rate = _LOAD * capacity_per_hour / scorable_per_hour if scorable_per_hour else 1
    if rate >= 1:
        return 1
    scale = 10.0 ** (1 - math.floor(math.log10(rate)))
    return math.floor(rate * scale) / scale


def _as_the_service_would(context: Context, trace: list[Span]) -> Extraction:
    found = extract(trace, context.settings.mapping)
    found.skip = filtered_out(found.labels, context.settings.filter) or found.skip
    return found
