"""`evaluator copy-database`. The tests in `compatibility` also run on a copy of a released database."""

from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from evaluator.store import Database
from evaluator.store.schema import metadata
from tests.support.service import command, running
from tests.support.traces import CHUNK, export_body, rag_trace

pytestmark = pytest.mark.slow

FILE = "source.db"
URL = f"sqlite:///{FILE}"


def contents(url):
    with closing(Database(url)) as db, db.transaction("read") as tx:
        return {
            name: sorted(map(repr, tx.execute(sa.select(table)))) for name, table in metadata.tables.items()
        }


def score(service, question):
    trace = rag_trace(CHUNK, question=question)
    service.send(export_body(trace.spans))
    return service.outcome(trace.id, "scored")


def test_every_row_arrives_and_the_service_goes_on(postgres_database):
    with running(database_url=URL) as service:
        first = score(service, 'Gebühr?\t"A\\B"\n\\N 👍')
    done = command("copy-database", FILE)
    assert done.returncode == 0, done.stderr
    assert "traces: 1 row\n" in done.stdout
    assert contents(postgres_database) == contents(URL)
    with running() as service:
        assert service.get(f"traces/{first['id']}") == first
        score(service, "And a second one?")
        assert len(service.get("traces")["items"]) == 2


def test_a_database_in_use_is_neither_copied_nor_overwritten(postgres_database):
    with running(database_url=URL) as service:
        score(service, "Is it refunded?")
        refused = command("copy-database", FILE)
    assert (refused.returncode, "A service is running" in refused.stderr) == (2, True)
    assert command("copy-database", FILE).returncode == 0
    again = command("copy-database", FILE)
    assert (again.returncode, "is not empty" in again.stderr) == (2, True)


@pytest.mark.parametrize("content", [None, b"", b"id,question\n"])
def test_another_file_is_refused_and_left_as_it_is(postgres_database, content):
    if content is not None:
        Path(FILE).write_bytes(content)
    done = command("copy-database", FILE)
    assert (done.returncode, "is not a database of the evaluator" in done.stderr) == (2, True)
    assert (Path(FILE).read_bytes() if Path(FILE).exists() else None) == content
