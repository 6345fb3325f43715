"""The HTTP and gRPC servers, and their TLS certificate, which is reloaded when its files change."""

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import grpc
import uvicorn

from evaluator.connectors.otlp.grpc_server import create_server
from evaluator.errors import PermanentError
from evaluator.settings import TlsSettings
from evaluator.settings.trust import read_certificates, read_pem, unusable
from evaluator.web import create_app
from evaluator.web.backend import Backend
from evaluator.web.security import authorize, is_exposed

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 5

_CERT, _KEY, _CLIENT_CA = (
    "EVALUATOR_TLS__CERT_FILE",
    "EVALUATOR_TLS__KEY_FILE",
    "EVALUATOR_TLS__CLIENT_CA_FILE",
)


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
            grpc_address = f"{bracketed(probe.getsockname()[0])}:{settings.grpc_port}"
        grpc_server = create_server(backend.receiver, partial(authorize, settings))
        if certificates:
            grpc_port = grpc_server.add_secure_port(grpc_address, certificates.for_grpc())
        else:
            grpc_port = grpc_server.add_insecure_port(grpc_address)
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


@dataclass(frozen=True)
class _Loaded:
    for_http: ssl.SSLContext
    for_grpc: grpc.ServerCertificateConfiguration


class Certificates:
    def __init__(self, settings: TlsSettings) -> None:
        if not (settings.cert_file and settings.key_file):
            raise ValueError("TLS is not configured")
        self._cert, self._key, self._client_ca = (
            settings.cert_file,
            settings.key_file,
            settings.client_ca_file,
        )
        self._seen = self._stamps()
        self._loaded = self._load()

    def for_http(self) -> ssl.SSLContext:
        def on_hello(connection: ssl.SSLSocket | ssl.SSLObject, *_: object) -> None:
            connection.context = self._current().for_http

        context = self._loaded.for_http
        context.sni_callback = on_hello
        return context

    def for_grpc(self) -> grpc.ServerCredentials:
        return grpc.dynamic_ssl_server_credentials(
            self._loaded.for_grpc, lambda: self._current().for_grpc, self._client_ca is not None
        )

    def _current(self) -> _Loaded:
        if (stamps := self._stamps()) != self._seen:
            self._seen = stamps
            try:
                self._loaded = self._load()
                log.info("Using the new certificate in %s.", self._cert)
            except PermanentError as error:
                log.warning("Keeping the earlier certificate. %s", error)
        return self._loaded

    def _stamps(self) -> list[tuple[int, ...]]:
        return [_stamp(path) for path in (self._cert, self._key, self._client_ca) if path]

    def _load(self) -> _Loaded:
        chain, key = read_certificates(self._cert, _CERT), read_pem(self._key, _KEY)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            # Without a password, OpenSSL would ask for one on the terminal.
            context.load_cert_chain(self._cert, self._key, password="")
        except OSError as error:
            raise self._bad_pair(error, key) from None
        clients = read_certificates(self._client_ca, _CLIENT_CA) if self._client_ca else None
        if clients:
            context.load_verify_locations(cadata=clients)
            context.verify_mode = ssl.CERT_REQUIRED
        pairs = [(key.encode(), chain.encode())]
        return _Loaded(
            context, grpc.ssl_server_certificate_configuration(pairs, clients.encode() if clients else None)
        )

    def _bad_pair(self, error: OSError, key: str) -> PermanentError:
        reason = getattr(error, "reason", None) or ""
        if "ENCRYPTED" in key:
            return unusable(self._key, _KEY, "it has a passphrase. Remove that with `openssl pkey`")
        if "PRIVATE KEY-----" not in key:
            return unusable(self._key, _KEY, "it holds no private key in PEM format")
        if "MISMATCH" in reason or reason == "NO_CERTIFICATE_ASSIGNED":
            return unusable(self._key, _KEY, f"it is not the key of the first certificate in {self._cert}")
        if reason:
            return unusable(self._cert, _CERT, f"OpenSSL says {reason.lower().replace('_', ' ')}")
        return unusable(self._key, _KEY, "the key in it is damaged")


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_ctime_ns
