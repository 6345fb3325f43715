"""Copies of what the last release stored. The README beside the files says what they hold."""

import lzma
import shutil
import time
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import psycopg
import pytest

from tests.support.service import Clock, command, running

RELEASED = Path(__file__).parent.parent / "fixtures/released/0008"
BOTH_DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)]
EVERY_DATABASE = [*BOTH_DATABASES, pytest.param("copied", marks=pytest.mark.slow)]
_STOPPED_AT = datetime.fromisoformat("2026-12-28T10:37:01Z").timestamp()


def trace_id(number):
    return f"{number:032x}"


def restore(request, folder):
    """Gives the URL of a new copy of the database that the fixture's parameter names."""
    shutil.copy(RELEASED / "ground-truth.jsonl", folder)
    (file := folder / "released.db").write_bytes(lzma.decompress((RELEASED / "sqlite.db.xz").read_bytes()))
    if request.param == "sqlite":
        return f"sqlite:///{file}"
    url = request.getfixturevalue("postgres").new_database()
    if request.param == "copied":
        done = command("copy-database", file, "--to", url)
        assert done.returncode == 0, done.stderr
        return url
    with psycopg.connect(url) as connection:
        connection.execute(lzma.decompress((RELEASED / "postgres.sql.xz").read_bytes()))
    return url


@contextmanager
def upgraded(url, judge=None, **settings):
    """Today's service, whose clock starts a minute after the release stopped, so that nothing has expired."""
    clock = Clock()
    clock.advance(_STOPPED_AT + 60 - time.time())
    with running(judge, clock, database_url=url, **settings) as service:
        service.clock = clock
        yield service
