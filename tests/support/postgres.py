"""A real PostgreSQL server on loopback, in a folder of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.needs import need


def _programs():
    """Debian keeps the server's programs off PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), reverse=True), shutil.which("pg_ctl")]
    need(found[0], "PostgreSQL is not installed")
    return Path(found[0]).parent


class Postgres:
    """With `folder`, the data goes there, as on a small disk. `settings` are the server's."""

    def __init__(self, folder=None, **settings):
        self._programs, self._settings = _programs(), settings
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-", dir=folder))
        # The server refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "evaluator", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if self.is_running:
            self.stop(check=False)
        shutil.rmtree(self._folder)

    @property
    def is_running(self):
        return (self._folder / "data/postmaster.pid").exists()

    def pids(self):
        first = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        return [first, *map(int, Path(f"/proc/{first}/task/{first}/children").read_text().split())]

    def start(self):
        where = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        options = " ".join(f"-c {name}={value}" for name, value in (where | self._settings).items())
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-o", options)

    def stop(self, mode="immediate", check=True):
        """`immediate` is a crash: the next start recovers from the log."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", mode, "-w", check=check)

    def url(self, database):
        return f"postgresql://evaluator@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments, check=True):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert not (check and done.returncode), done.stderr
