import time
from datetime import UTC, datetime

import pytest

from evaluator.monitoring.alerts import health
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert, Example, Silence
from tests.support.pages import Page, visit
from tests.support.service import eventually, running
from tests.support.stored import in_database, scored, skipped
from tests.support.traces import CHUNK, INVENTED, export_body, rag_trace


def ask(service, numbers, answer):
    traces = [rag_trace(answer, question=f"Question {number}?") for number in numbers]
    service.send(export_body([span for trace in traces for span in trace.spans]))
    service.scored(numbers.stop)


def post(service, page, action, status=200, **form):
    address = next(
        page.resolved(form["action"]) for form in page.all("form") if form["action"].endswith(action)
    )
    reply = service.http.post(address, data=form, follow_redirects=True)
    assert reply.status_code == status, reply.text
    return Page(reply)


def rows(page):
    return {link["text"] for link in page.all("a", "row-link")}


def questions(page):
    return {row for row in rows(page) if row.endswith("?")}


def past(alert_id, **fields):
    moment = datetime.now(UTC)
    return Alert(
        id=alert_id, state="resolved", summary="Over.", count=1, fired_at=moment, resolved_at=moment, **fields
    )


@pytest.mark.slow
def test_a_drop_is_shown_silenced_and_accepted():
    with running(alerts={"floor": {"metrics": []}}) as service:
        assert "No baseline has been learned yet" in visit(service, "/alerts").text
        ask(service, range(50), CHUNK)
        ask(service, range(50, 70), INVENTED)
        eventually(lambda: service.get("alerts")["items"])

        overview = visit(service, "/")
        assert "Faithfulness dropped from 1.00 to 0.00" in overview.text and "Baseline 1.00" in overview.text
        assert len(overview.all("rect", "episode")) == 1
        assert not visit(service, "/", environment="other").all("rect", "episode")
        page = visit(service, overview.link("Generation got worse"))
        assert "Hallucination grew from 0% to 100%" in page.text
        assert len(questions(page)) == 10
        assert questions(page) <= {f"Question {number}?" for number in range(50, 70)}
        assert questions(page) <= rows(visit(service, page.link("All traces")))

        post(service, page, "/silence", 400, seconds="-1")
        silenced = post(service, page, "/silence", seconds="3600", comment="<b>Known</b>")
        assert "Silenced until" in silenced.text and "<b>Known</b>" in silenced.text
        assert service.get("alerts")["items"][0]["silenced_until"]
        assert "Silenced" not in post(service, silenced, "/unsilence").text
        post(service, page, "/silence", seconds="3600")
        assert "Silence" not in post(service, visit(service, "/alerts"), "/unsilence").text
        assert service.get("silences")["items"] == []

        accepted = post(service, page, "/accept")
        assert "Resolved" in accepted.text and not accepted.all("form") and len(questions(accepted)) == 10
        assert "has resolved" in post(service, page, "/accept", 400).text
        listed = visit(service, "/alerts")
        assert "Nothing is firing" in listed.text and rows(listed) == {
            "Generation got worse",
            "Faithfulness dropped",
        }


def test_other_alerts_lead_to_their_own_traces():
    def fill(tx):
        now = time.time()
        for reason in ("not_sampled", "not_sampled", "no_answer"):
            skipped(tx, now - 9, reason, name=reason)
        skipped(tx, now - 9, "judge_error", "failed", name="judge_error")
        for rule in (*health.RULES, "probe"):
            alert_queries.save(tx, past(rule, rule=rule))
        tagged = scored(tx, now - 5, {"faithfulness": 0.2}, sample={"user_input": "Tagged"})
        scored(tx, now - 5, {"faithfulness": 0}, sample={"user_input": "Untagged"})
        worst = [Example(trace_id=tagged, value=0.2), Example(trace_id="deleted", value=0)]
        about = {"metric": "faithfulness", "began_at": datetime.fromtimestamp(now - 6, UTC), "threshold": 0.6}
        alert_queries.save(tx, past("tag", rule="floor", group={"tag": "a"}, worst_traces=worst, **about))
        alert_queries.save(tx, past("gone", rule="drop", group={"service": "gone"}, **about))
        for number in range(20):
            alert_queries.save(tx, past(str(number), rule="backlog"))

    with running() as service:
        in_database(fill)
        found = {
            rule: rows(visit(service, f"/alerts/{rule}")) for rule in (*health.RULES, "probe", "tag", "gone")
        }
        assert (found["judge_failing"], found["tag"], found["gone"]) == ({"judge_error"}, {"Tagged"}, set())
        assert found["skipped"] in ({"no_answer"}, {"judge_error"})
        first = visit(service, "/alerts")
        assert (
            len(first.all("a", "row-link") + visit(service, first.link("Older")).all("a", "row-link")) == 30
        )
        assert "No alert has this id" in visit(service, "/alerts/none", 404).text


@pytest.mark.slow
def test_silences_are_listed_even_if_they_name_no_alert_on_the_page():
    def fill(tx):
        alert_queries.save(tx, past("shown", rule="backlog", series="shown"))
        until = datetime.fromtimestamp(time.time() + 3600, UTC)
        for name, covered in {"a": {"rule": "backlog"}, "b": {"series": "pruned"}, "c": {}}.items():
            alert_queries.add_silence(tx, Silence(id=name, until=until, **covered), time.time())

    with running() as service:
        in_database(fill)
        page = visit(service, "/alerts")
        assert rows(page) == {"The backlog is growing"}
        assert all(label in page.text for label in ("Rule backlog", "One alert", "Every alert"))
