"""Sends a run's questions to the target, and waits for each trace to read the chunks from it.

Each exchange is stored, so that its trace is recognised and not scored as production traffic.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Coroutine, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.reading import IDS_PER_REQUEST
from evaluator.errors import EvaluatorError
from evaluator.experiments.runs import queries
from evaluator.experiments.runs.run import Exchange, Retrieved, Trial
from evaluator.experiments.runs.target import Target
from evaluator.model import Span
from evaluator.model.item import Item, question_key, tokens
from evaluator.model.span import OWN_SCOPE
from evaluator.model.trace import RunKind
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record
from evaluator.scoring.extract import Extraction, extract
from evaluator.store import Transaction, spans

T = TypeVar("T")

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.25


class Asker:
    """Asks the target and stores each exchange. `follow` must be running during calls to `ask`."""

    def __init__(
        self,
        context: Context,
        langfuse: LangfuseClient | None,
        run_name: str,
        target: Target,
        real: Iterable[Item] = (),
    ) -> None:
        """`real` holds the items before redaction, which are the ones that the target is asked."""
        self._real, self._redaction = {item.id: item for item in real}, context.settings.redaction
        self._db, self._run_name, self._target = context.db, run_name, target
        self._chunks = _TracedChunks(context, langfuse, run_name)

    async def follow(self) -> None:
        await self._chunks.follow()

    def awaits_trace(self, trial: Trial) -> bool:
        lacks_chunks = trial.exchange is not None and trial.is_answered and trial.exchange.retrieved is None
        return lacks_chunks and self._target.settings.contexts in ("auto", "trace")

    async def ask(self, item: Item) -> Trial:
        return await self.record(item, await self._target.ask(self._real.get(item.id, item)))

    async def record(self, item: Item, answered: Exchange, *, needs_chunks: bool = True) -> Trial:
        """Stores the target's answer, redacted, and adds the chunks from its trace."""
        exchange = redact_record(answered, self._redaction)
        trial = Trial(item=redact_record(item, self._redaction), exchange=exchange)
        await self._db.write(queries.save_exchange, self._run_name, trial)
        if needs_chunks and self.awaits_trace(trial):
            retrieved = await self._chunks.of(item.id, exchange)
            trial.exchange = exchange.model_copy(update={"retrieved": retrieved})
            await self._db.write(queries.save_trials, self._run_name, [trial])
        return trial


async def all_or_none(
    work: Iterable[Coroutine[Any, Any, T]], beside: Coroutine[Any, Any, None] | None = None
) -> list[T]:
    """Runs the work concurrently, and cancels the rest at the first error. `beside` runs until the work ends."""
    try:
        async with asyncio.TaskGroup() as outer:
            helper = outer.create_task(beside or asyncio.sleep(0))
            tasks = [outer.create_task(each) for each in work]
            await asyncio.gather(*tasks, return_exceptions=True)
            helper.cancel()
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]


@dataclass
class _Wait:
    exchange: Exchange
    deadline: float
    outcome: asyncio.Future[Retrieved | None]
    in_langfuse: list[Span] = field(default_factory=list)
    asked_langfuse_at: float = 0
    span_count: int = 0
    grown_at: float = 0
    found: Retrieved | None = None
    has_ended: bool = False


