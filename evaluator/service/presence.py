"""Tells the other replicas that this one lives, and takes the lead when nobody has it."""

import asyncio
import logging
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


class Presence:
    def __init__(self, context: Context) -> None:
        self._db, self._lasts = context.db, context.settings.takeover_seconds
        self._role = context.settings.role if context.is_service else "command"
        self.id = f"{socket.gethostname()}-{secrets.token_hex(3)}"
        self.judge_version: str | None = None
        """Set while this replica scores. Only then can it lead."""
        self.problems: Mapping[str, str | None] = {}
        self.workers = 1
        self._leads_until = self._doubts_until = 0.0
        self._has_left = threading.Event()
        self._beating = threading.Lock()

    @property
    def leads(self) -> bool:
        return time.monotonic() < self._leads_until

    @property
    def knows_who_is_dead(self) -> bool:
        """After an outage of the database, everybody looks dead until they have had time to say otherwise."""
        return time.monotonic() >= self._doubts_until

    @asynccontextmanager
    async def announced(self) -> AsyncIterator[None]:
        if not self._db.is_shared and self._role != "ingest":
            await self._db.write(replicas.declare_workers_dead)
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
        with self._beating:
            began = time.monotonic()
            try:
                leads = self._write_beat()
            except RetryableError:
                leads = None
            if self._db.is_shared and (leads is None or time.monotonic() - began > self._lasts / 2):
                self._doubts_until = time.monotonic() + self._lasts
            if leads is not None:
                # The lead is given up well before another replica may take it. On SQLite there is no other.
                lasts = self._lasts * 2 / 3 if self._db.is_shared else float("inf")
                self._leads_until = began + lasts if leads else 0

    def _write_beat(self) -> bool:
        problems = {job: error for job, error in dict(self.problems).items() if error}
        with self._db.transaction("append") as tx:
            replicas.beat(tx, self.id, self._role, self.judge_version, problems, self._lasts)
            everybody = replicas.alive(tx)
            self.workers = max(1, sum(replica.judge_version is not None for replica in everybody))
            # A command neither alerts nor polls, so it makes way for a service.
            makes_way = self._role == "command" and replicas.is_served(tx)
            if self.judge_version and not makes_way:
                return replicas.lead(tx, self.id, self._lasts)
            replicas.step_down(tx, self.id)
            return False
