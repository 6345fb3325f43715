"""OpenInference, from Arize: `openinference.span.kind`."""

from typing import Any

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import Kind, SpanFields
from evaluator.scoring.extract.documents import Document, source_in
from evaluator.scoring.extract.values import decode, indexed, scalar_text

_KINDS: dict[str, Kind] = {
    "RETRIEVER": "retrieval",
    "EMBEDDING": "embedding",
    "RERANKER": "rerank",
    "LLM": "generation",
    "TOOL": "tool",
}


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    kind = _KINDS.get(str(attributes.get("openinference.span.kind")).upper())
    given, returned = attributes.get("input.value"), attributes.get("output.value")
    if kind is None:
        return SpanFields(input=given, output=returned)
    # Flattened attributes come first: a length limit cuts the JSON long before it cuts them.
    # Chain spans carry messages too, but not those of a model call.
    if kind == "generation":
        given = _messages(attributes, "llm.input_messages") or given or attributes.get("llm.prompts")
        returned = _messages(attributes, "llm.output_messages") or returned
    hits = indexed(attributes, "retrieval.documents") or indexed(attributes, "reranker.output_documents")
    embedded = indexed(attributes, "embedding.embeddings")
    return SpanFields(
        kind,
        given,
        returned,
        query=scalar_text(
            embedded[0].get("embedding.text") if embedded else attributes.get("reranker.query")
        ),
        documents=[
            Document(
                scalar_text(hit.get("document.content")),
                scalar_text(hit.get("document.id")),
                source=source_in(decode(hit.get("document.metadata"))),
            )
            for hit in hits
        ]
        or None,
        tools=[tool.get("tool.json_schema") for tool in indexed(attributes, "llm.tools")]
        or _tools_in(attributes.get("llm.invocation_parameters")),
    )


def _tools_in(parameters: Any) -> Any:
    return decoded.get("tools") if isinstance(decoded := decode(parameters), dict) else None


def _messages(attributes: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    return [
        {
            "role": message.get("message.role", "assistant" if "output" in prefix else "user"),
            "content": message.get("message.content")
            or [
                {"type": part.get("message_content.type", "text"), "text": part["message_content.text"]}
                for part in indexed(message, "message.contents")
                if "message_content.text" in part
            ],
            "tool_calls": indexed(message, "message.tool_calls"),
            "tool_call_id": message.get("message.tool_call_id"),
            "name": message.get("message.name"),
        }
        for message in indexed(attributes, prefix)
    ]
