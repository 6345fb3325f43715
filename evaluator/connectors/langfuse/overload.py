"""What happens when traces arrive in Langfuse faster than they can be read: we say so, and read a sample."""

import logging
from collections import defaultdict

from pydantic import BaseModel, Field

from evaluator.connectors.langfuse.polling import listing_lag
from evaluator.connectors.langfuse.reading import IDS_PER_REQUEST
from evaluator.model import Skip
from evaluator.pipeline.context import Context
from evaluator.pipeline.sampling.shares import ceiling, fair_level
from evaluator.pipeline.selection import draw
from evaluator.settings import LangfuseSettings
from evaluator.store import Transaction, backlog, checkpoints, traces
from evaluator.store.backlog import Waiting

log = logging.getLogger(__name__)

_KEY = "langfuse.sample"
# Speed is measured over this long, which is the window of Cloud's rate limit. A sample is as much as fits into it.
_PERIOD = 60
# One rise of the backlog may be the end of an outage. That backlog is read whole, since it then shrinks.
_RISES_FOR_OVERLOAD = 2
# An older note was left by a service that has stopped polling.
_NOTE_LASTS_SECONDS = 600
_ON_TIME_SECONDS = 30
_TOO_MANY = Skip(
    "not_sampled",
    "Outside the sample: traces arrived in Langfuse faster than they could be read. `evaluator backfill` scores it.",
)


class _Sample(BaseModel):
    since: float
    at: float
    share: float


class ReadingStatus(BaseModel):
    unread: int = Field(description="Traces that Langfuse has listed, and that wait to be read.")
    delay_seconds: float = Field(description="How far reading lags behind Langfuse.")
    share: float = Field(description="Below 1 while only a sample is read.")
    behind_since: float | None = Field(exclude=True, default=None)
    problem: str | None = Field(description="Null while reading keeps up.")


def reading_status(tx: Transaction, context: Context) -> ReadingStatus | None:
    now, settings = context.clock(), context.settings.langfuse
    if not settings.enabled:
        return None
    count, oldest = backlog.count_unfetched(tx, now)
    delay = max(now - (oldest or now), listing_lag(tx, now - _NOTE_LASTS_SECONDS))
    status = ReadingStatus(unread=count, delay_seconds=round(delay, 1), share=1, problem=None)
    sample = checkpoints.load(tx, _KEY, _Sample)
    if sample and sample.share < 1 and now - sample.at < _NOTE_LASTS_SECONDS:
        status.share, status.behind_since = sample.share, min(sample.since, now - delay)
    elif delay > settings.poll_seconds + _ON_TIME_SECONDS:
        status.behind_since = now - delay
    if status.behind_since is not None:
        status.problem = _problem(status, settings)
    return status


class Overload:
    """Watches the traces that wait to be read. While they keep growing in number, it thins them to a sample."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._began_at, self._read = context.clock(), 0
        self._waiting, self._rises = 0, 0
        self._sampling_since: float | None = None

    def count_read(self, count: int) -> None:
        self._read += count

    async def check(self) -> None:
        """Call it after a scan, when all that has arrived is known."""
        db, now = self._context.db, self._context.clock()
        if now - self._began_at < _PERIOD:
            return
        room = max(self._read * _PERIOD / (now - self._began_at), IDS_PER_REQUEST)
        waiting, oldest = await db.read(backlog.count_unfetched, now)
        self._rises = self._rises + 1 if waiting > max(self._waiting, room) else 0
        self._began_at, self._read, self._waiting = now, 0, waiting
        is_growing = self._rises >= _RISES_FOR_OVERLOAD and now - (oldest or now) > _PERIOD
        if waiting > room and (is_growing or self._sampling_since):
            if self._sampling_since is None:
                log.warning(
                    "Traces arrive in Langfuse faster than they can be read, so only a sample is read."
                )
            self._sampling_since = self._sampling_since or now
            await db.write(_thin, room, self._sampling_since, now)
        elif self._sampling_since:
            await db.write(checkpoints.save, _KEY, _Sample(since=now, at=now, share=1))
            self._sampling_since = None


def _thin(tx: Transaction, room: float, since: float, now: float) -> None:
    """Each environment gets an equal share, so that a small one beside a flood keeps its traces."""
    environments: dict[str | None, list[Waiting]] = defaultdict(list)
    for trace in (waiting := backlog.unfetched(tx, now)):
        environments[trace.environment].append(trace)
    level, left_out = fair_level(map(len, environments.values()), room), 0
    for its in environments.values():
        chance = ceiling((trace.chance for trace in its), level)
        affected = [trace.trace_id for trace in its if trace.chance > chance]
        traces.set_chance(tx, affected, chance)
        traces.end_all(tx, out := [key for key in affected if draw(key) >= chance], "skipped", _TOO_MANY, now)
        left_out += len(out)
    checkpoints.save(tx, _KEY, _Sample(since=since, at=now, share=1 - left_out / max(len(waiting), 1)))


def _problem(status: ReadingStatus, settings: LangfuseSettings) -> str:
    text = f"Reading from Langfuse is {status.delay_seconds:.0f} s behind, and {status.unread} traces wait to be read."
    if status.share < 1:
        text += f" To keep up, only a sample of about {status.share:.0%} is read."
    if limit := settings.request_limit:
        remedy = f"Raise EVALUATOR_LANGFUSE__REQUESTS_PER_MINUTE from {limit} if the server allows it"
    else:
        remedy = "Check the load of the Langfuse server"
    return f"{text} {remedy}, send the spans over OTLP, or set a lower EVALUATOR_SAMPLE_RATE."
