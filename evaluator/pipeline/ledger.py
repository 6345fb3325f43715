"""The judge's ledger, kept in the database, so that all replicas share it. A day ends at midnight UTC."""

import asyncio
import random
from contextvars import ContextVar
from datetime import UTC, datetime

from evaluator.model import Usage
from evaluator.pipeline.context import Context
from evaluator.rate_limit import WINDOW, RateLimit
from evaluator.store import Database, Transaction, ledger
from evaluator.store.batches import Batches
from evaluator.store.ledger import SavedReply

_DAY = 86400
_REPLIES_AT_ONCE = 500

# The live trace being judged. Saved replies record it, so that they are deleted with the trace.
judged_trace: ContextVar[str | None] = ContextVar("judged_trace", default=None)


def day_of(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


async def prune_replies(context: Context) -> None:
    before = context.clock() - context.settings.retention.replies_days * _DAY
    while await context.db.write(ledger.delete_old_replies, before, _REPLIES_AT_ONCE):
        pass


class StoredLedger:
    def __init__(self, context: Context) -> None:
        self._context, self._db, self._clock = context, context.db, context.clock
        self._is_pruned, self._pruning = False, asyncio.Lock()
        self._lookups = Batches[str, dict[str, str]](lambda keys: self._db.read(ledger.saved_replies, keys))
        self._calls = Batches[tuple[Usage, SavedReply | None], None](
            lambda calls: self._db.append(self._commit, calls)
        )

    async def saved(self, key: str) -> str | None:
        # A command cannot count on a service to delete the replies that have expired.
        if not self._is_pruned and judged_trace.get() is None:
            async with self._pruning:
                if not self._is_pruned:
                    await prune_replies(self._context)
                    self._is_pruned = True
        return (await self._lookups.add(key)).get(key)

    async def record(
        self, usage: Usage, key: str | None = None, reply: str = "", *, keep: bool = False
    ) -> None:
        trace_id = None if keep else judged_trace.get()
        await self._calls.add((usage, SavedReply(key, reply, keep, trace_id) if key else None))

    async def spent_today(self) -> Usage:
        return await self._db.read(ledger.spent, day_of(self._clock()))

    def seconds_left_today(self) -> float:
        return _DAY - self._clock() % _DAY

    def rate_limit(self, name: str, per_minute: int | None) -> RateLimit:
        return _SharedRateLimit(self._db, name, per_minute) if per_minute else RateLimit(None)

    def _commit(self, tx: Transaction, calls: list[tuple[Usage, SavedReply | None]]) -> None:
        now, total = self._clock(), Usage()
        for usage, _ in calls:
            total.add(usage)
        ledger.add_spend(tx, day_of(now), total)
        ledger.save_replies(tx, [reply for _, reply in calls if reply], now)


class _SharedRateLimit(RateLimit):
    def __init__(self, db: Database, name: str, per_minute: int) -> None:
        super().__init__(per_minute)
        self._db, self._name, self._limit = db, name, per_minute

    async def add(self, amount: int) -> None:
        if amount > 0:
            await self._db.append(ledger.use_allowance, self._name, amount, WINDOW)

    async def _try_take(self, amount: int) -> float:
        """Takes no lock. Of replicas that overdraw the limit together, at least the last sees it afterwards."""
        db, name = self._db, self._name
        if wait := await db.read(ledger.seconds_until_allowed, name, amount, self._limit):
            return wait
        expires_at = await db.append(ledger.use_allowance, name, amount, WINDOW)
        if not await db.read(ledger.seconds_until_allowed, name, amount, self._limit, own=amount):
            return 0
        await db.append(ledger.return_allowance, name, amount, expires_at)
        return random.uniform(0.01, 0.2)
