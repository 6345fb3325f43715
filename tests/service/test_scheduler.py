import asyncio

from evaluator.errors import RetryableError
from evaluator.service.scheduler import Scheduler


def test_a_job_with_a_long_interval_is_retried_soon_unless_it_opts_out():
    runs = []

    async def main():
        ticks, recovered = Scheduler(), asyncio.Event()

        async def costly():
            runs.append("costly")
            raise RetryableError("Away.", retry_after=0.01)

        async def cheap():
            runs.append("cheap")
            if runs.count("cheap") < 3:
                raise RetryableError("Away.", retry_after=0.01)
            recovered.set()

        ticks.every(3600, "costly", costly, retries=False)
        ticks.every(3600, "cheap", cheap)
        ticks.start()
        await asyncio.wait_for(recovered.wait(), 60)
        await ticks.stop()
        return ticks.problems

    assert asyncio.run(main()) == {"costly": "Away.", "cheap": None}
    assert runs.count("costly") == 1
