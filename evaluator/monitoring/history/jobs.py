"""Feeds the history from the store's change log."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from evaluator.errors import RetryableError
from evaluator.monitoring.history import rollups, upgrade
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.store import Database, changes

# Small enough that other writes to a SQLite file hardly wait.
_BATCH_SIZE = 200
_CATCH_UP_SECONDS = 5


def jobs(context: Context) -> Iterator[Job]:
    yield Job("update_history", 1, partial(update_history, context.db))
    yield Job("file_old_traces", 3600, partial(upgrade.file_old_traces, context))


async def update_history(db: Database) -> None:
    """Applies every change that was committed before the call."""
    if (last := await db.read(changes.last_position)) is not None:
        apply = partial(rollups.apply_changes, up_to=last, limit=_BATCH_SIZE)
        while await db.write_under(changes.CONSUMER_LOCK, apply) == _BATCH_SIZE:
            pass


async def catch_up(db: Database) -> None:
    """Comes before a read of lists or trends, so that they are current even if no replica runs the job.

    A database that takes no writes, as on a full disk, can still be read. The latest traces then count as pending.
    """
    with suppress(RetryableError, TimeoutError):
        # A frozen leader may hold the lock.
        await asyncio.wait_for(update_history(db), _CATCH_UP_SECONDS if db.is_shared else None)
