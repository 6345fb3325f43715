"""Copies a SQLite database into an empty PostgreSQL database, in one transaction."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import psycopg
import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.store import replicas
from evaluator.store.database import Database, Transaction
from evaluator.store.schema import checkpoints, leases, metadata, totals, traces
from evaluator.store.schema import replicas as replica_table

# These two describe running processes.
_TABLES = [table for table in metadata.sorted_tables if table not in (replica_table, leases)]
# Migrations fill these even in a new database.
_SEEDED = (checkpoints, totals)
_CONTINUE_SEQUENCE = sa.text("SELECT setval(pg_get_serial_sequence(:table, :column), :last)")


def check_source(file: Path) -> None:
    """Opening a file as our database would create it, or add our tables to it."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            connection.execute("SELECT version_num, trace_id FROM alembic_version, traces LIMIT 1")
    except sqlite3.Error as error:
        raise PermanentError(f"{file} is not a database of the evaluator: {error}.") from None


def copy_database(source: Database, target: Database, on_table: Callable[[str, int], None]) -> None:
    """`on_table` gets each table's name and number of rows. Either all are copied, or none."""
    # The source is locked for writing, so that nothing is acknowledged there and then missed here.
    with source.transaction() as old, target.transaction() as new:
        for db, tx in ((source, old), (target, new)):
            if replicas.alive(tx):
                raise PermanentError(
                    f"A service is running on {db.location}. Stop it first. One that crashed counts as running "
                    "for EVALUATOR_TAKEOVER_SECONDS."
                )
        for table in _SEEDED:
            new.execute(sa.delete(table))
        if used := [table.name for table in _TABLES if new.scalar(sa.select(sa.exists().select_from(table)))]:
            raise PermanentError(
                f"{target.location} is not empty: it has rows in {', '.join(used)}. Copy into a new database."
            )
        for table in _TABLES:
            on_table(table.name, _copy_table(old, new, table))
        # The queue's jobs stay behind, so their traces are handed to the new queue.
        new.execute(sa.update(traces).where(traces.c.job.is_not(None)).values(stage="ready", job=None))
        new.execute(sa.update(traces).where(traces.c.reader.is_not(None)).values(reader=None))
        new.exec_driver_sql("ANALYZE " + ", ".join(f'"{table.name}"' for table in _TABLES))


def _copy_table(old: Transaction, new: Transaction, table: sa.Table) -> int:
    """Passes on the values as they are stored. PostgreSQL reads SQLite's form of each of our types."""
    names = ", ".join(f'"{column.name}"' for column in table.columns)
    cursor = new.connection.cursor()
    try:
        with cursor.copy(f'COPY "{table.name}" ({names}) FROM STDIN') as copy:
            for row in old.exec_driver_sql(f'SELECT {names} FROM "{table.name}"'):
                copy.write_row(row)
    except psycopg.Error as error:
        # Only the first line, because PostgreSQL's details quote the row.
        cause = str(error).partition("\n")[0]
        raise PermanentError(f"Nothing was copied, because the table {table.name} failed: {cause}.") from None
    if (serial := table.autoincrement_column) is not None and (last := new.scalar(sa.func.max(serial))):
        new.execute(_CONTINUE_SEQUENCE, {"table": table.name, "column": serial.name, "last": last})
    return cursor.rowcount
