"""The system under test: an OpenAI-compatible chat endpoint, or any that takes and gives JSON."""

import asyncio
import json
import secrets
import time
from typing import Any, Self
from urllib.parse import quote

import httpx
import jsonpath

from evaluator import http
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.runs.run import Exchange, Retrieved
from evaluator.model.item import Item
from evaluator.model.sample import without_reasoning
from evaluator.model.trace import RunKind, new_trace_id
from evaluator.pipeline.pacing import backoff
from evaluator.scoring.extract.documents import Document, document_lists
from evaluator.scoring.extract.values import scalar_text
from evaluator.settings.experiments import PLACEHOLDER, TargetSettings

# In these sets of HTTP statuses, None means that there was no reply.
_WORTH_RETRYING = {None, 429, 502, 503, 504}
_UNREACHABLE = {None, 401, 403, 404, 405}
_GIVE_UP_AFTER = 8

_ANSWER_KEYS = ("response", "answer", "output", "result", "text", "content")
# Under these, a plain string is a chunk. Under the others it is a file name or a link.
_TEXT_KEYS = ("retrieved_contexts", "contexts", "chunks", "passages", "documents")
_DOCUMENT_KEYS = ("context", "sources", "source_documents", "source_nodes", "docs", "citations")
_ID_KEYS = ("retrieved_context_ids", "context_ids")


class Target:
    """The client for one run. If the first few requests cannot reach the target, the rest are not sent."""

    def __init__(self, settings: TargetSettings, kind: RunKind, run_name: str) -> None:
        if settings.url is None:
            raise PermanentError("Name the system to ask, with --target or EVALUATOR_TARGET__URL.")
        self.settings, self._kind, self.run_name = settings, kind, run_name
        self._url = httpx.URL(settings.url) if settings.request else _chat_url(httpx.URL(settings.url))
        self._http = http.new_client(settings.timeout_seconds)
        self._http.headers["baggage"] = f"evaluator.kind={kind},evaluator.run={quote(run_name, safe='')}"
        if settings.api_key:
            self._http.headers["authorization"] = f"Bearer {settings.api_key.get_secret_value().strip()}"
        self._http.headers.update(
            {name: value.get_secret_value() for name, value in settings.headers.items()}
        )
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._connection_errors: list[str] = []
        self._was_reached = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    @property
    def address(self) -> str:
        """The URL without its credentials and query, which may be secret."""
        return f"{self._url.scheme}://{self._url.netloc.decode()}{self._url.path}"

    @property
    def model(self) -> str | None:
        return None if self.settings.request else self.settings.model

    async def ask(self, item: Item) -> Exchange:
        """A failure of the target is returned as the exchange's error, and is not raised."""
        async with self._slots:
            for attempt in range(1, self.settings.retries + 2):
                exchange, failure = await self._attempt(item)
                if not failure or failure.status not in _WORTH_RETRYING or attempt > self.settings.retries:
                    break
                await asyncio.sleep(
                    min(failure.retry_after or backoff(attempt) / 2, self.settings.timeout_seconds)
                )
            if failure and failure.status in _UNREACHABLE:
                self._connection_errors.append(str(failure))
            elif not self._has_given_up:
                self._was_reached = True
            return exchange

    @property
    def _has_given_up(self) -> bool:
        return not self._was_reached and len(self._connection_errors) >= _GIVE_UP_AFTER

    async def _attempt(self, item: Item) -> tuple[Exchange, RetryableError | None]:
        trace_id, span_id = new_trace_id(self._kind), secrets.token_hex(8)
        asked_at, began = time.time(), time.monotonic()
        outcome: dict[str, Any]
        failure = None
        try:
            if self._has_given_up:
                raise PermanentError(self._connection_errors[-1])
            body = await self._post(item, trace_id, f"00-{trace_id}-{span_id}-01")
            outcome = {"response": without_reasoning(find_answer(body, self.settings))}
            if self.settings.contexts in ("auto", "reply"):
                outcome["retrieved"] = find_chunks(body, self.settings)
        except (PermanentError, RetryableError) as error:
            outcome, failure = {"error": str(error)}, error if isinstance(error, RetryableError) else None
        seconds = time.monotonic() - began
        return Exchange(
            trace_id=trace_id, span_id=span_id, asked_at=asked_at, seconds=seconds, **outcome
        ), failure

    async def _post(self, item: Item, trace_id: str, traceparent: str) -> Any:
        history = [message.model_dump() for message in item.history]
        messages = [*history, {"role": "user", "content": item.user_input}]
        body: Any = {"model": self.settings.model, "messages": messages, "stream": False}
        if self.settings.request:
            texts = {"user_input": item.user_input, "question": item.user_input, "item_id": item.id}
            ids = {"trace_id": trace_id, "traceparent": traceparent}
            body = _filled(self.settings.request, texts | ids | {"history": history, "messages": messages})
        limit = self.settings.timeout_seconds
        with http.reaching("the target", str(self._url)):
            try:
                # The client's own limit is per read, which a reply that trickles in would never reach.
                async with asyncio.timeout(limit):
                    reply = await self._http.post(self._url, json=body, headers={"traceparent": traceparent})
            except (TimeoutError, httpx.ReadTimeout):
                raise PermanentError(f"The target did not answer within {limit:g} seconds.") from None
        http.check(reply, f"The target at {self.address}")
        return parse_body(reply.text, reply.headers.get("content-type", ""))


def _chat_url(url: httpx.URL) -> httpx.URL:
    path = url.path.rstrip("/") or "/v1"
    return url.copy_with(path=path.removesuffix("/chat/completions") + "/chat/completions")


def _filled(template: Any, values: dict[str, Any]) -> Any:
    """Fills in parsed JSON, in one pass, so that no question can change the request's shape."""
    if isinstance(template, dict):
        return {key: _filled(value, values) for key, value in template.items()}
    if isinstance(template, list):
        return [_filled(value, values) for value in template]
    if not isinstance(template, str):
        return template
    if whole := PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return PLACEHOLDER.sub(lambda found: _as_text(values[found[1]]), template)


def _as_text(value: str | list[dict[str, str]]) -> str:
    return (
        value if isinstance(value, str) else "\n".join(f"{turn['role']}: {turn['content']}" for turn in value)
    )


def parse_body(text: str, content_type: str) -> Any:
    try:
        return _join_stream(text) if "text/event-stream" in content_type else json.loads(text)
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
    """Returns None if the reply does not include the chunks."""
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
    """A path may name a list or its elements. Returns None if it matches nothing, and [] for an empty list."""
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


def _join_stream(text: str) -> dict[str, Any]:
    """Joins a streamed reply into one, since some servers stream even when asked not to."""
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
