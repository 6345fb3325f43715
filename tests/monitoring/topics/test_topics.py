import time
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa

from evaluator.model import KnownPassage
from evaluator.monitoring import documents
from evaluator.monitoring.alerts.incidents.incident import Incident
from evaluator.monitoring.alerts.incidents.topics import hit_by, with_names, with_topics
from evaluator.monitoring.alerts.incidents.wording import spread_sentences
from evaluator.monitoring.history import breakdowns, listing
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.facets import Facet
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.monitoring.topics import jobs, naming, queries, report
from evaluator.retention import erasure, expired
from evaluator.settings import load_settings
from evaluator.store.schema import metadata, traces
from tests.support.stored import in_database, roll_up
from tests.support.topics import SUBJECTS, BagOfWords, ask, group, usual_traffic

DAY = 86400
START = 20_000 * DAY
WEEK = Window(START - DAY, START + 8 * DAY, DAY)
NEW_TABLES = ("trace_facts", "postings", "topic_sums", "topic_details", "document_sums", "documents")
NEW_TABLES += ("topics", "questions", "trace_topics")


def topics(now=START + 100, window=WEEK, **scope):
    return in_database(report.report, load_settings(topics=True), Scope(**scope), window, now, 50)


def by_keyword(found):
    return {word: topic for topic in found.items for word in topic.keywords}


def test_topics_are_named_ranked_and_lead_to_their_traces(any_database):
    ids = in_database(usual_traffic, START)
    assert group(START + 100)
    first, *others = topics().items
    assert (set(first.keywords), first.traces, first.failures) == ({"refund", "invoice"}, 10, 10)
    assert [(topic.traces, topic.failures) for topic in others] == [(10, 1), (10, 1)]
    assert (first.scores, first.diagnoses) == ({"faithfulness": 0}, {"hallucination": 10})
    assert [(each.document, each.blamed) for each in first.documents] == [("refund.pdf", 10)]
    assert len(first.typical_questions) == 3 and all("refund" in text for text in first.typical_questions)
    assert not any(topic.is_new or topic.is_gap for topic in (first, *others))
    listed = in_database(listing.find, TraceQuery(facets=(Facet("topic", str(first.id)),)))
    assert [place.trace_id for place in listed.places] == ids["refund"][::-1]
    assert topics(service="another").items == []


@pytest.mark.slow
def test_topics_keep_their_ids_and_a_new_gap_stands_out(any_database, monkeypatch):
    monkeypatch.setattr(queries, "_MOST_SETTLED", 5)

    def second_day(tx):
        usual_traffic(tx, START + 2 * DAY)
        for number in range(12):
            gap = {"diagnosis": "retrieval_miss", "result": {"possible_gap": True}}
            ask(tx, START + 2 * DAY + number, f"scooter charging s{number}?", **gap)

    in_database(usual_traffic, START, 20)
    group(START + 100)
    before = {word: topic.id for word, topic in by_keyword(topics()).items()}
    in_database(second_day)
    group(START + 2 * DAY + 100)
    found = by_keyword(topics(START + 2 * DAY + 100))
    assert {word: found[word].id for word in before} == before
    assert [(step.start, step.traces) for step in found["parking"].trend] == [
        (START, 20),
        (START + 2 * DAY, 10),
    ]
    assert {word for word, topic in found.items() if topic.is_new} == {"scooter", "charging"}
    assert found["scooter"].is_gap and found["scooter"].is_failing and not found["refund"].is_gap
    assert len(in_database(queries.of_service, "")) == 3 * 5 + 42
    first_page = in_database(
        report.report, load_settings(topics=True), Scope(), WEEK, START + 2 * DAY + 100, 1
    )
    assert (first_page.items, first_page.new_and_failing) == ([found["refund"]], [found["scooter"]])


def test_sampled_traces_stand_for_more_and_requested_ones_for_none():
    def fill(tx):
        ids = usual_traffic(tx, START)
        tx.execute(sa.update(traces).where(traces.c.trace_id.in_(ids["parking"])).values(chance=0.05))
        tx.execute(sa.update(traces).where(traces.c.trace_id.in_(ids["refund"][:4])).values(requested="user"))

    in_database(fill)
    group(START + 100)
    ranked = [(topic.failed_requests, topic.requests, topic.failures) for topic in topics().items]
    assert ranked == [(20, 200, 1), (6, 6, 10), (1, 10, 1)]


