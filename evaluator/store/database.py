"""Opens and migrates the database, and runs transactions off the event loop.

The pipeline writes with `append`, and locks only the rows of its traces, so replicas do not wait for each other.
Features and commands use `write`, whose lock all processes share, so what they have read of their own tables cannot
change before they commit. They too must lock a trace's row before they rely on it.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Concatenate, Literal, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from evaluator.errors import PermanentError, RetryableError
from evaluator.store.postgres import Postgres
from evaluator.store.sqlite import Sqlite

P = ParamSpec("P")
T = TypeVar("T")

Transaction = sa.Connection
Mode = Literal["read", "write", "append"]

# Any number would do, but every release must use the same one.
WRITE_LOCK = 7311146993654001
_ACQUIRE_LOCK = sa.text("SELECT pg_advisory_xact_lock(:key)")
# How long a transaction waits for a row, since a frozen replica may hold that.
_LIMIT_WAITING = {
    "append": sa.text("SET LOCAL lock_timeout = '2s'"),
    "write": sa.text("SET LOCAL lock_timeout = '5s'"),
}
_HARDLY_WAIT = sa.text("SET LOCAL lock_timeout = '200ms'")
_LOCK_NOT_AVAILABLE = "55P03"
_NOW = sa.text("SELECT extract(epoch FROM clock_timestamp())::float8")


class Database:
    def __init__(self, url: str) -> None:
        self._system = system = _system(url)
        self.engine, self.is_shared = system.engine, system.is_shared
        self.location = system.location
        """The path or address for messages, without any password."""
        # A single thread lets our writes queue in order, instead of each holding a connection to wait.
        self._writer = ThreadPoolExecutor(1, "db-write")
        self._appenders = ThreadPoolExecutor(6, "db-append") if system.is_shared else self._writer
        self._other_writer = ThreadPoolExecutor(1, "db-write") if system.is_shared else self._writer
        self._readers = ThreadPoolExecutor(4, "db-read")
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    async def read(
        self, query: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, "read", lambda tx: query(tx, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the change is on disk."""
        return await self._run(self._writer, "write", lambda tx: change(tx, *args, **kwargs))

    async def write_under(self, lock: int, change: Callable[[Transaction], T]) -> T:
        """Like `write`, for tables that have a lock of their own."""
        return await self._run(self._other_writer, "write", change, lock)

    async def append(
        self, change: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Writes without the write lock."""
        return await self._run(self._appenders, "append", lambda tx: change(tx, *args, **kwargs))

    @contextmanager
    def transaction(self, mode: Mode = "write", lock: int = WRITE_LOCK) -> Iterator[Transaction]:
        """Blocks, so it is for code that has a thread of its own."""
        with self.explaining_errors(), self._begin(mode, lock) as tx:
            if self.is_shared and mode in _LIMIT_WAITING:
                tx.execute(_LIMIT_WAITING[mode])
            yield tx

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.TimeoutError:
            raise RetryableError("The database is not available: all connections are busy.") from None
        except sa.exc.DBAPIError as error:
            if self._system.is_unavailable(error):
                raise RetryableError(f"The database is not available: {_cause(error)}.") from None
            raise

    def claim_workers(self) -> bool:
        """Only one process at a time runs the workers of a SQLite file. The claim ends with the process."""
        return self._system.claim_workers()

    def close(self) -> None:
        for threads in (self._writer, self._other_writer, self._appenders, self._readers):
            threads.shutdown()
        self._system.close()

    async def _run(
        self,
        threads: ThreadPoolExecutor,
        mode: Mode,
        work: Callable[[Transaction], T],
        lock: int = WRITE_LOCK,
    ) -> T:
        def run() -> T:
            with self.transaction(mode, lock) as tx:
                return work(tx)

        return await asyncio.get_running_loop().run_in_executor(threads, run)

    @contextmanager
    def _begin(self, mode: Mode, lock: int = WRITE_LOCK) -> Iterator[Transaction]:
        with (self._system.reading if mode == "read" else self.engine).begin() as tx:
            self._system.begin(tx, writing=mode != "read")
            if mode == "write":
                acquire_lock(tx, lock)
            yield tx

    def _open(self) -> None:
        config = Config()
        config.set_main_option("script_location", "evaluator.store:migrations")
        try:
            self._system.prepare()
            # Of replicas that start together, the first migrates and the rest find nothing left to do.
            with self._begin("write") as tx:
                config.attributes["connection"] = tx
                command.upgrade(config, "head")
        except OSError as error:
            raise PermanentError(f"Cannot open the database {self.location}: {error.strerror}.") from None
        except sa.exc.DBAPIError as error:
            kind = RetryableError if self._system.may_open_later(error) else PermanentError
            raise kind(f"Cannot open the database {self.location}: {_cause(error)}.") from None
        except CommandError:
            raise PermanentError(
                f"The database {self.location} was written by a newer release. Upgrade."
            ) from None


def acquire_lock(tx: Transaction, key: int) -> None:
    """Holds a lock until the transaction ends. On SQLite, every write already excludes all others."""
    if tx.dialect.name == "postgresql":
        tx.execute(_ACQUIRE_LOCK, {"key": key})


@contextmanager
def unless_busy(tx: Transaction) -> Iterator[None]:
    """Gives up the statements inside, instead of waiting for rows that another replica is writing."""
    if tx.dialect.name != "postgresql":
        yield
        return
    try:
        with tx.begin_nested():
            tx.execute(_HARDLY_WAIT)
            yield
            tx.execute(_LIMIT_WAITING["append"])
    except sa.exc.OperationalError as error:
        if getattr(error.orig, "sqlstate", None) != _LOCK_NOT_AVAILABLE:
            raise


def now_in(tx: Transaction) -> float:
    """The time by the database's clock, on which all replicas agree."""
    return float(tx.execute(_NOW).scalar_one()) if tx.dialect.name == "postgresql" else time.time()


def _system(url: str) -> Sqlite | Postgres:
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        parsed = None
    # An unescaped @ in a password would put the rest of it into the host's name, and so into errors.
    if parsed and parsed.get_backend_name() in ("postgresql", "postgres") and "@" not in (parsed.host or ""):
        return Postgres(parsed)
    if parsed and parsed.get_backend_name() == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return Sqlite(parsed)
    raise PermanentError(
        "EVALUATOR_DATABASE_URL must be like sqlite:////var/lib/evaluator.db or "
        "postgresql://user:password@host/database. Percent-encode any @ or / in the password."
    )


def _cause(error: sa.exc.DBAPIError) -> str:
    """Keeps only the first line, because PostgreSQL's details can quote a row."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")
