"""Files the traces that a release without facets stored, the latest first.

That release did not read tenants, sources or the questions of skipped traces, so they are read from the spans that
are still stored.
"""

import logging
from collections.abc import Mapping

import sqlalchemy as sa

from evaluator.monitoring.history import rollups
from evaluator.pipeline.context import Context
from evaluator.scoring.extract import Extraction, extract
from evaluator.settings import MappingSettings
from evaluator.store import Transaction, results, spans
from evaluator.store import traces as trace_queries
from evaluator.store.schema import trace_facts, traces
from evaluator.store.traces import IS_FORGOTTEN

log = logging.getLogger(__name__)

UNDER_WAY = "Traces from before the upgrade are still being indexed, so older ones may be missing here."

_BATCH_SIZE = 100
_NEW_LABELS = {"tenant", "prompt_version", "metadata"}


async def file_old_traces(context: Context) -> None:
    while trace_ids := await context.db.read(unfiled, _BATCH_SIZE):
        found = await context.db.read(_extract_all, trace_ids, context.settings.mapping)
        await context.db.write(_file, trace_ids, found)


def unfiled(tx: Transaction, limit: int) -> list[str]:
    query = sa.select(trace_facts.c.trace_id).where(trace_facts.c.facets.is_(None))
    return list(tx.scalars(query.order_by(trace_facts.c.started_at.desc()).limit(limit)))


def _extract_all(tx: Transaction, trace_ids: list[str], mapping: MappingSettings) -> dict[str, Extraction]:
    found: dict[str, Extraction] = {}
    for trace_id in trace_ids:
        received = spans.load(tx, trace_id)
        try:
            found |= {trace_id: extract(received, mapping)} if received else {}
        except Exception:
            log.exception("Cannot read the spans of trace %s", trace_id)
    return found


def _file(tx: Transaction, trace_ids: list[str], found: Mapping[str, Extraction]) -> None:
    stored = results.load_samples(tx, list(found))
    for trace_id, extraction in found.items():
        labels = extraction.labels.model_dump(include=_NEW_LABELS)
        tx.execute(
            sa.update(traces).where(traces.c.trace_id == trace_id, IS_FORGOTTEN.is_not(True)).values(labels)
        )
        sample = extraction.sample()
        if trace_id not in stored:
            trace_queries.note_questions(tx, {trace_id: extraction.asked})
        elif (old := stored[trace_id][0]).sample.retrieved_contexts == sample.retrieved_contexts:
            sourced = old.sample.model_copy(
                update={"retrieved_context_sources": sample.retrieved_context_sources}
            )
            results.save_sample(tx, old.model_copy(update={"sample": sourced}))
    rollups.refresh(tx, trace_ids)
