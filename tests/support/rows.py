"""What a test's database holds, table by table."""

import asyncio
from contextlib import closing

import sqlalchemy as sa

from evaluator.pipeline.context import Context
from evaluator.settings import load_settings
from evaluator.store import Database
from evaluator.store.schema import metadata
from tests.support.stored import in_database


def rows_in(tx):
    """Tables without rows are left out."""
    rows = {name: tx.execute(sa.select(table)).all() for name, table in metadata.tables.items()}
    return {name: found for name, found in rows.items() if found}


def row_counts():
    return {name: len(rows) for name, rows in in_database(rows_in).items()}


def tables_holding(text):
    return {
        name for name, rows in in_database(rows_in).items() if text in str([tuple(r) for r in rows]).lower()
    }


def in_context(work, *arguments, now, sinks=(), **settings):
    """Runs a stage of the pipeline on the test's database, at this time."""
    settings = load_settings(**settings)
    with closing(Database(settings.database_url)) as db:
        return asyncio.run(work(Context(settings, db, sinks, clock=lambda: now), *arguments))
