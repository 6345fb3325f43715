"""Checks that Langfuse holds a trace that came over OTLP. It would accept scores for any id."""

from evaluator.langfuse.client import LangfuseClient
from evaluator.langfuse.reading import IDS_PER_REQUEST
from evaluator.pipeline.context import Context
from evaluator.pipeline.scan import confirm
from evaluator.settings import LangfuseSettings
from evaluator.store import Transaction, outbox
from evaluator.store.outbox import AwaitedTrace


def look_up_seconds(settings: LangfuseSettings) -> float:
    """As often as a third of the request budget allows, and at least as often as polls."""
    return min(settings.poll_seconds, max(180 / settings.requests_per_minute, 0.5))


async def look_up(context: Context, client: LangfuseClient) -> None:
    while awaited := await context.db.read(outbox.awaited, context.clock(), IDS_PER_REQUEST):
        # Langfuse's "no" is as old as the question, however long the reply takes.
        asked_at = context.clock()
        held = await client.held({trace.trace_id: trace.started_at for trace in awaited})
        await context.db.write(_commit, context, awaited, held, asked_at)
        if len(awaited) < IDS_PER_REQUEST:
            return


def _commit(
    tx: Transaction, context: Context, awaited: list[AwaitedTrace], held: set[str], asked_at: float
) -> None:
    now, settings = context.clock(), context.settings.langfuse
    confirm(tx, list(held), now)
    for trace in awaited:
        if trace.trace_id not in held:
            waited = now - trace.awaited_since
            deadline = trace.awaited_since + settings.trace_wait_seconds
            next_try = min(now + max(waited, look_up_seconds(settings)) / 2, deadline)
            outbox.keep_waiting(tx, trace.trace_id, next_try if asked_at < deadline else None)
