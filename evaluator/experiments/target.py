"""The system under test: an OpenAI-compatible chat endpoint, or any that takes and gives JSON."""

import asyncio
import secrets
import time
from typing import Any, Self
from urllib.parse import quote

import httpx

from evaluator import outbound
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.replies import find_answer, find_chunks, parse_body
from evaluator.model.item import Item
from evaluator.model.run import Exchange, Kind, new_trace_id
from evaluator.pipeline.pacing import backoff
from evaluator.settings.experiments import PLACEHOLDER, TargetSettings

# None stands for no reply at all.
_WORTH_RETRYING = {None, 429, 502, 503, 504}
_NOT_THERE = {None, 401, 403, 404, 405}
_GIVE_UP_AFTER = 8


class Target:
    """For one run. If the first few questions find nobody there, the rest are not sent."""

    def __init__(self, settings: TargetSettings, kind: Kind, run_name: str) -> None:
        if settings.url is None:
            raise PermanentError("Name the system to ask, with --target or EVALUATOR_TARGET__URL.")
        self.settings, self._kind, self.run_name = settings, kind, run_name
        self._url = httpx.URL(settings.url) if settings.request else _chat_url(httpx.URL(settings.url))
        self._http = outbound.new_client(settings.timeout_seconds)
        self._http.headers["baggage"] = f"evaluator.kind={kind},evaluator.run={quote(run_name, safe='')}"
        if settings.api_key:
            self._http.headers["authorization"] = f"Bearer {settings.api_key.get_secret_value().strip()}"
        self._http.headers.update(
            {name: value.get_secret_value() for name, value in settings.headers.items()}
        )
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._absences: list[str] = []
        self._was_there = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    @property
    def address(self) -> str:
        """Without the parts that may be secret."""
        return f"{self._url.scheme}://{self._url.netloc.decode()}{self._url.path}"

    @property
    def model(self) -> str | None:
        return None if self.settings.request else self.settings.model

    async def ask(self, item: Item) -> Exchange:
        """Never raises for the target's faults: they are the exchange's error."""
        async with self._slots:
            for attempt in range(1, self.settings.retries + 2):
                exchange, failure = await self._attempt(item)
                if not failure or failure.status not in _WORTH_RETRYING or attempt > self.settings.retries:
                    break
                await asyncio.sleep(
                    min(failure.retry_after or backoff(attempt) / 2, self.settings.timeout_seconds)
                )
            if failure and failure.status in _NOT_THERE:
                self._absences.append(str(failure))
            elif not self._has_given_up:
                self._was_there = True
            return exchange

    @property
    def _has_given_up(self) -> bool:
        return not self._was_there and len(self._absences) >= _GIVE_UP_AFTER

    async def _attempt(self, item: Item) -> tuple[Exchange, RetryableError | None]:
        trace_id, span_id = new_trace_id(self._kind), secrets.token_hex(8)
        asked_at, began = time.time(), time.monotonic()
        outcome: dict[str, Any]
        failure = None
        try:
            if self._has_given_up:
                raise PermanentError(self._absences[-1])
            body = await self._post(item, trace_id, f"00-{trace_id}-{span_id}-01")
            outcome = {"response": find_answer(body, self.settings)}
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
        with outbound.reaching("the target", str(self._url)):
            try:
                # The client's own limit is per read, which a reply that trickles in would never reach.
                async with asyncio.timeout(limit):
                    reply = await self._http.post(self._url, json=body, headers={"traceparent": traceparent})
            except (TimeoutError, httpx.ReadTimeout):
                raise PermanentError(f"The target did not answer within {limit:g} seconds.") from None
        outbound.check(reply, f"The target at {self.address}")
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
