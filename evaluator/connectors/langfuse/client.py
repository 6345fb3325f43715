"""Finds out which generation of server it talks to, and reads and writes accordingly."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar
from urllib.parse import quote

from langfuse.api import ConfigCategory, CreateScoreRequest, ScoreConfig, ScoreConfigDataType

from evaluator.connectors.langfuse.connection import BoundedConnection, Read
from evaluator.connectors.langfuse.readers import LegacyReader, V4Reader
from evaluator.connectors.langfuse.reading import Listing, Page, Reader, Starts
from evaluator.errors import PermanentError, RetryableError
from evaluator.model import Span
from evaluator.rate_limit import RateLimit
from evaluator.settings import LangfuseSettings

T = TypeVar("T")

_FIRST_WITH_SCORE_ARRAYS = (4, 59)


@dataclass
class Server:
    version: str
    api: Literal["legacy", "v4"]
    takes_score_arrays: bool
    project_id: str


class LangfuseClient:
    def __init__(self, settings: LangfuseSettings, budget: RateLimit | None = None) -> None:
        self._settings = settings
        self.connection = BoundedConnection(settings, budget)
        self._api = self.connection.api
        self._server: Server | None = None
        self._project_id: str | None = None
        self._detecting = asyncio.Lock()

    async def close(self) -> None:
        await self.connection.close()

    async def server(self) -> Server:
        async with self._detecting:
            self._server = self._server or await self._detect()
            return self._server

    @property
    def scores_use_budget(self) -> bool:
        """Cloud does not document which rate limit a batch of scores counts against, so we assume the lowest."""
        return self._server is not None and self._server.takes_score_arrays

    def trace_url(self, trace_id: str) -> str | None:
        if self._project_id is None:
            return None
        return (
            f"{self.connection.base_url}/project/{quote(self._project_id)}/traces/{quote(trace_id, safe='')}"
        )

    async def list_traces(
        self, listing: Listing, start: float, end: float, cursor: str | None = None
    ) -> Page:
        return await self._read(lambda reader: reader.list_traces(listing, start, end, cursor))

    async def read_spans(self, traces: Starts) -> list[Span]:
        return await self._read(lambda reader: reader.read_spans(traces))

    async def held(self, traces: Starts) -> set[str]:
        return await self._read(lambda reader: reader.held(traces))

    async def write_scores(
        self, scores: list[dict[str, Any]], event_ids: Sequence[str] | None = None
    ) -> dict[str, str]:
        """Takes scores as the API spells them, with a timestamp. Returns the cause for each refused event id.

        An event has its score's id by default. A changed score needs another, since a server may skip a known one.
        """
        server = await self.server()
        if server.takes_score_arrays:
            try:
                return await self._noticing_upgrades(self._post_array(scores))
            except PermanentError as error:
                if "expected object" not in str(error).lower():
                    raise
                server.takes_score_arrays = False
        return await self._noticing_upgrades(
            self._post_events(scores, event_ids or [score["id"] for score in scores])
        )

    async def delete_score(self, score_id: str) -> str | None:
        """Returns the cause if Langfuse refuses. A score that it does not have counts as deleted."""
        try:
            await self.connection.call(self._api.scores.delete(score_id))
        except (PermanentError, RetryableError) as error:
            if error.status == 404:
                return None
            if isinstance(error, RetryableError) and error.status not in (403, 405):
                raise
            return f"Cannot remove the obsolete score {score_id}. {error}"
        return None

    async def write_spans(self, request: dict[str, Any]) -> None:
        """Takes OTLP as JSON, the only encoding that can hold the UUID trace ids of older SDKs."""
        # The generated client is bypassed, because it spends milliseconds validating each span.
        headers = {"x-langfuse-ingestion-version": "4"}
        await self.connection.request("POST", "otel/v1/traces", json=request, headers=headers)

    async def score_configs(self) -> list[ScoreConfig]:
        configs: list[ScoreConfig] = []
        page = 1
        while True:
            reply = await self.connection.call(self._api.score_configs.get(page=page, limit=100))
            configs += reply.data
            if page >= reply.meta.total_pages:
                return configs
            page += 1

    async def create_score_config(
        self, name: str, description: str, labels: Sequence[str] = ()
    ) -> ScoreConfig:
        """Creates a categorical config if `labels` are given, and otherwise a numeric one from 0 to 1."""
        scale: dict[str, Any] = {"data_type": ScoreConfigDataType.NUMERIC, "min_value": 0, "max_value": 1}
        if labels:
            categories = [ConfigCategory(label=label, value=index) for index, label in enumerate(labels)]
            scale = {"data_type": ScoreConfigDataType.CATEGORICAL, "categories": categories}
        config: ScoreConfig = await self.connection.call(
            self._api.score_configs.create(name=name, description=description, **scale)
        )
        return config

    async def _detect(self) -> Server:
        health = await self.connection.call(self._api.health.health())
        # Plain HTTP, because the generated model requires fields that version 3 added late.
        projects = (await self.connection.request("GET", "projects")).get("data")
        if not (isinstance(projects, list) and projects and isinstance(projects[0], dict)):
            raise self.connection.unexpected_reply()
        self._project_id = str(projects[0].get("id"))
        numbers = tuple(int(number) for number in re.findall(r"\d+", health.version)[:2])
        api = self._settings.api if self._settings.api != "auto" else await self._probe()
        return Server(health.version, api, numbers >= _FIRST_WITH_SCORE_ARRAYS, self._project_id)

    async def _probe(self) -> Literal["legacy", "v4"]:
        """Finds out which read API works, since version 4 can run with the data model of version 3."""
        try:
            await self.connection.call(self._api.observations.get_many(limit=1))
        except RetryableError as error:
            if error.status in (404, 501):
                return "legacy"
            raise
        return "v4"

    async def _read(self, read: Callable[[Reader], Awaitable[T]]) -> T:
        is_v4 = (await self.server()).api == "v4"
        reader: Reader = (V4Reader if is_v4 else LegacyReader)(Read(self.connection))
        return await self._noticing_upgrades(read(reader))

    async def _noticing_upgrades(self, pending: Awaitable[T]) -> T:
        try:
            return await pending
        except RetryableError as error:
            if error.status in (404, 405, 410):
                self._server = None
            raise

    async def _post_array(self, scores: list[dict[str, Any]]) -> dict[str, str]:
        request = [CreateScoreRequest(**score) for score in scores]
        reply = await self.connection.call(self._api.scores.create(request=request))
        if errors := getattr(reply, "errors", None):
            # The errors do not say which scores they are about; the caller narrows it down.
            raise PermanentError(f"Langfuse refused a score: {errors[0].message[:300]}")
        return {}

    async def _post_events(self, scores: list[dict[str, Any]], event_ids: Sequence[str]) -> dict[str, str]:
        # A repeated score reliably replaces the first only if the event has the same id too.
        events = [
            {
                "id": event_id,
                "type": "score-create",
                "timestamp": score["timestamp"],
                "body": {key: value for key, value in score.items() if key != "timestamp"},
            }
            for score, event_id in zip(scores, event_ids, strict=True)
        ]
        reply = await self.connection.request("POST", "ingestion", json={"batch": events})
        if not isinstance(errors := reply.get("errors"), list):
            raise self.connection.unexpected_reply()
        causes = {
            error.get("id"): f"Langfuse answered {error.get('status')}: {error.get('message')} "
            + " ".join(str(error.get("error") or "").split())[:300]
            for error in errors
        }
        if any(error.get("status") != 400 for error in errors):
            raise RetryableError(next(iter(causes.values())), status=500)
        return causes
