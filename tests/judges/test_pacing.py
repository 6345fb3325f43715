import asyncio
import time

from evaluator.judges.endpoint.throttle import Throttle
from evaluator.outbound import RateLimit


def test_tokens_wait_until_the_minute_has_room():
    now = [0.0]

    async def sleep(seconds):
        now[0] += seconds

    async def moments():
        limit, seen = RateLimit(1000, lambda: now[0], sleep), []
        for amount in (400, 400, 400, 5000, 1):
            await limit.take(amount)
            seen.append(now[0])
        return seen

    assert asyncio.run(moments()) == [0, 0, 60.5, 121, 181.5]


def test_concurrency_climbs_to_its_cap_and_halves_once_per_overload():
    async def run():
        throttle = Throttle(most=20, timeout=600)

        async def call():
            async with throttle.slot():
                await asyncio.sleep(0)
                throttle.answered(time.monotonic(), work=100)

        await asyncio.gather(*(call() for _ in range(500)))
        climbed, began = throttle.limit, time.monotonic()
        for _ in range(5):
            throttle.overloaded(began)
        return climbed, throttle.limit

    assert asyncio.run(run()) == (20, 10)


def test_slow_answers_lower_the_concurrency():
    throttle = Throttle(most=20, timeout=600)
    throttle.answered(time.monotonic() - 1, work=100)
    throttle.answered(time.monotonic() - 10, work=1000)
    assert throttle.limit == 4
    throttle.answered(time.monotonic() - 10, work=100)
    assert throttle.limit < 4


def test_quick_embeddings_and_a_fixed_delay_are_not_taken_for_overload():
    throttle = Throttle(most=20, timeout=600)
    throttle.answered(time.monotonic() - 0.01, work=100, kind="embedding")
    for work in (1000, 100, 1000, 60):
        throttle.answered(time.monotonic() - 2, work=work)
    assert throttle.limit == 4
