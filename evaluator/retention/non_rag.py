"""Drops the traces that turned out to be no RAG requests, and keeps their count and a few examples.

An ordinary Collector sends every web request, with its URLs and SQL, and those can be a hundred times the RAG traffic.
"""

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.connectors.langfuse.polling import oldest_in_reach
from evaluator.model.trace import NOT_RAG
from evaluator.pipeline.context import Context
from evaluator.retention import expired
from evaluator.retention.expired import Ending
from evaluator.store import Transaction, checkpoints, ledger
from evaluator.store.schema import HOUR, traces

# Enough for `doctor`, and for the health rules to see that traces arrive and none is scored.
_EXAMPLES_AN_HOUR = 20
_AT_ONCE = 200


class _Progress(BaseModel):
    last: Ending
    hour: int = 0
    examples: dict[bool, int] = {}
    """How many were kept in that hour, by whether they hold a question. Those that do may be misread RAG requests."""

    def keeps(self, ending: Ending, has_question: bool) -> bool:
        if (hour := int(ending.finished_at // HOUR)) != self.hour:
            self.hour, self.examples = hour, {}
        self.last, self.examples[has_question] = ending, self.examples.get(has_question, 0) + 1
        return self.examples[has_question] <= _EXAMPLES_AN_HOUR


async def drop_non_rag(context: Context) -> None:
    settings = context.settings
    # A late span can still show that a trace is a RAG request after all.
    before = context.clock() - settings.root_wait_seconds
    # A poll would take a dropped trace for a new one, even if it came over OTLP, since a Collector may send it to
    # Langfuse too. A trace ends after its start, so this is on the safe side.
    before = min(before, await context.db.read(oldest_in_reach, settings))
    for source in ("otlp", "langfuse"):
        while await context.db.write(_drop_some, source, before):
            pass


def _drop_some(tx: Transaction, source: str, before: float) -> bool:
    """Returns whether there may be more. What was stored before the first call is left to the usual retention."""
    key = f"retention.non_rag.{source}"
    progress = checkpoints.load(tx, key, _Progress) or _Progress(last=Ending(before, ""))
    is_ours = (traces.c.reason + "" == NOT_RAG) & (traces.c.source == source)
    batch = expired.ended(tx, progress.last, before, _AT_ONCE, is_ours)
    ids = [each.trace_id for each in batch]
    asking = set(
        tx.scalars(sa.select(traces.c.trace_id).where(traces.c.trace_id.in_(ids), traces.c.question != ""))
    )
    if spare := [each.trace_id for each in batch if not progress.keeps(each, each.trace_id in asking)]:
        ledger.add_to_total(tx, NOT_RAG, expired.delete_traces(tx, spare, before))
    if len(batch) < _AT_ONCE:
        progress.last = Ending(before, "")
    checkpoints.save(tx, key, progress)
    return len(batch) == _AT_ONCE
