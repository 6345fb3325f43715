"""The processes that share the database, and which of them leads."""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.store.database import Transaction, now_in
from evaluator.store.postgres import LONGEST_SILENCE
from evaluator.store.schema import insert, leases, replicas

_LEAD = "lead"
_SERVER_START = sa.text("SELECT extract(epoch FROM pg_postmaster_start_time())::float8")
# The server's own limit on idle transactions misses a client that freezes within a batch of statements.
_CUT_OFF = sa.text(
    """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
        AND application_name = current_setting('application_name')
        AND xact_start IS NOT NULL AND wait_event_type = 'Client'
        AND state_change < clock_timestamp() - make_interval(secs => :seconds)
        AND pid IN (SELECT pid FROM pg_locks WHERE granted AND locktype IN ('advisory', 'transactionid'))
    """
)


class Replica(BaseModel):
    id: str
    role: str
    """`all`, `ingest` or `worker`; or `command`, for a backfill that works while no service does."""
    leader: bool
    seen_at: datetime
    judge_version: str | None
    problems: dict[str, str]


def beat(
    tx: Transaction,
    replica: str,
    role: str,
    judge_version: str | None,
    problems: Mapping[str, str],
    lasts: float,
) -> None:
    now = now_in(tx)
    row = {"judge_version": judge_version, "problems": problems, "seen_at": now, "expires_at": now + lasts}
    statement = insert(replicas).values(id=replica, role=role, **row)
    tx.execute(statement.on_conflict_do_update(index_elements=["id"], set_=row))


def lead(tx: Transaction, replica: str, lasts: float) -> bool:
    """Takes or renews the lease, unless another replica holds it. As one statement, it needs no write lock."""
    now = now_in(tx)
    row = {"holder": replica, "expires_at": now + lasts}
    is_free = (leases.c.holder == replica) | (leases.c.expires_at < now)
    statement = insert(leases).values(name=_LEAD, **row)
    statement = statement.on_conflict_do_update(index_elements=["name"], set_=row, where=is_free)
    return tx.scalar(statement.returning(leases.c.holder)) is not None


def step_down(tx: Transaction, replica: str) -> None:
    tx.execute(sa.delete(leases).where(leases.c.holder == replica))


def leave(tx: Transaction, replica: str) -> None:
    tx.execute(sa.delete(replicas).where(replicas.c.id == replica))
    step_down(tx, replica)


def cut_off_frozen(tx: Transaction, seconds: float = LONGEST_SILENCE) -> None:
    """Ends our connections that have gone idle in the middle of a write, so that others can take over their rows."""
    if tx.dialect.name == "postgresql":
        tx.execute(_CUT_OFF, {"seconds": seconds})


def excuse_unheard(tx: Transaction) -> None:
    """Deletes expired replicas not seen since the server started. They may have stopped cleanly while it was down."""
    if tx.dialect.name == "postgresql":
        has_missed_the_start = replicas.c.seen_at < tx.scalar(_SERVER_START)
        tx.execute(sa.delete(replicas).where(has_missed_the_start, replicas.c.expires_at < now_in(tx)))


def declare_workers_dead(tx: Transaction) -> None:
    """Lets the only worker of a SQLite file take over without waiting for its predecessor's row to expire."""
    tx.execute(sa.update(replicas).where(replicas.c.role != "ingest").values(expires_at=0))
    tx.execute(sa.delete(leases))


def alive(tx: Transaction) -> list[Replica]:
    now = now_in(tx)
    leader = tx.scalar(sa.select(leases.c.holder).where(leases.c.name == _LEAD, leases.c.expires_at >= now))
    rows = tx.execute(sa.select(replicas).where(replicas.c.expires_at >= now).order_by(replicas.c.id))
    return [
        Replica(
            id=row.id,
            role=row.role,
            leader=row.id == leader,
            seen_at=datetime.fromtimestamp(row.seen_at, UTC),
            judge_version=row.judge_version,
            problems=row.problems,
        )
        for row in rows
    ]


def is_served(tx: Transaction) -> bool:
    """Whether a service is there to score traces."""
    return any(replica.role in ("all", "worker") for replica in alive(tx))


def liveness(tx: Transaction) -> dict[str, bool]:
    """False for a replica that crashed. One that stopped cleanly is not listed."""
    return {
        row[0]: row[1] for row in tx.execute(sa.select(replicas.c.id, replicas.c.expires_at >= now_in(tx)))
    }


def delete_dead(tx: Transaction, crashed: Collection[str]) -> None:
    tx.execute(sa.delete(replicas).where(replicas.c.id.in_(crashed), replicas.c.expires_at < now_in(tx)))
