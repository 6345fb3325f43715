"""Stops reading from Langfuse before its replies fill the memory."""

from typing import Any

import httpx

from evaluator.errors import PermanentError
from evaluator.langfuse.connection import Connection

MOST_BYTES = 128 * 2**20
_ALLOWANCE = "evaluator.allowance"


class TooLargeError(PermanentError):
    """Asking for fewer traces may help."""


class _Allowance:
    def __init__(self) -> None:
        self._left = MOST_BYTES

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise TooLargeError(f"Langfuse's reply is over {MOST_BYTES} bytes.")


class BoundedConnection(Connection):
    async def _after(self, response: httpx.Response) -> None:
        allowance = response.request.extensions.get(_ALLOWANCE) or _Allowance()
        body = bytearray()
        async for piece in response.aiter_bytes():
            allowance.spend(len(piece))
            body += piece
        # What `aread` does, which has no limit.
        response._content = bytes(body)
        await super()._after(response)


class Read:
    """The requests of one read. They share the limit, because their pages are held together."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._allowance = connection, _Allowance()
        self.unexpected_reply = connection.unexpected_reply

    async def get(self, path: str, params: dict[str, Any] | None = None) -> dict[str, Any]:
        try:
            return await self._connection.request(
                "GET", path, params=params, extensions={_ALLOWANCE: self._allowance}
            )
        except RecursionError:
            raise TooLargeError("Langfuse's reply is nested too deeply.") from None
