import asyncio

from evaluator.errors import RetryableError
from evaluator.pipeline.jobs import Job
from evaluator.service.scheduler import Scheduler


def test_a_job_with_a_long_interval_is_retried_soon_unless_it_opts_out():
    runs = []

    async def main():
        scheduler, recovered = Scheduler(), asyncio.Event()

        async def costly():
            runs.append("costly")
            raise RetryableError("Away.", retry_after=0.01)

        async def cheap():
            runs.append("cheap")
            if runs.count("cheap") < 3:
                raise RetryableError("Away.", retry_after=0.01)
            recovered.set()

        scheduler.add([Job("costly", 3600, costly, retry_early=False), Job("cheap", 3600, cheap)])
        scheduler.start()
        await asyncio.wait_for(recovered.wait(), 60)
        await scheduler.stop()
        return scheduler.problems

    assert asyncio.run(main()) == {"costly": "Away.", "cheap": None}
    assert runs.count("costly") == 1
