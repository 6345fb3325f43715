"""Finds retrieved documents in a value, whatever the store or framework calls their fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from evaluator.scoring.extract.messages import as_message
from evaluator.scoring.extract.values import (
    CUT,
    STRING_LITERAL,
    decode,
    first_of,
    leaves,
    python_literal,
    scalar_text,
)


@dataclass(frozen=True)
class Document:
    text: str | None
    id: str | None = None
    fields: tuple[str, ...] = field(default=(), compare=False)
    """The texts beside `text` in the hit, such as a title, which a template may print with it."""
    printed: str | None = field(default=None, compare=False)
    """`text` together with those of the fields that the prompt has."""
    url: str | None = field(default=None, compare=False)
    is_title: bool = field(default=False, compare=False)
    """Whether the hit has only a title, and no text."""
    source: str | None = field(default=None, compare=False)
    """The file, address or title of the document that it was cut from."""


_TEXT_KEYS = (
    *("page_content", "pageContent", "content", "text", "chunk_text", "chunk", "passage"),
    *("document", "body", "snippet", "excerpt"),
)
_ID_KEYS = (
    *("id", "id_", "_id", "chunk_id", "chunkId", "node_id", "doc_id", "docId", "document_id", "uuid"),
    *("file_id", "uri", "slug", "ref", "key"),
)
# What names a hit's document, the most telling first. A bare title may be a section's, so it is not here.
_SOURCE_KEYS = (
    *(
        "source",
        "file_path",
        "filepath",
        "file_name",
        "filename",
        "fileName",
        "source_url",
        "url",
        "link",
        "uri",
    ),
    *("path", "sourcefile", "quelle", "datei", "document_name", "doc_name", "document_title"),
    *("document_id", "documentId", "doc_id", "docId", "ref_doc_id", "source_id", "file_id", "parent_id"),
)
_CAPTION_KEYS = ("title", "name", "heading", "question", "answer")
# Where stores and frameworks nest a hit's own fields.
_NESTED = (
    *("kwargs", "node", "document", "doc", "payload", "_source", "properties", "entity", "fields"),
    *("text_resource", "content", "chunk", "data", "metadata", "meta", "resource", "source"),
)
_LIST_KEYS = re.compile(
    r"doc(ument)?s|chunks|passages|contexts|(source_)?nodes|results?|hits|matches|points|sources|objects|items",
    re.IGNORECASE,
)
# A first field such as "kb-12" is the hit's id, whatever the app calls it.
_CODE = re.compile(r"(?=.*\d)[A-Za-z][\w#./:-]{1,80}")
_DOCUMENT_REPR = re.compile(
    rf"(?:\bid=({STRING_LITERAL}),[^\n]{{0,4000}}?)??\bpage_content=({STRING_LITERAL})"
)
_SOURCE_REPR = re.compile(rf"'source': ({STRING_LITERAL})")


def source_in(hit: Any) -> str | None:
    """The name of a hit's document, from its own fields or those that it nests."""
    places = level = [hit] if isinstance(hit, dict) else []
    for _ in range(3):
        nested = (place.get(key) for place in level for key in (*_NESTED, "location", "s3Location"))
        level = [place for place in nested if isinstance(place, dict)]
        places = places + level
    names = (scalar_text(place[key]) for key in _SOURCE_KEYS for place in places if key in place)
    return next((name for name in names if name and "\n" not in name and CUT not in name), None)


def retrieved_documents(output: Any) -> list[Document] | None:
    """The hits in a search's output: empty when it found nothing, None when they are not there."""
    output = decode(output)
    if found := next(document_lists(output), None):
        return found
    if (hits := _hit_list(output, 0)) is None:
        return None
    documents = [document for hit in hits if (document := _loose_document(hit))]
    return documents if documents or not hits else None


def one_document(value: Any) -> Document | None:
    """Reads a value that is itself a document, as a tool that fetches a page returns it."""
    found = _document(value)
    return found if found and found.text else None


def document_lists(value: Any, depth: int = 0) -> Iterator[list[Document]]:
    """Every list in a value whose items are plainly documents with text."""
    if depth > 8 or as_message(value):
        return
    if isinstance(value, str):
        if "page_content=" in value and (documents := _from_repr(value)):
            yield documents
    elif isinstance(value, dict):
        if documents := _from_columns(value):
            yield documents
        else:
            for item in value.values():
                yield from document_lists(item, depth + 1)
    elif isinstance(value, list):
        if documents := [found for item in value if (found := _document(item)) and found.text]:
            yield documents
        else:
            for item in value:
                yield from document_lists(item, depth + 1)