class _TracedChunks:
    """Polls for all of a run's traces at once, over OTLP and in Langfuse.

    `follow` must be running during calls to `of`.
    """

    def __init__(self, context: Context, langfuse: LangfuseClient | None, run_name: str) -> None:
        self._context, self._langfuse, self._run_name = context, langfuse, run_name
        self._waits: dict[str, _Wait] = {}
        self._last_problem = ""

    async def of(self, item_id: str, exchange: Exchange) -> Retrieved | None:
        deadline = time.monotonic() + self._context.settings.target.trace_wait_seconds
        self._waits[item_id] = wait = _Wait(exchange, deadline, asyncio.get_running_loop().create_future())
        try:
            return await wait.outcome
        finally:
            del self._waits[item_id]

    async def follow(self) -> None:
        next_request = 0.0
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if not (waits := dict(self._waits)):
                continue
            if self._langfuse and time.monotonic() >= next_request:
                await self._read_langfuse(self._langfuse, waits)
                next_request = time.monotonic() + self._context.settings.langfuse.poll_seconds
            await self._context.db.read(self._check_traces, waits)
            now = time.monotonic()
            for wait in waits.values():
                # A rate limit can delay requests to Langfuse, so a wait only expires after a request past its
                # deadline.
                is_late = (wait.asked_langfuse_at if self._langfuse else now) >= wait.deadline
                is_quiet = now - wait.grown_at >= self._context.settings.quiet_seconds
                if (is_late or (wait.found and (wait.has_ended or is_quiet))) and not wait.outcome.done():
                    wait.outcome.set_result(wait.found)

    async def _read_langfuse(self, client: LangfuseClient, waits: dict[str, _Wait]) -> None:
        batch = list(islice(sorted(waits.values(), key=lambda wait: wait.asked_langfuse_at), IDS_PER_REQUEST))
        try:
            received = await client.read_spans(
                {wait.exchange.trace_id: wait.exchange.asked_at for wait in batch}
            )
        except EvaluatorError as error:
            if str(error) != self._last_problem:
                log.warning("Cannot look for the run's traces in Langfuse. %s", error)
            self._last_problem, received = str(error), []
        by_trace = defaultdict(list)
        for span in await asyncio.to_thread(admit, received, self._context.settings):
            by_trace[span.trace_id].append(span)
        for wait in batch:
            wait.in_langfuse = by_trace[wait.exchange.trace_id] or wait.in_langfuse
            wait.asked_langfuse_at = time.monotonic()

    def _check_traces(self, tx: Transaction, waits: dict[str, _Wait]) -> None:
        trace_ids = queries.trace_ids(tx, self._run_name)
        for item_id, wait in waits.items():
            received = spans.load(tx, trace_ids.get(item_id, "")) or wait.in_langfuse
            theirs = [span for span in received if span.scope != OWN_SCOPE]
            # A legacy server shows a span before it has ended.
            if (count := sum(1 + bool(span.end_ns) for span in theirs)) == wait.span_count:
                continue
            wait.span_count, wait.grown_at = count, time.monotonic()
            wait.found = self._chunks(theirs)
            real = [span for span in theirs if not span.is_placeholder]
            wait.has_ended = all(span.end_ns for span in real) and any(
                span.is_root or span.parent_id == wait.exchange.span_id for span in real
            )

    def _chunks(self, received: list[Span]) -> Retrieved | None:
        try:
            found = extract(received, self._context.settings.mapping)
        except Exception:
            log.exception("Cannot extract trace %s", received[0].trace_id)
            return None
        if found.contexts is None:
            return None
        sample = found.sample()
        return Retrieved(
            source="trace",
            texts=sample.retrieved_contexts,
            ids=sample.retrieved_context_ids,
            query=sample.rephrased_query,
            earlier_chunks=sample.earlier_chunks,
            searched=sample.searched,
            background=sample.background,
        )


def claim_for_run(tx: Transaction, batch: list[Extraction]) -> dict[str, RunKind]:
    """Recognises a run's traces by their question, answer and time, for apps that ignore `traceparent`."""
    keys = [question_key(found.question or "") for found in batch]
    ever_asked, claimed = queries.ever_asked(tx, keys), dict[str, RunKind]()
    for found, key in zip(batch, keys, strict=True):
        for asked in queries.unclaimed(tx, key, found.anchor.started_ns / 1e9) if key in ever_asked else ():
            # The app may add its sources to what the model said.
            if asked.response is None or set(tokens(found.response or "")) <= set(tokens(asked.response)):
                queries.claim(tx, asked, found.trace_id)
                claimed[found.trace_id] = asked.kind
                break
    return claimed
