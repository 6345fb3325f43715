"""An empty database for each measurement, with its default durability."""

import random
import sqlite3
import tempfile
import threading
import uuid
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import psycopg

from benchmarks.throughput import usage
from tests.support.postgres import Postgres

_SQLITE_SIZES = "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) GROUP BY 1"
_POSTGRES_SIZES = "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"
_LOCKS = """
    SELECT application_name, locktype, objid, granted FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE datname = current_database() AND (locktype = 'advisory' OR NOT granted)
"""
FOLLOWER = "follower"


class Lock(NamedTuple):
    client: str
    kind: str
    key: int | None
    is_granted: bool


def lock_shares(samples: list[list[Lock]]) -> tuple[float, float]:
    """The share of the time in locks that all replicas need, and in the busiest lock that only the leader takes.

    All replicas need an advisory lock if a follower ever asks for it. Any wait for a row counts as well.
    """
    shared = {lock.key for locks in samples for lock in locks if lock.client == FOLLOWER}
    in_shared = sum(any(lock.kind != "advisory" or lock.key in shared for lock in locks) for locks in samples)
    leaders = Counter(
        key for locks in samples for key in {lock.key for lock in locks if lock.kind == "advisory"} - shared
    )
    return in_shared / len(samples), max(leaders.values(), default=0) / len(samples)


@dataclass(frozen=True)
class Scratch:
    url: str
    server_pid: int | None = None
    """Known only for a server that we started. SQLite's work is in the service's own CPU time."""

    def table_bytes(self) -> dict[str, int]:
        """With their indexes."""
        return dict(self.execute(_SQLITE_SIZES if self.url.startswith("sqlite") else _POSTGRES_SIZES))

    def execute(self, statement: str) -> list[tuple[Any, ...]]:
        if self.url.startswith("sqlite"):
            with closing(sqlite3.connect(self.url.removeprefix("sqlite:///"), 30)) as connection, connection:
                return connection.execute(statement).fetchall()
        with psycopg.connect(self.url) as connection:
            return connection.execute(statement).fetchall()

    @contextmanager
    def watching_locks(self) -> Iterator[list[list[Lock]]]:
        """The advisory locks and all waits for a lock, at about 50 random moments a second. Empty on SQLite."""
        seen: list[list[Lock]] = []
        has_ended = threading.Event()

        def watch() -> None:
            with psycopg.connect(self.url, autocommit=True) as connection:
                while not has_ended.wait(random.expovariate(50)):
                    seen.append([Lock(*row) for row in connection.execute(_LOCKS)])

        with ThreadPoolExecutor(1) as thread:
            watching = None if self.url.startswith("sqlite") else thread.submit(watch)
            try:
                yield seen
            finally:
                has_ended.set()
        if watching:
            watching.result()


@contextmanager
def scratch(choice: str) -> Iterator[Scratch]:
    """`choice` is `sqlite`, `postgres`, or the URL of a server on which we may create a database."""
    if choice == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield Scratch(f"sqlite:///{folder}/evaluator.db")
    elif choice == "postgres":
        with Postgres() as server:
            url = server.new_database()
            with psycopg.connect(url) as connection:
                pid = usage.parent_of(connection.info.backend_pid)
            yield Scratch(url, pid)
    else:
        name = f"throughput_{uuid.uuid4().hex}"
        with psycopg.connect(choice, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
            try:
                parts = urlsplit(choice)
                yield Scratch(f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".removesuffix("?"))
            finally:
                connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
