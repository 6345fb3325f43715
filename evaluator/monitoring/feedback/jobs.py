"""The background jobs that read feedback from Langfuse and link it to its traces."""

from collections.abc import Iterator

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.monitoring.alerts.jobs import ScoreSource
from evaluator.monitoring.feedback import queries, recording
from evaluator.monitoring.feedback.mirror import FeedbackMirror
from evaluator.pipeline.context import Context
from evaluator.pipeline.jobs import Job
from evaluator.store.bulk import in_groups

# A trace's end is timed before it commits, and perhaps by another replica's clock.
_SLACK_SECONDS = 30
# Reading feedback shares the request limit with reading traces, which comes first.
_POLLS_BETWEEN_READS = 3

VOTES = ScoreSource(queries.has_unwatched, queries.take_unwatched)


def jobs(context: Context, client: LangfuseClient | None) -> Iterator[Job]:
    db, settings, linked_until = context.db, context.settings, 0.0

    async def link() -> None:
        nonlocal linked_until
        now = context.clock()
        for trace_ids in in_groups(await db.read(recording.out_of_step, linked_until - _SLACK_SECONDS, now)):
            await db.write(recording.link, trace_ids, now)
        linked_until = now

    yield Job("link_feedback", 1, link)
    if client and settings.feedback.names:
        every = _POLLS_BETWEEN_READS * settings.langfuse.poll_seconds
        yield Job("pull_feedback", every, FeedbackMirror(context, client).pull)
