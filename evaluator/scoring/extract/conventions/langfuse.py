"""The Langfuse SDKs, and any observation read back from a server: `langfuse.observation.type`."""

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import Kind, SpanFields
from evaluator.scoring.extract.values import first_of

_KINDS: dict[str, Kind] = {
    "retriever": "retrieval",
    "embedding": "embedding",
    "generation": "generation",
    "tool": "tool",
}


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    kind = _KINDS.get(str(attributes.get("langfuse.observation.type")).lower())
    # The server calls every span that names a model a generation, an agent's wrapper included.
    if kind == "generation" and str(attributes.get("gen_ai.operation.name")).startswith("invoke_"):
        kind = None
    return SpanFields(
        kind,
        first_of(attributes, "langfuse.observation.input", "langfuse.trace.input"),
        first_of(attributes, "langfuse.observation.output", "langfuse.trace.output"),
        tools=attributes.get("langfuse.observation.metadata.tools"),
    )
