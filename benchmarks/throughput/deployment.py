"""Replicas of the real service, each a process of its own, on one empty database."""

import io
import os
import shlex
import signal
import socket
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from typing import Any

import httpx

from benchmarks.throughput import Figures, InvalidRunError, usage
from benchmarks.throughput.databases import FOLLOWER, Scratch, lock_shares, scratch

QUIET_SECONDS = 1
_ROOT = Path(__file__).parents[2]
_UNCOUNTED = "SELECT (SELECT count(*) FROM trace_changes) + (SELECT count(*) FROM scores WHERE unwatched)"
_WITHOUT_TOPIC = " + (SELECT count(*) FROM trace_facts WHERE awaits_topic)"
_PROGRESS_SECONDS, _PATIENCE_SECONDS = 20, 180


@dataclass(frozen=True)
class Setup:
    """What the command line chose."""

    database: str
    langfuse: str
    quick: bool
    settings: tuple[tuple[str, str], ...] = ()
    attach: str | None = None
    code: Path = _ROOT
    """The checkout whose service is measured."""

    def on_postgres(self) -> "Setup":
        return replace(self, database="postgres") if self.database == "sqlite" else self

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full


@dataclass
class Spent:
    seconds: float = 0
    service_cpu: float = 0
    database_cpu: float | None = None
    lock_seconds: tuple[float, ...] | None = None
    """In locks that all replicas need, and in the busiest one of the leader's jobs."""

    def per_trace(self, count: int) -> Figures:
        return {
            "cpu_ms_per_trace": 1000 * self.service_cpu / count,
            "database_cpu_ms_per_trace": self.database_cpu and 1000 * self.database_cpu / count,
            "shared_lock_ms_per_trace": self.lock_seconds and 1000 * self.lock_seconds[0] / count,
            "leader_lock_ms_per_trace": self.lock_seconds and 1000 * self.lock_seconds[1] / count,
        }


@dataclass(frozen=True)
class Replica:
    process: subprocess.Popen[bytes]
    http: httpx.Client
    log: Path

    def is_ready(self) -> bool:
        try:
            return self.http.get("/readyz").is_success
        except httpx.TransportError:
            return False


@dataclass(frozen=True)
class Deployment:
    setup: Setup
    database: Scratch
    replicas: list[Replica]

    def send(self, requests: Iterable[bytes]) -> None:
        """To each replica in turn."""
        for body, replica in zip(requests, cycle(self.replicas)):
            reply = replica.http.post(
                "/v1/traces", content=body, headers={"content-type": "application/x-protobuf"}
            )
            if reply.status_code != 200:
                raise self._invalid(f"The receiver answered {reply.status_code}: {reply.content!r}")

    def status(self) -> dict[str, Any]:
        return self.replicas[0].http.get("/api/v1/status").raise_for_status().json()

    def wait(self, what: str, left: Callable[[], int], every: float = 0.1) -> None:
        """Until nothing is left. It gives up only when the count stops falling, so a slow machine will do."""
        least, fell_at, told_at = float("inf"), 0.0, time.monotonic()
        while count := left():
            if count < least:
                least, fell_at = count, time.monotonic()
            if any(replica.process.poll() is not None for replica in self.replicas):
                raise self._invalid("The service ended.")
            if time.monotonic() - fell_at > _PATIENCE_SECONDS:
                raise self._invalid(f"Gave up on {count} {what}.")
            if time.monotonic() - told_at > _PROGRESS_SECONDS:
                print(f"  {count} {what}", file=sys.stderr)
                told_at = time.monotonic()
            time.sleep(every)

    def wait_for_leader(self) -> None:
        """Until the history, the topics and the alerts have every trace. An earlier commit lacks the tables."""
        has_topics = ("EVALUATOR_TOPICS", "false") not in self.setup.settings
        query = _UNCOUNTED + _WITHOUT_TOPIC * has_topics
        if self.setup.code == _ROOT:
            self.wait("rows for the leader", lambda: self.database.execute(query)[0][0], every=0.25)

    def confirm_scored(self, count: int) -> None:
        self.wait("undelivered writes", lambda: self.status()["undelivered"])
        status = self.status()
        if not status["seen"] == status["traces"]["scored"] == count or status["writes"]:
            raise self._invalid(f"{count} traces should be scored and delivered, but the status is {status}.")

    def peak_megabytes(self) -> float:
        return max(usage.peak_megabytes(replica.process.pid) for replica in self.replicas)

    @contextmanager
    def metered(self, name: str) -> Iterator[Spent]:
        pids, server = [replica.process.pid for replica in self.replicas], self.database.server_pid
        print(f"Measuring {name} on process {', '.join(map(str, pids))}.", file=sys.stderr)
        spent = Spent()
        with _attached(self.setup.attach, name, pids[0]), self.database.watching_locks() as locks:
            service_cpu, database_cpu = (
                sum(map(usage.cpu_seconds, pids)),
                server and usage.cpu_seconds(server),
            )
            began = time.monotonic()
            yield spent
            spent.seconds = time.monotonic() - began
            spent.service_cpu = sum(map(usage.cpu_seconds, pids)) - service_cpu
            spent.database_cpu = server and usage.cpu_seconds(server) - database_cpu
        # With one replica, nothing shows which locks the others would need.
        if locks and len(pids) > 1:
            spent.lock_seconds = tuple(share * spent.seconds for share in lock_shares(locks))

    def kill(self) -> None:
        for replica in self.replicas:
            _kill(replica.process)

    def _invalid(self, why: str) -> InvalidRunError:
        logs = (replica.log.read_text(errors="replace")[-3000:] for replica in self.replicas)
        return InvalidRunError("\n".join([why, *logs]))


