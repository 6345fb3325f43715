"""What was picked from a trace, and from where."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter, ValidationError

from evaluator.model import Anchor, Labels, Message, Origin, Sample, Skip
from evaluator.model.sample import Grades, storable
from evaluator.scoring.extract.documents import Document
from evaluator.scoring.extract.messages import Turn
from evaluator.scoring.extract.values import uncut


@dataclass
class Extraction:
    trace_id: str
    labels: Labels
    anchor: Anchor
    skip: Skip | None = None
    question: str | None = None
    history: list[Turn] = field(default_factory=list)
    rephrased_query: str | None = None
    contexts: list[Document] | None = None
    context_ids: list[str | None] | None = None
    context_sources: list[str | None] | None = None
    context_labels: list[str | None] | None = None
    earlier_chunks: list[int] = field(default_factory=list)
    searched: bool = True
    background: list[str] = field(default_factory=list)
    response: str | None = None
    reference: str | None = None
    reference_context_ids: list[str] | dict[str, float] | None = None
    item_id: str | None = None
    origins: dict[str, Origin] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @property
    def asked(self) -> str:
        """The question as it can be stored."""
        return storable(uncut(self.question or ""))

    def sample(self) -> Sample:
        """Builds the sample. It is complete only if the trace is not skipped."""
        return Sample(
            id=self.trace_id,
            user_input=self.asked,
            response=uncut(self.response or ""),
            retrieved_contexts=[uncut(chunk.text or "") for chunk in self.contexts or []],
            retrieved_context_ids=self.context_ids,
            retrieved_context_sources=self.context_sources,
            retrieved_context_labels=self.context_labels,
            earlier_chunks=self.earlier_chunks,
            searched=self.searched,
            background=[uncut(text) for text in self.background],
            rephrased_query=self.rephrased_query and uncut(self.rephrased_query),
            history=[Message(role=turn.role, content=uncut(turn.text)) for turn in self.history],
            reference=self.reference,
            reference_context_ids=self.reference_context_ids,
            item_id=self.item_id,
        )

    def report(self) -> dict[str, Any]:
        """Returns everything that was picked, with null for what the spans do not hold."""
        sample = self.sample()
        return {
            "trace_id": sample.id,
            "scorable": self.skip is None,
            "skip_reason": self.skip and self.skip.reason,
            "question": sample.user_input or None,
            "rephrased_query": sample.rephrased_query,
            "contexts": None if self.contexts is None else sample.retrieved_contexts,
            "context_ids": sample.retrieved_context_ids,
            "context_sources": sample.retrieved_context_sources,
            "earlier_chunks": sample.earlier_chunks,
            "searched": sample.searched,
            "background": sample.background,
            "response": sample.response or None,
            "history": [message.model_dump() for message in sample.history],
            "reference": sample.reference,
            "skip_detail": self.skip and storable(self.skip.detail),
            "origins": {name: origin.model_dump() for name, origin in self.origins.items()},
            "warnings": self.warnings,
        }


def relevant_ids(value: Any) -> list[str] | dict[str, float] | None:
    """Reads `reference_context_ids` as apps set it: a list, a map of id to grade, or one id."""
    if isinstance(value, dict):
        try:
            return TypeAdapter(Grades).validate_python(value)
        except ValidationError:
            return [str(key) for key in value]
    return [str(item) for item in (value if isinstance(value, list) else [value])]
