"""A real OpenAI-compatible server. Its model is small enough to test the protocol, and too small to judge."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
from huggingface_hub import hf_hub_download
from platformdirs import user_cache_path

from tests.support.llama_gguf import FILES, write_gguf
from tests.support.needs import need

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONTEXT = 8192


@dataclass(frozen=True)
class LlamaServer:
    base_url: str
    model: str


@contextmanager
def llama_server():
    program, weights, port = _program("llama-server"), _weights(), _free_port()
    command = [program, "--model", weights, "--alias", MODEL, "--ctx-size", str(CONTEXT)]
    # Threads that spin while they wait stall a busy machine.
    command += ["--poll", "0", "--parallel", "1"]
    command += ["--host", "127.0.0.1", "--port", str(port)]
    # The server takes options from the environment too, such as a key to demand.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("LLAMA_")}
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=variables)
        try:
            _wait_until_loaded(process, port, log)
            yield LlamaServer(f"http://127.0.0.1:{port}/v1", MODEL)
        finally:
            process.kill()
            process.wait()


def _program(name):
    path = shutil.which(name)
    need(path, f"{name} is not on PATH. Install llama.cpp, as .ci/run does.")
    return path


def _weights():
    target = user_cache_path("online-rag-evaluator") / "test-models" / "smollm2-135m-instruct-q8_0.gguf"
    if not target.exists():
        quantize, files = _program("llama-quantize"), _download()
        target.parent.mkdir(parents=True, exist_ok=True)
        # Renamed when whole, so that an interrupted or parallel run never meets half a file.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            full, small = Path(folder, "f16.gguf"), Path(folder, "q8_0.gguf")
            write_gguf(files, full)
            subprocess.run([quantize, full, small, "Q8_0"], check=True)
            small.replace(target)
    return target


def _download():
    try:
        return {name: Path(hf_hub_download(MODEL, name)) for name in FILES}
    except Exception as error:  # The hub's errors and those of its HTTP client share no base.
        need(False, f"Cannot download {MODEL}: {error}")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _wait_until_loaded(process, port, log):
    deadline = time.monotonic() + 180
    while process.poll() is None and time.monotonic() < deadline:
        try:
            if httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.1)
    log.seek(0)
    raise RuntimeError(f"llama-server did not start:\n{log.read().decode(errors='replace')[-4000:]}")
