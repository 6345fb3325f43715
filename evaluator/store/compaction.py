"""Gets deleted text out of a SQLite file and its log. PostgreSQL's own vacuum does that in its time."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from evaluator.errors import RetryableError
from evaluator.store.database import Database

_PATIENCE_SECONDS = 30


def file_size(db: Database) -> int:
    return Path(db.location).stat().st_size


def vacuum(db: Database) -> None:
    """Writes the file anew, and with it the unused parts of pages, where a moved row leaves a copy."""
    _run(db, "VACUUM")


def empty_log(db: Database) -> bool:
    """False if a long read still needs the log."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    # A checkpoint waits for readers, but gives up at once beside another checkpoint.
    while _run(db, "PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def _run(db: Database, statement: str) -> list[tuple[int, ...]]:
    try:
        # Neither statement can run in a transaction.
        with closing(sqlite3.connect(db.location, _PATIENCE_SECONDS, isolation_level=None)) as connection:
            return connection.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        raise RetryableError(
            f"Cannot rewrite {db.location}: {error}. Run `evaluator forget --vacuum` later."
        ) from None
