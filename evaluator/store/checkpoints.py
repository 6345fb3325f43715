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


def save(tx: Transaction, key: str, value: BaseModel) -> None:
    tx.execute(_SAVE, {"key": key, "value": value.model_dump(mode="json")})
