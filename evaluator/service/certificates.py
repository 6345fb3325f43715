"""The listeners' certificate, which is read again when its files change."""

import logging
import ssl
from dataclasses import dataclass
from pathlib import Path

import grpc

from evaluator.errors import PermanentError
from evaluator.settings import TlsSettings
from evaluator.settings.trust import read_certificates, read_pem, unusable

log = logging.getLogger(__name__)

_CERT, _KEY, _CLIENT_CA = (
    "EVALUATOR_TLS__CERT_FILE",
    "EVALUATOR_TLS__KEY_FILE",
    "EVALUATOR_TLS__CLIENT_CA_FILE",
)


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
