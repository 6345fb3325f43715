"""Opens and migrates the database, and runs transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout

from evaluator.errors import PermanentError, RetryableError

P = ParamSpec("P")
T = TypeVar("T")

Transaction = sa.Connection

_OLDEST_SQLITE = (3, 35)


class Database:
    def __init__(self, url: str) -> None:
        self.path = _sqlite_path(url)
        self.engine = _open(self.path)
        # SQLite has one writer. A single thread lets ours queue in order instead of polling for the lock.
        self._writer = ThreadPoolExecutor(1, "db-write")
        self._readers = ThreadPoolExecutor(4, "db-read")
        self._workers_lock = FileLock(f"{self.path}.lock", thread_local=False)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # It holds users' questions and documents.
            self.path.touch(mode=0o600)
            self._migrate()
        except (OSError, sa.exc.DBAPIError) as error:
            cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error.strerror
            raise PermanentError(f"Cannot open the database {self.path}: {cause}.") from None
        except CommandError:
            raise PermanentError(
                f"The database {self.path} was written by a newer release. Upgrade."
            ) from None

    async def read(
        self, query: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, "BEGIN", lambda tx: query(tx, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the change is on disk."""
        return await self._run(self._writer, "BEGIN IMMEDIATE", lambda tx: change(tx, *args, **kwargs))

    def claim_workers(self) -> bool:
        """One process at a time runs the workers of a SQLite file. The claim ends with the process."""
        try:
            self._workers_lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()
        self._workers_lock.release(force=True)

    async def _run(self, threads: ThreadPoolExecutor, begin: str, work: Callable[[Transaction], T]) -> T:
        def run() -> T:
            try:
                with self._transaction(begin) as tx:
                    return work(tx)
            except sa.exc.OperationalError as error:
                raise RetryableError(f"The database is not available: {error.orig}.") from None

        return await asyncio.get_running_loop().run_in_executor(threads, run)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Transaction]:
        with self.engine.begin() as tx:
            # The driver would begin only at the first change, after the reads that it depends on.
            tx.exec_driver_sql(begin)
            yield tx

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "evaluator.store:migrations")
        with self._transaction("BEGIN IMMEDIATE") as tx:
            config.attributes["connection"] = tx
            command.upgrade(config, "head")


def _sqlite_path(url: str) -> Path:
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        parsed = None
    if parsed is None or parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise PermanentError(
            "EVALUATOR_DATABASE_URL must name a SQLite file, as in sqlite:////var/lib/evaluator.db."
        )
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise PermanentError(f"This Python has SQLite {sqlite3.sqlite_version}; 3.35 or newer is needed.")
    return Path(str(parsed.database)).expanduser().resolve()


def _open(path: Path) -> sa.Engine:
    # Parameters hold trace text, which must stay out of errors and logs.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)), pool_size=16, max_overflow=16, hide_parameters=True
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.isolation_level = "IMMEDIATE"
        for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
