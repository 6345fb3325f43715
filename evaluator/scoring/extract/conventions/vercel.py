"""Vercel AI SDK before version 7: `ai.operationId`. Later versions follow the GenAI conventions."""

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import Kind, SpanFields
from evaluator.scoring.extract.values import first_of

_KINDS: dict[str, Kind] = {
    "doGenerate": "generation",
    "doStream": "generation",
    "doEmbed": "embedding",
    "doRerank": "rerank",
    "toolCall": "tool",
}


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    if not (operation := attributes.get("ai.operationId")):
        return SpanFields()
    returned = first_of(attributes, "ai.response.text", "ai.response.object", "ai.toolCall.result")
    if calls := attributes.get("ai.response.toolCalls"):
        returned = {"role": "assistant", "content": returned, "tool_calls": calls}
    return SpanFields(
        _KINDS.get(str(operation).rpartition(".")[2], "other"),
        first_of(attributes, "ai.prompt.messages", "ai.prompt", "ai.toolCall.args", "ai.value", "ai.values"),
        returned,
        tools=attributes.get("ai.prompt.tools"),
    )
