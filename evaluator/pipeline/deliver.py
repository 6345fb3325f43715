"""Empties the outbox into one sink, at least once."""

import asyncio
import logging

from evaluator.errors import PermanentError, RetryableError
from evaluator.model import Write
from evaluator.pipeline.context import Context
from evaluator.pipeline.pacing import backoff, safe_batch
from evaluator.pipeline.sinks import Sink
from evaluator.store import json_text, outbox

log = logging.getLogger(__name__)

# A batch stays under the smallest limit of any destination, which is Langfuse's 1 MB for scores.
_MOST_BYTES = 800_000


async def deliver(context: Context, sink: Sink) -> None:
    """Raises RetryableError while the destination is down. Nothing is dropped for that."""
    while due := await context.db.read(outbox.due, sink.destination, context.clock(), sink.batch_size):
        batch = _within_size(safe_batch(due, lambda write: write.failures, sink.batch_size))
        await _send(context, sink, batch)
        if len(batch) == len(due) < sink.batch_size:
            # Let the next writes gather, instead of spending a request on each.
            await asyncio.sleep(sink.gather_seconds)


async def _send(context: Context, sink: Sink, batch: list[Write]) -> None:
    ids = [write.id for write in batch]
    try:
        rejected = await sink.send(batch)
    except PermanentError as error:
        if len(batch) > 1:
            await _send(context, sink, batch[: len(batch) // 2])
            await _send(context, sink, batch[len(batch) // 2 :])
            return
        rejected = {ids[0]: str(error)}
    except RetryableError as error:
        # This batch may have caused the 500, so later writes overtake it, unless the sink needs them in order.
        if error.status == 500 and sink.batch_size > 1:
            due_at = context.clock() + backoff(batch[0].failures + 1, longest=120)
            await context.db.append(outbox.record_failure, ids, str(error), due_at)
        raise
    for cause in set(rejected.values()):
        log.error("A %s write was refused, and stays in the outbox. %s", sink.destination, cause)
    await context.db.append(outbox.settle, ids, rejected)


def _within_size(batch: list[Write]) -> list[Write]:
    total = 0
    for index, write in enumerate(batch):
        total += len(json_text.dumps(write.payload).encode())
        if total > _MOST_BYTES and index:
            return batch[:index]
    return batch
