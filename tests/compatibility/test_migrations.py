import ast
from importlib.resources import files
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from tests.support.judge import ScriptedJudge
from tests.support.released import BOTH_DATABASES, restore, upgraded

MIGRATIONS = Path(str(files("evaluator.store") / "migrations"))


def test_no_migration_imports_the_product():
    """A migration must do what it did on the day it was written, whatever the code has become."""
    paths = list(MIGRATIONS.rglob("*.py"))
    assert "0005_browsing.py" in {path.name for path in paths}
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                assert "evaluator" not in {alias.name.partition(".")[0] for alias in node.names}, path.name
            elif isinstance(node, ast.ImportFrom):
                assert not node.level and node.module.partition(".")[0] != "evaluator", path.name


@pytest.fixture(params=BOTH_DATABASES)
def released_and_older(request, tmp_path):
    """The released database, and one at revision 0004 with the same traces, results and labels."""
    released = restore(request, tmp_path)
    is_sqlite = request.param == "sqlite"
    older = (
        f"sqlite:///{tmp_path}/old.db" if is_sqlite else request.getfixturevalue("postgres").new_database()
    )
    config, tables = Config(), sa.MetaData()
    config.set_main_option("script_location", "evaluator.store:migrations")
    with connect(released) as source, connect(older) as target:
        config.attributes["connection"] = target
        command.upgrade(config, "0004")
        tables.reflect(target, only=["traces", "samples", "results", "scores", "labels", "drawn"])
        for table in tables.tables.values():
            target.execute(table.insert(), [row._asdict() for row in source.execute(table.select())])
    return released, older


def connect(url):
    return sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool).begin()


def pages(url):
    with upgraded(url, ScriptedJudge(seconds=3600)) as service:
        overviews = [
            service.get("overview", since=since, until=until)
            for since, until in (
                ("2026-12-28T10:30", "2026-12-28T10:36"),
                ("2026-12-28T09:00", "2026-12-28T11:00"),
                ("2026-12-28T00:00", "2026-12-29T00:00"),
                ("2026-12-22T00:00", "2026-12-29T00:00"),
                ("2026-10-01T00:00", "2026-12-29T00:00"),
            )
        ]
        lists = [
            service.get("traces", limit=20, **filters)["items"]
            for filters in (
                {"state": "scored"},
                {"environment": "pilot"},
                {"diagnosis": "hallucination", "release": "1.4.0"},
                {"metric": "faithfulness", "order": "worst"},
                {"metric": "hallucination", "order": "worst"},
                {"q": "rucksend ada@example.com"},
                {"q": "shipping"},
            )
        ]
    assert all(lists) and all(overview["trends"] for overview in overviews)
    # A background job reads these from the spans, which the older database lacks.
    for item in (item for items in lists for item in items):
        item |= dict.fromkeys(("tenant", "prompt_version", "metadata"))
        if item["state"] != "scored":
            item["question"] = None
    return overviews, lists


@pytest.mark.slow
def test_an_upgrade_from_0004_gives_the_pages_that_the_release_kept_up(released_and_older):
    released, older = released_and_older
    assert pages(older) == pages(released)
