"""The OpenTelemetry GenAI conventions, as Pydantic AI, Vercel and others use them: `gen_ai.operation.name`."""

from typing import Any

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import Kind, SpanFields
from evaluator.scoring.extract.documents import retrieved_documents
from evaluator.scoring.extract.values import decode, first_of, scalar_text

_KINDS: dict[str, Kind] = {
    "retrieval": "retrieval",
    "retrieve": "retrieval",
    "vectordb": "retrieval",
    "vector_db_retrieve": "retrieval",
    "embeddings": "embedding",
    "embedding": "embedding",
    "rerank": "rerank",
    "chat": "generation",
    "text_completion": "generation",
    "generate_content": "generation",
    "execute_tool": "tool",
}
_MESSAGE_EVENTS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}


def read(span: Span) -> SpanFields:
    # Earlier drafts put the content in span events.
    attributes = {key: value for event in span.events for key, value in event.attributes.items()}
    attributes |= span.attributes
    sent: Any = [
        {"role": role, "content": first_of(event.attributes, "content", "gen_ai.event.content")}
        for event in span.events
        if (role := _MESSAGE_EVENTS.get(event.name))
    ]
    chosen: Any = [
        decode(first_of(event.attributes, "message", "gen_ai.event.content"))
        for event in span.events
        if event.name == "gen_ai.choice"
    ]
    kind = _KINDS.get(str(attributes.get("gen_ai.operation.name")))
    if kind == "tool":
        # A tool's one message is its arguments, and its one choice is its result.
        sent, chosen = (sent[0]["content"] if sent else []), (chosen[0] if chosen else [])
    given = first_of(
        attributes,
        *("gen_ai.input.messages", "gen_ai.tool.call.arguments", "gen_ai.prompt"),
        *("pydantic_ai.all_messages", "tool_arguments"),
    )
    returned = first_of(
        attributes,
        *("gen_ai.output.messages", "gen_ai.tool.call.result", "gen_ai.completion"),
        *("final_result", "tool_response"),
    )
    return SpanFields(
        kind,
        given or sent or None,
        returned or chosen or None,
        system=attributes.get("gen_ai.system_instructions"),
        query=scalar_text(attributes.get("gen_ai.retrieval.query.text")),
        documents=retrieved_documents(attributes.get("gen_ai.retrieval.documents")),
        tools=first_of(attributes, "gen_ai.tool.definitions", "gen_ai.agent.tools")
        or _function_tools(attributes),
    )


def _function_tools(attributes: dict[str, Any]) -> Any:
    parameters = decode(attributes.get("model_request_parameters"))
    return parameters.get("function_tools") if isinstance(parameters, dict) else None


def sends_content_as_logs(span: Span) -> bool:
    """Until 1.37 the conventions had `gen_ai.system`, and message content in log records alone."""
    attributes = span.attributes
    return (
        "gen_ai.system" in attributes
        and "gen_ai.operation.name" in attributes
        and "gen_ai.provider.name" not in attributes
        and span.scope.startswith(("opentelemetry.instrumentation", "@opentelemetry/", "io.opentelemetry"))
    )