def test_the_rollups_give_what_the_single_traces_give(any_database, monkeypatch):
    for at in (START - 3600, START + 5 * 3600, START + 4 * DAY, START + 7 * DAY, START + 9 * DAY):
        in_database(lambda tx, at=at: usual_traffic(tx, at, 3, release="2" if at > START else "1"))
    group(START + 10 * DAY)

    def reports():
        return [
            (topics(window=window, **scope), in_database(documents.report, Scope(**scope), window, START, 50))
            for window in (WEEK, Window(START + 4 * 3600, START + 7 * DAY + 4 * 3600, 4 * 3600))
            for scope in ({}, {"release": "2"})
        ]

    exact = reports()
    monkeypatch.setattr(breakdowns, "MOST_FACTS_READ", 2)
    assert reports() == exact
    assert [found.items[0].traces for found, _ in exact] == [12, 9, 9, 9]


@pytest.mark.parametrize("most_facts_read", [2, 2000])
def test_a_topic_names_the_five_documents_with_most_failures(any_database, monkeypatch, most_facts_read):
    def fill(tx):
        usual_traffic(tx, START)
        for document in range(7):
            for number in range(document + 1):
                ask(
                    tx,
                    START + 20,
                    f"refund invoice b{document}x{number}?",
                    f"{document}.pdf",
                    "hallucination",
                )
        missed = {"missed_passage": KnownPassage(text="Refunds take a week.", document="0.pdf")}
        for number in range(7):
            ask(tx, START + 30, f"refund invoice m{number}?", "other.pdf", "retrieval_miss", missed)

    in_database(fill)
    group(START + 100)
    monkeypatch.setattr(breakdowns, "MOST_FACTS_READ", most_facts_read)
    assert [(each.document, each.missed, each.blamed) for each in topics().items[0].documents] == [
        ("refund.pdf", 0, 10),
        ("0.pdf", 7, 1),
        ("6.pdf", 0, 7),
        ("5.pdf", 0, 6),
        ("4.pdf", 0, 5),
    ]


def test_a_withdrawn_document_is_missed_and_has_stopped(any_database):
    def withdraw(tx):
        usual_traffic(tx, START, 20, failing=None)
        usual_traffic(tx, START + 30, 20, {"refund": SUBJECTS["refund"]}, failing=None)
        missed = {"missed_passage": KnownPassage(text="Park here.", document="parking.pdf")}
        for number in range(20):
            ask(
                tx, START + 30 + number, f"parking garage x{number}", "password.pdf", "retrieval_miss", missed
            )

    in_database(withdraw)
    group(START + 100)
    found = in_database(documents.report, Scope(), WEEK, START + 100, 50)
    counts = [
        (each.document, each.retrieved, each.blamed, each.missed, each.in_failures) for each in found.items
    ]
    assert counts == [
        ("parking.pdf", 20, 1, 20, 1),
        ("refund.pdf", 40, 2, 0, 2),
        ("password.pdf", 40, 1, 0, 21),
    ]
    assert [(each.document, each.stopped_at.timestamp()) for each in found.stopped] == [
        ("parking.pdf", START + 19)
    ]
    first = topics().items[0]
    assert "parking" in first.keywords and first.documents[0].document == "parking.pdf"


def stored_text(tx):
    return str([tx.execute(sa.select(metadata.tables[name])).all() for name in NEW_TABLES]).lower()


def test_forgetting_and_pruning_reach_topics_and_documents(any_database):
    def fill(tx):
        usual = [key for ids in usual_traffic(tx, START).values() for key in ids]
        hers = [ask(tx, START, f"Zanzibar visa v{number}", "zanzibar.pdf") for number in range(4)]
        shared = [ask(tx, START + number, "Visa fees, visa?") for number in range(2)]
        return [*hers, shared[1]], [*usual, shared[0]]

    hers, others = in_database(fill)
    group(START + 100)
    visa = by_keyword(topics())["Zanzibar"].id
    in_database(erasure.forget, hers, START + 200)
    assert "zanzibar" not in in_database(stored_text)
    assert [(topic.id, topic.traces) for topic in topics().items if "visa" in topic.name.lower()] == [
        (visa, 1)
    ]
    in_database(expired.delete_traces, hers + others, time.time())
    assert in_database(stored_text) == str([[] for _ in NEW_TABLES])


