"""Results go to standard output; progress, logs and errors to standard error."""

import asyncio
import io
import json
import logging
import os
import signal
import sys
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.text import Text

from evaluator import logs
from evaluator.errors import PermanentError, RetryableError
from evaluator.text import one_line

# Markup is off, because users' text may contain square brackets.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

log = logging.getLogger(__name__)


def configure_logging(level: int) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    logs.start(level)


def say(*lines: str) -> None:
    """Prints each on one unwrapped line of standard output, without control characters."""
    for line in lines:
        out.print(one_line(line), soft_wrap=True)


def notify(line: str) -> None:
    """Like `say`, on standard error."""
    err.print(one_line(line), soft_wrap=True)


def show_error(message: str) -> None:
    if logs.is_json():
        logs.write_error(message)
    else:
        err.print(
            Text("Error: ", "bold red") + "\n".join(map(one_line, message.splitlines())), soft_wrap=True
        )


def json_line(value: Any, stream: TextIO) -> str:
    """Escapes everything beyond ASCII unless the stream is UTF-8, since JSON allows no other encoding."""
    line = json.dumps(value, ensure_ascii=(stream.encoding or "").lower().replace("-", "") != "utf8")
    # Some readers take unprintable characters for line breaks, and a terminal obeys control characters.
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in line)


def progress_bar() -> Progress:
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    return Progress(*columns, console=err, redirect_stdout=sys.stdout.isatty())


def duration(seconds: float) -> str:
    for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{max(seconds, 2):.0f} seconds"


@contextmanager
def explaining_failure(advice: str = "") -> Iterator[None]:
    """Adds advice to a retryable error. A wrong key or address becomes permanent, since waiting won't fix it."""
    try:
        yield
    except RetryableError as error:
        kind = PermanentError if error.status in (401, 403, 404) else RetryableError
        raise kind(f"{error} {advice}".rstrip()) from None


def run_command(work: Coroutine[Any, Any, None], if_stopped: str | None = None) -> None:
    """Runs the work, and exits with code 130 if a signal stops it."""
    if not run_until_stopped(work):
        if if_stopped:
            err.print(if_stopped)
        raise typer.Exit(130)


def run_until_stopped(work: Coroutine[Any, Any, None], timeout: float | None = None) -> bool:
    """Runs the work so that Ctrl-C and SIGTERM let it clean up, and returns whether it ran to its end.

    With `timeout`, the process exits at most that many seconds after the signal.
    """

    async def main() -> bool:
        task = asyncio.create_task(work)
        loop = asyncio.get_running_loop()

        def stop() -> None:
            task.cancel()
            if timeout is not None:
                deadline = threading.Timer(timeout, _exit_now)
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


def _exit_now() -> None:
    # A thread that waits for an unreachable database cannot be cancelled. Acknowledged data is already stored.
    log.warning("Stopping without waiting any longer.")
    os._exit(0)
