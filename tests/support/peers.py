"""A private CA, and a server that fails every request and repeats it in the error."""

import base64
import json
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import trustme


class Authority:
    def __init__(self, folder):
        folder.mkdir()
        self.ca = trustme.CA()
        self.ca_file, self.cert_file, self.key_file = (
            folder / name for name in ("ca.pem", "tls.crt", "tls.key")
        )
        self.ca.cert_pem.write_to_path(self.ca_file)
        self.issued = self.ca.issue_cert("127.0.0.1", "localhost")
        self.issued.cert_chain_pems[0].write_to_path(self.cert_file)
        self.issued.private_key_pem.write_to_path(self.key_file)
        self.tls = {"cert_file": self.cert_file, "key_file": self.key_file}

    def client_context(self):
        return ssl.create_default_context(cafile=self.ca_file)


@contextmanager
def echoing(part="credentials", status=500, authority=None):
    """`part` is "credentials" or "body". `paths` lists what was asked for."""
    peer = SimpleNamespace(paths=[], part=part, status=status)

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0))).decode(errors="ignore")
            said = [self.path, *(value for name, value in self.headers.items() if name.lower() in _TELLING)]
            if (header := self.headers.get("authorization", "")).startswith("Basic "):
                said.append(base64.b64decode(header[6:]).decode())
            echo = " ".join(said) if peer.part == "credentials" else body[max(0, body.find("PLANTED") - 40) :]
            reply = json.dumps({"message": f"Upstream exploded on {echo}"}).encode()
            self.send_response(peer.status)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(reply)))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(reply)
            peer.paths.append(self.path)

        do_GET = do_POST = do_HEAD = answer

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    if authority:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issued.configure_cert(context)
        server.socket = context.wrap_socket(server.socket, server_side=True)
    peer.address = f"127.0.0.1:{server.server_port}"
    peer.url = f"{'https' if authority else 'http'}://{peer.address}"
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield peer
    finally:
        server.shutdown()
        server.server_close()


_TELLING = ("authorization", "api-key", "x-key")
