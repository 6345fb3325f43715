"""OpenLLMetry, from Traceloop: `traceloop.span.kind`, and its numbered messages before it adopted GenAI's."""

from typing import Any

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import Kind, SpanFields
from evaluator.scoring.extract.values import indexed

_REQUEST_KINDS: dict[str, Kind] = {
    "chat": "generation",
    "completion": "generation",
    "embedding": "embedding",
    "rerank": "rerank",
}


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    is_tool = attributes.get("traceloop.span.kind") == "tool"
    return SpanFields(
        "tool" if is_tool else _REQUEST_KINDS.get(str(attributes.get("llm.request.type"))),
        _messages(attributes, "gen_ai.prompt", "user") or attributes.get("traceloop.entity.input"),
        _messages(attributes, "gen_ai.completion", "assistant") or attributes.get("traceloop.entity.output"),
        tools=indexed(attributes, "llm.request.functions") or None,
    )


def _messages(attributes: dict[str, Any], prefix: str, role: str) -> list[dict[str, Any]]:
    return [
        {
            "role": message.get("role", role),
            "content": message.get("content"),
            "tool_calls": indexed(message, "tool_calls"),
            "tool_call_id": message.get("tool_call_id"),
        }
        for message in indexed(attributes, prefix)
    ]
