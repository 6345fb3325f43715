import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


class Endpoint:
    """Records what is posted to it. Answers with `statuses`, one by one, and then with 200.

    A path in `routes` always gets the status given there, and `refused` lists the requests that failed.
    """

    def __init__(self):
        self.accepted = []
        self.refused = []
        self.statuses = []
        self.routes = {}
        endpoint = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                status = endpoint.routes.get(self.path) or (
                    endpoint.statuses.pop(0) if endpoint.statuses else 200
                )
                request = SimpleNamespace(path=self.path, headers=self.headers, body=body)
                (endpoint.accepted if status == 200 else endpoint.refused).append(request)
                self.send_response(status)
                self.send_header("content-length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
