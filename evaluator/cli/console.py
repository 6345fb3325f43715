"""Results go to standard output; progress, logs and errors to standard error."""

import io
import json
import sys
from typing import Any, TextIO

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.text import Text

from evaluator.cli import logs
from evaluator.model.text import one_line

# Users' text is never markup.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def configure_logging(level: int) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    logs.start(level)


def show_error(message: str) -> None:
    if logs.is_json():
        logs.write_error(message)
    else:
        err.print(
            Text("Error: ", "bold red") + "\n".join(map(one_line, message.splitlines())), soft_wrap=True
        )


def json_line(value: Any, stream: TextIO) -> str:
    """JSON is UTF-8 or ASCII, whatever the stream's encoding."""
    line = json.dumps(value, ensure_ascii=(stream.encoding or "").lower().replace("-", "") != "utf8")
    # Some readers of JSON lines take these for line breaks, and a terminal obeys the C1 controls.
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in line)


def progress_bar() -> Progress:
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    return Progress(*columns, console=err, redirect_stdout=sys.stdout.isatty())


def duration(seconds: float) -> str:
    for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{max(seconds, 2):.0f} seconds"
