"""The chunks that stored traces have retrieved."""

import sqlalchemy as sa

from evaluator.store.database import Transaction
from evaluator.store.schema import samples, traces

_MOST_TRACES = 20_000


def seen(
    tx: Transaction, since: float = 0, service: str | None = None, environment: str | None = None
) -> list[tuple[str | None, str]]:
    """Each pair of id and text once, from the newest traces."""
    query = (
        sa.select(samples.c.sample)
        .join(traces, traces.c.trace_id == samples.c.trace_id)
        .where(traces.c.started_at >= since)
        .order_by(traces.c.started_at.desc(), traces.c.trace_id.desc())
        .limit(_MOST_TRACES)
    )
    for column, wanted in ((traces.c.service, service), (traces.c.environment, environment)):
        if wanted:
            query = query.where(column == wanted)
    found: dict[tuple[str | None, str], None] = {}
    for sample in tx.scalars(query.execution_options(yield_per=200)):
        texts = sample.get("retrieved_contexts") or []
        found |= dict.fromkeys(
            zip(sample.get("retrieved_context_ids") or [None] * len(texts), texts, strict=False)
        )
    return list(found)
