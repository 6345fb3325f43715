"""Runs a command's coroutine so that Ctrl-C and SIGTERM let it clean up."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def run_until_stopped(work: Coroutine[Any, Any, None]) -> bool:
    """Whether the work ran to its end."""

    async def main() -> bool:
        task = asyncio.create_task(work)
        loop = asyncio.get_running_loop()

        def stop() -> None:
            task.cancel()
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
