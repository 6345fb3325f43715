"""A log of what the replicas have assembled, for the sampler. They only append, so none waits for another."""

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.store.checkpoints import Model
from evaluator.store.database import Transaction
from evaluator.store.schema import arrivals

_APPEND = sa.insert(arrivals)
_TAKE = sa.delete(arrivals).returning(arrivals.c.counts)


def append(tx: Transaction, counts: BaseModel) -> None:
    tx.execute(_APPEND, {"counts": counts.model_dump(mode="json")})


def take(tx: Transaction, model: type[Model]) -> list[Model]:
    return [model.model_validate(counts) for counts in tx.scalars(_TAKE)]
