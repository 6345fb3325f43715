"""Splits text into the words that a search matches, whatever their case, accents or script."""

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
    """The words, each after one space. A term matches where it is a part of this, so at a word's start."""
    folded = _ACCENTS.sub("", normalize(text, split_accents=True))
    return " " + " ".join(_WORD.findall(folded))


def indexed(text: str) -> set[str]:
    """Of a text that is searchable already."""
    return {word[:_LONGEST_INDEXED] for word in text.split()}


def terms(query: str) -> list[str]:
    """Words in quotes, or with no space between them, must follow each other."""
    found = (searchable(quoted or plain) for quoted, plain in _TERM.findall(query))
    return [term for term in found if term.strip()]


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
    changes.acquire_consumer_lock(tx)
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
            left -= indexed(searchable)
    return left
