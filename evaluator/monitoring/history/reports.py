"""Read-only views, for the API, the metrics and the commands."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, get_args

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.model import Labels, State
from evaluator.monitoring.history import listing
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.store import Transaction, changes, ledger, replicas
from evaluator.store.outbox import UNDELIVERED
from evaluator.store.replicas import Replica
from evaluator.store.schema import cohorts, entries, outbox, results, samples, spans, traces
from evaluator.text import shorten

_PREVIEW = 240


class Status(BaseModel):
    seen: int
    traces: dict[State, int]
    reasons: dict[str, int]
    fixes: dict[str, str]
    """For each reason, what a trace that ended with it says to do."""
    backlog: int
    """Traces that are complete and wait for the judge."""
    oldest_pending_at: datetime | None
    undelivered: int
    writes: dict[str, dict[str, int]]
    """What is left in the outbox, by destination and state."""
    spend: dict[str, int | float]
    """Since the database was created."""
    shed: int
    """Traces that were left out because the judge could not keep up, since the database was created."""
    replicas: list[Replica]


@dataclass(frozen=True)
class Drought:
    """The live traces that have ended since the last score."""

    reasons: dict[str, int]
    fixes: dict[str, str]
    began_at: float | None
    last_score_at: float | None


def status(tx: Transaction) -> Status:
    states: dict[State, int] = dict.fromkeys(get_args(State), 0)
    reasons: dict[str, int] = {}
    for (state, reason), count in _trace_counts(tx).items():
        states[state] += count
        if reason:
            reasons[reason] = reasons.get(reason, 0) + count
    sums = ledger.all_totals(tx)
    writes: dict[str, dict[str, int]] = {}
    by_destination = (outbox.c.state, outbox.c.destination)
    for state, destination, count in tx.execute(
        sa.select(*by_destination, sa.func.count()).group_by(*by_destination)
    ):
        writes.setdefault(destination, {})[state] = count
    oldest = tx.scalar(sa.select(sa.func.min(traces.c.first_seen_at)).where(traces.c.state == "pending"))
    return Status(
        seen=sum(states.values()),
        traces=states,
        reasons=reasons,
        fixes=fixes(tx, reasons),
        backlog=tx.scalar(sa.select(sa.func.count()).where(traces.c.stage.in_(["ready", "queued"]))) or 0,
        oldest_pending_at=_time(oldest),
        undelivered=sum(counts.get(state, 0) for counts in writes.values() for state in UNDELIVERED),
        writes=writes,
        spend={"judge_seconds": round(sums.get("judge_seconds", 0), 3)}
        | ledger.spent(tx).model_dump(exclude={"seconds", "saved_replies"}),
        shed=int(sums.get("shed", 0)),
        replicas=replicas.alive(tx),
    )


def trace(tx: Transaction, trace_id: str) -> dict[str, Any] | None:
    row = tx.execute(sa.select(traces).where(traces.c.trace_id == trace_id)).first()
    if row is None:
        return None
    extracted = tx.execute(sa.select(samples).where(samples.c.trace_id == trace_id)).first()
    result = tx.scalar(
        sa.select(results.c.result).where(results.c.trace_id == trace_id, results.c.run == row.run)
    )
    writes = sa.select(outbox.c.destination, outbox.c.state, outbox.c.error).where(
        outbox.c.trace_id == trace_id
    )
    return {
        **_summary(row),
        "sample": extracted and extracted.sample,
        "origins": extracted.origins if extracted else {},
        "warnings": extracted.warnings if extracted else [],
        **(result or {"scores": {}, "unscored": {}, "diagnosis": [], "claims": []}),
        "undelivered": [dict(write) for write in tx.execute(writes.distinct()).mappings()],
    }


def listed(tx: Transaction, query: TraceQuery) -> tuple[list[dict[str, Any]], listing.Listing]:
    found = listing.find(tx, query)
    return summaries(tx, [place.trace_id for place in found.places]), found


def summaries(tx: Transaction, trace_ids: Sequence[str]) -> list[dict[str, Any]]:
    """What a list shows of each trace, in the order given. Ids that are not stored are left out."""
    is_current = (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run)
    texts = {"question": "user_input", "answer": "response"}
    query = (
        sa.select(
            traces,
            results.c.result,
            *(
                sa.func.substr(samples.c.sample[field].as_string(), 1, _PREVIEW + 1).label(name)
                for name, field in texts.items()
            ),
        )
        .outerjoin(results, is_current)
        .outerjoin(samples, samples.c.trace_id == traces.c.trace_id)
    )
    found = {}
    for row in tx.execute(query.where(traces.c.trace_id.in_(trace_ids))):
        result = row.result or {}
        failed = [claim for claim in result.get("claims", ()) if claim["verdict"] != "supported"]
        worst = min(failed, key=lambda claim: claim["verdict"] != "contradicted", default=None)
        found[row.trace_id] = _summary(row) | {
            **{name: _preview(getattr(row, name)) for name in texts},
            "scores": result.get("scores", {}),
            "diagnosis": result.get("diagnosis", []),
            "judge": result.get("versions", {}).get("judge"),
            "failed_claims": len(failed),
            "worst_claim": worst and {"verdict": worst["verdict"], "text": _preview(worst["text"])},
        }
    return [found[trace_id] for trace_id in trace_ids if trace_id in found]


def last_scored_at(tx: Transaction) -> float | None:
    moment: float | None = tx.scalar(sa.select(sa.func.max(results.c.scored_at)))
    return moment


def drought(tx: Transaction, ignoring: Collection[str]) -> Drought:
    is_live = traces.c.backfilled == sa.false()
    last = sa.select(traces.c.finished_at).where(
        is_live, traces.c.finished_at.is_not(None), traces.c.reason.is_(None)
    )
    last_score_at = tx.scalar(last.order_by(traces.c.finished_at.desc()).limit(1))
    since = (
        sa.select(
            traces.c.reason, sa.func.count(), sa.func.min(traces.c.finished_at), sa.func.max(traces.c.detail)
        )
        .where(is_live, traces.c.finished_at > (last_score_at or 0), traces.c.reason.not_in(ignoring))
        .group_by(traces.c.reason)
    )
    rows = tx.execute(since).all()
    return Drought(
        reasons={row[0]: row[1] for row in rows},
        fixes={row[0]: row[3] for row in rows},
        began_at=min((row[2] for row in rows), default=None),
        last_score_at=last_score_at,
    )


def history_outcomes(tx: Transaction, since: float) -> dict[tuple[State, str | None], int]:
    """Backfilled traces that are pending or ended after a time, by state and reason."""
    query = sa.select(traces.c.state, traces.c.reason, sa.func.count()).where(
        traces.c.backfilled == sa.true(), (traces.c.state == "pending") | (traces.c.finished_at >= since)
    )
    return {(row[0], row[1]): row[2] for row in tx.execute(query.group_by(traces.c.state, traces.c.reason))}


def undelivered_history(tx: Transaction) -> int:
    query = sa.select(sa.func.count()).select_from(
        outbox.join(traces, traces.c.trace_id == outbox.c.trace_id)
    )
    return tx.scalar(query.where(outbox.c.state == "pending", traces.c.backfilled == sa.true())) or 0


def latest_pushed(tx: Transaction, count: int) -> list[str]:
    has_spans = sa.exists().where(spans.c.trace_id == traces.c.trace_id)
    query = sa.select(traces.c.trace_id).where(traces.c.source == "otlp", has_spans)
    return list(tx.scalars(query.order_by(traces.c.started_at.desc()).limit(count)))


def arrivals(tx: Transaction, since: float) -> tuple[int, float | None]:
    """How many traces came over OTLP after a time, and when the first of them did."""
    query = sa.select(sa.func.count(), sa.func.min(traces.c.first_seen_at))
    count, first = tx.execute(query.where(traces.c.first_seen_at >= since, traces.c.source == "otlp")).one()
    return count, first


def recent_judge_seconds(tx: Transaction, count: int = 200) -> float | None:
    recent = sa.select(results.c.judge_seconds).order_by(results.c.scored_at.desc()).limit(count).subquery()
    mean = tx.scalar(sa.select(sa.func.avg(recent.c.judge_seconds)))
    return None if mean is None else float(mean)


def fixes(tx: Transaction, reasons: Collection[str]) -> dict[str, str]:
    # Naming the states lets the index find the row, and the order makes PostgreSQL use it.
    query = (
        sa.select(traces.c.detail)
        .where(traces.c.state.in_(get_args(State)))
        .order_by(traces.c.state)
        .limit(1)
    )
    return {reason: tx.scalar(query.where(traces.c.reason == reason)) or "" for reason in reasons}


def _trace_counts(tx: Transaction) -> Counter[tuple[State, str]]:
    """Counts by state and reason. Traces in the change log count as they are now, so no update is needed first."""
    before, now = (cohorts.c.state, cohorts.c.reason), (traces.c.state, traces.c.reason)
    parts = sa.union_all(
        sa.select(*before, sa.func.sum(cohorts.c.traces)).group_by(*before),
        sa.select(*before, -sa.func.count())
        .join_from(entries, cohorts, cohorts.c.id == entries.c.cohort_id)
        .where(entries.c.trace_id.in_(changes.CHANGED_IDS))
        .group_by(*before),
        # The empty text keeps the planner from reading the whole index by state.
        sa.select(*(changed := ((traces.c.state + "").label("outcome"), traces.c.reason)), sa.func.count())
        .where(traces.c.trace_id.in_(changes.CHANGED_IDS), traces.c.state != "pending")
        .group_by(*changed),
        sa.select(*now, sa.func.count()).where(traces.c.state == "pending").group_by(*now),
    )
    counts = Counter[tuple[State, str]]()
    for state, reason, count in tx.execute(parts):
        counts[state, reason or ""] += int(count)
    return +counts


def _summary(row: sa.Row[Any]) -> dict[str, Any]:
    plain = (
        "trace_id",
        "state",
        "reason",
        "detail",
        "source",
        "backfilled",
        "in_langfuse",
        *Labels.model_fields,
    )
    return {
        "id": row.trace_id,
        **{name: getattr(row, name) for name in plain},
        "started_at": _time(row.started_at),
        "finished_at": _time(row.finished_at),
        "scores": {},
    }


def _preview(text: str | None) -> str | None:
    return text and shorten(text, _PREVIEW)


def _time(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
