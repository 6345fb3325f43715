"""Spring AI: `spring.ai.kind`, and GenAI attributes whose messages are bare strings."""

from typing import Any

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import SpanFields
from evaluator.scoring.extract.documents import retrieved_documents
from evaluator.scoring.extract.values import decode, scalar_text


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    kind = attributes.get("spring.ai.kind")
    if kind == "vector_store" and attributes.get("db.operation.name") == "query":
        return SpanFields(
            "retrieval",
            query=scalar_text(attributes.get("db.vector.query.content")),
            documents=retrieved_documents(attributes.get("db.vector.query.response.documents")),
        )
    if kind == "tool_call":
        return SpanFields(
            "tool",
            attributes.get("spring.ai.tool.call.arguments"),
            attributes.get("spring.ai.tool.call.result"),
        )
    offered = _texts(attributes.get("spring.ai.model.request.tool.names"))
    return SpanFields(
        input=_messages(_texts(attributes.get("gen_ai.prompt"))) or None,
        output=next(iter(_texts(attributes.get("gen_ai.completion"))), None),
        tools=[{"name": name} for name in offered] or None,
    )


def _texts(value: Any) -> list[str]:
    """Spring writes a list like JSON, but does not escape the quotes inside its strings."""
    if isinstance(decoded := decode(value), list):
        return decoded if all(isinstance(item, str) for item in decoded) else []
    if isinstance(value, str) and value.startswith('["') and value.endswith('"]'):
        return _split(value[2:-2])
    return []


def _split(joined: str) -> list[str]:
    """A separator inside a quotation, as in `say "yes", "no"`, ends no message."""
    are_paired = joined.count('"') % 2 == 0
    messages: list[list[str]] = []
    is_quoting = False
    for piece in joined.split('", "'):
        if not is_quoting:
            messages.append([])
        messages[-1].append(piece)
        is_quoting ^= are_paired and piece.count('"') % 2 == 1
    return ['", "'.join(pieces) for pieces in messages]


def _messages(texts: list[str]) -> list[dict[str, str]]:
    """The roles are not recorded. They alternate up to the user's last message, after any system message."""
    roles = ["user" if (len(texts) - index) % 2 else "assistant" for index in range(len(texts))]
    if roles[:1] == ["assistant"]:
        roles[0] = "system"
    return [{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)]
