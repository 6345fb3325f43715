"""The HTTP side of Langfuse: keys, the request budget, and errors in our terms."""

import re
import time
from collections.abc import Awaitable
from typing import Any, TypeVar

import httpx
from langfuse.api import AsyncLangfuseAPI
from langfuse.api.core.api_error import ApiError

from evaluator import http
from evaluator.errors import PermanentError, RetryableError
from evaluator.rate_limit import RateLimit
from evaluator.settings import LangfuseSettings

T = TypeVar("T")

# These routes have a much higher rate limit of their own, or none.
_OUTSIDE_THE_BUDGET = ("/health", "/ingestion", "/otel/v1/traces")
_PAUSE_WITHOUT_HEADER = 10
# A reply that takes longer than this is followed by a rest of twice the excess, so a struggling server gets air.
_SLOW_SECONDS, _LONGEST_REST = 1, 30
_SENT_AT = "evaluator.sent_at"

TOO_HEAVY = 422
MOST_BYTES = 128 * 2**20
_ALLOWANCE = "evaluator.allowance"


class LangfuseConnection:
    """Routes that the SDK's generated client has go through `api` and `call`; the others through `request`."""

    def __init__(self, settings: LangfuseSettings, budget: RateLimit | None = None) -> None:
        if not (settings.base_url and settings.public_key and settings.secret_key):
            raise ValueError("Langfuse is not configured")
        # Credentials are removed from the URL, because it appears in links and the keys replace them.
        url = re.sub(r"(?<=://)[^/]*@", "", settings.base_url, count=1)
        self.base_url = url.rstrip("/").removesuffix("/api/public")
        self._budget = budget or RateLimit(settings.request_limit)
        self._http = http.new_client(timeout=60)
        self._http.auth = (settings.public_key, settings.secret_key.get_secret_value())
        # Raising from a hook also keeps the generated client from retrying on its own.
        self._http.event_hooks = {"request": [self._before], "response": [self._after]}
        self.api = AsyncLangfuseAPI(base_url=self.base_url, httpx_client=self._http)

    async def call(self, pending: Awaitable[T]) -> T:
        with http.reaching("Langfuse", self.base_url):
            try:
                return await pending
            except (ApiError, ValueError):
                raise self.unexpected_reply() from None

    async def request(self, method: str, path: str, **options: Any) -> dict[str, Any]:
        async def send() -> Any:
            return (await self._http.request(method, f"{self.base_url}/api/public/{path}", **options)).json()

        if not isinstance(body := await self.call(send()), dict):
            raise self.unexpected_reply()
        return body

    def unexpected_reply(self) -> RetryableError:
        return RetryableError("The reply is not from Langfuse's API. Check LANGFUSE_BASE_URL.")

    async def close(self) -> None:
        await self._http.aclose()

    async def _before(self, request: httpx.Request) -> None:
        if not request.url.path.endswith(_OUTSIDE_THE_BUDGET):
            await self._budget.take()
            request.extensions[_SENT_AT] = time.monotonic()

    async def _after(self, response: httpx.Response) -> None:
        if (sent_at := response.request.extensions.get(_SENT_AT)) is not None:
            self._budget.pause(_rest_after(response, time.monotonic() - sent_at))
        if response.is_success:
            return
        await response.aread()
        # Versions 3.113 to 3.151 say 524 where later ones say 422. A proxy's 524 is a page, and means an outage.
        if response.status_code == 524 and "json" in response.headers.get("content-type", ""):
            raise PermanentError("Langfuse answered 524: the query is too heavy for it.", status=TOO_HEAVY)
        if response.status_code == 401:
            raise RetryableError(
                "Langfuse refuses the keys. Check LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY, and that "
                "LANGFUSE_BASE_URL is the server or region that issued them.",
                status=401,
            )
        http.check(response, "Langfuse")


def _rest_after(response: httpx.Response, seconds: float) -> float:
    asked = None if response.is_success else http.retry_after(response.headers)
    if asked is not None:
        return asked
    if response.status_code == 429:
        return _PAUSE_WITHOUT_HEADER
    return min(2 * (seconds - _SLOW_SECONDS), _LONGEST_REST)


class TooLargeError(PermanentError):
    """A reply is over the size limit. Asking for fewer traces may help."""


class _Allowance:
    def __init__(self) -> None:
        self._left = MOST_BYTES

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise TooLargeError(f"Langfuse's reply is over {MOST_BYTES} bytes.")


class BoundedConnection(LangfuseConnection):
    async def _after(self, response: httpx.Response) -> None:
        allowance = response.request.extensions.get(_ALLOWANCE) or _Allowance()
        body = bytearray()
        async for piece in response.aiter_bytes():
            allowance.spend(len(piece))
            body += piece
        # This is what httpx's `aread` does, but that has no size limit.
        response._content = bytes(body)
        await super()._after(response)


class Read:
    """The requests of one read. They share a size limit, because all their pages are in memory at once."""

    def __init__(self, connection: LangfuseConnection) -> None:
        self._connection, self._allowance = connection, _Allowance()
        self.unexpected_reply = connection.unexpected_reply

    async def get(self, path: str, params: dict[str, Any] | None = None) -> dict[str, Any]:
        try:
            return await self._connection.request(
                "GET", path, params=params, extensions={_ALLOWANCE: self._allowance}
            )
        except RecursionError:
            raise TooLargeError("Langfuse's reply is nested too deeply.") from None
