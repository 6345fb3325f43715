import time
from pathlib import Path

import pytest

from evaluator.experiments.datasets.item_files import read_items
from tests.support.pages import visit
from tests.support.service import eventually, running
from tests.support.stored import in_database, scored, skipped
from tests.support.target import evaluator_here
from tests.support.traces import INVENTED, rag_trace


def fill(tx):
    """Sixty failures with different questions, which is more than a page, and what must stay out."""

    def ask(question, value, label, **labels):
        sample, result = {"user_input": question}, {"diagnosis": [label]}
        return scored(tx, time.time() - 60, {"faithfulness": value}, sample=sample, result=result, **labels)

    for number in range(60):
        ask(f"Is order {number} paid?", number / 100, "hallucination", user_id="ada")
    ask("is order 0 paid", 0.9, "hallucination", user_id="ada")
    skipped(tx, time.time() - 60, user_id="ada")
    return ask("Wann öffnet ihr?", 1, "healthy", user_id="bob", session_id="a/b")


def questions(name):
    return [item.user_input for item in read_items(Path(name))]


def downloaded(service, page, link="Save as a regression set", name="set.jsonl"):
    Path(name).write_bytes(service.http.get(page.link(link)).raise_for_status().content)
    return questions(name)


def test_a_list_on_a_page_becomes_a_set(any_database):
    healthy, wanted = in_database(fill), [f"Is order {number} paid?" for number in range(60)]
    with running() as service:
        page = visit(service, "/traces", user_id="ada", order="worst")
        assert downloaded(service, visit(service, page.link("Next page"))) == wanted
        assert downloaded(service, page, "As a workbook", "set.xlsx") == wanted
        assert downloaded(service, visit(service, "/traces", q="öffnet")) == ["Wann öffnet ihr?"]
        service.http.post("/api/v1/feedback", json={"trace_id": healthy, "value": False})
        assert downloaded(service, visit(service, "/feedback")) == ["Wann öffnet ihr?"]
        assert read_items(Path("set.jsonl"))[0].source_trace_id == healthy
        assert service.http.get("/api/v1/regression-set?q=zebra").status_code == 404


@pytest.mark.slow
def test_an_incident_becomes_a_set_on_its_page_and_with_the_command():
    with running(alerts={"floor": {"window": 3}}) as service:
        service.send(rag_trace(question="A good one?").body())
        service.scored(1)
        now = time.time()
        service.send(*(rag_trace(INVENTED, question=f"Bad {number}?", at=now).body() for number in range(12)))
        service.scored(13)
        [incident] = eventually(lambda: service.get("incidents")["items"])
        wanted = {f"Bad {number}?" for number in range(12)}
        assert set(downloaded(service, visit(service, f"/incidents/{incident['id']}"))) == wanted
    for number, named in enumerate((["--incident", incident["id"]], [incident["url"]])):
        assert evaluator_here("dataset", "add", *named, "--to", f"{number}.csv").returncode == 0
        assert set(questions(f"{number}.csv")) == wanted


@pytest.mark.slow
def test_the_set_of_a_filtered_rule_has_all_the_traces_that_it_watches():
    with running(alerts={"floor": {"window": 3, "filter": {"tags": ["shop"]}}}) as service:
        now = time.time()
        for tag in ("shop", "bank"):
            labels = {"langfuse.trace.tags": [tag]}
            service.send(
                *(rag_trace(INVENTED, question=f"{tag} {n}?", at=now, **labels).body() for n in range(6))
            )
        service.scored(12)
        [incident] = eventually(lambda: service.get("incidents")["items"])
        found = downloaded(service, visit(service, f"/incidents/{incident['id']}"))
    assert set(found) == {f"shop {number}?" for number in range(6)}


@pytest.mark.slow
def test_the_set_of_a_feedback_rule_has_all_the_disliked_traces():
    rule = {"kind": "floor", "metrics": ["user_feedback"], "window": 3}
    with running(alerts={"rules": {"users": rule}}) as service:
        now = time.time()
        sent = [rag_trace(question=f"Bad {number}?", at=now) for number in range(6)]
        service.send(*(trace.body() for trace in [*sent, rag_trace(question="Not rated?", at=now)]))
        service.scored(7)
        for votes in (sent[:3], sent[3:]):
            for trace in votes:
                service.http.post("/api/v1/feedback", json={"trace_id": trace.id, "value": False})
            [alert] = eventually(lambda: service.get("alerts")["items"])
        page, wanted = visit(service, f"/alerts/{alert['id']}"), {f"Bad {number}?" for number in range(6)}
        eventually(lambda: set(downloaded(service, page)) == wanted)


def test_the_command_adds_what_the_set_lacks_and_says_what_it_left_out():
    in_database(fill)
    add = ("dataset", "add", "--to", "set.jsonl")
    done = evaluator_here(
        *add, "--filter", "user_id=ada", "--filter", "order=worst", "--limit", "5", "--category", "pay"
    )
    assert "Added 5 items" in done.stdout and "Raise --limit" in done.stderr
    done = evaluator_here(*add, "https://tools.example.com/rag/traces?user_id=ada&order=worst")
    assert "Added 55 items" in done.stdout
    assert all(
        count in done.stderr for count in ("already: 5.", "repeat a question: 1.", "stored question: 1.")
    )
    assert "Added 1 item " in evaluator_here(*add, "http://localhost/conversations/a%2Fb").stdout
    assert [item.category for item in read_items(Path("set.jsonl"))] == ["pay"] * 5 + [None] * 56


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "Name a trace"),
        (("--filter", "usr=ada"), "'usr' is unknown"),
        (("--filter", "ada"), "NAME=VALUE"),
        (("--filter", "state=gone"), "state:"),
        (("--filter", "q=zebra"), "No trace matches"),
        (("--filter", "q=a", "--reference", "Yes."), "cannot go with a list"),
        (("--incident", "x", "--filter", "q=a"), "q: cannot go with incident"),
        (("--incident", "x"), "No alert"),
    ],
)
def test_a_list_that_cannot_be_read_is_named(arguments, cause):
    done = evaluator_here("dataset", "add", *arguments, "--to", "set.jsonl")
    assert done.returncode == 2 and cause in done.stderr and not Path("set.jsonl").exists()
