"""The pool's rows. A pool holds what one service's traces retrieved, or the documents that were added for it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.model import KnownPassage, repeatable_id
from evaluator.store import Transaction, bulk
from evaluator.store.database import unless_busy
from evaluator.store.schema import insert, passages, traces

_FROM_TRACE = passages.c.trace_id.is_not(None)
_ADD = insert(passages).on_conflict_do_nothing(index_elements=["pool", "digest"])
# A row that is locked is being marked as seen by another replica, or deleted.
_SEEN_EARLIER = (
    sa.select(passages.c.id)
    .where(passages.c.pool == sa.bindparam("in_pool"), passages.c.digest == sa.bindparam("of_text"))
    .where(passages.c.seen_at < sa.bindparam("at"))
    .with_for_update(skip_locked=True)
)
_MARK_SEEN = sa.update(passages).where(passages.c.id == _SEEN_EARLIER.correlate(None).scalar_subquery())
_KNOWN = sa.select(passages.c.digest).where(
    passages.c.pool == sa.bindparam("pool"), passages.c.digest.in_(sa.bindparam("digests", expanding=True))
)
_VERSIONS = (
    sa.select(passages.c.pool, sa.func.count(), sa.func.max(passages.c.id))
    .where(passages.c.pool.in_(sa.bindparam("pools", expanding=True)))
    .group_by(passages.c.pool)
)
_OTHER = passages.alias()
_STORED = sa.select(
    passages,
    sa.exists()
    .where(
        _OTHER.c.pool == passages.c.pool,
        _OTHER.c.chunk_id == passages.c.chunk_id,
        _OTHER.c.id != passages.c.id,
    )
    .label("has_namesakes"),
)
_FIND = _STORED.where(passages.c.id.in_(sa.bindparam("ids", expanding=True)))
_FOUND_AT_ONCE = 10
_NAMESAKES = _STORED.where(
    passages.c.pool == sa.bindparam("pool"), passages.c.chunk_id == sa.bindparam("chunk_id")
).limit(10)

Version = tuple[int, int]


@dataclass(frozen=True)
class Scope:
    service: str
    environment: str
    tenant: str = ""
    user_id: str = ""
    added: bool = False

    @property
    def pool(self) -> str:
        return repeatable_id(*asdict(self).values())


class Stored(NamedTuple):
    id: int
    pool: str
    passage: KnownPassage
    first_at: float
    seen_at: float
    has_namesakes: bool


class Seen(NamedTuple):
    scope: Scope
    passage: KnownPassage
    at: float


def save(tx: Transaction, seen: Sequence[Seen]) -> None:
    """A text that its pool already has is only marked as seen again. It needs no write lock."""
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for scope, passage, at in sorted(seen, key=lambda each: each.at):
        pool, digest = scope.pool, repeatable_id(passage.text)
        place = {"service": scope.service, "environment": scope.environment, "tenant": scope.tenant}
        row = rows.setdefault((pool, digest), {"pool": pool, "digest": digest, "first_at": at, **place})
        row |= {"seen_at": at, **passage.model_dump()}
    if not rows:
        return
    # Even an insert that does nothing would wait for a replica that is marking the row.
    known = set()
    for pool in {pool for pool, _ in rows}:
        for digests in bulk.in_groups(digest for its, digest in rows if its == pool):
            known |= {(pool, digest) for digest in tx.scalars(_KNOWN, {"pool": pool, "digests": digests})}
    if new := [rows[key] for key in sorted(rows.keys() - known)]:
        # A passage that is given up here joins when it is next retrieved. Added documents have no second chance.
        with unless_busy(tx) if new[0]["trace_id"] else nullcontext():
            bulk.insert(tx, _ADD, new)
    marks = [
        {"in_pool": pool, "of_text": digest, "at": row["seen_at"]}
        | {name: row[name] for name in ("chunk_id", "document", "trace_id", "seen_at")}
        for (pool, digest), row in rows.items()
        if row["trace_id"] and (pool, digest) in known
    ]
    if marks:
        tx.execute(_MARK_SEEN, marks)


def versions(tx: Transaction, pools: Collection[str]) -> dict[str, Version]:
    """A version changes whenever a passage joins or leaves. Empty pools have none."""
    return {pool: (count, last) for pool, count, last in tx.execute(_VERSIONS, {"pools": list(pools)})}


def newest(tx: Transaction, pool: str, most: int) -> list[tuple[int, int]]:
    """The id and length of the passages that joined last, oldest first."""
    query = sa.select(passages.c.id, sa.func.length(passages.c.text)).where(passages.c.pool == pool)
    return list(map(tuple, tx.execute(query.order_by(passages.c.id.desc()).limit(most))))[::-1]


def texts(tx: Transaction, ids: Sequence[int]) -> dict[int, str]:
    query = sa.select(passages.c.id, passages.c.text).order_by(passages.c.id)
    return {
        key: text
        for some in bulk.in_groups(ids)
        for key, text in tx.execute(query.where(passages.c.id.in_(some)))
    }


def find(tx: Transaction, ids: Iterator[int]) -> Iterator[Stored]:
    """In the order of `ids`, without those that have been deleted. The first few are usually enough."""
    while some := list(islice(ids, _FOUND_AT_ONCE)):
        found = {row.id: row for row in tx.execute(_FIND, {"ids": some})}
        yield from (_stored(found[key]) for key in some if key in found)


def namesakes(tx: Transaction, stored: Stored) -> list[Stored]:
    """Some of the other texts that its pool has under the same chunk id."""
    rows = tx.execute(_NAMESAKES, {"pool": stored.pool, "chunk_id": stored.passage.chunk_id})
    return [_stored(row) for row in rows if row.id != stored.id]


def has_documents(tx: Transaction, scope: Scope) -> bool:
    """Whether any were added for its service and environment, for whichever tenant."""
    place = (passages.c.service == scope.service, passages.c.environment == scope.environment)
    return bool(tx.scalar(sa.select(sa.exists().where(~_FROM_TRACE, *place))))


def count_added(tx: Transaction) -> int:
    return tx.execute(sa.select(sa.func.count()).where(~_FROM_TRACE)).scalar_one()


def delete_pool(tx: Transaction, scope: Scope) -> int:
    return tx.execute(sa.delete(passages).where(passages.c.pool == scope.pool)).rowcount


def delete_learned(tx: Transaction, scope: Scope) -> int:
    """Without a tenant in the scope, that of every tenant."""
    is_ours = [passages.c.service == scope.service, passages.c.environment == scope.environment]
    is_ours += [passages.c.tenant == scope.tenant] if scope.tenant else []
    return tx.execute(sa.delete(passages).where(_FROM_TRACE, *is_ours)).rowcount


def delete(tx: Transaction, ids: Collection[int]) -> None:
    tx.execute(sa.delete(passages).where(passages.c.id.in_(ids)))


def surplus(tx: Transaction, seen_before: float, most: int) -> list[int]:
    """The passages from traces that are too old, or too many. The fullest services lose theirs first."""
    recency = sa.func.row_number().over(
        partition_by=(passages.c.service, passages.c.environment), order_by=passages.c.seen_at.desc()
    )
    is_old = passages.c.seen_at < seen_before
    ids = list(tx.scalars(sa.select(passages.c.id).where(_FROM_TRACE, is_old)))
    if tx.execute(sa.select(sa.func.count()).where(_FROM_TRACE)).scalar_one() - len(ids) > most:
        ids += tx.scalars(sa.select(passages.c.id).where(_FROM_TRACE, ~is_old).order_by(recency).offset(most))
    return ids


def sizes(tx: Transaction) -> list[dict[str, Any]]:
    place = (passages.c.service, passages.c.environment, passages.c.tenant)
    learned = sa.func.count(passages.c.trace_id)
    query = sa.select(*place, learned.label("from_traces"), (sa.func.count() - learned).label("added"))
    return list(map(dict, tx.execute(query.group_by(*place).order_by(*place)).mappings()))


def deployments(tx: Transaction) -> list[Scope]:
    """The services and environments of the latest scored traces."""
    latest = sa.select(traces.c.service, traces.c.environment).where(traces.c.state == "scored")
    rows = tx.execute(latest.order_by(traces.c.started_at.desc()).limit(10_000))
    return [Scope(*pair) for pair in sorted({(service or "", environment) for service, environment in rows})]


def _stored(row: sa.Row[Any]) -> Stored:
    passage = KnownPassage(text=row.text, chunk_id=row.chunk_id, document=row.document, trace_id=row.trace_id)
    return Stored(row.id, row.pool, passage, row.first_at, row.seen_at, row.has_namesakes)
