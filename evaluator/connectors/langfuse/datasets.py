"""Reads and writes Langfuse's datasets and their runs."""

import asyncio
import json
from typing import Any, Self
from urllib.parse import quote

from evaluator.connectors.langfuse.connection import LangfuseConnection
from evaluator.connectors.langfuse.observations import Row
from evaluator.errors import PermanentError, RetryableError
from evaluator.rate_limit import RateLimit
from evaluator.settings import LangfuseSettings

# These routes have a rate limit of their own, which is 100 a minute on Cloud's smallest plan.
_LEAST_PER_MINUTE = 90
_PAGE = 100
_TRIES = 3
_CONTENT = ("input", "expectedOutput")


class Datasets:
    def __init__(self, settings: LangfuseSettings) -> None:
        if not settings.enabled:
            raise PermanentError(
                "A Langfuse dataset needs LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL."
            )
        limit = settings.request_limit
        self._connection = LangfuseConnection(settings, RateLimit(limit and max(limit, _LEAST_PER_MINUTE)))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._connection.close()

    async def ensure(self, name: str) -> str:
        """Returns the dataset's id, creating it if needed. Creating an existing one would clear its description."""
        try:
            dataset = await self._request("GET", f"v2/datasets/{quote(name, safe='')}")
        except RetryableError as error:
            if error.status != 404:
                raise
            dataset = await self._request("POST", "v2/datasets", json={"name": name})
        return self._field(dataset, "id")

    async def items(self, name: str) -> list[Row]:
        """Oldest first, without the archived ones."""
        rows: dict[str, Row] = {}
        page = 1
        while True:
            try:
                query = {"datasetName": name, "page": page, "limit": _PAGE}
                reply = await self._request("GET", "dataset-items", params=query)
            except RetryableError as error:
                if error.status == 404 and "dataset not found" in str(error).lower():
                    raise PermanentError(f"Langfuse has no dataset named {name!r}.") from None
                raise
            if not (isinstance(reply.get("data"), list) and isinstance(reply.get("meta"), dict)):
                raise self._connection.unexpected_reply()
            rows |= {self._field(row, "id"): row for row in reply["data"] if row.get("status") != "ARCHIVED"}
            if page >= reply["meta"].get("totalPages", 0):
                return list(reversed(rows.values()))
            page += 1

    async def upsert(self, name: str, item: Row) -> None:
        """Langfuse merges this into an item of the same id, where null keeps a value and "" clears it."""
        cleared = {key: "" for key in _CONTENT if item.get(key) is None}
        body = {"datasetName": name, "status": "ACTIVE"} | item | cleared
        # Langfuse parses text that looks like JSON, so "1.50" must be quoted or it comes back as 1.5.
        quoted = {key: json.dumps(body[key]) for key in _CONTENT if _reads_as_json(body[key])}
        stored = await self._request("POST", "dataset-items", json=body | quoted)
        # Some versions do not parse it, and store our quotes. Those get the plain text.
        if any(stored.get(key) == text for key, text in quoted.items()):
            await self._request("POST", "dataset-items", json=body)

    async def link(self, run_item: Row) -> str:
        """Adds a trace to a run, and gives the run's id. Version 4 answers this too, but stores nothing."""
        return self._field(await self._request("POST", "dataset-run-items", json=run_item), "datasetRunId")

    async def _request(self, method: str, path: str, **options: Any) -> Row:
        for _ in range(_TRIES - 1):
            try:
                return await self._connection.request(method, path, **options)
            except RetryableError as error:
                if error.status != 429:
                    raise
                await asyncio.sleep(error.retry_after or 0)
        return await self._connection.request(method, path, **options)

    def _field(self, row: Row, key: str) -> str:
        if not isinstance(value := row.get(key), str):
            raise self._connection.unexpected_reply()
        return value


def _reads_as_json(value: object) -> bool:
    if not isinstance(value, str):
        return False
    try:
        json.loads(value)
    except (ValueError, RecursionError):
        return False
    return True
