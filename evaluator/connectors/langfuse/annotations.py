"""The scores that people gave in Langfuse, and the annotation queues that show them what to label."""

from collections.abc import AsyncIterator, Collection, Sequence
from itertools import count
from typing import Any

from langfuse.api import AnnotationQueue, AnnotationQueueObjectType
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from evaluator.connectors.langfuse.connection import LangfuseConnection
from evaluator.connectors.langfuse.reading import iso
from evaluator.errors import RetryableError


class Annotation(BaseModel):
    name: str
    value: bool | float | str | None = None
    """For a categorical score, this is the category's label."""
    trace_id: str | None = Field(default=None, alias="traceId")
    """None for a score on a session or an experiment."""
    author: str | None = Field(default=None, alias="authorUserId")
    """None if a program wrote the score."""
    config_id: str | None = Field(default=None, alias="configId")
    comment: str | None = None
    timestamp: AwareDatetime
    """When the score was created. Editing the score does not change it."""


async def read_annotations(
    connection: LangfuseConnection, names: Collection[str], since: float
) -> list[Annotation]:
    """Returns them oldest first. It uses plain HTTP, because the SDK lacks the route of older servers."""
    query = {"source": "ANNOTATION", "limit": 100} | ({"fromTimestamp": iso(since)} if since else {})
    try:
        try:
            rows = [row async for row in _by_cursor(connection, query | {"name": ",".join(names)})]
        except RetryableError as error:
            # Servers before 3.180 lack this route.
            if error.status != 404:
                raise
            rows = [row for name in names async for row in _by_page(connection, query | {"name": name})]
        found = [Annotation.model_validate(row) for row in rows]
    except (AttributeError, KeyError, TypeError, ValidationError):
        raise connection.unexpected_reply() from None
    return sorted((each for each in found if each.name in names), key=lambda each: each.timestamp)


async def _by_cursor(connection: LangfuseConnection, query: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
    query = query | {"fields": "details,subject,annotation"}
    while True:
        reply = await connection.request("GET", "v3/scores", params=query)
        for row in reply["data"]:
            subject = row.get("subject") or {}
            yield row | {"traceId": subject.get("id" if subject.get("kind") == "trace" else "traceId")}
        if not (cursor := reply["meta"].get("cursor")):
            return
        query["cursor"] = cursor


async def _by_page(connection: LangfuseConnection, query: dict[str, Any]) -> AsyncIterator[dict[str, Any]]:
    page, last_page = 0, 1
    while page < last_page:
        page += 1
        reply = await connection.request("GET", "v2/scores", params=query | {"page": page})
        last_page = reply["meta"]["totalPages"]
        for row in reply["data"]:
            is_word = row.get("dataType") not in ("NUMERIC", "BOOLEAN")
            yield row | ({"value": row.get("stringValue")} if is_word else {})


class AnnotationQueues:
    def __init__(self, connection: LangfuseConnection) -> None:
        self._call, self._api = connection.call, connection.api.annotation_queues

    async def find(self, name: str) -> AnnotationQueue | None:
        for page in count(1):
            reply = await self._call(self._api.list_queues(page=page, limit=100))
            queue = next((queue for queue in reply.data if queue.name == name), None)
            if queue or page >= reply.meta.total_pages:
                break
        return queue

    async def create(self, name: str, description: str, config_ids: Sequence[str]) -> AnnotationQueue:
        queue: AnnotationQueue = await self._call(
            self._api.create_queue(name=name, description=description, score_config_ids=config_ids)
        )
        return queue

    async def add(self, queue_id: str, trace_id: str) -> None:
        """Adding a trace again makes a second item."""
        kind = AnnotationQueueObjectType.TRACE
        await self._call(self._api.create_queue_item(queue_id, object_id=trace_id, object_type=kind))

    async def added_since(self, queue_id: str, since: float) -> set[str]:
        """Returns the ids of all objects added since then, labelled or not, and possibly some older ones."""
        found: set[str] = set()
        for page in count(1):
            reply = await self._call(self._api.list_queue_items(queue_id, page=page, limit=100))
            found |= {item.object_id for item in reply.data}
            if page >= reply.meta.total_pages or any(
                item.created_at.timestamp() < since for item in reply.data
            ):
                break
        return found
