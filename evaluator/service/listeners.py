"""The HTTP and gRPC servers."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any

import uvicorn

from evaluator.errors import PermanentError
from evaluator.service.certificates import Certificates
from evaluator.sources.otlp.grpc_server import create_server
from evaluator.web import create_app
from evaluator.web.auth import authorize, is_exposed
from evaluator.web.backend import Backend

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 5


class _HttpServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The command handles signals, for the whole service.

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        stopping = asyncio.create_task(super().shutdown(sockets))
        while self.config.is_ssl and not stopping.done():
            await asyncio.wait([stopping], timeout=0.5)
            # Closing TLS waits for the client's goodbye, which an idle exporter never sends.
            for connection in list(self.server_state.connections):
                if connection.transport.is_closing() and not self.server_state.tasks:
                    connection.transport.abort()
        await stopping


@asynccontextmanager
async def listening(backend: Backend) -> AsyncIterator[tuple[int, int]]:
    """Gives the HTTP and gRPC ports."""
    settings = backend.context.settings
    certificates = Certificates(settings.tls) if settings.tls.cert_file else None
    family, address = resolve(settings.host)
    if is_exposed(settings, address[0]):
        log.warning(
            "There is no token: whoever can connect to %s can read trace text, send traces, or silence alerts. "
            "Set EVALUATOR_AUTH_TOKEN to prevent that.",
            settings.host,
        )
    with _bind(family, address, settings.port, "--port") as http_socket:
        # Tried with a plain socket first, because gRPC's own error does not give the cause.
        with _bind(family, address, settings.grpc_port, "--grpc-port") as probe:
            host, grpc_port = probe.getsockname()[:2]
        grpc_server = create_server(backend.receiver, partial(authorize, settings))
        if certificates:
            grpc_server.add_secure_port(f"{bracketed(host)}:{grpc_port}", certificates.for_grpc())
        else:
            grpc_server.add_insecure_port(f"{bracketed(host)}:{grpc_port}")
        config = uvicorn.Config(
            create_app(backend),
            log_config=None,
            log_level="warning",
            access_log=False,
            lifespan="off",
            ssl_context_factory=(lambda *_: certificates.for_http()) if certificates else None,
            # Longer than exporters pause between batches, or they would write to a closing connection.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_DRAIN_SECONDS,
        )
        http_server = _HttpServer(config)
        await grpc_server.start()
        http_task = asyncio.create_task(http_server.serve([http_socket]))
        try:
            yield http_socket.getsockname()[1], grpc_port
        finally:
            http_server.should_exit = True
            await asyncio.gather(http_task, grpc_server.stop(_DRAIN_SECONDS))


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def resolve(host: str) -> tuple[socket.AddressFamily, tuple[Any, ...]]:
    try:
        # "localhost" can be either family, and most exporters reach it over IPv4.
        found = min(socket.getaddrinfo(host, 0, type=socket.SOCK_STREAM), key=lambda info: info[0])
    except (OSError, UnicodeError):
        raise PermanentError(f"Cannot listen on {host!r}: it is not an address or a known name.") from None
    return found[0], found[4]


def _bind(family: socket.AddressFamily, address: tuple[Any, ...], port: int, flag: str) -> socket.socket:
    host, _, *scope = address
    try:
        listener = socket.create_server((host, port, *scope), family=family, backlog=1024)
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0]
        raise PermanentError(
            f"Cannot listen on {bracketed(host)}:{port}: {cause}. Choose another with {flag}."
        ) from None
    # Connections inherit this. Without it, each reply waits 40 ms between its header and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
