"""Tells the other replicas that this one lives, and takes the lead when nobody has it."""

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
        self._db, self._lasts = context.db, context.settings.takeover_seconds
        self._role = context.settings.role if context.is_service else "command"
        self.id = f"{socket.gethostname()}-{secrets.token_hex(3)}"
        self.judge_version: str | None = None
        """Set while this replica scores. Only then can it lead."""
        self.problems: Mapping[str, str | None] = {}
        self.workers = 1
        self._leads_until, self._heard_at, self._heard_since = 0.0, -math.inf, math.inf
        self._has_left = threading.Event()
        self._beating = threading.Lock()

    @property
    def leads(self) -> bool:
        return time.monotonic() < self._leads_until

    @property
    def seconds_to_wind_up(self) -> float:
        """When the lead has lapsed: how much longer no other replica can have it, less a margin."""
        return max(0, self._leads_until + self._lasts / 4 - time.monotonic())

    @property
    def knows_who_is_dead(self) -> bool:
        """Whatever has kept this replica from being heard may have silenced the others too, so they get time."""
        is_steady = self._is_heard and time.monotonic() - self._heard_since >= self._lasts / 2
        return is_steady or not self._db.is_shared

    @asynccontextmanager
    async def announced(self) -> AsyncIterator[None]:
        await self.beat()
        # On a thread of its own, so that a busy event loop is not taken for a dead process.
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
        while not self._has_left.wait(min(self._lasts / 6, 2)):
            try:
                self._beat()
            except Exception:
                log.exception("Cannot write the heartbeat")

    def _beat(self) -> None:
        with self._beating, suppress(RetryableError):
            began = time.monotonic()
            may_lead = self._report()
            if not self._is_heard:
                self._heard_since = time.monotonic()
            self._heard_at = began
            # Apart from the report, which must get through while a frozen replica blocks the lease.
            with self._db.transaction("append") as tx:
                leads = may_lead and replicas.lead(tx, self.id, self._lasts)
                if not may_lead:
                    replicas.step_down(tx, self.id)
            # The lead is given up well before another replica may take it. On SQLite there is no other.
            lasts = self._lasts * 2 / 3 if self._db.is_shared else math.inf
            self._leads_until = began + lasts if leads else 0

    @property
    def _is_heard(self) -> bool:
        return time.monotonic() - self._heard_at < self._lasts / 2

    def _report(self) -> bool:
        """Gives whether this replica may lead."""
        problems = {job: error for job, error in dict(self.problems).items() if error}
        with self._db.transaction("append") as tx:
            replicas.cut_off_frozen(tx)
            replicas.beat(tx, self.id, self._role, self.judge_version, problems, self._lasts)
            everybody = replicas.alive(tx)
            self.workers = max(1, sum(replica.judge_version is not None for replica in everybody))
            # A command neither alerts nor polls, so it makes way for a service.
            makes_way = self._role == "command" and replicas.is_served(tx)
        # Even a try that fails locks the lease, which would stop the leader if this replica froze then.
        is_taken = any(replica.leader and replica.id != self.id for replica in everybody)
        return self.judge_version is not None and not (makes_way or is_taken)
