"""Vector stores, search engines and SQL searches: `db.system`, with any hits as OpenLLMetry's span events."""

import re

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import SpanFields
from evaluator.scoring.extract.documents import Document, retrieved_documents, source_in
from evaluator.scoring.extract.values import decode, first_of, scalar_text

_STORES = re.compile(
    r"chroma|qdrant|pinecone|weaviate|milvus|lancedb|marqo|astra|pg_?vector|faiss|vespa|elasticsearch|opensearch",
    re.IGNORECASE,
)
# Full-text and vector search in the common SQL dialects.
_SQL_SEARCH = re.compile(
    r"\A\W*(?:select|with)\b.*?(?:<=>|<->|<#>|@@|\bmatch\b|ts_?query|\bbm25\b|\bcontains(?:table)?\s*\(|freetext"
    r"|similarity\s*\(|_distance\w*\s*\()",
    re.IGNORECASE | re.DOTALL,
)
_WRITES = re.compile(r"add|insert|upsert|update|delete|create|upload|bulk", re.IGNORECASE)


def store_of(span: Span) -> object:
    return first_of(span.attributes, "db.system.name", "db.system", "vector_db.vendor")


def read(span: Span) -> SpanFields:
    attributes = span.attributes
    hits = [
        event.attributes for event in span.events if event.name.endswith(("query.result", "search.result"))
    ]
    operation = first_of(attributes, "db.operation.name", "db.operation") or span.name
    is_store_query = _STORES.search(str(store_of(span))) and not _WRITES.search(str(operation))
    is_sql_search = _SQL_SEARCH.match(str(first_of(attributes, "db.query.text", "db.statement")))
    if not (hits or is_store_query or is_sql_search):
        return SpanFields()
    fields = [{key.rpartition(".")[2]: value for key, value in hit.items()} for hit in hits]
    rows = attributes.get("db.response.returned_rows")
    return SpanFields(
        "retrieval",
        documents=[_document(hit) for hit in fields] or None,
        hit_count=int(rows) if isinstance(rows, int | str) and str(rows).isdecimal() else None,
    )


def _document(hit: dict[str, object]) -> Document:
    metadata = decode(first_of(hit, "metadata", "entity"))
    nested = retrieved_documents([{"metadata": metadata}])
    text = scalar_text(hit.get("document")) or (nested[0].text if nested else None)
    return Document(text, scalar_text(hit.get("id")), source=source_in(metadata))
