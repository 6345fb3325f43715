"""The history lags behind the traces by what is in the change log. Readers must not notice."""

import asyncio
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from evaluator.monitoring.history import aggregates, listing
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.jobs import update_history
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.monitoring.history.status import pipeline_status
from evaluator.retention import erasure
from evaluator.retention.forget import forget_traces
from evaluator.retention.prune import prune
from evaluator.store import Database, changes, traces
from tests.support.rows import in_context, row_counts, tables_holding
from tests.support.service import eventually, running
from tests.support.stored import in_database, pending, roll_up, scored, skipped

DAY = 86400
START = 20_000 * DAY
SECRET = {"user_input": "Zanzibar"}


@pytest.fixture
def shared(postgres, monkeypatch):
    monkeypatch.setenv("EVALUATOR_DATABASE_URL", url := postgres.new_database())
    with closing(Database(url)) as db:
        yield db


def rolled_up(tx):
    states = Counter()
    for outcome in aggregates.outcomes(tx, Scope(), Window(START, START + DAY, DAY)):
        states[outcome.state] += outcome.traces
    return states


def test_every_trace_counts_once_before_and_after_an_update(any_database):
    def change(tx):
        reopened, rescored = (skipped(tx, START, service="shop") for _ in range(2))
        roll_up(tx)
        traces.collect(tx, [reopened, rescored], START, START)
        scored(tx, START, {"faithfulness": 1}, trace_id=rescored)
        return [
            reopened,
            rescored,
            skipped(tx, START, "why", service="shop"),
            pending(tx, START, service="shop"),
        ]

    def check(tx):
        status = pipeline_status(tx)
        assert status.traces == {"pending": 2, "scored": 1, "skipped": 1, "failed": 0}
        assert status.reasons == {"why": 1}
        waiting = aggregates.pending(tx, Scope(), Window(START, START + DAY, DAY))
        assert rolled_up(tx).total() + sum(waiting.values()) == 4
        places = listing.find(tx, TraceQuery(service="shop")).places
        assert sorted(place.trace_id for place in places) == sorted(ids)

    ids = in_database(change)
    in_database(check)
    in_database(roll_up)
    in_database(check)
    assert in_database(rolled_up) == {"scored": 1, "skipped": 1}


def test_new_spans_of_a_pending_trace_are_not_logged(any_database):
    in_database(lambda tx: traces.collect(tx, [pending(tx, START)], START, START))
    assert in_database(changes.last_position) is None


def test_an_update_works_off_more_than_one_batch(any_database):
    in_database(
        lambda tx: traces.end_all(tx, [pending(tx, START) for _ in range(450)], "failed", None, START)
    )
    in_context(lambda context: update_history(context.db), now=START)
    assert in_database(rolled_up) == {"failed": 450}


def test_the_service_updates_the_history_without_a_reader(any_database):
    with running():
        in_database(skipped, time.time())
        eventually(lambda: row_counts().get("entries") == 1)


@pytest.mark.slow
def test_a_replica_without_workers_catches_up_when_it_is_read(shared):
    def score():
        return in_database(lambda tx: scored(tx, time.time() - 60, {"faithfulness": 1}, sample=SECRET))

    with running(role="ingest") as service:
        first = score()
        assert [trace["id"] for trace in service.get("traces", q="zanzibar")["items"]] == [first]
        score()
        assert service.get("overview")["funnel"]["scored"] == 2
        for address in ("/", "/traces", "/metrics"):
            score()
            assert service.http.get(address).status_code == 200
            assert in_database(changes.last_position) is None


def test_a_trace_that_is_forgotten_or_pruned_before_an_update_does_not_come_back(any_database):
    trace_id = in_database(lambda tx: scored(tx, START, {"faithfulness": 1}, sample=SECRET))
    in_context(forget_traces, {trace_id}, now=START)
    in_database(skipped, START)
    assert not tables_holding("zanzibar")
    in_context(prune, now=START + 100 * DAY)
    assert not {"entries", "trace_changes"} & row_counts().keys()


def test_writers_without_the_write_lock_may_commit_in_any_order(shared):
    with shared.transaction("append") as slow:
        skipped(slow, START)
        with shared.transaction("append") as quick:
            skipped(quick, START, state="failed")
        asyncio.run(update_history(shared))
        assert in_database(rolled_up) == {"failed": 1}
    asyncio.run(update_history(shared))
    assert in_database(rolled_up) == {"failed": 1, "skipped": 1}


def test_forgetting_waits_for_an_update_that_has_read_the_text(shared):
    def forget():
        with shared.transaction("append") as tx:
            erasure.forget(tx, [trace_id], START)

    def is_waiting(tx):
        return tx.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar()

    trace_id = in_database(lambda tx: scored(tx, START, {"faithfulness": 1}, sample=SECRET))
    with ThreadPoolExecutor(1) as threads:
        with shared.transaction("append") as tx:
            roll_up(tx)
            forgetting = threads.submit(forget)
            eventually(lambda: is_waiting(tx))
        forgetting.result()
    assert not tables_holding("zanzibar")
    assert in_database(rolled_up) == {"skipped": 1}
