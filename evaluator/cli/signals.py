"""Runs a command's coroutine so that Ctrl-C and SIGTERM let it clean up."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)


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
