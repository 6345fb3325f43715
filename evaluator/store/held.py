"""The samples of traces that were left out, compressed, for as long as they can be judged on request."""

import zlib
from collections.abc import Collection

import sqlalchemy as sa

from evaluator.store.database import Transaction
from evaluator.store.results import Extracted
from evaluator.store.schema import held_samples, insert

_ADD = insert(held_samples)
_ADD = _ADD.on_conflict_do_update(
    index_elements=["trace_id"], set_={name: _ADD.excluded[name] for name in ("expires_at", "packed")}
)


def add(tx: Transaction, batch: Collection[Extracted], expires_at: float) -> None:
    if batch:
        tx.execute(
            _ADD,
            [
                {
                    "trace_id": each.sample.id,
                    "expires_at": expires_at,
                    "packed": zlib.compress(each.model_dump_json(exclude_defaults=True).encode()),
                }
                for each in batch
            ],
        )


def find(tx: Transaction, trace_id: str) -> Extracted | None:
    packed = tx.scalar(sa.select(held_samples.c.packed).where(held_samples.c.trace_id == trace_id))
    return None if packed is None else _unpack(packed)


def take(tx: Transaction, trace_ids: Collection[str]) -> list[Extracted]:
    taken = sa.delete(held_samples).where(held_samples.c.trace_id.in_(trace_ids))
    return [_unpack(packed) for packed in tx.scalars(taken.returning(held_samples.c.packed))]


def _unpack(packed: bytes) -> Extracted:
    return Extracted.model_validate_json(zlib.decompress(packed))
