"""The ledger of a judge that costs money: its saved replies, its daily spend and its rate limits."""

from typing import Protocol

from evaluator.model import Usage
from evaluator.rate_limit import RateLimit


class Ledger(Protocol):
    async def saved(self, key: str) -> str | None: ...

    async def record(
        self, usage: Usage, key: str | None = None, reply: str = "", *, keep: bool = False
    ) -> None:
        """Adds to today's spend, and saves the reply if it has a key. `keep` exempts the reply from pruning."""

    async def spent_today(self) -> Usage: ...

    def seconds_left_today(self) -> float: ...

    def rate_limit(self, name: str, per_minute: int | None) -> RateLimit:
        """Returns the named limit. All processes that share the ledger share the limit."""


class MemoryLedger:
    """The ledger of a judge without a database. Its daily spend is never reset."""

    def __init__(self) -> None:
        self._replies: dict[str, str] = {}
        self._spent = Usage()

    async def saved(self, key: str) -> str | None:
        return self._replies.get(key)

    async def record(
        self, usage: Usage, key: str | None = None, reply: str = "", *, keep: bool = False
    ) -> None:
        self._spent.add(usage)
        if key:
            self._replies[key] = reply

    async def spent_today(self) -> Usage:
        return self._spent

    def seconds_left_today(self) -> float:
        return 86400

    def rate_limit(self, name: str, per_minute: int | None) -> RateLimit:
        return RateLimit(per_minute)
