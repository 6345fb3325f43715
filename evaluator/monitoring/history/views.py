"""What the API and the pages show of a trace, alone or in a list."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from evaluator.model import Labels
from evaluator.model.findings import FAILED
from evaluator.model.trace import INCOMPLETE, LEFT_OUT
from evaluator.monitoring.history import listing
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.store import Transaction, held
from evaluator.store.schema import outbox, results, samples, traces
from evaluator.text import shorten

_PREVIEW, _TURN = 240, 4000


def trace(tx: Transaction, trace_id: str) -> dict[str, Any] | None:
    row = tx.execute(sa.select(traces).where(traces.c.trace_id == trace_id)).first()
    if row is None:
        return None
    extracted: Mapping[Any, Any] | None = (
        tx.execute(sa.select(samples).where(samples.c.trace_id == trace_id)).mappings().first()
    )
    is_left_out = row.state == "skipped" and row.reason in LEFT_OUT
    if is_left_out and (kept := held.find(tx, trace_id)):
        extracted = kept.model_dump(mode="json")
    result = tx.scalar(
        sa.select(results.c.result).where(results.c.trace_id == trace_id, results.c.run == row.run)
    )
    writes = sa.select(outbox.c.destination, outbox.c.state, outbox.c.error).where(
        outbox.c.trace_id == trace_id
    )
    left_out = [row.left_out] if row.left_out else []
    if result and left_out:
        result["notes"] = [*result.get("notes", ()), *left_out]
    return {
        **_summary(row),
        "question": extracted["sample"]["user_input"] if extracted else row.question,
        "sample": extracted and extracted["sample"],
        "can_be_requested": (is_left_out and bool(extracted or row.in_langfuse))
        or (row.state == "pending" and not row.urgent),
        "origins": extracted["origins"] if extracted else {},
        "warnings": [*(extracted["warnings"] if extracted else []), *left_out],
        **(result or {"scores": {}, "unscored": {}, "diagnosis": [], "claims": []}),
        "undelivered": [dict(write) for write in tx.execute(writes.distinct()).mappings()],
    }


def listed(tx: Transaction, query: TraceQuery) -> tuple[list[dict[str, Any]], listing.Listing]:
    found = listing.find(tx, query)
    return summaries(tx, [place.trace_id for place in found.places]), found


def conversation(tx: Transaction, query: TraceQuery) -> tuple[list[dict[str, Any]], listing.Listing]:
    """The latest turns, in the order in which they were taken, with more of their text than a list shows."""
    found = listing.find(tx, query)
    return summaries(tx, [place.trace_id for place in reversed(found.places)], _TURN), found


def summaries(tx: Transaction, trace_ids: Sequence[str], width: int = _PREVIEW) -> list[dict[str, Any]]:
    """What a list shows of each trace, in the order given. Ids that are not stored are left out."""
    is_current = (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run)
    texts = ("user_input", "response")
    query = (
        sa.select(
            traces,
            results.c.result,
            *(
                sa.func.substr(samples.c.sample[field].as_string(), 1, width + 1).label(field)
                for field in texts
            ),
        )
        .outerjoin(results, is_current)
        .outerjoin(samples, samples.c.trace_id == traces.c.trace_id)
    )
    found = {}
    for row in tx.execute(query.where(traces.c.trace_id.in_(trace_ids))):
        result = row.result or {}
        failed = [claim for claim in result.get("claims", ()) if claim["verdict"] in FAILED]
        worst = min(failed, key=lambda claim: claim["verdict"] != "contradicted", default=None)
        found[row.trace_id] = _summary(row) | {
            "question": _preview(row.user_input or row.question, width),
            "answer": _preview(row.response, width),
            "scores": result.get("scores", {}),
            "diagnosis": result.get("diagnosis", []),
            "judge": result.get("versions", {}).get("judge"),
            "failed_claims": len(failed),
            "worst_claim": worst and {"verdict": worst["verdict"], "text": _preview(worst["text"])},
        }
    return [found[trace_id] for trace_id in trace_ids if trace_id in found]


def _summary(row: sa.Row[Any]) -> dict[str, Any]:
    plain = (
        "trace_id",
        "state",
        "reason",
        "detail",
        "source",
        "backfilled",
        "chance",
        "urgent",
        "requested",
        "in_langfuse",
        *Labels.model_fields,
    )
    return {
        "id": row.trace_id,
        **{name: getattr(row, name) for name in plain},
        "incomplete": row.reason == INCOMPLETE,
        "started_at": _time(row.started_at),
        "finished_at": _time(row.finished_at),
        "scores": {},
    }


def _preview(text: str | None, width: int = _PREVIEW) -> str | None:
    return text and shorten(text, width)


def _time(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
