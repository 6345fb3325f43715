import pytest
import sqlalchemy as sa

from evaluator.model import Span
from evaluator.scoring.extract import extract
from evaluator.settings import Settings
from evaluator.store.schema import metadata
from tests.support.service import Clock, eventually, running
from tests.support.stored import in_database
from tests.support.traces import Trace, chat_trace, export_body, rag_trace

OFTEN = {"every_seconds": 0.2, "results_days": 100_000}


def web_request(number):
    trace = Trace()
    root = trace.add("GET /orders", None, attributes={"url.full": f"http://shop.test/orders/{number}"})
    trace.add(
        "SELECT", None, parent=root, attributes={"db.query.text": f"SELECT * FROM orders WHERE id = {number}"}
    )
    return trace


def send(service, made):
    service.send(export_body([span for trace in made for span in trace.spans]))


def stored_ids():
    tables = [table for table in metadata.tables.values() if "trace_id" in table.c]
    return in_database(
        lambda tx: set(tx.scalars(sa.union(*(sa.select(table.c.trace_id) for table in tables))))
    )


@pytest.mark.slow
def test_only_a_count_and_a_few_examples_stay(any_database):
    clock = Clock()
    # All of them end within one hour of the clock.
    clock.advance(-clock() % 3600)
    web, chats, rag = [web_request(number) for number in range(60)], [chat_trace(), chat_trace()], rag_trace()
    with running(None, clock, retention=OFTEN, filter={"names": ["ask"]}) as service:
        send(service, [*web, *chats, rag])
        eventually(
            lambda: service.status()["traces"] == {"pending": 0, "scored": 1, "skipped": 62, "failed": 0}
        )
        assert len(stored_ids()) == 63
        clock.advance(601)
        eventually(lambda: len(stored_ids()) == 23)
        status = service.status()
        assert len(service.get("traces", reason="no_retrieval", limit=100)["items"]) == 22
    assert {rag.id, *(trace.id for trace in chats)} < stored_ids()
    assert (status["seen"], status["reasons"]) == (63, {"no_retrieval": 62})


def test_a_web_request_that_failed_is_no_rag_request_either():
    spans = [Span("t", "root", name="GET /orders", start_ns=1, end_ns=2, error="500")]
    assert extract(spans, Settings().mapping).skip.reason == "no_retrieval"


@pytest.mark.parametrize("error", [None, "500"])
@pytest.mark.parametrize(
    "search",
    [
        {"db.system": "elasticsearch", "db.statement": '{"query": {"match": {"name": "red shoes"}}}'},
        {"db.system.name": "postgresql", "db.query.text": "SELECT id FROM items WHERE tsv @@ to_tsquery($1)"},
    ],
)
def test_a_web_request_that_searches_without_a_model_is_no_rag_request(search, error):
    spans = [
        Span("t", "root", name="GET /search", start_ns=1, end_ns=9, error=error),
        Span("t", "db", parent_id="root", name="search", start_ns=2, end_ns=3, attributes=search),
    ]
    assert extract(spans).skip.reason == "no_retrieval"
    call = Span(
        "t", "llm", parent_id="root", start_ns=4, end_ns=5, attributes={"gen_ai.operation.name": "chat"}
    )
    assert extract([*spans, call]).skip.reason == ("request_failed" if error else "content_not_captured")


def test_a_request_whose_search_comes_late_is_scored_whole():
    clock, late = Clock(), rag_trace()
    clock.advance(-clock() % 3600)
    with running(None, clock, retention=OFTEN) as service:
        send(service, [web_request(number) for number in range(30)])
        eventually(lambda: service.status()["traces"]["skipped"] == 30)
        clock.advance(300)
        service.send(export_body([late.root]))
        service.outcome(late.id, "skipped")
        clock.advance(301)
        eventually(lambda: len(stored_ids()) == 21)
        service.send(export_body(late.spans[1:]))
        # The name is that of the root span.
        assert service.outcome(late.id, "scored")["name"] == "ask"
