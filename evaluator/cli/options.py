"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Config = Annotated[
    Path | None, typer.Option("--config", help="A TOML settings file. Default: evaluator.toml, if it exists.")
]
