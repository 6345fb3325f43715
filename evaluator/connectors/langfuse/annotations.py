"""The annotation queues in Langfuse, which show people what to label."""

from collections.abc import Sequence
from itertools import count

from langfuse.api import AnnotationQueue, AnnotationQueueObjectType

from evaluator.connectors.langfuse.connection import LangfuseConnection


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
