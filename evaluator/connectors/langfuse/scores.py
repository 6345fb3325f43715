"""Reads the scores that others gave in Langfuse, by plain HTTP, because the SDK lacks the route of older servers."""

from collections.abc import AsyncIterator, Collection
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from evaluator.connectors.langfuse.connection import LangfuseConnection
from evaluator.connectors.langfuse.reading import iso
from evaluator.errors import RetryableError


class LangfuseScore(BaseModel):
    name: str
    value: bool | float | str | None = None
    """For a categorical score, this is the category's label."""
    trace_id: str | None = Field(default=None, alias="traceId")
    """None for a score on a session or an experiment."""
    author: str | None = Field(default=None, alias="authorUserId")
    """None if a program wrote the score."""
    config_id: str | None = Field(default=None, alias="configId")
    comment: str | None = None
    metadata: Any = None
    timestamp: AwareDatetime
    """When the score was created. Editing the score does not change it."""

    @property
    def is_ours(self) -> bool:
        return isinstance(self.metadata, dict) and {"judge", "metric_version"} <= self.metadata.keys()


class ScoreReader:
    def __init__(self, connection: LangfuseConnection) -> None:
        self._connection = connection
        self.asks_name_by_name = False
        """Whether the last read found a server before 3.180, which takes a request for each name."""

    async def read(
        self, source: Literal["ANNOTATION", "API"], names: Collection[str], since: float
    ) -> list[LangfuseScore]:
        """Returns them oldest first."""
        if not names:
            return []
        query = {"source": source, "limit": 100} | ({"fromTimestamp": iso(since)} if since else {})
        try:
            try:
                rows = [row async for row in self._by_cursor(query | {"name": ",".join(names)})]
                self.asks_name_by_name = False
            except RetryableError as error:
                if error.status != 404:
                    raise
                rows = [row for name in names async for row in self._by_page(query | {"name": name})]
                self.asks_name_by_name = True
            found = [LangfuseScore.model_validate(row) for row in rows if row.get("source", source) == source]
        except (AttributeError, KeyError, TypeError, ValidationError):
            raise self._connection.unexpected_reply() from None
        return sorted((each for each in found if each.name in names), key=lambda each: each.timestamp)

    async def _by_cursor(self, query: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
        query = query | {"fields": "details,subject,annotation"}
        while True:
            reply = await self._connection.request("GET", "v3/scores", params=query)
            for row in reply["data"]:
                subject = row.get("subject") or {}
                yield row | {"traceId": subject.get("id" if subject.get("kind") == "trace" else "traceId")}
            if not (cursor := reply["meta"].get("cursor")):
                return
            query["cursor"] = cursor

    async def _by_page(self, query: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
        page, last_page = 0, 1
        while page < last_page:
            page += 1
            reply = await self._connection.request("GET", "v2/scores", params=query | {"page": page})
            last_page = reply["meta"]["totalPages"]
            for row in reply["data"]:
                if row.get("dataType") == "BOOLEAN":
                    yield row | {"value": bool(row["value"])}
                else:
                    yield row if row.get("dataType") == "NUMERIC" else row | {"value": row.get("stringValue")}
