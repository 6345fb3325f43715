import socket
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from evaluator.errors import PermanentError, RetryableError
from evaluator.store import Database
from evaluator.store.schema import metadata


def test_migrations_build_todays_schema(any_database):
    with closing(Database(any_database)) as db, db.transaction("read") as tx:
        assert compare_metadata(MigrationContext.configure(tx), metadata) == []


def test_a_database_from_a_newer_release_is_refused(any_database):
    with closing(Database(any_database)) as db, db.transaction() as tx:
        tx.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(PermanentError, match="newer release"):
        Database(any_database)


def test_a_new_file_gets_its_folder_and_is_private(tmp_path):
    Database(f"sqlite:///{tmp_path}/new/folder/db").close()
    assert (tmp_path / "new/folder/db").stat().st_mode & 0o077 == 0


def test_another_kind_of_file_is_left_untouched(tmp_path):
    (tmp_path / "notes").write_text("my notes " * 100)
    with pytest.raises(PermanentError, match="not a database"):
        Database(f"sqlite:///{tmp_path}/notes")
    assert (tmp_path / "notes").read_text() == "my notes " * 100


@pytest.mark.parametrize(
    "url",
    [
        "evaluator.db",
        "sqlite://",
        "sqlite:///:memory:",
        "mysql://user:secret@127.0.0.1/db",
        "postgresql://user:my@secret@127.0.0.1/db",
    ],
)
def test_other_urls_are_refused_without_repeating_them(url):
    with pytest.raises(PermanentError, match="EVALUATOR_DATABASE_URL") as raised:
        Database(url)
    assert "secret" not in str(raised.value)


def test_a_server_that_is_down_may_be_tried_again():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unheard.getsockname()[1]}/db"
        with pytest.raises(RetryableError, match=f"postgresql://{place}: .*refused") as raised:
            Database(f"postgres://user:secret@{place}")
    assert "secret" not in str(raised.value)


@pytest.mark.slow
def test_a_missing_database_or_a_wrong_encoding_is_the_users_to_fix(postgres):
    with pytest.raises(PermanentError, match='"missing" does not exist'):
        Database(postgres.url("missing"))
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'")
    with pytest.raises(PermanentError, match="ENCODING 'UTF8'"):
        Database(postgres.url("latin"))
