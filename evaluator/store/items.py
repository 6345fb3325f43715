"""The ground truth as it was last read."""

from collections.abc import Iterable
from typing import Literal

import sqlalchemy as sa

from evaluator.model.item import Item, question_key
from evaluator.store.database import Transaction
from evaluator.store.schema.experiments import items


def replace(tx: Transaction, with_topics: Iterable[tuple[Item, str]]) -> None:
    rows = [
        {
            "id": item.id,
            "position": position,
            "question_key": question_key(item.user_input),
            "topic_key": topic_key,
            "item": item.model_dump(mode="json"),
        }
        for position, (item, topic_key) in enumerate(with_topics)
    ]
    tx.execute(sa.delete(items))
    if rows:
        tx.execute(sa.insert(items), rows)


def every(tx: Transaction) -> list[Item]:
    return _where(tx, sa.true())


def having(tx: Transaction, key: Literal["id", "question_key", "topic_key"], value: str) -> list[Item]:
    return _where(tx, items.c[key] == value)


def _where(tx: Transaction, condition: sa.ColumnElement[bool]) -> list[Item]:
    query = sa.select(items.c.item).where(condition).order_by(items.c.position)
    return [Item.model_validate(item) for item in tx.scalars(query)]
