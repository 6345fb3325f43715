"""The judge's ledger, kept in the database. Days are those of UTC."""

from datetime import UTC, datetime

from evaluator.model import Usage
from evaluator.pipeline.context import Context
from evaluator.store import Transaction, ledger

_DAY = 86400


def day_of(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


class StoredLedger:
    def __init__(self, context: Context) -> None:
        self._db, self._clock = context.db, context.clock

    async def saved(self, key: str) -> str | None:
        return await self._db.read(ledger.saved_reply, key)

    async def record(
        self, usage: Usage, key: str | None = None, reply: str = "", *, keep: bool = False
    ) -> None:
        def commit(tx: Transaction, now: float) -> None:
            ledger.add_spend(tx, day_of(now), usage)
            if key:
                ledger.save_reply(tx, key, reply, keep, now)

        await self._db.write(commit, self._clock())

    async def spent_today(self) -> Usage:
        return await self._db.read(ledger.spent, day_of(self._clock()))

    def seconds_left_today(self) -> float:
        return _DAY - self._clock() % _DAY
