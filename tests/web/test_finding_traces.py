import time

import pytest

from tests.support.pages import visit
from tests.support.service import running
from tests.support.stored import in_database, scored
from tests.support.traces import QUESTION, chat_trace, rag_trace


@pytest.fixture
def service():
    with running(
        mapping={"metadata_keys": ["plan"]}, redaction={"presets": ["email"], "key": "k"}
    ) as service:
        yield service


def questions(page):
    return [link["text"] for link in page.all("a", "row-link")]


def test_labels_are_filters_and_a_trace_leads_to_its_user_and_conversation(service):
    ann = {"user.id": "ann@example.com", "session.id": "s/1", "tenant_id": "acme", "plan": "gold"}
    now = time.time()
    sent = [
        rag_trace(question="Second?", at=now - 20, **ann, **{"langfuse.trace.tags": '["a", "b"]'}),
        rag_trace(question="First?", at=now - 30, **ann, **{"langfuse.trace.tags": '["a"]'}),
        chat_trace(at=now - 10, **ann),
        rag_trace(question="Other?", at=now - 5, **{"user.id": "bob", "session.id": "s/10"}),
    ]
    for trace in sent:
        service.send(trace.body())
    assert [service.outcome(trace.id)["state"] for trace in sent] == ["scored", "scored", "skipped", "scored"]
    hers = [QUESTION, "Second?", "First?"]
    for wanted, expected in (
        ({"user_id": "ann@example.com"}, hers),
        ({"session_id": "s/1"}, hers),
        ({"tenant": "acme"}, hers),
        ({"metadata.tenant_id": "acme", "metadata.plan": "gold"}, hers),
        ({"tag": ["a", "b"]}, ["Second?"]),
        ({"document": "doc-0", "user_id": "bob"}, ["Other?"]),
        ({"q": QUESTION, "state": "skipped"}, [QUESTION]),
        ({"user_id": "bo"}, []),
    ):
        assert [item["question"] for item in service.get("traces", **wanted)["items"]] == expected, wanted
        assert questions(visit(service, "/traces", **wanted)) == expected, wanted
    assert service.get("traces", user_id="bo")["notes"] == ["No finished trace has the user_id 'bo'."]

    page = visit(service, f"/traces/{sent[0].id}")
    assert questions(visit(service, page.link("User EMAIL_"))) == hers
    turns = visit(service, page.link("Conversation")).all("h2")
    assert [turn["text"] for turn in turns] == hers[::-1]
    assert [item["question"] for item in service.get("conversations/s%2F1")["items"]] == hers[::-1]
    visit(service, "/conversations/nobody", 404)


def test_an_unknown_filter_or_value_is_an_error_that_names_it(service):
    in_database(scored, time.time(), {"faithfulness": 1})
    for path, given, named in (
        ("traces", {"userid": "ann"}, "'userid' is unknown. Did you mean user_id?"),
        ("traces", {"diagnosis": "halucination"}, "'halucination' is unknown. Did you mean hallucination?"),
        ("traces", {"metric": "truth"}, "metric: 'truth' is unknown"),
        ("traces", {"reason": "tired"}, "reason: 'tired' is unknown"),
        ("traces", {"state": "done"}, "state: 'done' is unknown"),
        ("traces", {"topic": "77"}, "no topic has the id '77'"),
        ("traces", {"metadata.colour": "red"}, "metadata.colour: this key is not kept"),
        ("traces", {"metadata.plan": ["a", "b"]}, "metadata.plan: takes one value"),
        ("traces", {"user_id": ["a", "b"]}, "user_id: takes one value"),
        ("overview", {"user_id": "ann"}, "'user_id' is unknown"),
    ):
        reply = service.http.get(f"/api/v1/{path}", params=given)
        assert reply.status_code == 400 and named in reply.json()["detail"], reply.text
        assert named in visit(service, "/" + path.replace("overview", ""), 400, **given).text


def test_the_form_hides_no_refusal_and_the_way_back_keeps_the_search(service):
    def fill(tx):
        for question, scores in (
            ("Zebras refused", {"refusal": 1}),
            ("Zebras answered", {"faithfulness": 1}),
        ):
            scored(
                tx, time.time(), scores, "s/1", {"user_input": question}, {"diagnosis": ["retrieval_miss"]}
            )

    in_database(fill)
    for search in ({"q": "zebras"}, {"diagnosis": "retrieval_miss"}):
        page = visit(service, "/traces", metric="faithfulness", order="worst", below="", **search)
        assert questions(page) == ["Zebras answered", "Zebras refused"]
        [crumbs] = (trace := visit(service, page.link("Zebras refused"))).all("p", "crumbs")
        back = trace.resolved(trace.elements[trace.elements.index(crumbs) + 1]["href"])
        assert back == str(page.reply.url).replace("&below=", "")


def test_a_period_that_ends_before_it_begins_keeps_the_form(service):
    in_database(scored, time.time(), {"faithfulness": 1})
    period = {"since": "2026-03-02T00:00:00", "until": "2026-03-01T00:00:00"}
    for path, more in (("/", {}), ("/traces", {"q": "zebras"})):
        page = visit(service, path, 400, **period, **more)
        values = {field["name"]: field.get("value") for field in page.all("input")}
        assert values.items() >= (period | more).items() and "must be later than" in page.text
    assert service.http.get("/api/v1/traces", params=period).status_code == 400
