"""The background jobs that read from Langfuse."""

from collections.abc import Iterator
from functools import partial

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.polling import fetch, scan_new, sweep_late
from evaluator.connectors.langfuse.write_back import look_up, look_up_seconds
from evaluator.errors import PermanentError
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job


def jobs(context: Context, client: LangfuseClient) -> Iterator[Job]:
    settings = context.settings.langfuse
    # A command such as `backfill` reads only the traces that it has listed itself.
    finds_new_traces = settings.poll and context.is_service

    async def poll() -> None:
        try:
            if finds_new_traces:
                await scan_new(context, client)
        except PermanentError:
            # Traces that are already known can still be read.
            await fetch(context, client)
            raise
        await fetch(context, client)

    yield Job("poll_langfuse", settings.poll_seconds, poll)
    yield Job("look_up_traces", look_up_seconds(settings), partial(look_up, context, client))
    if finds_new_traces:
        yield Job("sweep_langfuse", settings.sweep_seconds, partial(sweep_late, context, client))
