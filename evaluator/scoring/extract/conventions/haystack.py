"""Haystack, through its own tracer or its Langfuse connector: `haystack.component.type`."""

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import Kind, SpanFields
from evaluator.scoring.extract.values import decode, first_of

_SUFFIXES: dict[str, Kind] = {
    "Retriever": "retrieval",
    "WebSearch": "retrieval",
    "Embedder": "embedding",
    "Ranker": "rerank",
    "Generator": "generation",
    "ToolInvoker": "tool",
}
_AGENT_STEPS: dict[str, Kind] = {"llm": "generation", "tool": "tool"}


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    for step, kind in _AGENT_STEPS.items():
        if span.name == (prefix := f"haystack.agent.step.{step}"):
            return SpanFields(kind, attributes.get(f"{prefix}.input"), attributes.get(f"{prefix}.output"))
    component = decode(
        first_of(
            attributes, "haystack.component.type", "langfuse.observation.metadata.haystack.component.type"
        )
    )
    return SpanFields(
        next((kind for suffix, kind in _SUFFIXES.items() if str(component).endswith(suffix)), None),
        first_of(
            attributes, "haystack.component.input", "haystack.pipeline.input_data", "haystack.agent.input"
        ),
        first_of(
            attributes, "haystack.component.output", "haystack.pipeline.output_data", "haystack.agent.output"
        ),
        tools=attributes.get("haystack.agent.tools"),
    )
