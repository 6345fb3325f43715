"""The judge's saved replies, its daily spend, running totals, and the rate limits that hold across processes."""

import math
import secrets
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from evaluator.model import Usage
from evaluator.store.database import Transaction, now_in, unless_busy
from evaluator.store.schema import allowances, insert, replies, spend, totals

_COUNTED = ("calls", "prompt_tokens", "completion_tokens", "cost")
_FIND = sa.select(replies.c.key, replies.c.reply).where(
    replies.c.key.in_(sa.bindparam("keys", expanding=True))
)
_SAVE = insert(replies).on_conflict_do_nothing()


class _Counter:
    """Adds to a counter without waiting for any other writer, since that one may be frozen."""

    def __init__(self, table: sa.Table) -> None:
        self._table = table
        is_it = [
            column == sa.bindparam(f"of_{column.name}")
            for column in table.primary_key
            if column.name != "shard"
        ]
        free = (
            sa.select(table.c.shard).where(*is_it).limit(1).with_for_update(skip_locked=True).correlate(None)
        )
        sums = {
            column: column + sa.bindparam(f"of_{column.name}")
            for column in table.columns
            if not column.primary_key
        }
        self._update = sa.update(table).where(*is_it, table.c.shard == free.scalar_subquery()).values(sums)

    def add(self, tx: Transaction, **values: str | float) -> None:
        if not tx.execute(self._update, {f"of_{name}": value for name, value in values.items()}).rowcount:
            tx.execute(sa.insert(self._table), values | {"shard": secrets.randbits(62)})


_SPEND, _TOTALS, _ALLOWANCES = _Counter(spend), _Counter(totals), _Counter(allowances)


class SavedReply(NamedTuple):
    key: str
    reply: str
    keep: bool
    trace_id: str | None


def saved_replies(tx: Transaction, keys: list[str]) -> dict[str, str]:
    return {row.key: row.reply for row in tx.execute(_FIND, {"keys": keys})}


def save_replies(tx: Transaction, new: Collection[SavedReply], now: float) -> None:
    if new:
        # A fixed order keeps two replicas with the same replies from deadlocking.
        ordered = sorted(new, key=lambda reply: reply.key)
        with unless_busy(tx):
            tx.execute(_SAVE, [reply._asdict() | {"saved_at": now} for reply in ordered])


def delete_replies(tx: Transaction, trace_ids: Collection[str]) -> None:
    tx.execute(sa.delete(replies).where(replies.c.trace_id.in_(trace_ids)))


def delete_old_replies(tx: Transaction, before: float, limit: int) -> int:
    return _delete_some(tx, replies.c.saved_at < before, limit)


def delete_ownerless_replies(tx: Transaction, limit: int) -> int:
    """Deletes replies that were saved for no live trace, but for a record, a run or a test set."""
    return _delete_some(tx, replies.c.trace_id.is_(None), limit)


def _delete_some(tx: Transaction, condition: sa.ColumnElement[bool], limit: int) -> int:
    keys = sa.select(replies.c.key).where(condition, ~replies.c.keep).limit(limit)
    return tx.execute(sa.delete(replies).where(replies.c.key.in_(keys))).rowcount


def add_spend(tx: Transaction, day: str, usage: Usage) -> None:
    _SPEND.add(tx, day=day, **{name: getattr(usage, name) for name in _COUNTED})


def spent(tx: Transaction, day: str | None = None) -> Usage:
    """Returns the spend of one day, or of all days."""
    query = sa.select(*(sa.func.coalesce(sa.func.sum(spend.c[name]), 0).label(name) for name in _COUNTED))
    return Usage.model_validate(
        dict(tx.execute(query.where(spend.c.day == day) if day else query).mappings().one())
    )


def add_to_total(tx: Transaction, name: str, amount: float) -> None:
    """A running total keeps its value when the traces that it counts are deleted."""
    _TOTALS.add(tx, name=name, amount=amount)


def all_totals(tx: Transaction) -> dict[str, float]:
    return dict(
        tx.execute(sa.select(totals.c.name, sa.func.sum(totals.c.amount)).group_by(totals.c.name)).all()
    )


def seconds_until_allowed(tx: Transaction, name: str, amount: int, most: int, own: int = 0) -> float:
    """For a rate limit that all processes share. `own` is what the caller has added already for this amount.

    An amount over the whole limit passes once the window is empty.
    """
    now = now_in(tx)
    query = sa.select(allowances.c.expires_at, allowances.c.amount).order_by(allowances.c.expires_at)
    taken = tx.execute(query.where(allowances.c.name == name, allowances.c.expires_at > now)).all()
    others = sum(row.amount for row in taken) - own
    excess = min(others, others + amount - most)
    if excess <= 0:
        return 0
    return float(next(row.expires_at for row in taken if (excess := excess - row.amount) <= 0) - now)


def use_allowance(tx: Transaction, name: str, amount: int, window: float) -> int:
    """Returns the time at which the amount stops counting."""
    now = now_in(tx)
    expired = sa.select(*allowances.primary_key).where(allowances.c.expires_at <= now).correlate(None)
    tx.execute(
        sa.delete(allowances).where(
            sa.tuple_(*allowances.primary_key).in_(expired.with_for_update(skip_locked=True))
        )
    )
    _ALLOWANCES.add(tx, name=name, expires_at=(expires_at := math.ceil(now + window)), amount=amount)
    return expires_at


def return_allowance(tx: Transaction, name: str, amount: int, expires_at: int) -> None:
    _ALLOWANCES.add(tx, name=name, expires_at=expires_at, amount=-amount)
