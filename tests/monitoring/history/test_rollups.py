"""The rollups, ranks and words against a plain count of the same traces."""

import random
from collections import Counter
from contextlib import closing
from dataclasses import replace
from importlib import import_module
from itertools import product
from statistics import fmean

import pytest
import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations

from evaluator.model import Labels, Skip
from evaluator.monitoring.history import aggregates, listing, rollups
from evaluator.monitoring.history.aggregates import Scope, Sums, Window
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.monitoring.history.status import pipeline_status
from evaluator.store import Database, traces
from evaluator.store.schema import metadata
from evaluator.store.traces import NewTrace
from tests.support.stored import in_database, pending, roll_up, scored, skipped

DAY = 86400
START = 20_000 * DAY
DERIVED = ("cohorts", "entries", "tallies", "ranks", "hours", "words")
FILED = ("trace_facts", "postings", "topic_sums", "topic_details", "document_sums", "documents")


@pytest.fixture
def tx(any_database):
    with closing(Database(any_database)) as db, db.transaction() as tx:
        yield tx


def traffic(tx, count=150):
    """Many share an instant or a score. Some were skipped first, and some are scored twice."""
    chance, known = random.Random(3), []
    for _ in range(count):
        at = START + chance.randrange(60) * 4000.5
        labels = {"service": chance.choice(["shop", "help"]), "release": chance.choice(["1", "2", None])}
        trace = {"at": at, "reason": None, "scores": {}, "diagnosis": [], "text": "", **labels}
        trace["state"] = chance.choice(["scored"] * 5 + ["skipped", "failed", "pending"])
        if trace["state"] in ("skipped", "failed"):
            trace |= {"id": skipped(tx, at, "why", trace["state"], **labels), "reason": "why"}
        elif trace["state"] == "pending":
            trace["id"] = skipped(tx, at, **labels)
            roll_up(tx)
            traces.collect(tx, [trace["id"]], at, at)
        else:
            trace["id"] = scored(tx, at, {"faithfulness": 0.1}, "old", {"user_input": "apple pear"}, **labels)
            roll_up(tx)
            traces.restart(tx, [trace["id"]], at, backfilled=True)
            names = chance.sample(["faithfulness", "hallucination"], chance.randint(1, 2))
            trace["scores"] = {name: chance.choice([0, 0.5, 1, chance.random()]) for name in names}
            trace["diagnosis"] = chance.choice([["healthy"], ["retrieval_miss", "hallucination"], []])
            trace["text"] = chance.choice(["apple", "pear", "apple pie"])
            sample, result = {"user_input": trace["text"]}, {"diagnosis": trace["diagnosis"]}
            scored(tx, at, trace["scores"], "new", sample, result, trace_id=trace["id"])
        known.append(trace)
    roll_up(tx)
    return known


def expected(known, query):
    def passes(trace):
        value = trace["scores"].get(query.metric)
        return (
            all(
                getattr(query, name) in (None, trace[name])
                for name in ("state", "reason", "service", "release")
            )
            and query.diagnosis in (None, *trace["diagnosis"])
            and (query.since or 0) <= trace["at"] < (query.until or 9e9)
            and (query.text or "") in trace["text"]
            and (not query.metric or value is not None)
            and (query.below is None or value < query.below)
            and (query.above is None or value > query.above)
        )

    def place(trace):
        sign = {"faithfulness": -1, "hallucination": 1}[query.metric] if query.order == "worst" else 0
        return sign * trace["scores"].get(query.metric, 0), trace["at"], trace["id"]

    return [trace["id"] for trace in sorted(filter(passes, known), key=place, reverse=True)]


def all_pages(tx, query):
    roll_up(tx)
    ids = []
    while True:
        found = listing.find(tx, query)
        ids += [place.trace_id for place in found.places]
        if found.has_more:
            query = replace(query, after=found.places[-1])
        elif found.searched_since:
            query = replace(query, after=None, until=found.searched_since)
        else:
            return ids


@pytest.mark.slow
def test_every_list_equals_a_plain_filter_and_sort(tx):
    known = traffic(tx)
    by_score = [
        {"metric": metric, "order": order, **bound}
        for metric, order, bound in product(
            ("faithfulness", "hallucination"), ("worst", "newest"), ({}, {"below": 0.5}, {"above": 0})
        )
    ]
    by_kind = [{}, {"state": "skipped"}, {"state": "pending"}, {"state": "scored"}, {"reason": "why"}]
    narrowed = [
        {},
        {"service": "shop", "release": "2"},
        {"diagnosis": "hallucination"},
        {"since": START + 10 * 4000.5, "until": START + 50 * 4000.5},
        {"text": "apple"},
    ]
    filled = 0
    for one, other in product(by_score + by_kind, narrowed):
        query = TraceQuery(limit=7, **one, **other)
        wanted = expected(known, query)
        assert all_pages(tx, query) == wanted, query
        assert [place.trace_id for place in listing.find(tx, replace(query, offset=3)).places] == wanted[3:10]
        filled += len(wanted) > 7
    assert filled > 50


@pytest.mark.parametrize("limit", ["MOST_READ", "MOST_FOUND"])
def test_a_search_that_stops_early_goes_on_without_loss(tx, monkeypatch, limit):
    known, query = traffic(tx, 80), TraceQuery(text="apple", metric="faithfulness", order="worst", limit=4)
    monkeypatch.setattr(listing, limit, 6)
    assert listing.find(tx, query).searched_since
    assert sorted(all_pages(tx, query)) == sorted(expected(known, query))


