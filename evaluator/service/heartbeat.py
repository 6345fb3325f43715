"""Tells the other replicas that this one is alive, and takes the leader's lease when it is free."""

import asyncio
import logging
import math
import secrets
import socket
import threading
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from evaluator.errors import RetryableError
from evaluator.pipeline.context import Context
from evaluator.store import replicas

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, context: Context) -> None:
        self._db, self._timeout = context.db, context.settings.takeover_seconds
        self._role = context.settings.role if context.is_service else "command"
        self.id = f"{socket.gethostname()}-{secrets.token_hex(3)}"
        self.judge_version: str | None = None
        """Set while this replica scores. Only then can it lead."""
        self.problems: Mapping[str, str | None] = {}
        self.workers = 1
        self._leader_until, self._last_beat_at, self._steady_since = 0.0, -math.inf, math.inf
        self._has_left = threading.Event()
        self._beating = threading.Lock()

    @property
    def is_leader(self) -> bool:
        return time.monotonic() < self._leader_until

    @property
    def lease_margin(self) -> float:
        """After this replica has given up leading, the seconds for which surely no other replica leads."""
        return max(0, self._leader_until + self._timeout / 4 - time.monotonic())

    @property
    def can_detect_deaths(self) -> bool:
        """False for a while after our own heartbeats failed, because the same outage may have stopped the others'."""
        is_steady = self._is_recent and time.monotonic() - self._steady_since >= self._timeout / 2
        return is_steady or not self._db.is_shared

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.beat()
        # The heartbeat has its own thread, so that a busy event loop is not mistaken for a dead process.
        heart = threading.Thread(target=self._keep_beating, name="heartbeat", daemon=True)
        heart.start()
        try:
            yield
        finally:
            self._has_left.set()
            await asyncio.to_thread(heart.join)
            with suppress(RetryableError):
                await self._db.append(replicas.leave, self.id)

    async def beat(self) -> None:
        await asyncio.to_thread(self._beat)

    def _keep_beating(self) -> None:
        while not self._has_left.wait(min(self._timeout / 6, 2)):
            try:
                self._beat()
            except Exception:
                log.exception("Cannot write the heartbeat")

    def _beat(self) -> None:
        with self._beating, suppress(RetryableError):
            began = time.monotonic()
            may_lead = self._report()
            if not self._is_recent:
                self._steady_since = time.monotonic()
            self._last_beat_at = began
            # This is a second transaction, so that the heartbeat commits even if a frozen replica blocks the lease.
            with self._db.transaction("append") as tx:
                is_leader = may_lead and replicas.lead(tx, self.id, self._timeout)
                if not may_lead:
                    replicas.step_down(tx, self.id)
            # We stop leading well before the lease expires. On SQLite no other replica could take it.
            lasts = self._timeout * 2 / 3 if self._db.is_shared else math.inf
            self._leader_until = began + lasts if is_leader else 0

    @property
    def _is_recent(self) -> bool:
        return time.monotonic() - self._last_beat_at < self._timeout / 2

    def _report(self) -> bool:
        """Writes the heartbeat, and returns whether this replica may try to lead."""
        problems = {job: error for job, error in dict(self.problems).items() if error}
        with self._db.transaction("append") as tx:
            replicas.cut_off_frozen(tx)
            replicas.beat(tx, self.id, self._role, self.judge_version, problems, self._timeout)
            alive = replicas.alive(tx)
            self.workers = max(1, sum(replica.judge_version is not None for replica in alive))
            # A command neither alerts nor polls, so it makes way for a service.
            yields = self._role == "command" and replicas.is_served(tx)
        # Even a failed try locks the lease's row. If this replica froze just then, it would block the leader.
        is_taken = any(replica.leader and replica.id != self.id for replica in alive)
        return self.judge_version is not None and not (yields or is_taken)
