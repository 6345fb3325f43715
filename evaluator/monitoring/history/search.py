"""Splits text into the words that a search matches, whatever their case, accents or script, and cleans their index.

The index lists the words of each hour, so that a search reads only a bounded number of recent texts. SQLite's FTS5
would not do: a prefix query reads the matches of all time, and before SQLite 3.42 a deleted word stays in the file
until the whole index is rewritten. PostgreSQL's `tsvector` drops the positions that phrases need in long texts.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from evaluator.store import Transaction, changes
from evaluator.store.schema import HOUR, entries, insert, stale_hours, traces, words
from evaluator.text import normalize

# Thai, Lao, Burmese, Khmer, kana and Han put no space between words, so each character counts as one.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_TERM = re.compile(r'"([^"]+)"|(\S+)')
_LONGEST_INDEXED = 40


def searchable(text: str) -> str:
    """Folds a text into its words, each after one space. A folded term then matches only at the start of a word."""
    folded = _ACCENTS.sub("", normalize(text, split_accents=True))
    return " " + " ".join(_WORD.findall(folded))


def indexed(text: str) -> set[str]:
    """The words to index for a text that `searchable` has folded."""
    return {word[:_LONGEST_INDEXED] for word in text.split()}


def terms(query: str) -> list[str]:
    """Splits a query into terms. Words in quotes, or with no space between them, form one term."""
    found = (searchable(quoted or plain) for quoted, plain in _TERM.findall(query))
    return [term for term in found if term.strip()]


class UnusedWords(NamedTuple):
    hour: int
    revision: int
    words: set[str]


def mark_stale(tx: Transaction, moments: Iterable[float]) -> None:
    """Marks the hours in which forgotten traces began, so that their words are cleaned out of the index."""
    if rows := [{"hour": hour, "revision": 0} for hour in {int(at // HOUR) * HOUR for at in moments}]:
        again = {"revision": stale_hours.c.revision + 1}
        tx.execute(insert(stale_hours).on_conflict_do_update(index_elements=["hour"], set_=again), rows)


def find_unused(tx: Transaction) -> UnusedWords | None:
    """Finds the words of one stale hour that none of its texts has. It may read them all, so it only reads."""
    if (stale := tx.execute(sa.select(stale_hours).limit(1)).first()) is None:
        return None
    listed = set(tx.scalars(sa.select(words.c.word).where(words.c.hour == stale.hour)))
    texts = sa.select(entries.c.text).where(entries.c.hour == stale.hour)
    return UnusedWords(stale.hour, stale.revision, _not_in(tx, listed, texts))


def delete_unused(tx: Transaction, unused: UnusedWords, ended_since: float) -> None:
    """Deletes the words, except those in traces that have ended since they were found."""
    changes.acquire_consumer_lock(tx)
    recent = sa.select(traces.c.trace_id).where(traces.c.finished_at >= ended_since)
    # Adding 0 avoids the index by hour, since few traces are recent.
    texts = sa.select(entries.c.text).where(entries.c.trace_id.in_(recent), entries.c.hour + 0 == unused.hour)
    if rows := [{"unused": word} for word in _not_in(tx, unused.words, texts)]:
        is_it = (words.c.hour == unused.hour) & (words.c.word == sa.bindparam("unused"))
        tx.execute(sa.delete(words).where(is_it), rows)
    tx.execute(sa.delete(stale_hours).filter_by(hour=unused.hour, revision=unused.revision))


def _not_in(tx: Transaction, candidates: set[str], texts: sa.Select[str]) -> set[str]:
    left = set(candidates)
    with tx.execute(texts.execution_options(yield_per=1000)) as rows:
        for (searchable,) in rows:
            left -= indexed(searchable)
    return left
