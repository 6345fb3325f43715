"""Finds the answer and the chunks in what a target replied."""

import json
from typing import Any

import jsonpath

from evaluator.errors import PermanentError
from evaluator.extract.documents import Document, document_lists
from evaluator.extract.values import scalar_text
from evaluator.model.run import Retrieved
from evaluator.settings.experiments import TargetSettings

_ANSWER_KEYS = ("response", "answer", "output", "result", "text", "content")
# Under these, a plain string is a chunk. Under the others it is a file name or a link.
_TEXT_KEYS = ("retrieved_contexts", "contexts", "chunks", "passages", "documents")
_DOCUMENT_KEYS = ("context", "sources", "source_documents", "source_nodes", "docs", "citations")
_ID_KEYS = ("retrieved_context_ids", "context_ids")


def parse_body(text: str, content_type: str) -> Any:
    try:
        return _joined_stream(text) if "text/event-stream" in content_type else json.loads(text)
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        raise PermanentError(f"The target's reply is not JSON (it is {content_type or 'untyped'}).") from None


def find_answer(body: Any, settings: TargetSettings) -> str:
    if path := settings.response_path:
        found = _matches(path, body)
        if not found or not all(isinstance(part, str) for part in found):
            raise PermanentError(
                f"The response path {path} matches no text in the reply, which {_shape(body)}."
            )
        return "".join(found)
    message = _message(body)
    content = message.get("content") or message.get("refusal") or message.get("content")
    if isinstance(content, list):
        return "".join(str(part.get("text") or "") for part in content if isinstance(part, dict))
    candidates = [content, *map(body.get, _ANSWER_KEYS)] if isinstance(body, dict) else [body]
    if (answer := next((each for each in candidates if isinstance(each, str)), None)) is None:
        raise PermanentError(f"There is no answer in the reply, which {_shape(body)}. Set --response-path.")
    return answer


def find_chunks(body: Any, settings: TargetSettings) -> Retrieved | None:
    """None where the reply does not tell them."""
    message = _message(body)
    holders = [body, message, message.get("context"), body.get("metadata")] if isinstance(body, dict) else []
    places = [place for place in holders if isinstance(place, dict)]
    if path := settings.contexts_path:
        if (matches := _matches(path, body)) is None or (documents := _documents(matches, True)) is None:
            raise PermanentError(
                f"The contexts path {path} matches no chunks in the reply, which {_shape(body)}."
            )
    else:
        found = (
            _documents(place[key], key in _TEXT_KEYS)
            for key in (*_TEXT_KEYS, *_DOCUMENT_KEYS)
            for place in places
            # An answer may cite nothing, whatever was retrieved.
            if isinstance(place.get(key), list) and (place[key] or key != "citations")
        )
        if (documents := next((each for each in found if each is not None), None)) is None:
            return None
    ids = [document.id for document in documents]
    if path := settings.context_ids_path:
        ids = list(map(scalar_text, _matches(path, body) or []))
        if len(ids) != len(documents):
            raise PermanentError(f"The path {path} gives {len(ids)} ids for {len(documents)} chunks.")
    elif listed := next((place[key] for place in places for key in _ID_KEYS if place.get(key)), None):
        ids = list(map(scalar_text, listed)) if isinstance(listed, list) and len(listed) == len(ids) else ids
    texts = [document.text or "" for document in documents]
    return Retrieved(source="reply", texts=texts, ids=ids if any(ids) else None)


def _documents(hits: list[Any], strings_are_text: bool) -> list[Document] | None:
    if all(isinstance(hit, str) for hit in hits):
        return [Document(hit) for hit in hits] if strings_are_text or not hits else None
    return next(document_lists(hits), None)


def _matches(path: str, body: Any) -> list[Any] | None:
    """A path may name a list or its elements. None where it leads nowhere; an empty list is a result."""
    if not isinstance(body, dict | list):
        return [body] if path == "$" else None
    if found := jsonpath.findall(path, body):
        return found[0] if len(found) == 1 and isinstance(found[0], list) else found
    container, star, _ = path.partition("[*]")
    return [] if star and jsonpath.findall(container, body) == [[]] else None


def _message(body: Any) -> dict[str, Any]:
    match body:
        case {"choices": [{"message": dict(message)}, *_]} | {"message": dict(message)}:
            return message
    return {}


def _joined_stream(text: str) -> dict[str, Any]:
    """Some servers stream whatever was asked for."""
    whole: dict[str, Any] = {}
    message: dict[str, Any] = {}
    parts = []
    for line in text.split("\n"):
        if line.startswith("data:") and (data := line[5:].strip()) != "[DONE]":
            event = json.loads(data)
            delta = (event.get("choices") or [{}])[0].get("delta") or {}
            whole, message = whole | event, message | delta
            parts.append(delta.get("content") or "")
    if whole.get("error") or not message:
        return whole
    return whole | {"choices": [{"message": message | {"content": "".join(parts)}}]}


def _shape(body: Any) -> str:
    return f"has {', '.join(list(body)[:12]) or 'no keys'}" if isinstance(body, dict) else "is not an object"
