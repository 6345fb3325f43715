"""The background jobs that read from Langfuse."""

from collections.abc import Iterator
from functools import partial

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.overload import Overload
from evaluator.connectors.langfuse.polling import fetch, scan_new, sweep_late
from evaluator.connectors.langfuse.write_back import look_up, look_up_seconds
from evaluator.errors import PermanentError
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job

_REQUESTS_PER_TURN = 15
_LONGEST_POLL_SECONDS = 120


def jobs(context: Context, client: LangfuseClient) -> Iterator[Job]:
    settings = context.settings.langfuse
    # A command such as `backfill` reads only the traces that it has listed itself.
    finds_new_traces = settings.poll and context.is_service

    overload = Overload(context)

    async def scan_and_fetch() -> bool:
        began, refusal = context.clock(), None
        try:
            if finds_new_traces:
                await scan_new(context, client)
                await overload.check()
        except PermanentError as error:
            # Traces that are already known can still be read.
            refusal = error
        # Reading stops for the next scan, so that history does not hide new traces. But each scan lists the
        # overlap again, so most of the time and of a limited budget must go to reading.
        now = context.clock()
        turn = max(
            settings.poll_seconds, 2 * (now - began), _REQUESTS_PER_TURN * settings.seconds_per_request
        )
        has_caught_up = await fetch(context, client, now + turn, overload.count_read)
        if refusal:
            raise refusal
        return has_caught_up

    async def poll() -> None:
        # It returns now and then even while it is behind, so that an earlier error is cleared.
        until = context.clock() + _LONGEST_POLL_SECONDS
        while not await scan_and_fetch() and context.clock() < until:
            pass

    yield Job("poll_langfuse", settings.poll_seconds, poll)
    yield Job("look_up_traces", look_up_seconds(settings), partial(look_up, context, client))
    if finds_new_traces:
        yield Job("sweep_langfuse", settings.sweep_seconds, partial(sweep_late, context, client))
