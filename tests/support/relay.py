"""Stands between the service and a server on loopback, and fails in the ways that networks and gateways do."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


def _http(status, body, *headers):
    head = [f"HTTP/1.1 {status}", f"content-length: {len(body)}", "connection: close", *headers]
    return "\r\n".join([*head, "", body]).encode()


_JSON = "content-type: application/json"
_ANSWERS = {
    "429": _http("429 Too Many Requests", '{"message": "Slow down."}', _JSON, "retry-after: 1"),
    "500": _http("500 Internal Server Error", '{"message": "It broke."}', _JSON),
    "login_page": _http("200 OK", "<html><body>Please sign in</body></html>", "content-type: text/html"),
    "other_json": _http("200 OK", '{"hello": [1, 2]}', _JSON),
    "not_http": b"\x00\xff\xfe SSH-2.0\r\n\r\n",
}
# "slow" lets each request have its effect, and keeps the reply back.
FAULTS = ["down", "slow", *_ANSWERS]


class Relay:
    def __init__(self, url):
        address = urlsplit(url)
        self._upstream = (address.hostname, address.port)
        self._fault, self._connections = None, set()
        self.strikes = 0
        """The connections that met the present fault."""
        relay = self

        class Handler(BaseRequestHandler):
            def handle(self):
                with suppress(OSError):
                    relay._serve(self.request)

        class Server(ThreadingTCPServer):
            request_queue_size = 128
            daemon_threads = True

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = url.replace(f":{address.port}", f":{self._server.server_address[1]}")

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.fail("down")
        self._server.shutdown()
        self._server.server_close()

    def fail(self, fault):
        self._fault, self.strikes = fault, 0
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def recover(self):
        self.fail(None)

    def _serve(self, client):
        self._connections.add(client)
        try:
            fault = self._fault
            self.strikes += 1
            if fault in _ANSWERS:
                client.recv(65536)
                client.sendall(_ANSWERS[fault])
                _pour(client, None)
            elif fault != "down":
                with socket.create_connection(self._upstream) as server:
                    replies = (server, None if fault == "slow" else client)
                    threading.Thread(target=_pour, args=replies, daemon=True).start()
                    _pour(client, server)
        finally:
            self._connections.discard(client)


def _pour(source, sink):
    with suppress(OSError):
        source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            if sink:
                sink.sendall(data)
    if sink:
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
