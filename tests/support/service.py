"""The real service on real sockets: in a thread with a clock that tests move, or as a process."""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from evaluator.service import serving
from evaluator.settings import load_settings
from evaluator.settings.service import RetentionSettings
from tests.support.judge import ScriptedJudge

ROOT = Path(__file__).parent.parent.parent
SCRIPTED_COMMAND = [sys.executable, "-m", "tests.support.scripted_command"]
# Tests store rows at any fixed time, which the first pruning would race with.
KEEP_EVERYTHING = {name: 100_000 for name in RetentionSettings.model_fields if name.endswith("_days")}
# For a test on `any_langfuse` that takes seconds: the other generations run in the slow suite.
ONE_GENERATION_QUICKLY = pytest.mark.parametrize(
    "any_langfuse",
    ["v4", *(pytest.param(name, marks=pytest.mark.slow) for name in ("legacy", "current"))],
    indirect=True,
)


def eventually(check, seconds=60):
    """The first true value of `check`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
    return value


class Clock:
    def __init__(self):
        self._ahead = 0

    def __call__(self):
        return time.time() + self._ahead

    def advance(self, seconds):
        self._ahead += seconds


class Client:
    def __init__(self, url, grpc_address):
        self.url, self.grpc_address = url, grpc_address
        self.http = httpx.Client(base_url=url, timeout=30)

    def send(self, *bodies, path="/v1/traces"):
        for body in bodies:
            reply = self.http.post(path, content=body, headers={"content-type": "application/x-protobuf"})
            assert reply.status_code == 200, reply.content

    def get(self, path, **params):
        return self.http.get(f"/api/v1/{path}", params=params).raise_for_status().json()

    def status(self):
        return self.get("status")

    def state(self, trace_id):
        return self.http.get(f"/api/v1/traces/{trace_id}").json().get("state")

    def outcome(self, trace_id, state=None):
        eventually(lambda: self.state(trace_id) in ((state,) if state else ("scored", "skipped", "failed")))
        return self.get(f"traces/{trace_id}")

    def scored(self, count):
        eventually(lambda: self.status()["traces"]["scored"] >= count, 180)

    def delivered(self, count):
        self.scored(count)
        eventually(lambda: self.status()["undelivered"] == 0, 180)


def langfuse_settings(server, **changes):
    keys = {"public_key": server.public_key, "secret_key": server.secret_key, "base_url": server.url}
    return keys | {"poll_seconds": 0.2} | changes


def langfuse_environment(server, **changes):
    return {
        f"EVALUATOR_LANGFUSE__{key.upper()}": str(value)
        for key, value in langfuse_settings(server, **changes).items()
    }


@contextmanager
def running(judge=None, clock=time.time, **settings):
    """`judge` is a judge, or the settings of a real one. By default it is scripted."""
    if isinstance(judge, dict):
        settings["judge"], judge = judge, None
    else:
        judge = judge or ScriptedJudge()
    quick = {"port": 0, "grpc_port": 0, "quiet_seconds": 0.1, "grace_seconds": 0}
    settings = load_settings(**quick | {"retention": KEEP_EVERYTHING} | settings)
    started, stop = Future(), threading.Event()

    async def serve():
        try:
            async with serving(settings, judge, clock) as service:
                started.set_result(service)
                await asyncio.to_thread(stop.wait)
        except Exception as error:
            started.set_exception(error)

    thread = threading.Thread(target=asyncio.run, args=(serve(),))
    thread.start()
    try:
        service = started.result(60)
        client = Client(service.url, service.grpc_address)
        client.judge = judge
        with client.http:
            yield client
    finally:
        stop.set()
        thread.join()


def environment(**variables):
    return (
        os.environ | {"PYTHONPATH": str(ROOT), "EVALUATOR_QUIET_SECONDS": "0.1", "COLUMNS": "120"} | variables
    )


def command(*arguments, program=SCRIPTED_COMMAND, **variables):
    """Runs `evaluator` as a process, with the scripted judge in place of the models."""
    done = subprocess.run(
        [*program, *map(str, arguments)],
        env=environment(**variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


@contextmanager
def service_process(program=SCRIPTED_COMMAND, **variables):
    with tempfile.NamedTemporaryFile("w", dir=".", suffix=".log") as log:
        arguments = [*program, "serve", "--port", "0", "--grpc-port", "0"]
        process = subprocess.Popen(arguments, env=environment(**variables), stderr=log)

        def output():
            return Path(log.name).read_text()

        try:
            eventually(lambda: "Data is in" in output() or process.poll() is not None, 600)
            listening = re.search(r"Listening on (\S+) .* and (\S+) ", output())
            assert listening and "Data is in" in output(), output()
            client = Client(*listening.groups())
            client.process, client.output = process, output
            with client.http:
                yield client
        finally:
            process.kill()
            process.wait()
