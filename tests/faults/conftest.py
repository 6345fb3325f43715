import pytest

from tests.support.deployment import TAKEOVER_SECONDS, Deployment
from tests.support.postgres import Postgres


@pytest.fixture
def deployment(v4_langfuse, endpoint):
    with Deployment(v4_langfuse, endpoint) as deployment:
        yield deployment


@pytest.fixture
def own_postgres(monkeypatch):
    """A server that the test may stop."""
    with Postgres(fsync="off") as server:
        monkeypatch.setenv("EVALUATOR_DATABASE_URL", server.new_database())
        yield server


@pytest.fixture
def quick_takeover(monkeypatch):
    monkeypatch.setenv("EVALUATOR_TAKEOVER_SECONDS", str(TAKEOVER_SECONDS))
