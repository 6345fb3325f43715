"""What processes on one database rely on. Each `Database` here stands for one of them."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from pydantic import BaseModel

from evaluator.errors import RetryableError
from evaluator.model import Usage
from evaluator.store import Database, checkpoints, ledger, replicas
from evaluator.store.batches import Batches


class Count(BaseModel):
    value: int = 0


@pytest.fixture
def db(any_database):
    with closing(Database(any_database)) as db:
        yield db


def test_writes_that_depend_on_what_they_read_lose_no_update(db, any_database):
    def count_up(each):
        for _ in range(20):
            with each.transaction() as tx:
                seen = checkpoints.load(tx, "count", Count) or Count()
                time.sleep(0.002)
                checkpoints.save(tx, "count", Count(value=seen.value + 1))

    with closing(Database(any_database)) as other, ThreadPoolExecutor() as threads:
        list(threads.map(count_up, [db, other]))
    assert asyncio.run(db.read(checkpoints.load, "count", Count)).value == 40


def test_a_read_sees_one_moment(db):
    with db.transaction("read") as tx:
        assert checkpoints.load(tx, "count", Count) is None
        asyncio.run(db.write(checkpoints.save, "count", Count()))
        assert checkpoints.load(tx, "count", Count) is None


def test_the_lead_has_one_holder_until_it_expires_or_is_given_up(db):
    with db.transaction() as tx:
        assert [replicas.lead(tx, name, 600) for name in "aba"] == [True, False, True]
        replicas.step_down(tx, "b")
        assert not replicas.lead(tx, "b", 600)
        assert replicas.lead(tx, "a", -1) and replicas.lead(tx, "b", 600) and not replicas.lead(tx, "a", 600)
        replicas.leave(tx, "b")
        assert replicas.lead(tx, "a", 600)


def test_a_replica_that_crashed_is_told_from_one_that_left(db):
    with db.transaction() as tx:
        for name, lasts in (("lives", 600), ("crashed", -1), ("left", 600)):
            replicas.beat(tx, name, "all", "judge/1", {}, lasts)
        replicas.leave(tx, "left")
        assert replicas.liveness(tx) == {"lives": True, "crashed": False}
        replicas.delete_dead(tx, ["crashed", "lives"])
        assert replicas.liveness(tx) == {"lives": True}


def test_an_allowance_says_how_long_until_the_amount_fits(db):
    with db.transaction() as tx:
        ledger.use_allowance(tx, "tokens", 40, window=100)
        expires_at = ledger.use_allowance(tx, "tokens", 50, window=1000)
        assert ledger.seconds_until_allowed(tx, "tokens", 10, most=100) == 0
        assert 50 < ledger.seconds_until_allowed(tx, "tokens", 50, most=100) <= 101
        assert 900 < ledger.seconds_until_allowed(tx, "tokens", 51, most=100) <= 1001
        assert ledger.seconds_until_allowed(tx, "tokens", 50, most=100, own=50) == 0
        ledger.return_allowance(tx, "tokens", 50, expires_at)
        assert ledger.seconds_until_allowed(tx, "tokens", 60, most=100) == 0
        # More than the whole limit goes alone, and nothing that has expired counts.
        ledger.use_allowance(tx, "requests", 500, window=-2)
        assert ledger.seconds_until_allowed(tx, "requests", 500, most=100) == 0


@pytest.mark.slow
def test_counters_do_not_wait_for_an_open_transaction(postgres_database):
    def count(tx):
        ledger.add_to_total(tx, "shed", 1)
        ledger.add_spend(tx, "2026-03-01", Usage(calls=1))
        ledger.use_allowance(tx, "requests", 1, window=60)

    with closing(Database(postgres_database)) as db:
        asyncio.run(db.append(count))
        with db.transaction("append") as frozen:
            count(frozen)
            for _ in range(3):
                asyncio.run(db.append(count))
        with db.transaction("read") as tx:
            assert (ledger.all_totals(tx)["shed"], ledger.spent(tx).calls) == (5, 5)
            assert [ledger.seconds_until_allowed(tx, "requests", 1, most) > 0 for most in (5, 6)] == [
                True,
                False,
            ]
            assert tx.exec_driver_sql("SELECT count(*) FROM spend").scalar() == 2


@pytest.mark.parametrize(
    ("error", "written"), [(ValueError(), [[1], [3]]), (RetryableError("The database is away."), [])]
)
def test_a_bad_item_fails_alone_and_an_outage_fails_its_whole_batch(error, written):
    batches_seen = []

    async def write(batch):
        if 2 in batch:
            raise error
        batches_seen.append(batch)

    async def main():
        batches = Batches(write)
        outcomes = await asyncio.gather(*map(batches.add, (1, 2, 3)), return_exceptions=True)
        await asyncio.gather(*map(batches.add, (4, 5)))
        return outcomes

    assert asyncio.run(main()) == ([None, error, None] if written else [error] * 3)
    assert batches_seen == [*written, [4, 5]]
