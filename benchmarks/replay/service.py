"""The real service with default settings, on a clock that moves a minute for each request."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import httpx
import sqlalchemy as sa

from benchmarks.replay.questions import Chunks
from benchmarks.replay.traffic import Request
from evaluator.files.documents import given_chunks
from evaluator.pool import keeping, queries
from evaluator.scoring.judges import Judge
from evaluator.service import Service, serving
from evaluator.settings import Settings
from evaluator.store import Transaction
from evaluator.store.schema import outbox, results, scores, traces
from tests.support.endpoint import Endpoint

SECONDS_PER_REQUEST = 60
_PATIENCE_SECONDS = 1800


@dataclass
class Clock:
    ahead: float = 0

    def __call__(self) -> float:
        return time.time() + self.ahead


class Replay:
    def __init__(self, service: Service, http: httpx.AsyncClient, webhook: Endpoint, clock: Clock) -> None:
        self._context, self._http, self._webhook, self._clock = service.runtime.context, http, webhook, clock

    @property
    def pages(self) -> list[dict[str, Any]]:
        """Every notification but a resolution counts, an update too."""
        sent = (json.loads(request.body) for request in self._webhook.accepted)
        return [each for each in sent if each["state"] == "firing"]

    async def send(self, requests: Iterable[Request], *, until_paged: bool) -> None:
        """Returns once they have been judged and, with `until_paged`, whatever they caused has been delivered."""
        for request in requests:
            self._clock.ahead += SECONDS_PER_REQUEST
            body, headers = request.trace(self._clock()).body(), {"content-type": "application/x-protobuf"}
            (await self._http.post("/v1/traces", content=body, headers=headers)).raise_for_status()
        self._clock.ahead += self._context.settings.quiet_seconds + 1
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while await self._context.db.read(_is_busy, until_paged):
            if time.monotonic() > deadline:
                raise SystemExit("The service has stopped working.")
            await asyncio.sleep(0.2)

    async def add_documents(self, documents: Chunks) -> None:
        context = self._context
        chunks = given_chunks([(key, text, None) for key, text in documents.items()])
        [scope] = await context.db.read(queries.deployments)
        passages = keeping.passages_of(chunks, context.settings)
        await context.db.write(keeping.add, context, replace(scope, added=True), passages)

    async def results(self) -> list[dict[str, Any]]:
        query = sa.select(results.c.result).join(traces, traces.c.trace_id == results.c.trace_id)
        return await self._context.db.read(lambda tx: list(tx.scalars(query.order_by(traces.c.started_at))))


@asynccontextmanager
async def replaying(database: Path, judge: Judge, clock: Clock) -> AsyncIterator[Replay]:
    with Endpoint() as webhook:
        given = {"database_url": f"sqlite:///{database}", "alerts": {"webhook_url": webhook.url}}
        # By default, every trace of such traffic is judged. The clock's jumps would look like an overloaded judge.
        settings = Settings.model_validate(given | {"port": 0, "grpc_port": 0, "sample_rate": 1})
        async with (
            serving(settings, judge, clock) as service,
            httpx.AsyncClient(base_url=service.url, timeout=60) as http,
        ):
            yield Replay(service, http, webhook, clock)


def _is_busy(tx: Transaction, with_alerts: bool) -> bool:
    waiting = [traces.c.state == "pending"]
    waiting += [scores.c.unwatched, outbox.c.state == "pending"] if with_alerts else []
    return any(tx.scalar(sa.select(sa.exists().where(each))) for each in waiting)
