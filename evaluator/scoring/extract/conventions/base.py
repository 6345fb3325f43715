"""What one convention can tell about a span. None means that it does not know."""

from dataclasses import dataclass
from typing import Any, Literal

from evaluator.scoring.extract.documents import Document

Kind = Literal["retrieval", "embedding", "rerank", "generation", "tool", "other"]


@dataclass(frozen=True)
class SpanFields:
    kind: Kind | None = None
    input: Any = None
    output: Any = None
    system: Any = None
    """System instructions that are kept apart from the input."""
    query: str | None = None
    documents: list[Document] | None = None
    hit_count: int | None = None
    tools: Any = None
    """The definitions of the tools that the model was offered."""
