"""`evaluator serve` runs the service until a signal stops it."""

import asyncio
import ctypes
import gc
import os
import platform
from typing import Annotated

import typer

from evaluator.cli.console import run_until_stopped
from evaluator.cli.options import Config
from evaluator.settings import load_settings
from evaluator.settings.service import Role

# After the grace period, the listeners and the database get this long to close.
_CLOSING_SECONDS = 9
# From glibc's malloc.h.
_M_ARENA_MAX = -8

app = typer.Typer(add_completion=False)


@app.command()
def serve(
    config: Config = None,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, typer.Option(help="For OTLP/HTTP and the API.", show_default="4318")] = None,
    grpc_port: Annotated[int | None, typer.Option(help="For OTLP/gRPC.", show_default="4317")] = None,
    role: Annotated[
        Role | None,
        typer.Option(
            help="`ingest` only receives spans, and `worker` does all the rest.", show_default="all"
        ),
    ] = None,
) -> None:
    settings = load_settings(config, host=host, port=port, grpc_port=grpc_port, role=role)
    use_one_heap()
    from evaluator.service import serving

    async def run() -> None:
        async with serving(settings):
            # The libraries' objects are never freed, so each full garbage collection can skip them.
            gc.freeze()
            await asyncio.Event().wait()

    run_until_stopped(run(), timeout=settings.grace_seconds + _CLOSING_SECONDS)


def use_one_heap() -> None:
    """By default, glibc gives threads their own heaps, and each keeps the memory that its largest trace took."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
