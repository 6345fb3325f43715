"""A SQLite file: one writer at a time, and one process that runs the workers."""

import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock, Timeout

from evaluator.errors import PermanentError
from evaluator.store.json_text import ENGINE_OPTIONS

_MIN_VERSION = (3, 35)


class Sqlite:
    is_shared = False

    def __init__(self, url: sa.URL) -> None:
        if sqlite3.sqlite_version_info < _MIN_VERSION:
            raise PermanentError(f"This Python has SQLite {sqlite3.sqlite_version}; 3.35 or newer is needed.")
        self._path = Path(str(url.database)).expanduser().resolve()
        self.location = str(self._path)
        self.engine = self.reading = sa.create_engine(
            sa.URL.create("sqlite", database=self.location),
            pool_size=16,
            # The connection that was used last still has the pages in its cache.
            pool_use_lifo=True,
            max_overflow=16,
            **ENGINE_OPTIONS,
        )
        sa.event.listen(self.engine, "connect", _configure)
        self._workers_lock = FileLock(f"{self._path}.lock", thread_local=False)

    def prepare(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # The file is private, because it holds users' questions and documents.
        self._path.touch(mode=0o600)

    def begin(self, tx: sa.Connection, *, writing: bool) -> None:
        # The driver would begin only at the first change, after the reads that it depends on.
        tx.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    def claim_workers(self) -> bool:
        try:
            self._workers_lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def is_unavailable(self, error: sa.exc.DBAPIError) -> bool:
        return isinstance(error, sa.exc.OperationalError)

    def may_open_later(self, error: sa.exc.DBAPIError) -> bool:
        return False

    def close(self) -> None:
        self.engine.dispose()
        self._workers_lock.release(force=True)


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = "IMMEDIATE"
    # A longer log lets an index page change many times before it is copied to the file.
    connection.execute("PRAGMA wal_autocheckpoint=8000")
    for pragma in (
        "busy_timeout=30000",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        "secure_delete=ON",  # Overwrites deleted rows, so that forgotten text leaves the file.
    ):
        connection.execute(f"PRAGMA {pragma}")
