"""Vector stores and search engines: `db.system`, with hits as span events where OpenLLMetry records them."""

import re

from evaluator.model import Span
from evaluator.scoring.extract.conventions.reading import Reading
from evaluator.scoring.extract.documents import Document, retrieved_documents
from evaluator.scoring.extract.values import decode, first_of, scalar_text

_STORES = re.compile(
    r"chroma|qdrant|pinecone|weaviate|milvus|lancedb|marqo|astra|pgvector|faiss|vespa|elasticsearch|opensearch",
    re.IGNORECASE,
)
_WRITES = re.compile(r"add|insert|upsert|update|delete|create|upload|bulk", re.IGNORECASE)


def read(span: Span) -> Reading:
    attributes = span.attributes
    hits = [
        event.attributes for event in span.events if event.name.endswith(("query.result", "search.result"))
    ]
    store = first_of(attributes, "db.system.name", "db.system", "vector_db.vendor")
    operation = first_of(attributes, "db.operation.name", "db.operation") or span.name
    if not hits and (not _STORES.search(str(store)) or _WRITES.search(str(operation))):
        return Reading()
    fields = [{key.rpartition(".")[2]: value for key, value in hit.items()} for hit in hits]
    rows = attributes.get("db.response.returned_rows")
    return Reading(
        "retrieval",
        documents=[_document(hit) for hit in fields] or None,
        hit_count=int(rows) if isinstance(rows, int | str) and str(rows).isdecimal() else None,
    )


def _document(hit: dict[str, object]) -> Document:
    nested = retrieved_documents([{"metadata": decode(first_of(hit, "metadata", "entity"))}])
    text = scalar_text(hit.get("document")) or (nested[0].text if nested else None)
    return Document(text, scalar_text(hit.get("id")))
