import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme

from tests.deploy.files import DEPLOY
from tests.support.service import environment, eventually, running


def check(port):
    # A proxy that is meant for the service's own requests must not be asked.
    variables = environment(EVALUATOR_PORT=str(port), no_proxy="", http_proxy="http://127.0.0.1:1")
    return subprocess.run(
        [sys.executable, DEPLOY / "healthcheck.py"], env=variables, capture_output=True, text=True
    )


@pytest.mark.slow
@pytest.mark.parametrize("has_tls", [False, True])
def test_a_ready_service_is_healthy_without_the_token_and_logs_nothing(has_tls, caplog):
    certificate = trustme.CA().issue_cert("evaluator.example.com")
    certificate.cert_chain_pems[0].write_to_path("cert.pem")
    certificate.private_key_pem.write_to_path("key.pem")
    tls = {"cert_file": "cert.pem", "key_file": "key.pem"} if has_tls else None
    with running(auth_token="a-long-enough-token", tls=tls) as service:
        caplog.clear()
        # A busy machine can miss the check's time limit, which is why a container repeats it.
        port = service.url.rpartition(":")[2]
        done = eventually(lambda: (tried := check(port)).returncode == 0 and tried)
        assert (done.stderr, caplog.text) == ("", "")


def test_a_service_that_is_gone_is_unhealthy():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = check(closed.getsockname()[1])
    assert done.returncode == 1 and "No answer on port" in done.stderr


def test_a_service_that_is_not_ready_is_unhealthy_and_says_why():
    class Loading(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(503, "The judge is loading")

    with HTTPServer(("127.0.0.1", 0), Loading) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        done = check(server.server_port)
    assert done.returncode == 1 and "The judge is loading" in done.stderr