@pytest.mark.parametrize("step", [10, 240, 1800, 8 * 3600, DAY])
def test_sums_equal_those_of_the_current_results(tx, step):
    known = [trace for trace in traffic(tx, 60) if trace["service"] == "shop"]
    window = Window(START + step, START + 2 * DAY, step)
    inside = [trace for trace in known if window.since <= trace["at"] < window.until]
    sums = aggregates.score_sums(tx, Scope("shop"), window)
    assert {measure.version for measure in sums} == {"faithfulness/1 new", "hallucination/1 new"}
    for measure, steps in sums.items():
        having = [trace for trace in inside if measure.metric in trace["scores"]]
        values, whole = [trace["scores"][measure.metric] for trace in having], Sums.of(steps.values())
        assert whole.mean == pytest.approx(fmean(values))
        assert whole.squares == pytest.approx(sum(value**2 for value in values))
        assert {start: part.sampled for start, part in steps.items()} == Counter(
            trace["at"] // step * step for trace in having
        )
    states = Counter(pending=sum(aggregates.pending(tx, Scope("shop"), window).values()))
    for outcome in aggregates.outcomes(tx, Scope("shop"), window):
        states[outcome.state] += outcome.traces
    assert states == Counter(trace["state"] for trace in inside)


def test_status_follows_a_trace_through_every_change(tx):
    def counts():
        status = pipeline_status(tx)
        roll_up(tx)
        assert pipeline_status(tx) == status
        return {state: count for state, count in status.traces.items() if count}, status.reasons

    for _ in range(2):
        traces.add(tx, [NewTrace("a", "otlp", START, Skip("filtered_out", "Widen it."))], START)
    assert counts() == ({"skipped": 1}, {"filtered_out": 1})
    traces.collect(tx, ["a"], START, START)
    traces.describe(tx, {"a": (Labels(service="shop"), START + DAY)})
    traces.end(tx, "a", "failed", Skip("unreadable", ""), START)
    assert all_pages(tx, TraceQuery(service="shop", since=START + 1)) == ["a"]
    assert counts() == ({"failed": 1}, {"unreadable": 1})
    traces.restart(tx, ["a"], START, backfilled=False)
    traces.mark_ready(tx, ["a"], START, Skip("budget_spent", "Wait."))
    assert counts() == ({"pending": 1}, {"budget_spent": 1})
    scored(tx, START, {"faithfulness": 1}, trace_id="a")
    assert counts() == ({"scored": 1}, {})


def test_removing_every_trace_leaves_nothing_but_the_time_spent(tx):
    known = traffic(tx, 40)
    spent = pipeline_status(tx).spend["judge_seconds"]
    rollups.remove(tx, [trace["id"] for trace in known])
    assert {name: tx.execute(sa.select(metadata.tables[name])).all() for name in DERIVED + FILED} == {
        name: [] for name in DERIVED + FILED
    }
    assert pipeline_status(tx).spend["judge_seconds"] == spent > 0


def test_an_upgrade_counts_the_traces_that_are_there(any_database, monkeypatch):
    def views(tx):
        window = Window(START, START + 3 * DAY, 1800)
        sums = aggregates.score_sums(tx, Scope(), window)
        return (
            pipeline_status(tx),
            sorted(aggregates.outcomes(tx, Scope(), window)),
            {measure.version: round(Sums.of(steps.values()).total, 9) for measure, steps in sums.items()},
            all_pages(tx, TraceQuery(metric="faithfulness", order="worst", text="pear")),
        )

    in_database(traffic, 60)
    before = in_database(views)
    with closing(Database(any_database)) as db, db.engine.begin() as tx:
        for table in (*DERIVED, "measures", "totals"):
            metadata.tables[table].drop(tx)
        migration = import_module("evaluator.store.migrations.versions.0005_browsing")
        monkeypatch.setattr(migration, "_BATCH", 7)
        with Operations.context(MigrationContext.configure(tx)):
            migration.upgrade()
            import_module("evaluator.store.migrations.versions.0012_sampling").weigh_history()
    assert in_database(views) == before and before[3]


@pytest.mark.parametrize(
    ("query", "is_found"),
    [
        *(
            (query, True)
            for query in ("CAFE", "refund", "ord-1234", '"within 30"', "30 within", "退款", "Возврат")
        ),
        *((query, True) for query in ("वापसी", "คืนเงิน", "STRASSE", "ann@example.org", "x" * 60)),
        *(
            (query, False)
            for query in ("fund", '"30 within"', "款退", "%", "_", "refund zebra", "x" * 61, "🙂")
        ),
    ],
)
def test_a_search_matches_the_start_of_words_in_any_script(tx, query, is_found):
    answer = f"Refunds within 30 days. 如何申请退款？ возврат वापसी การคืนเงิน Straße {'x' * 60}"
    sample = {"user_input": "Is the café's ORD-1234 100% mine?", "response": answer}
    trace_id = scored(tx, START, {"faithfulness": 1}, sample=sample, user_id="ann@example.org")
    pending(tx, START)
    assert all_pages(tx, TraceQuery(text=query)) == [trace_id] * is_found
