"""What became of each document: how often it was retrieved, helped, failed or was missed, and whether it vanished."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import sqlalchemy as sa

from evaluator.monitoring.history import timeline, upgrade
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.breakdowns import DOCUMENTS, Amounts, Reader
from evaluator.monitoring.history.known import scope_notes
from evaluator.store import Transaction
from evaluator.store.schema import documents

_FEWEST_RETRIEVALS = 5
_MOST_STOPPED = 20
_NAMES = [column.name for column in DOCUMENTS.sums]
_RANKED_BY = [_NAMES.index(name) for name in ("failed_requests", "failures", "in_failures", "retrieved")]


@dataclass(frozen=True)
class DocumentReport:
    """Counts are of judged traces."""

    document: str
    """Its source, or else its chunk's id."""
    traces: int
    """Those that retrieved, used or missed it."""
    retrieved: int
    supported: int
    blamed: int
    """The failed traces whose fault points to it."""
    missed: int
    """Those in which it held the answer, but was not retrieved."""
    failures: int
    """Those in which it was blamed or missed."""
    failed_requests: float
    """The requests that these failures stand for, which is more where traces are sampled."""
    in_failures: int
    """The failed traces that retrieved it, whether or not it was at fault."""
    last_retrieved_at: datetime | None
    stopped_at: datetime | None
    """Its last retrieval, if too many traces have gone without it since to be chance."""


@dataclass(frozen=True)
class DocumentsReport:
    window: Window
    items: list[DocumentReport]
    next_offset: int | None
    total: int
    stopped: list[DocumentReport]
    """The documents that are no longer retrieved, the most used first, even if they stopped before the window."""
    notes: list[str]


def report(
    tx: Transaction, scope: Scope, window: Window, now: float, limit: int, offset: int = 0
) -> DocumentsReport:
    reader = Reader(tx, scope, window)
    sums = {key: amounts for (key,), amounts in reader.totals(DOCUMENTS).items()}
    # Sums of weights differ in their last digits.
    ranked = sorted(sums, key=lambda key: [*(-round(sums[key][index], 3) for index in _RANKED_BY), key])
    stops = _stopped(tx, scope, now)
    shown = ranked[offset : offset + limit]
    stopped = [key for key in stops if stops[key] < reader.window.until][:_MOST_STOPPED]
    known = look_up(tx, scope, {*shown, *stopped})

    def described(key: int) -> DocumentReport:
        amounts: Amounts = sums.get(key, [0] * len(_NAMES))
        name, last_at = known[key]
        counts = {
            name: int(amount)
            for name, amount in zip(_NAMES, amounts, strict=True)
            if name != "failed_requests"
        }
        return DocumentReport(
            name,
            **counts,
            failed_requests=round(amounts[_RANKED_BY[0]], 1),
            last_retrieved_at=_time(last_at),
            stopped_at=_time(stops.get(key)),
        )

    return DocumentsReport(
        reader.window,
        list(map(described, shown)),
        offset + limit if len(ranked) > offset + limit else None,
        len(ranked),
        list(map(described, stopped)),
        [upgrade.UNDER_WAY] if upgrade.unfiled(tx, 1) else scope_notes(tx, scope),
    )


def look_up(tx: Transaction, scope: Scope, keys: Collection[int]) -> dict[int, tuple[str, float | None]]:
    """Each document's name, and when it was last retrieved."""
    query = sa.select(documents.c.document, sa.func.min(documents.c.name), sa.func.max(documents.c.last_at))
    query = query.where(documents.c.document.in_(keys), *replace(scope, release=None).on(documents))
    return {key: (name, last_at) for key, name, last_at in tx.execute(query.group_by(documents.c.document))}


def _stopped(tx: Transaction, scope: Scope, now: float) -> dict[int, float]:
    """The last retrieval of each document that the service which used it last has stopped retrieving."""
    retrieved, last_at = sa.func.sum(documents.c.retrieved), sa.func.max(documents.c.last_at)
    query = (
        sa.select(documents.c.document, documents.c.service, retrieved, last_at)
        .where(*replace(scope, release=None).on(documents))
        .group_by(documents.c.document, documents.c.service)
        .having(retrieved >= _FEWEST_RETRIEVALS)
    )
    latest = {row.document: row for row in tx.execute(query.order_by(last_at))}
    timelines = timeline.by_service(tx, scope, now)
    found = [
        (int(count), key, at)
        for key, service, count, at in latest.values()
        if timelines[service].is_no_coincidence(int(count), timelines[service].after(at), len(latest))
    ]
    return {key: at for _, key, at in sorted(found, reverse=True)}


def _time(moment: float | None) -> datetime | None:
    return None if moment is None else datetime.fromtimestamp(moment, UTC)
