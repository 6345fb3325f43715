"""The image's health check: exits 0 if the service in this container is ready, with or without TLS."""

import os
import ssl
import sys
from http.client import HTTPConnection, HTTPException, HTTPSConnection

TIMEOUT_SECONDS = 4


def ask(connection: HTTPConnection) -> tuple[int, str]:
    connection.request("GET", "/readyz")
    reply = connection.getresponse()
    return reply.status, reply.read().decode(errors="replace")


def readiness(port: int) -> tuple[int, str]:
    # Plain first: a TLS listener drops that quietly, while a plain one logs every TLS greeting.
    try:
        return ask(HTTPConnection("localhost", port, timeout=TIMEOUT_SECONDS))
    except (ConnectionError, HTTPException):
        # The certificate is for the name that others use, and no secret is sent.
        unverified = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        unverified.check_hostname, unverified.verify_mode = False, ssl.CERT_NONE
        return ask(HTTPSConnection("localhost", port, timeout=TIMEOUT_SECONDS, context=unverified))


def main() -> None:
    # Kubernetes puts a URL into this variable, beside a service named "evaluator".
    given = os.environ.get("EVALUATOR_PORT", "")
    port = int(given) if given.isdecimal() else 4318
    try:
        status, text = readiness(port)
    except (OSError, HTTPException) as error:
        sys.exit(f"No answer on port {port}: {error}")
    if status != 200:
        sys.exit(f"Not ready ({status}): {text}")


if __name__ == "__main__":
    main()
