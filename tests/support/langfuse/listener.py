"""The HTTP side: a threaded keep-alive server on a free loopback port."""

import gzip
import json
import socket
import threading
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qs

from .values import strict_json
from .wire import Request


class Listener(ThreadingTCPServer):
    request_queue_size = 128
    daemon_threads = True

    def __init__(self, respond, clock):
        super().__init__(("127.0.0.1", 0), Handler)
        self.respond, self.clock = respond, clock
        self._connections = set()
        self._stopping = False
        self._thread = threading.Thread(target=self._accept, name="fake-langfuse", daemon=True)
        self._thread.start()

    def _accept(self):
        while not self._stopping:
            self.handle_request()

    def process_request(self, request, client_address):
        self._connections.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request):
        self._connections.discard(request)
        super().shutdown_request(request)

    def stop(self):
        self._stopping = True
        # A connection wakes the accepting thread at once; serve_forever would have to poll.
        socket.create_connection(self.server_address).close()
        self._thread.join()
        self.server_close()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        # Tests kill their clients in mid-request.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format, *args):
        pass

    def _serve(self):
        raw = self._read_body()
        path, _, query = self.path.partition("?")
        headers = {name.lower(): value for name, value in self.headers.items()}
        values = parse_qs(query, keep_blank_values=True)
        request = Request(
            method=self.command,
            path=path,
            query={name: found[0] if len(found) == 1 else found for name, found in values.items()},
            headers=headers,
            body=_decoded(raw, headers),
            size=len(raw),
            time=self.server.clock(),
        )
        head_size = len(self.path) + sum(len(name) + len(value) for name, value in headers.items())
        self._send(self.server.respond(request, head_size))

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _serve

    def _read_body(self):
        if "chunked" not in self.headers.get("Transfer-Encoding", ""):
            return self._read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0] or b"0", 16):
            chunks.append(self._read(size + 2)[:-2])
        self._read(2)
        return b"".join(chunks)

    def _read(self, size):
        data = self.rfile.read(size)
        if len(data) < size:
            raise ConnectionError("the client left before the end of its request")
        return data

    def _send(self, reply):
        body, headers = reply.body, reply.headers
        if not isinstance(body, str | bytes):
            body, headers = json.dumps(body), {"Content-Type": "application/json; charset=utf-8"} | headers
        body = body.encode() if isinstance(body, str) else body
        self.send_response(reply.status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


def _decoded(body, headers):
    """Whatever cannot be decoded stays bytes, for the route to refuse in its own way."""
    with suppress(ValueError, EOFError, gzip.BadGzipFile, zlib.error):
        if "gzip" in headers.get("content-encoding", ""):
            body = gzip.decompress(body)
        if "application/json" in headers.get("content-type", "").lower():
            return strict_json(body.decode())
    return body or None
