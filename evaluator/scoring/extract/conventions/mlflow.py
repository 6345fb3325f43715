"""MLflow Tracing: `mlflow.spanType`. Every value is JSON, even the type."""

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import Kind, SpanFields
from evaluator.scoring.extract.values import decode

_KINDS: dict[str, Kind] = {
    "RETRIEVER": "retrieval",
    "EMBEDDING": "embedding",
    "RERANKER": "rerank",
    "LLM": "generation",
    "CHAT_MODEL": "generation",
    "TOOL": "tool",
}


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    return SpanFields(
        _KINDS.get(str(decode(attributes.get("mlflow.spanType")))),
        attributes.get("mlflow.spanInputs"),
        attributes.get("mlflow.spanOutputs"),
        tools=attributes.get("mlflow.chat.tools"),
    )
