"""Sends one OTLP request over HTTP or gRPC.

The SDK's exporters do not fit an outbox: they retry on their own, and report only that they failed, not why.
"""

import re
import ssl
from pathlib import Path
from typing import Literal, Protocol
from urllib.parse import urlsplit

import grpc
import httpx

from evaluator.errors import PermanentError, RetryableError
from evaluator.http import check, reaching, sanitize_error

Signal = Literal["traces", "logs"]

NAME = "the OTLP endpoint"
_TIMEOUT_SECONDS = 30
_METHODS: dict[Signal, str] = {
    "traces": "/opentelemetry.proto.collector.trace.v1.TraceService/Export",
    "logs": "/opentelemetry.proto.collector.logs.v1.LogsService/Export",
}


class NotTakenError(PermanentError):
    """The endpoint has no route for this signal."""


class Transport(Protocol):
    async def send(self, signal: Signal, body: bytes) -> bytes: ...


def base_url(endpoint: str) -> str:
    """Users often give the URL of one signal."""
    return re.sub(r"/v1/(traces|logs)$", "", endpoint.rstrip("/"))


class Http:
    def __init__(self, http: httpx.AsyncClient, endpoint: str, headers: dict[str, str]) -> None:
        self._http, self._url = http, base_url(endpoint)
        self._headers = headers | {"content-type": "application/x-protobuf"}

    async def send(self, signal: Signal, body: bytes) -> bytes:
        with reaching(NAME, self._url):
            response = await self._http.post(f"{self._url}/v1/{signal}", content=body, headers=self._headers)
        if response.status_code in (404, 405):
            raise NotTakenError(f"/v1/{signal} answers {response.status_code}")
        check(response, NAME)
        # A viewer's own web port answers any path with its page.
        if "html" in response.headers.get("content-type", "") and response.content.lstrip().startswith(b"<"):
            raise NotTakenError(f"/v1/{signal} answers with a web page")
        return response.content


class Grpc:
    def __init__(self, endpoint: str, headers: dict[str, str]) -> None:
        url = urlsplit(endpoint)
        self._address, self._is_secure = url.netloc.rpartition("@")[2], url.scheme == "https"
        self._metadata = [(name.lower(), value) for name, value in headers.items()]

    async def send(self, signal: Signal, body: bytes) -> bytes:
        try:
            async with self._channel() as channel:
                export: grpc.aio.UnaryUnaryMultiCallable[bytes, bytes] = channel.unary_unary(_METHODS[signal])
                return await export(body, metadata=self._metadata, timeout=_TIMEOUT_SECONDS)
        except grpc.aio.AioRpcError as error:
            code, details = error.code(), error.details() or ""
        if code == grpc.StatusCode.UNIMPLEMENTED:
            raise NotTakenError(f"the gRPC service for {signal} is not implemented")
        message = (
            f"The call to {NAME} at {self._address} ended with {code.name}: {sanitize_error(details, body)}"
        )
        # The same code also stands for a server that is busy, which is no fault of the request.
        is_too_large = code == grpc.StatusCode.RESOURCE_EXHAUSTED and "larger than" in details
        if is_too_large or code == grpc.StatusCode.INVALID_ARGUMENT:
            raise PermanentError(message)
        raise RetryableError(message)

    def _channel(self) -> grpc.aio.Channel:
        if not self._is_secure:
            return grpc.aio.insecure_channel(self._address)
        # Left alone, gRPC trusts only its own list of CAs, and not the system's or EVALUATOR_TLS__CA_FILE.
        trusted = ssl.get_default_verify_paths().cafile
        roots = Path(trusted).read_bytes() if trusted else None
        return grpc.aio.secure_channel(self._address, grpc.ssl_channel_credentials(roots))
