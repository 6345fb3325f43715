"""`evaluator copy-database` moves a team from its SQLite file to PostgreSQL."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.console import say
from evaluator.cli.options import Config
from evaluator.errors import PermanentError
from evaluator.settings import load_settings
from evaluator.store import Database
from evaluator.store.copying import check_source, copy_database
from evaluator.text import counted

app = typer.Typer(add_completion=False)


@app.command()
def copy(
    file: Annotated[Path, typer.Argument(help="The SQLite file.")],
    to: Annotated[
        str | None,
        typer.Option(help="The URL of an empty PostgreSQL database.", show_default="EVALUATOR_DATABASE_URL"),
    ] = None,
    config: Config = None,
) -> None:
    url = to or load_settings(config).database_url
    check_source(file)
    if url.startswith("sqlite"):
        raise PermanentError("Name the PostgreSQL database to copy to, with --to or EVALUATOR_DATABASE_URL.")
    with closing(Database(url)) as target, closing(Database(f"sqlite:///{file}")) as source:
        copy_database(source, target, lambda table, rows: say(f"{table}: {counted(rows, 'row')}"))
    say(
        f"Copied {source.location} to {target.location}. Start the service with that as EVALUATOR_DATABASE_URL."
    )
