"""Serves a benchmark's database until standard input closes. No trace arrives, so no judge is loaded."""

import asyncio
import gc
import sys
import time
from contextlib import closing
from typing import Any, NoReturn

from evaluator.monitoring.history import aggregates
from evaluator.service import serving
from evaluator.settings import Settings
from evaluator.store import Database


class _IdleJudge:
    version, concurrency = "benchmark/2", 1

    async def load(self) -> None:
        pass

    async def examine(self, *_: Any) -> NoReturn:
        raise AssertionError("The benchmark sends no traces.")


async def serve(url: str) -> None:
    # The clock starts at the last trace, so that "the last hour" is as full when a database is used again.
    with closing(Database(url)) as db:
        _, last = await db.read(aggregates.extent) or (0, 0)
    behind = time.time() - last
    settings = Settings(port=0, grpc_port=0, database_url=url)
    async with serving(settings, _IdleJudge(), lambda: time.time() - behind) as service:
        gc.freeze()  # As `evaluator serve` does.
        print(service.url, flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(serve(f"sqlite:///{sys.argv[1]}"))
