"""Results go to standard output; progress, logs and errors to standard error."""

import asyncio
import io
import json
import logging
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TextIO

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.text import Text

from evaluator import logs
from evaluator.text import one_line

# Users' text is never markup.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

log = logging.getLogger(__name__)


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


def run_until_stopped(work: Coroutine[Any, Any, None], patience: float | None = None) -> bool:
    """Whether the work ran to its end. With `patience`, the process exits that long after a signal at the latest."""

    async def main() -> bool:
        task = asyncio.create_task(work)
        loop = asyncio.get_running_loop()

        def stop() -> None:
            task.cancel()
            if patience is not None:
                deadline = threading.Timer(patience, _give_up)
                deadline.daemon = True
                deadline.start()
            # A second signal ends the process at once, which is safe too.
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.remove_signal_handler(number)
                signal.signal(number, signal.SIG_DFL)

        with suppress(NotImplementedError):  # On Windows, asyncio handles Ctrl-C itself.
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, stop)
        try:
            await task
        except asyncio.CancelledError:
            return False
        return True

    return asyncio.run(main())


def _give_up() -> None:
    # Threads that wait for a database that is away cannot be cancelled. All that was acknowledged is stored.
    log.warning("Stopping without waiting any longer.")
    os._exit(0)
