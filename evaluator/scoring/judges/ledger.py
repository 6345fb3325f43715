"""Where a judge that costs money keeps its replies, its bill and its pace."""

from typing import Protocol

from evaluator.model import Usage
from evaluator.rate_limit import RateLimit


class Ledger(Protocol):
    async def saved(self, key: str) -> str | None: ...

    async def record(
        self, usage: Usage, key: str | None = None, reply: str = "", *, keep: bool = False
    ) -> None:
        """Adds to today's bill, and saves the reply if it has a key. `keep` marks one that must outlive pruning."""

    async def spent_today(self) -> Usage: ...

    def seconds_left_today(self) -> float: ...

    def rate_limit(self, name: str, per_minute: int | None) -> RateLimit:
        """Everybody who keeps this ledger draws on the same limit of that name."""


class MemoryLedger:
    """For a judge that runs without a database. Its day is its life."""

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
