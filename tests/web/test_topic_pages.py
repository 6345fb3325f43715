import time

import pytest

from evaluator.model import KnownPassage
from tests.support.pages import visit
from tests.support.service import eventually, running
from tests.support.stored import in_database
from tests.support.topics import ask, group, usual_traffic
from tests.support.traces import CHUNK, INVENTED, rag_trace


def questions(page):
    return [link["text"] for link in page.all("a", "row-link")]


@pytest.mark.slow
def test_the_pages_and_the_api_rank_by_failures_and_each_row_leads_to_its_traces():
    def fill(tx):
        usual_traffic(tx, now - 600, 20, service="shop")
        missed = {"missed_passage": KnownPassage(text="Private.", document="a/b <i>.pdf")}
        for number in range(4):
            ask(tx, now - 500, f"refund invoice m{number}", None, "retrieval_miss", missed, service="shop")
        for number in range(12):
            gap = {"possible_gap": True}
            ask(tx, now - 60, f"scooter charging s{number}", None, "retrieval_miss", gap, service="shop")

    with running() as service:
        assert service.get("topics")["items"] == service.get("documents")["items"] == []
        assert "OTEL_EXPORTER_OTLP_ENDPOINT" in visit(service, "/topics").text
        now = time.time()
        in_database(fill)
        group()
        items = service.get("topics", service="shop")["items"]
        assert [(item["failures"], item["is_gap"]) for item in items] == [
            (24, False),
            (12, True),
            *[(1, False)] * 2,
        ]
        assert len(service.get("traces", topic=items[0]["id"])["items"]) == 24
        assert service.get("topics", limit=1, offset=1)["items"] == items[1:2]

        page = visit(service, "/topics")
        assert f"A new topic fails: {items[1]['name']}." in page.text
        assert (
            page.text.index("Possible gaps") < page.text.rindex("scooter") < page.text.index("Other topics")
        )
        topic = visit(service, page.link(items[0]["name"]))
        assert "24 of 24 requests failed" in topic.text and "Private." not in topic.text
        assert len(questions(visit(service, topic.link("All its failures")))) == 24
        assert len(questions(visit(service, topic.link("a/b <i>.pdf")))) == 4
        assert items[0]["name"] in visit(service, topic.link("refund invoice m")).text
        visit(service, "/topics/99", 404)

        ranked = [(item["document"], item["failures"]) for item in service.get("documents")["items"]]
        assert ranked[:2] == [("refund.pdf", 20), ("a/b <i>.pdf", 4)]
        assert len(questions(visit(service, visit(service, "/documents").link("refund.pdf")))) == 20
        roles = ("blamed_document", "missed_document")
        assert [len(service.get("traces", **{role: "a/b <i>.pdf"})["items"]) for role in roles] == [0, 4]
        for path, nothing in (("topics", "No topic here"), ("documents", "No document here")):
            assert nothing in visit(service, f"/{path}", environment="other").text
            assert service.get(path, service="shob")["notes"] == ["No finished trace has the service 'shob'."]
            assert "'colour' is unknown" in service.http.get(f"/api/v1/{path}?colour=red").text


@pytest.mark.slow
def test_live_german_questions_form_topics_by_meaning_with_any_judge(real_models):
    asked = {
        "Wie kann ich mein Passwort zurücksetzen?": CHUNK,
        "Ich habe mein Kennwort vergessen, was nun?": CHUNK,
        "Wo ändere ich das Passwort für mein Konto?": CHUNK,
        "Mein Passwort wird bei der Anmeldung nicht angenommen.": CHUNK,
        "Wie viele Urlaubstage habe ich im Jahr?": INVENTED,
        "Wie beantrage ich Urlaub für den Sommer?": INVENTED,
        "Kann ich Urlaub ins nächste Jahr mitnehmen?": INVENTED,
        "Wann darf ich in diesem Jahr Ferien machen?": INVENTED,
    }
    with running(topics=True) as service:
        service.send(*(rag_trace(answer, question=question).body() for question, answer in asked.items()))

        def counts():
            return [(item["traces"], item["failures"]) for item in service.get("topics")["items"]]

        eventually(lambda: counts() == [(4, 4), (4, 0)], 300)
        leave, password = service.get("topics")["items"]
        assert "Urlaub" in leave["keywords"] and "Passwort" in password["keywords"]
        assert service.status()["problems"] == {}
