"""Rate limits that hold across processes."""

import math

import sqlalchemy as sa

from evaluator.store.database import Transaction, now_in
from evaluator.store.schema import insert
from evaluator.store.schema.sharing import allowances


def take(tx: Transaction, name: str, amount: int, most: int, window: float) -> float:
    """0 if the amount is taken, or else the seconds until it would fit. One over the whole limit goes alone."""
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
