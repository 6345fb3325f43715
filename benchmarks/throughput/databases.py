"""An empty database for each measurement, with its default durability."""

import random
import sqlite3
import tempfile
import threading
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

import psycopg

from benchmarks.throughput import usage
from evaluator.store.database import WRITE_LOCK
from tests.support.postgres import Postgres

_SQLITE_SIZES = "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) GROUP BY 1"
_POSTGRES_SIZES = "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"
_IS_TURN_TAKEN = """
    SELECT count(*) > 0 FROM pg_locks JOIN pg_database ON database = pg_database.oid
    WHERE datname = current_database() AND locktype = 'advisory' AND granted
        AND (classid::bigint << 32 | objid::bigint) = %s
"""


@dataclass(frozen=True)
class Scratch:
    url: str
    server_pid: int | None = None
    """Known only for a server that we started. SQLite's work is in the service's own CPU time."""

    def table_bytes(self) -> dict[str, int]:
        """With their indexes."""
        if self.url.startswith("sqlite"):
            with closing(sqlite3.connect(self.url.removeprefix("sqlite:///"))) as connection:
                return dict(connection.execute(_SQLITE_SIZES))
        with psycopg.connect(self.url) as connection:
            return dict(connection.execute(_POSTGRES_SIZES).fetchall())

    @contextmanager
    def watching_turns(self) -> Iterator[list[bool]]:
        """Whether a replica had the turn to write, at about 20 random moments a second. Empty on SQLite."""
        seen: list[bool] = []
        has_ended = threading.Event()

        def watch() -> None:
            with psycopg.connect(self.url, autocommit=True) as connection:
                while not has_ended.wait(random.expovariate(20)):
                    seen.extend(row[0] for row in connection.execute(_IS_TURN_TAKEN, [WRITE_LOCK]))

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
