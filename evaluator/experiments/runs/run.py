"""A run puts each item of a dataset to a live system. A probe is a run that the service starts."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from evaluator.model.item import Item, Standing
from evaluator.model.result import Result, Versions
from evaluator.model.sample import Sample, Text
from evaluator.model.trace import RunKind


class Retrieved(BaseModel):
    model_config = ConfigDict(frozen=True)

    source: Literal["reply", "trace"]
    texts: list[Text]
    ids: list[Text | None] | None = None
    query: Text | None = None
    earlier_chunks: list[int] = []
    searched: bool = True
    background: list[Text] = []


class Exchange(BaseModel):
    """One question put to the target. It has either a response or an error."""

    model_config = ConfigDict(frozen=True)

    trace_id: str
    span_id: str
    asked_at: float
    seconds: float
    response: Text | None = None
    error: Text | None = None
    retrieved: Retrieved | None = None
    """None means that the chunks are unknown, which differs from a search that found none."""


class Trial(BaseModel):
    """One item of a run. It is asked, then scored, then published to Langfuse."""

    item: Item
    exchange: Exchange | None = None
    result: Result | None = None
    published: bool = False

    @property
    def is_answered(self) -> bool:
        return self.exchange is not None and self.exchange.error is None

    @property
    def is_scored(self) -> bool:
        return self.result is not None and not self.result.has_failed

    @property
    def has_failed(self) -> bool:
        return not self.is_scored if self.result else self.exchange is not None and not self.is_answered

    def sample(self) -> Sample:
        item, exchange = self.item, self.exchange
        retrieved = exchange.retrieved if exchange else None
        texts, ids = (retrieved.texts, retrieved.ids) if retrieved else ([], None)
        if item.source_quotes:
            # The item's sources are recognised by their text, so a chunk without an id can use its rank.
            ids = [key or f"rank {rank}" for rank, key in enumerate(ids or [None] * len(texts), 1)] or None
        return Sample(
            **item.model_dump(include={"id", "user_input", "history", "reference", "should_refuse"}),
            reference_context_ids=item.relevant_ids(texts, ids),
            item_id=item.id,
            response=(exchange.response if exchange else None) or "",
            retrieved_contexts=texts,
            retrieved_context_ids=ids,
            rephrased_query=retrieved.query if retrieved else None,
            **(
                retrieved.model_dump(include={"earlier_chunks", "searched", "background"})
                if retrieved
                else {}
            ),
        )

    def line(self) -> dict[str, Any]:
        """The result together with its record, as saved to a file. If there is no result, `error` says why."""
        exchange = self.exchange
        retrieved = exchange.retrieved if exchange else None
        stopped = None if self.result else "The run has not come to this item."
        return {
            "id": self.item.id,
            **(self.result.model_dump(mode="json") if self.result else {"scores": {}}),
            "error": (exchange and exchange.error) or stopped,
            **self.item.model_dump(mode="json"),
            "response": exchange and exchange.response,
            "retrieved_contexts": retrieved and retrieved.texts,
            "retrieved_context_ids": retrieved and retrieved.ids,
            "background": retrieved and retrieved.background,
            "contexts_from": retrieved and retrieved.source,
            "trace_id": exchange and exchange.trace_id,
            "latency_seconds": exchange and round(exchange.seconds, 3),
        }


class Part(BaseModel):
    """A run's items of one standing."""

    items: int
    means: dict[str, float]


class Run(BaseModel):
    name: Text
    kind: RunKind = "experiment"
    dataset: Text
    target: Text
    """The target's address, without credentials."""
    model: Text | None = None
    tags: dict[Text, Text] = {}
    versions: Versions
    started_at: datetime
    finished_at: datetime | None = None
    items: int = 0
    scored: int = 0
    failed: int = 0
    means: dict[str, float] = {}
    """Like `scored` and `failed`, these are updated only when the run stops."""
    standings: dict[Standing, Part] = {}
    """Empty unless the run has synthetic items, approved or not."""
    accepted: bool = False
    """Whether probes are compared with this run."""
    langfuse_name: Text | None = None
    langfuse_id: str | None = None
    langfuse_url: str | None = None
    """Set once the whole run is published."""
