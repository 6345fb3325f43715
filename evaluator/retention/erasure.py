"""Finds a person's traces, deletes all that the database holds of a trace, and cleans a SQLite file of it."""

import re
import sqlite3
import time
from collections import Counter
from collections.abc import Collection, Set
from contextlib import closing
from pathlib import Path
from typing import Literal

import sqlalchemy as sa

from evaluator.errors import RetryableError
from evaluator.model import Labels
from evaluator.monitoring.history import rollups, search
from evaluator.monitoring.topics import queries as topic_queries
from evaluator.store import Transaction
from evaluator.store import traces as trace_queries
from evaluator.store.database import Database
from evaluator.store.results import remove_quotes
from evaluator.store.schema import (
    drawn,
    feedback,
    held_samples,
    items,
    labels,
    outbox,
    passages,
    replies,
    results,
    samples,
    scores,
    spans,
    traces,
    trials,
)
from evaluator.store.traces import FORGOTTEN, IS_FORGOTTEN, NewTrace

Owner = Literal["user_id", "session_id"]

_CONTENTS = (
    spans,
    samples,
    held_samples,
    results,
    scores,
    replies,
    outbox,
    labels,
    feedback,
    drawn,
    passages,
)

_TIMEOUT_SECONDS = 30


def owned_by(tx: Transaction, owner: Owner, values: Set[str]) -> list[str]:
    return list(tx.scalars(sa.select(traces.c.trace_id).where(traces.c[owner].in_(values))))


def perhaps_owned_by(tx: Transaction, owner: Owner, value: str) -> list[str]:
    """Finds traces that lack the label but whose spans may hold the value: they are unread, or a span came late."""
    # Only its longest alphanumeric part is searched for, because the rest may be escaped in the stored JSON.
    plain = max(re.findall("[A-Za-z0-9]+", value), key=len, default="")
    holds_it = sa.exists().where(spans.c.trace_id == traces.c.trace_id, spans.c.body.contains(plain))
    return list(tx.scalars(sa.select(traces.c.trace_id).where(traces.c[owner].is_(None), holds_it)))


def erase_contents(tx: Transaction, trace_ids: Collection[str]) -> Counter[str]:
    """Returns the number of deleted rows by table. The caller must update the history."""
    topic_queries.erase(tx, trace_ids)
    remove_quotes(tx, trace_ids)
    return Counter(
        {
            table.name: tx.execute(sa.delete(table).where(table.c.trace_id.in_(trace_ids))).rowcount
            for table in _CONTENTS
        }
    )


def forget(tx: Transaction, trace_ids: Collection[str], now: float) -> Counter[str]:
    """Leaves a row without text for each id, known or not, so that the trace is never taken in again."""
    added = trace_queries.add(tx, [NewTrace(key, "otlp", now, FORGOTTEN) for key in trace_ids], now)
    known = trace_queries.lock(tx, set(trace_ids) - added)
    erased = erase_contents(tx, trace_ids)
    tx.execute(
        sa.update(traces)
        .where(traces.c.trace_id.in_(trace_ids))
        .values(dict.fromkeys([*Labels.model_fields, "question"]))
    )
    trace_queries.end_all(tx, known, "skipped", FORGOTTEN, now)
    rollups.refresh(tx, trace_ids)
    search.mark_stale(tx, (trace.started_at for trace in known.values()))
    return erased


def forgotten_with_remains(tx: Transaction, limit: int) -> list[str]:
    """Finds forgotten traces for which a call to the judge or to Langfuse stored something afterwards."""
    links = (spans.c.trace_id, replies.c.trace_id, results.c.quotes)
    remains = (sa.exists().where(link == traces.c.trace_id) for link in links)
    return list(tx.scalars(sa.select(traces.c.trace_id).where(IS_FORGOTTEN, sa.or_(*remains)).limit(limit)))


def trials_from(tx: Transaction, trace_ids: Set[str]) -> list[dict[str, str]]:
    """The keys of the trials that were answered in one of these traces, or whose question was taken from one."""
    links = (
        trials.c.trace_id,
        trials.c.trial["exchange", "trace_id"].as_string(),
        trials.c.trial["item", "source_trace_id"].as_string(),
    )
    rows = tx.execute(sa.select(trials.c.run, trials.c.item_id, *links))
    return [{"name": row.run, "item": row.item_id} for row in rows if not trace_ids.isdisjoint(row[2:])]


def delete_trials(tx: Transaction, keys: list[dict[str, str]]) -> None:
    if keys:
        is_it = (trials.c.run == sa.bindparam("name")) & (trials.c.item_id == sa.bindparam("item"))
        tx.execute(sa.delete(trials).where(is_it), keys)


def items_from(tx: Transaction, trace_ids: Set[str]) -> list[str]:
    rows = tx.execute(sa.select(items.c.id, items.c.item["source_trace_id"].as_string()))
    return [item_id for item_id, source in rows if source in trace_ids]


def file_size(db: Database) -> int:
    return Path(db.location).stat().st_size


def vacuum(db: Database) -> None:
    """Rewrites the SQLite file, since a row that moved between pages can leave a copy in their unused space."""
    _run(db, "VACUUM")


def empty_log(db: Database) -> bool:
    """Empties SQLite's write-ahead log. Returns False if a long read still needs it."""
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    # A checkpoint waits for readers, but fails at once while another checkpoint runs.
    while _run(db, "PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def _run(db: Database, statement: str) -> list[tuple[int, ...]]:
    try:
        # Neither statement can run in a transaction.
        with closing(sqlite3.connect(db.location, _TIMEOUT_SECONDS, isolation_level=None)) as connection:
            return connection.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        raise RetryableError(
            f"Cannot rewrite {db.location}: {error}. Run `evaluator forget --vacuum` later."
        ) from None