def _document(hit: Any, depth: int = 0) -> Document | None:
    if isinstance(hit, list | tuple) and len(hit) == 2 and isinstance(hit[1], int | float):
        hit = hit[0]  # (document, score)
    if isinstance(hit, str) and "page_content=" in hit:
        return next(iter(_from_repr(hit)), None)
    if not isinstance(hit, dict) or depth > 2 or as_message(hit) or hit.get("type") == "text":
        return None
    text = next(filter(None, (_text_of(hit[key]) for key in _TEXT_KEYS if key in hit)), None)
    identifier = next(filter(None, (scalar_text(hit[key]) for key in _ID_KEYS if key in hit)), None)
    fields = _fields(hit, text) if text else ()
    for key in _NESTED:
        if key in hit and (inner := _document(hit[key], depth + 1)):
            fields = fields if text else inner.fields
            text, identifier = text or inner.text, identifier or inner.id
    if hit.get("type") == "search_result":
        identifier = identifier or scalar_text(hit.get("source"))
    url = scalar_text(first_of(hit, "url", "link"))
    source = None if depth else source_in(hit)
    return Document(text, identifier, fields, url=url, source=source) if text or identifier or url else None


def _text_of(value: Any) -> str | None:
    """A document's text is a string, or a list of text blocks."""
    if isinstance(value, list) and all(
        isinstance(item, dict) and item.get("type") == "text" for item in value
    ):
        value = "\n".join(str(item.get("text") or "") for item in value)
    return value if isinstance(value, str) and value.strip() else None


def _fields(hit: dict[str, Any], text: str) -> tuple[str, ...]:
    return tuple(
        value
        for key, value in hit.items()
        if isinstance(value, str) and value != text and (key in _CAPTION_KEYS or _is_prose(value))
    )


def _hit_list(output: Any, depth: int) -> list[Any] | None:
    if isinstance(output, list):
        return output[0] if len(output) == 1 and output[0] == [] else output
    if isinstance(output, dict) and depth < 3:
        for key, value in output.items():
            is_hits = _LIST_KEYS.fullmatch(str(key)) or len(output) == 1
            if is_hits and (hits := _hit_list(decode(value), depth + 1)) is not None:
                return hits
    return None


def _loose_document(hit: Any) -> Document | None:
    """Reads a hit whose fields have names of the app's own: its answer or longest prose is the text."""
    known = _document(hit)
    prose = [text for _, text in leaves(hit) if isinstance(text, str) and _is_prose(text)]
    if not prose:
        return known or (Document(None, hit) if isinstance(hit, str) and " " not in hit else None)
    identifier = known.id if known else None
    own = hit if isinstance(hit, dict) else {}
    if isinstance(hit, list | tuple):
        identifier = next((item for item in hit if isinstance(item, str) and item not in prose), None)
    elif identifier is None and _CODE.fullmatch(first := str(next(iter(own.values()), ""))):
        identifier = first
    text = own["answer"] if own.get("answer") in prose else max(prose, key=len)
    if text in (own.get("title"), own.get("name")) and len(set(prose)) == 1:
        return Document(text, identifier, url=known.url if known else None, is_title=True)
    others = [other for other in prose if other != text]
    return Document(
        text, identifier, tuple(dict.fromkeys([*others, *_fields(own, text)])), source=source_in(own)
    )


def _is_prose(text: str) -> bool:
    is_object_repr = re.match(r"<\w[\w.]*[( ].*[)\w]>$", text)
    return not is_object_repr and (" " in text.strip() or not text.isascii())


def _from_columns(result: dict[str, Any]) -> list[Document]:
    """Chroma's layout: parallel lists, one row per query."""
    texts, ids = first_of(result, "documents"), first_of(result, "ids")
    if not (isinstance(texts, list) and isinstance(ids, list)):
        return []
    pairs = zip(leaves(texts), leaves(ids), strict=False)
    rows = given if isinstance(given := result.get("metadatas"), list) else []
    sources = dict(
        enumerate(source_in(hit) for row in rows for hit in (row if isinstance(row, list) else [row]))
    )
    return [
        Document(text, str(key), source=sources.get(index))
        for index, ((_, text), (_, key)) in enumerate(pairs)
        if isinstance(text, str)
    ]


def _from_repr(text: str) -> list[Document]:
    found = _DOCUMENT_REPR.findall(text)
    sources = [python_literal(source) for source in _SOURCE_REPR.findall(text)]
    return [
        Document(python_literal(content), python_literal(identifier) if identifier else None, source=source)
        for (identifier, content), source in zip(
            found, sources if len(sources) == len(found) else [None] * len(found), strict=True
        )
    ]
