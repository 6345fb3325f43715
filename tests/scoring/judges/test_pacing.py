import asyncio
import time

from evaluator.model import Usage
from evaluator.rate_limit import RateLimit
from evaluator.scoring.judges.endpoint.client import Endpoint
from evaluator.scoring.judges.endpoint.limiter import ConcurrencyLimiter
from evaluator.settings import JudgeSettings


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
        limiter = ConcurrencyLimiter(maximum=20, timeout=600)

        async def call():
            async with limiter.slot():
                await asyncio.sleep(0)
                limiter.record_success(time.monotonic(), work=100)

        await asyncio.gather(*(call() for _ in range(500)))
        climbed, began = limiter.limit, time.monotonic()
        for _ in range(5):
            limiter.record_overload(began)
        return climbed, limiter.limit

    assert asyncio.run(run()) == (20, 10)


def test_slow_answers_lower_the_concurrency_once_most_are_slow():
    limiter = ConcurrencyLimiter(maximum=20, timeout=600)
    limiter.record_success(time.monotonic() - 1, work=100)
    for work in [1000] * 8 + [100] * 5:
        limiter.record_success(time.monotonic() - 10, work=work)
    assert limiter.limit == 4
    limiter.record_success(time.monotonic() - 10, work=100)
    assert limiter.limit < 4


def test_one_answer_near_the_timeout_lowers_the_concurrency():
    limiter = ConcurrencyLimiter(maximum=20, timeout=60)
    limiter.record_success(time.monotonic() - 31, work=100)
    assert limiter.limit < 4


def test_a_slow_tail_is_not_taken_for_overload():
    limiter = ConcurrencyLimiter(maximum=20, timeout=600)
    for seconds in [1, 1, 1, 20] * 50:
        limiter.record_success(time.monotonic() - seconds, work=100)
    assert limiter.limit == 4


def test_a_fixed_delay_is_not_taken_for_overload():
    limiter = ConcurrencyLimiter(maximum=20, timeout=600)
    for work in [1000] + [60] * 20:
        limiter.record_success(time.monotonic() - 2, work=work)
    assert limiter.limit == 4


def test_late_embeddings_do_not_hold_back_the_chat_calls(llm):
    embed = llm.embed
    llm.embed = lambda body: time.sleep(0.4 * (len(llm.embeddings) > 2)) or embed(body)

    async def limit_afterwards():
        client = Endpoint(JudgeSettings(kind="llm", model="any", base_url=llm.base_url, concurrency=4))
        for _ in range(2):
            await client.embed("any", ["text"], Usage())
        await asyncio.gather(*(client.embed("any", ["text"], Usage()) for _ in range(8)))
        return client.transport.limiter.limit

    assert asyncio.run(limit_afterwards()) == 4
