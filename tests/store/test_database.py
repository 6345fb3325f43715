import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from evaluator.errors import PermanentError
from evaluator.store import Database
from evaluator.store.schema import metadata


def test_migrations_build_todays_schema(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/new/folder/db")) as db, db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    Database(f"sqlite:///{tmp_path}/db").close()
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(PermanentError, match="newer release"):
        Database(f"sqlite:///{tmp_path}/db")


def test_another_kind_of_file_is_left_untouched(tmp_path):
    (tmp_path / "notes").write_text("my notes " * 100)
    with pytest.raises(PermanentError, match="not a database"):
        Database(f"sqlite:///{tmp_path}/notes")
    assert (tmp_path / "notes").read_text() == "my notes " * 100


@pytest.mark.parametrize(
    "url", ["evaluator.db", "sqlite://", "sqlite:///:memory:", "mysql://user:secret@host/db"]
)
def test_other_urls_are_refused_without_repeating_them(url):
    with pytest.raises(PermanentError, match="EVALUATOR_DATABASE_URL") as raised:
        Database(url)
    assert "secret" not in str(raised.value)
