"""Named pieces of state, each a Pydantic model."""

from typing import TypeVar

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.store.database import Transaction
from evaluator.store.schema import checkpoints, insert

Model = TypeVar("Model", bound=BaseModel)

_LOAD = sa.select(checkpoints.c.value).where(checkpoints.c.key == sa.bindparam("key"))
_SAVE = insert(checkpoints)
_SAVE = _SAVE.on_conflict_do_update(index_elements=["key"], set_={"value": _SAVE.excluded.value})


def load(tx: Transaction, key: str, model: type[Model]) -> Model | None:
    value = tx.scalar(_LOAD, {"key": key})
    return None if value is None else model.model_validate(value)


def is_busy(tx: Transaction, key: str) -> bool:
    """Whether another transaction is changing it. If not, nobody else can until this one ends."""
    return (
        tx.scalar(_LOAD.with_for_update(skip_locked=True), {"key": key}) is None
        and tx.scalar(_LOAD, {"key": key}) is not None
    )


def save(tx: Transaction, key: str, value: BaseModel) -> None:
    tx.execute(_SAVE, {"key": key, "value": value.model_dump(mode="json")})
