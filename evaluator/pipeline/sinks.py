"""What a destination of the outbox must provide. `service/runtime.py` builds the configured ones."""

from typing import Protocol, runtime_checkable

from evaluator.model import Evaluation, Write
from evaluator.store.traces import Trace


class Sink(Protocol):
    @property
    def destination(self) -> str: ...

    @property
    def batch_size(self) -> int: ...

    @property
    def gather_seconds(self) -> float:
        """The pause after a batch that was not full."""

    async def send(self, writes: list[Write]) -> dict[str, str]:
        """Returns the cause for each id that was permanently refused.

        Raises PermanentError if something in the batch is at fault, and RetryableError otherwise.
        """


@runtime_checkable
class EvaluationSink(Sink, Protocol):
    def evaluation_writes(self, evaluation: Evaluation) -> list[Write]: ...

    def hold_seconds(self, trace: Trace) -> float | None:
        """None if the writes are due at once. Otherwise they wait for the destination to have the trace,
        and this says when to look for it there."""


@runtime_checkable
class RetractingSink(EvaluationSink, Protocol):
    """A destination from which an obsolete result can be removed."""

    def written_ids(self, evaluation: Evaluation) -> list[str]:
        """The ids under which the destination keeps this result."""

    def retraction(self, trace_id: str, written_id: str) -> Write: ...
