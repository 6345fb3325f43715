"""Reads certificates, and makes the whole process trust a CA."""

import atexit
import os
import re
import ssl
import tempfile
from contextlib import suppress
from pathlib import Path

import certifi

from evaluator.errors import PermanentError

_CA = "EVALUATOR_TLS__CA_FILE"
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----")
# Between them, these reach every HTTP library in use, including the model hub's downloader, which is not Python.
_BUNDLE_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE")


def trust(ca_file: Path) -> None:
    """Libraries take one file in place of the system's CAs, so they get a file that holds both.

    `truststore` cannot do this: it adds a CA to one SSL context, and so misses the clients that libraries build.
    """
    added = read_certificates(ca_file, _CA)
    present = _trusted_so_far()
    if all(name in os.environ for name in _BUNDLE_VARIABLES) and added in present:
        return
    try:
        with tempfile.NamedTemporaryFile("w", prefix="evaluator-ca-", suffix=".pem", delete=False) as bundle:
            bundle.write(present + added)
    except OSError as error:
        raise PermanentError(
            f"{_CA} needs a temporary file: {error.strerror}. Set TMPDIR to a writable folder."
        ) from None
    atexit.register(Path(bundle.name).unlink, missing_ok=True)
    os.environ.update(dict.fromkeys(_BUNDLE_VARIABLES, bundle.name))


def read_certificates(path: Path, variable: str) -> str:
    if not (found := _certificates(read_pem(path, variable))):
        raise unusable(
            path,
            variable,
            "it holds no certificate in PEM format. Convert DER with `openssl x509 -inform der`",
        )
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=found)
    except ssl.SSLError:
        raise unusable(path, variable, "a certificate in it is damaged") from None
    return found


def read_pem(path: Path, variable: str) -> str:
    if "-----BEGIN" in str(path):
        raise PermanentError(f"{variable} takes the path of a file, not what the file holds.")
    try:
        content = path.read_bytes()
    except OSError as error:
        raise unusable(path, variable, error.strerror) from None
    # PEM is ASCII, so dropping all other bytes also reads a file that was saved as UTF-16.
    return content.replace(b"\0", b"").decode("ascii", errors="ignore")


def unusable(path: Path, variable: str, cause: str | None) -> PermanentError:
    return PermanentError(f"Cannot use {path} ({variable}): {cause}.")


def _certificates(text: str) -> str:
    lines = "\n".join(_CERTIFICATE.findall(text)).splitlines()
    return "".join(f"{line.strip()}\n" for line in lines if line.strip())


def _trusted_so_far() -> str:
    system = ssl.get_default_verify_paths()
    files = [Path(system.cafile or certifi.where())]
    if system.capath:
        files += sorted(Path(system.capath).glob("????????.[0-9]"))
    blocks: list[str] = []
    for file in files:
        with suppress(OSError):
            blocks += _CERTIFICATE.findall(file.read_text("ascii", errors="ignore"))
    return _certificates("".join(dict.fromkeys(blocks)))