def test_a_question_that_is_forgotten_during_the_work_is_not_stored():
    trace_id = in_database(ask, START, "Zanzibar?")

    class Slow(BagOfWords):
        async def embed(self, texts):
            if texts:
                in_database(erasure.forget, [trace_id], START)
            return await super().embed(texts)

    group(START, Slow())
    assert "zanzibar" not in in_database(stored_text)


@pytest.mark.slow
@pytest.mark.parametrize("has_model", [True, False])
def test_german_questions_bring_the_multilingual_model_and_the_topics_stay(has_model):
    in_database(usual_traffic, START)
    group(START + 100)
    before = by_keyword(topics())["refund"].id
    for thing in ("Vertrag", "Tarif", "Anschluss", "Auftrag"):
        in_database(ask, START + 20, f"Wie kann ich meinen {thing} bei euch vorzeitig kündigen?")
    multilingual = BagOfWords("other/1", 256, is_missing=not has_model)
    assert group(START + 200, multilingual=multilingual)
    found = by_keyword(topics())
    assert found["refund"].id == before and len(multilingual.embedded) == 34 * has_model
    assert [topic.traces for topic in topics().items if "kündigen" in topic.typical_questions[0]] == [4]
    assert ("out of reach" in "".join(topics().notes)) != has_model
    if has_model:
        assert set(found["kündigen"].keywords) == {"kündigen", "vorzeitig"}


@pytest.mark.slow
def test_without_a_model_the_traces_wait_and_the_page_says_why():
    in_database(usual_traffic, START)
    in_database(roll_up)
    assert not group(START, BagOfWords(is_missing=True))
    assert topics().items == [] and "out of reach" in topics().notes[0]
    assert group(START + 100) and topics().notes == []


def test_key_words_are_no_ids_and_work_without_spaces():
    texts = {1: ["Refund for order A-17 to EMAIL_abcdefghijkl?", "Refunds for order 18, EMAIL_abcdefghijkl"]}
    texts[2] = ["返品できますか", "返品の期限"]
    assert naming.keywords(texts, {}, multilingual=False) == {1: ["Refund", "order"], 2: ["返品"]}


def test_an_incident_names_the_topics_that_fail_more_than_before():
    def fill(tx):
        usual_traffic(tx, START, failing="refund", service="shop")
        usual_traffic(tx, START + 60, subjects={"refund": SUBJECTS["refund"]}, service="shop")
        usual_traffic(
            tx,
            START + 60,
            12,
            {name: SUBJECTS[name] for name in ("parking", "password")},
            "parking",
            service="shop",
        )

    in_database(fill)
    group(START + 100)
    began = datetime.fromtimestamp(START + 60, UTC)
    source = {"service": "shop", "environment": "default"}
    incident = Incident(
        id="1", rule="drop", state="firing", summary="", count=1, fired_at=began, source=source
    )
    [hit] = in_database(with_topics, incident, START + 100).topics
    assert (set(hit.name.split(", ")), hit.failures, hit.traces, hit.rate_before) == (
        {"parking", "garage"},
        12,
        12,
        0.1,
    )
    incident.topics = in_database(lambda tx: hit_by(tx, incident, START + 100, named=False))
    assert spread_sentences(incident) == [f"Most failures are in topic {hit.id} (12 of 12 traces)."]
    assert in_database(with_names, [incident])[0].topics == [hit]

    # The latest failures have no topic yet.
    in_database(
        lambda tx: [
            ask(tx, START + 90, f"{n}?", diagnosis="hallucination", service="shop") for n in range(24)
        ]
    )
    in_database(roll_up)
    later = in_database(with_topics, incident, START + 100)
    assert later.topics[0].share < 0.34 and spread_sentences(later) == []


def test_recent_traces_are_all_placed_in_one_run_and_older_ones_a_batch_at_a_time(monkeypatch):
    monkeypatch.setattr(jobs, "_TRACES_AT_ONCE", 12)
    in_database(usual_traffic, START)
    assert [group(START + DAY) for _ in range(3)] == [False, False, True]
    in_database(usual_traffic, START + DAY)
    assert group(START + DAY + 100)
    assert [topic.traces for topic in topics(START + DAY + 100).items] == [20, 20, 20]
