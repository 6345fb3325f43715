"""Takes the words of forgotten traces out of the search index, where they would stay until their hour is pruned."""

from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from evaluator.store import words as text
from evaluator.store.database import Transaction
from evaluator.store.schema import insert, traces
from evaluator.store.schema.browsing import HOUR, entries, words
from evaluator.store.schema.retention import stale_hours


class Unused(NamedTuple):
    hour: int
    revision: int
    words: set[str]


def note(tx: Transaction, moments: Iterable[float]) -> None:
    if rows := [{"hour": hour, "revision": 0} for hour in {int(at // HOUR) * HOUR for at in moments}]:
        again = {"revision": stale_hours.c.revision + 1}
        tx.execute(insert(stale_hours).on_conflict_do_update(index_elements=["hour"], set_=again), rows)


def find(tx: Transaction) -> Unused | None:
    """For one such hour, the words that none of its traces has. This may read all of them."""
    if (stale := tx.execute(sa.select(stale_hours).limit(1)).first()) is None:
        return None
    listed = set(tx.scalars(sa.select(words.c.word).where(words.c.hour == stale.hour)))
    texts = sa.select(entries.c.text).where(entries.c.hour == stale.hour)
    return Unused(stale.hour, stale.revision, _not_in(tx, listed, texts))


def delete(tx: Transaction, unused: Unused, ended_since: float) -> None:
    """The traces that have ended since the words were found may have some of them."""
    recent = sa.select(traces.c.trace_id).where(traces.c.finished_at >= ended_since)
    # The sum keeps the index by hour out of the plan.
    texts = sa.select(entries.c.text).where(entries.c.trace_id.in_(recent), entries.c.hour + 0 == unused.hour)
    if rows := [{"unused": word} for word in _not_in(tx, unused.words, texts)]:
        is_it = (words.c.hour == unused.hour) & (words.c.word == sa.bindparam("unused"))
        tx.execute(sa.delete(words).where(is_it), rows)
    tx.execute(sa.delete(stale_hours).filter_by(hour=unused.hour, revision=unused.revision))


def _not_in(tx: Transaction, candidates: set[str], texts: sa.Select[str]) -> set[str]:
    left = set(candidates)
    with tx.execute(texts.execution_options(yield_per=1000)) as rows:
        for (searchable,) in rows:
            left -= text.indexed(searchable)
    return left
