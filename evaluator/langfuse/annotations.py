"""Reads the scores that people gave in Langfuse."""

from collections.abc import AsyncIterator, Collection
from typing import Any

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from evaluator.errors import RetryableError
from evaluator.langfuse.connection import Connection
from evaluator.langfuse.reading import iso


class Annotation(BaseModel):
    name: str
    value: bool | float | str | None = None
    """A category comes as its label."""
    trace_id: str | None = Field(default=None, alias="traceId")
    """None for a score on a session or an experiment."""
    author: str | None = Field(default=None, alias="authorUserId")
    """None where a program filled it in."""
    config_id: str | None = Field(default=None, alias="configId")
    comment: str | None = None
    timestamp: AwareDatetime
    """An edit leaves it as it was."""


async def read_annotations(connection: Connection, names: Collection[str], since: float) -> list[Annotation]:
    """Oldest first. Plain HTTP, because the SDK has dropped the route that older servers need."""
    query = {"source": "ANNOTATION", "limit": 100} | ({"fromTimestamp": iso(since)} if since else {})
    try:
        try:
            rows = [row async for row in _by_cursor(connection, query | {"name": ",".join(names)})]
        except RetryableError as error:
            # Servers before 3.180.
            if error.status != 404:
                raise
            rows = [row for name in names async for row in _by_page(connection, query | {"name": name})]
        found = [Annotation.model_validate(row) for row in rows]
    except (AttributeError, KeyError, TypeError, ValidationError):
        raise connection.unexpected_reply() from None
    return sorted((each for each in found if each.name in names), key=lambda each: each.timestamp)


async def _by_cursor(connection: Connection, query: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
    query = query | {"fields": "details,subject,annotation"}
    while True:
        reply = await connection.request("GET", "v3/scores", params=query)
        for row in reply["data"]:
            subject = row.get("subject") or {}
            yield row | {"traceId": subject.get("id" if subject.get("kind") == "trace" else "traceId")}
        if not (cursor := reply["meta"].get("cursor")):
            return
        query["cursor"] = cursor


async def _by_page(connection: Connection, query: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
    page, last_page = 0, 1
    while page < last_page:
        page += 1
        reply = await connection.request("GET", "v2/scores", params=query | {"page": page})
        last_page = reply["meta"]["totalPages"]
        for row in reply["data"]:
            is_word = row.get("dataType") not in ("NUMERIC", "BOOLEAN")
            yield row | ({"value": row.get("stringValue")} if is_word else {})
