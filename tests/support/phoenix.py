"""A real Phoenix, which `.ci/run` installs in an environment of its own."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx

from tests.support.needs import need
from tests.support.service import eventually


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def real_phoenix(folder):
    need(program := shutil.which("phoenix"), "needs `phoenix` from the package arize-phoenix")
    port, grpc_port = _free_port(), _free_port()
    settings = {
        "HOST": "127.0.0.1",
        "PORT": port,
        "GRPC_PORT": grpc_port,
        "WORKING_DIR": folder,
        "TELEMETRY_ENABLED": "false",
        "ALLOW_EXTERNAL_RESOURCES": "false",
        "ALLOWED_SANDBOX_PROVIDERS": "NONE",
        "DISABLE_AGENT_ASSISTANT": "true",
        "ENABLE_MCP_SERVER": "false",
    }
    variables = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    variables |= {f"PHOENIX_{name}": str(value) for name, value in settings.items()}
    url, log = f"http://127.0.0.1:{port}", folder / "phoenix.log"
    with log.open("w") as output, httpx.Client(base_url=url, timeout=60) as http:
        process = subprocess.Popen([program, "serve"], env=variables, stdout=output, stderr=output)

        def is_up():
            assert process.poll() is None, log.read_text()
            with suppress(httpx.TransportError):
                return http.get("/healthz").is_success

        try:
            eventually(is_up, 600)
            yield SimpleNamespace(url=url, grpc_url=f"http://127.0.0.1:{grpc_port}", http=http)
        finally:
            process.kill()
            process.wait()
