"""Sends failed traces and refused writes on their way again. A running service does the rest."""

from collections import Counter
from dataclasses import dataclass, field, replace

from evaluator.pipeline.context import Context
from evaluator.store import Transaction, reopening
from evaluator.store.reopening import Choice, Retryable
from evaluator.store.traces import in_groups

_AT_ONCE = 200


@dataclass
class Outcome:
    reasons: Counter[str] = field(default_factory=Counter)
    """Of the traces that go again, why they had ended."""
    lost: int = 0
    """Those of which neither we nor Langfuse hold the spans."""

    def count(self, batch: list[Retryable]) -> None:
        self.reasons.update(trace.reason for trace in batch if trace.start != "nothing")
        self.lost += sum(trace.start == "nothing" for trace in batch)


async def retry_traces(context: Context, choice: Choice, *, dry_run: bool = False) -> Outcome:
    def reopen(tx: Transaction, trace_ids: list[str]) -> list[Retryable]:
        # Another command may have been faster.
        batch = reopening.retryable(tx, replace(choice, trace_ids=trace_ids))
        reopening.reopen(tx, batch, context.clock())
        return batch

    outcome, found = Outcome(), await context.db.read(reopening.retryable, choice)
    if dry_run:
        outcome.count(found)
        return outcome
    for start in range(0, len(found), _AT_ONCE):
        trace_ids = [trace.trace_id for trace in found[start : start + _AT_ONCE]]
        outcome.count(await context.db.write(reopen, trace_ids))
    return outcome


async def resend_writes(context: Context, choice: Choice, *, dry_run: bool = False) -> int:
    found = await context.db.read(reopening.given_up_writes, choice)
    if dry_run:
        return len(found)
    return sum([await context.db.write(reopening.resend, ids, context.clock()) for ids in in_groups(found)])
