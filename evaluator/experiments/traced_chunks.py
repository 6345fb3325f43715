"""Waits for the trace of an exchange, over OTLP or from Langfuse, and reads the chunks from it."""

import asyncio
import logging
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice

from evaluator.errors import EvaluatorError
from evaluator.extract import extract
from evaluator.langfuse.client import LangfuseClient
from evaluator.langfuse.reading import IDS_PER_REQUEST
from evaluator.model import Span
from evaluator.model.run import Exchange, Retrieved
from evaluator.model.span import OWN_SCOPE
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.store import Transaction, runs, spans

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.25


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


class TracedChunks:
    """`follow` must be running while anyone waits. It looks for all of a run's traces together."""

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
            await asyncio.sleep(_LOOK_SECONDS)
            if not (waits := dict(self._waits)):
                continue
            if self._langfuse and time.monotonic() >= next_request:
                await self._read_langfuse(self._langfuse, waits)
                next_request = time.monotonic() + self._context.settings.langfuse.poll_seconds
            await self._context.db.read(self._look, waits)
            now = time.monotonic()
            for wait in waits.values():
                # A request budget can hold Langfuse's answer up, so the last look there decides.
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
        for span in admit(received, self._context.settings):
            by_trace[span.trace_id].append(span)
        for wait in batch:
            wait.in_langfuse = by_trace[wait.exchange.trace_id] or wait.in_langfuse
            wait.asked_langfuse_at = time.monotonic()

    def _look(self, tx: Transaction, waits: dict[str, _Wait]) -> None:
        trace_ids = runs.trace_ids(tx, self._run_name)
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
        )
