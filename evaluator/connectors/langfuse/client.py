"""Reads and writes in the way that the server's generation needs."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar
from urllib.parse import quote

from langfuse.api import ConfigCategory, CreateScoreRequest, ScoreConfig, ScoreConfigDataType

from evaluator.connectors.langfuse.connection import TOO_HEAVY, BoundedConnection, Read
from evaluator.connectors.langfuse.detection import Api, Server, detect
from evaluator.connectors.langfuse.metadata import WholeKeys
from evaluator.connectors.langfuse.readers import LegacyReader, V4Reader
from evaluator.connectors.langfuse.reading import Listing, Page, Reader, Starts
from evaluator.errors import PermanentError, RetryableError
from evaluator.model import Span
from evaluator.rate_limit import RateLimit
from evaluator.settings import LangfuseSettings

T = TypeVar("T")

# A server can be upgraded or change its write mode, and no error need show that.
_DETECTION_LASTS_SECONDS = 600


class LangfuseClient:
    def __init__(self, settings: LangfuseSettings, budget: RateLimit | None = None) -> None:
        self._settings = settings
        self.connection = BoundedConnection(settings, budget)
        self._api = self.connection.api
        self._server: Server | None = None
        self._project_id: str | None = None
        self._detecting = asyncio.Lock()
        self._detected_at = 0.0
        self._whole_keys = WholeKeys()

    async def close(self) -> None:
        await self.connection.close()

    async def server(self) -> Server:
        async with self._detecting:
            if self._server is None or time.monotonic() - self._detected_at > _DETECTION_LASTS_SECONDS:
                self._server = await detect(self.connection, self._known_api())
                self._project_id, self._detected_at = self._server.project_id, time.monotonic()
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
        try:
            return await self._read(lambda reader: reader.held(traces))
        except PermanentError as error:
            if error.status != TOO_HEAVY or len(traces) == 1:
                raise
        by_time, half = sorted(traces.items(), key=lambda item: item[1]), len(traces) // 2
        return await self.held(dict(by_time[:half])) | await self.held(dict(by_time[half:]))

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
        if not (await self.server()).takes_spans:
            return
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

    def _known_api(self) -> Api | None:
        if self._settings.api != "auto":
            return self._settings.api
        if self._settings.is_cloud:
            return "v4"
        # The legacy routes have every trace for as long as they exist.
        return "legacy" if self._server and self._server.api == "legacy" else None

    async def _read(self, read: Callable[[Reader], Awaitable[T]]) -> T:
        is_v4, requests = (await self.server()).api == "v4", Read(self.connection)
        reader: Reader = V4Reader(requests, self._whole_keys) if is_v4 else LegacyReader(requests)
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