def llm_judge(base_url: str) -> dict[str, object]:
    """The rate is fixed, since a run must score every trace however many wait."""
    return {
        "EVALUATOR_JUDGE__KIND": "llm",
        "EVALUATOR_JUDGE__MODEL": "any",
        "EVALUATOR_JUDGE__BASE_URL": base_url,
        "EVALUATOR_SAMPLE_RATE": 1,
    }


def environment(settings: Mapping[str, object]) -> dict[str, str]:
    """Without the caller's own settings, which could point at a real Langfuse or a paid model."""
    own = ("EVALUATOR_", "LANGFUSE_", "OPENAI_", "LANGCHAIN_", "LANGSMITH_", "OTEL_")
    kept = {name: value for name, value in os.environ.items() if not name.upper().startswith(own)}
    return kept | {"PYTHONPATH": str(_ROOT)} | {name: str(value) for name, value in settings.items()}


@contextmanager
def deployed(
    setup: Setup, settings: Mapping[str, object], *, judge_seconds: float | None = 0, replicas: int = 1
) -> Iterator[Deployment]:
    """With `judge_seconds` None, the judge is the one that the settings name."""
    program = ["evaluator"]
    if judge_seconds is not None:
        program = ["benchmarks.throughput.instant_judge", str(judge_seconds)]
    with ExitStack() as stack:
        database = stack.enter_context(scratch(setup.database))
        # The figures are about judging every trace, so the sampler must not thin a backlog.
        chosen = {
            "EVALUATOR_QUIET_SECONDS": QUIET_SECONDS,
            "PYTHONPATH": setup.code,
            **settings,
            **dict(setup.settings),
        }
        deployment = Deployment(setup, database, [])
        # The first to be ready leads.
        for number in range(replicas):
            name = f"{'&' if '?' in database.url else '?'}application_name={FOLLOWER}" if number else ""
            variables = environment(chosen | {"EVALUATOR_DATABASE_URL": database.url + name})
            deployment.replicas.append(stack.enter_context(_replica(program, variables)))
            deployment.wait(
                "replicas that are not ready", lambda: int(not deployment.replicas[-1].is_ready())
            )
        yield deployment


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit, "--"], cwd=_ROOT, capture_output=True)
    if archive.returncode:
        raise InvalidRunError(f"Cannot read the commit {commit}. Pass --against '' to compare with none.")
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


@contextmanager
def _replica(program: list[str], variables: Mapping[str, str]) -> Iterator[Replica]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *program, "serve", "--port", str(port), "--grpc-port", "0"]
    with (
        # An empty folder has no `.env` or `evaluator.toml`.
        tempfile.TemporaryDirectory() as folder,
        Path(folder, "log").open("wb") as log,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=_PATIENCE_SECONDS, trust_env=False) as http,
    ):
        process = subprocess.Popen(command, cwd=folder, env=variables, stdout=log, stderr=log)
        try:
            yield Replica(process, http, Path(log.name))
        finally:
            _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()


@contextmanager
def _attached(command: str | None, name: str, pid: int) -> Iterator[None]:
    if command is None:
        yield
        return
    words = shlex.split(command.replace("{pid}", str(pid)).replace("{name}", name))
    with subprocess.Popen(words, stdout=sys.stderr) as profiler:
        try:
            yield
        finally:
            profiler.send_signal(signal.SIGINT)
