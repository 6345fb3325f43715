"""The judge's saved replies, its daily spend, running totals, and the rate limits that hold across processes."""

import math
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from evaluator.model import Usage
from evaluator.store.database import Transaction, now_in
from evaluator.store.schema import allowances, insert, replies, spend, totals

_COUNTED = ("calls", "prompt_tokens", "completion_tokens", "cost")
_FIND = sa.select(replies.c.key, replies.c.reply).where(
    replies.c.key.in_(sa.bindparam("keys", expanding=True))
)
_SAVE = insert(replies).on_conflict_do_nothing()
_SPEND = insert(spend).on_conflict_do_update(
    index_elements=["day"], set_={name: spend.c[name] + insert(spend).excluded[name] for name in _COUNTED}
)
_ADD_TO_TOTAL = insert(totals).on_conflict_do_update(
    index_elements=["name"], set_={"amount": totals.c.amount + insert(totals).excluded.amount}
)


class SavedReply(NamedTuple):
    key: str
    reply: str
    keep: bool
    trace_id: str | None


def saved_replies(tx: Transaction, keys: list[str]) -> dict[str, str]:
    return {row.key: row.reply for row in tx.execute(_FIND, {"keys": keys})}


def save_replies(tx: Transaction, new: Collection[SavedReply], now: float) -> None:
    if new:
        tx.execute(_SAVE, [reply._asdict() | {"saved_at": now} for reply in new])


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
    tx.execute(_SPEND, {"day": day} | {name: getattr(usage, name) for name in _COUNTED})


def spent(tx: Transaction, day: str | None = None) -> Usage:
    """Returns the spend of one day, or of all days."""
    query = sa.select(*(sa.func.coalesce(sa.func.sum(spend.c[name]), 0).label(name) for name in _COUNTED))
    return Usage.model_validate(
        dict(tx.execute(query.where(spend.c.day == day) if day else query).mappings().one())
    )


def add_to_total(tx: Transaction, name: str, amount: float) -> None:
    """A running total keeps its value when the traces that it counts are deleted."""
    tx.execute(_ADD_TO_TOTAL, {"name": name, "amount": amount})


def all_totals(tx: Transaction) -> dict[str, float]:
    return {row.name: row.amount for row in tx.execute(sa.select(totals))}


def take(tx: Transaction, name: str, amount: int, most: int, window: float) -> float:
    """Takes the amount from a rate limit that all processes share, and returns 0, or the seconds until it fits.

    An amount over the whole limit passes once the window is empty.
    """
    now, is_named = now_in(tx), allowances.c.name == name
    tx.execute(sa.delete(allowances).where(is_named, allowances.c.expires_at <= now))
    taken = tx.execute(
        sa.select(allowances.c.expires_at, allowances.c.amount)
        .where(is_named)
        .order_by(allowances.c.expires_at)
    ).all()
    excess = sum(row.amount for row in taken) + amount - most
    if excess <= 0 or not taken:
        add(tx, name, amount, window)
        return 0
    for row in taken:
        if (excess := excess - row.amount) <= 0:
            break
    return float(row.expires_at - now)


def add(tx: Transaction, name: str, amount: int, window: float) -> None:
    statement = insert(allowances).values(name=name, expires_at=math.ceil(now_in(tx) + window), amount=amount)
    tx.execute(
        statement.on_conflict_do_update(
            index_elements=["name", "expires_at"], set_={"amount": allowances.c.amount + amount}
        )
    )
