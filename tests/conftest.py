import asyncio
import os

import pytest

from benchmarks.scripted_endpoint import ScriptedEndpoint
from evaluator.errors import RetryableError
from evaluator.scoring.judges import create_judge
from evaluator.settings import JudgeSettings
from tests.support.endpoint import Endpoint
from tests.support.langfuse import FakeLangfuse
from tests.support.needs import need
from tests.support.postgres import Postgres


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Give every test a PostgreSQL database.")


@pytest.fixture(autouse=True, scope="session")
def no_settings_of_the_user(tmp_path_factory):
    """A developer's keys and `.env` must never be reached from a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.upper().startswith(("EVALUATOR_", "LANGFUSE_", "OPENAI_", "OTEL_")):
                patch.delenv(name)
        # Topics would load a model.
        patch.setenv("EVALUATOR_TOPICS", "false")
        patch.setenv("no_proxy", "127.0.0.1,localhost")
        patch.chdir(tmp_path_factory.mktemp("session"))
        yield


@pytest.fixture(autouse=True)
def own_folder_and_database(monkeypatch, tmp_path, request):
    request.getfixturevalue(
        "postgres_database" if request.config.getoption("postgres") else "sqlite_database"
    )
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sqlite_database(monkeypatch, tmp_path):
    """For a test of the file itself, which keeps SQLite under `--postgres` too."""
    monkeypatch.setenv("EVALUATOR_DATABASE_URL", f"sqlite:///{tmp_path / 'evaluator.db'}")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_database(postgres, monkeypatch):
    monkeypatch.setenv("EVALUATOR_DATABASE_URL", url := postgres.new_database())
    return url


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def any_database(request):
    """Runs a test on both databases. Gives the URL, which is in the environment too."""
    if request.param == "postgres":
        request.getfixturevalue("postgres_database")
    return os.environ["EVALUATOR_DATABASE_URL"]


@pytest.fixture(params=["legacy", "v4", "current"])
def any_langfuse(request):
    with FakeLangfuse(request.param) as server:
        yield server


@pytest.fixture
def v4_langfuse():
    with FakeLangfuse("v4") as server:
        yield server


@pytest.fixture
def endpoint():
    with Endpoint() as server:
        yield server


@pytest.fixture(scope="session")
def real_models():
    """Downloads the default models, if they are not on disk yet."""
    try:
        asyncio.run(create_judge(JudgeSettings()).load())
    except RetryableError as error:
        need(False, str(error))


@pytest.fixture
def llm():
    with ScriptedEndpoint() as server:
        yield server
