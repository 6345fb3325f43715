"""A PostgreSQL database that any number of replicas share."""

import re
from typing import Any

import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.store.json_text import ENGINE_OPTIONS

# How many seconds a write may stay idle. A replica that freezes in a write holds its rows this long.
LONGEST_SILENCE = 20
# Without these, a server that vanishes from the network leaves its clients waiting for many minutes.
_TIMEOUTS = {"connect_timeout": "10", "keepalives_idle": "15", "tcp_user_timeout": "30000"}
_MISCONFIGURED = re.compile(r"authentication|does not exist|no password|pg_hba|permission denied|certificate")


class Postgres:
    is_shared = True

    def __init__(self, url: sa.URL) -> None:
        self.location = sa.URL.create(
            "postgresql", host=url.host, port=url.port, database=url.database
        ).render_as_string()
        defaults = _TIMEOUTS | {"application_name": "online-rag-evaluator", "client_encoding": "utf8"}
        url = url.set(drivername="postgresql+psycopg", query=defaults | dict(url.query))
        self.engine = sa.create_engine(
            url, pool_size=10, max_overflow=7, isolation_level="READ COMMITTED", **ENGINE_OPTIONS
        )
        # All the queries of one read see the same snapshot.
        self.reading = sa.create_engine(
            url, pool_size=4, max_overflow=0, isolation_level="REPEATABLE READ", **ENGINE_OPTIONS
        )
        sa.event.listen(self.engine, "connect", _configure)
        sa.event.listen(self.reading, "connect", _configure_reading)

    def prepare(self) -> None:
        with self.engine.connect() as connection:
            if (encoding := connection.scalar(sa.text("SHOW server_encoding"))) != "UTF8":
                raise PermanentError(
                    f"The database {self.location} has the encoding {encoding}. Create it with ENCODING 'UTF8'."
                )

    def begin(self, tx: sa.Connection, *, writing: bool) -> None:
        """The driver begins the transaction by itself."""

    def claim_workers(self) -> bool:
        return True

    def is_unavailable(self, error: sa.exc.DBAPIError) -> bool:
        # Code 25006 means read-only: after a failover, the old address can lead to a standby.
        is_standby = getattr(error.orig, "sqlstate", None) == "25006"
        return isinstance(error, sa.exc.OperationalError) or error.connection_invalidated or is_standby

    def may_open_later(self, error: sa.exc.DBAPIError) -> bool:
        return self.is_unavailable(error) and not _MISCONFIGURED.search(str(error.orig))

    def close(self) -> None:
        self.engine.dispose()
        self.reading.dispose()


def _configure(connection: Any, record: Any) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{LONGEST_SILENCE}s'")
    _configure_reading(connection, record)


def _configure_reading(connection: Any, _: Any) -> None:
    # Every query is short, so compiling one costs more than it saves.
    connection.execute("SET jit = off")
    connection.commit()
