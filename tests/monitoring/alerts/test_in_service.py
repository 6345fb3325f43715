import base64
import json
import secrets
from datetime import datetime

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from evaluator.errors import BudgetSpentError, RetryableError
from evaluator.monitoring.alerts.jobs import AlertMonitor
from tests.support.endpoint import Endpoint
from tests.support.judge import ScriptedJudge
from tests.support.service import Clock, command, eventually, langfuse_settings, running
from tests.support.traces import CHUNK, INVENTED, chat_trace, export_body, rag_trace

# A short limit on any health rule makes the service look more often.
QUICK = {"floor": {"metrics": []}, "no_data_seconds": 0, "no_traces_seconds": 0, "write_back_seconds": 1}


@pytest.fixture
def health_checks(monkeypatch):
    """Waits until the health rules have looked a number of times more."""
    done, check = [], AlertMonitor.check_health

    async def counted(self):
        await check(self)
        done.append(True)

    def wait(count):
        done.clear()
        eventually(lambda: len(done) >= count)

    monkeypatch.setattr(AlertMonitor, "check_health", counted)
    return wait


def send(service, count, answer=CHUNK, question="", **attributes):
    traces = [
        rag_trace(answer, question=f"{question}{secrets.token_hex(4)}?", **attributes) for _ in range(count)
    ]
    service.send(export_body([span for trace in traces for span in trace.spans]))
    return traces


def score(service, count, *arguments, **options):
    before = service.status()["traces"]["scored"]
    traces = send(service, count, *arguments, **options)
    service.scored(before + count)
    return traces


def events(endpoint):
    return [json.loads(request.body) for request in endpoint.accepted]


def firing(service):
    return service.get("alerts", state="firing")["items"]


def rules_firing(service):
    return [alert["rule"] for alert in firing(service)]


@pytest.mark.slow
def test_a_drop_is_learned_across_a_restart_explained_signed_repeated_and_resolved(endpoint):
    clock, secret = Clock(), "whsec_" + base64.b64encode(b"a secret of the right length").decode()
    alerts = QUICK | {"webhook_url": endpoint.url, "webhook_secret": secret}
    with running(clock=clock, alerts=alerts) as service:
        score(service, 30, **{"langfuse.release": "1.0"})
        eventually(lambda: {each["count"] for each in service.get("baselines")["items"]} == {30})
        assert {each["stage"] for each in service.get("baselines")["items"]} == {"collecting"}
    with running(clock=clock, alerts=alerts) as service:
        score(service, 25, **{"langfuse.release": "1.0"})
        bad = score(service, 10, INVENTED, "private ", **{"langfuse.release": "1.1"})
        [first] = eventually(lambda: events(endpoint))
        assert first["url"] == f"{service.url}/alerts/{first['id']}"
        assert {each["url"] for each in first["worst_traces"]} <= {
            f"{service.url}/traces/{trace.id}" for trace in bad
        }
        assert (
            'evaluator_alert_firing{metric="faithfulness",rule="drop"} 1' in service.http.get("/metrics").text
        )
        eventually(lambda: firing(service)[0]["count"] == 10)
        # A message that is not yet noted as sent would be sent again after the restart.
        service.delivered(65)
    with running(clock=clock, alerts=alerts) as service:
        clock.advance(4 * 3600)
        eventually(lambda: events(endpoint)[1:])
        score(service, 40)
        eventually(lambda: events(endpoint)[2:])

    assert (first["rule"], first["metric"], first["severity"]) == ("drop", "faithfulness", "critical")
    assert first["group"] == {"service": "shop", "environment": "default"}
    assert (first["baseline"], first["value"], len(first["worst_traces"])) == ({"mean": 1, "count": 50}, 0, 3)
    assert datetime.fromisoformat(first["began_at"]).timestamp() == pytest.approx(
        bad[0].root.start_ns / 1e9, abs=1
    )
    assert (first["diagnosis"]["label"], first["changes"][0]["after"]) == ("hallucination", "1.1")
    assert [(each["id"], each["state"], each["notifications"]) for each in events(endpoint)] == [
        (first["id"], "firing", 1),
        (first["id"], "firing", 2),
        (first["id"], "resolved", 2),
    ]
    assert len({each["event_id"] for each in events(endpoint)}) == 3
    for request in endpoint.accepted:
        assert b"private" not in request.body and INVENTED.encode() not in request.body
        assert Webhook(secret).verify(request.body, dict(request.headers))["id"] == first["id"]
        with pytest.raises(WebhookVerificationError):
            Webhook(secret).verify(request.body + b" ", dict(request.headers))


@pytest.mark.slow
def test_a_silence_holds_a_message_back_and_an_accepted_level_resolves_it(endpoint):
    clock = Clock()
    with running(clock=clock, alerts=QUICK | {"webhook_url": endpoint.url, "repeat_seconds": 60}) as service:
        score(service, 50)
        assert (
            service.http.post("/api/v1/silences", json={"metric": "faithfulness", "seconds": 600}).status_code
            == 201
        )
        score(service, 8, INVENTED)
        [alert] = eventually(lambda: firing(service))
        assert (alert["notifications"], bool(alert["silenced_until"]), service.status()["undelivered"]) == (
            0,
            True,
            0,
        )
        clock.advance(601)
        eventually(lambda: events(endpoint))

        assert (
            command("alerts", "silence", alert["id"], "--for", "1d", "--comment", "[red]known").returncode
            == 0
        )
        listed = command("alerts", "list").stdout
        assert (
            alert["id"] in listed
            and "silenced until" in listed
            and "[red]known" in listed
            and "learning 50/500" in listed
        )
        clock.advance(120)
        assert "collecting 8/50" in command("alerts", "accept", alert["id"]).stdout
        eventually(lambda: events(endpoint)[1:])
        # The service goes on from what the command saved, and not from its own copy.
        score(service, 45, INVENTED)
        eventually(
            lambda: any(
                each["mean"] == 0 and each["metric"] == "faithfulness"
                for each in service.get("baselines")["items"]
            )
        )
        assert firing(service) == []

        [silence] = service.get("silences")["items"]
        for reply, status, cause in (
            (service.http.post(f"/api/v1/alerts/{alert['id']}/accept", json={}), 400, "has resolved"),
            (
                service.http.post(f"/api/v1/alerts/{alert['id']}/accept", data={"a": "b"}),
                415,
                "application/json",
            ),
            (service.http.post("/api/v1/baselines/unknown/accept", json={}), 404, "No alert"),
            (
                service.http.post("/api/v1/silences", json={"metric": "faith", "seconds": 1}),
                400,
                "faithfulness",
            ),
            (
                service.http.post("/api/v1/silences", json={"metrics": "refusal", "seconds": 1}),
                400,
                "metrics",
            ),
            (service.http.post("/api/v1/silences", json={"seconds": 1e12}), 400, "a year"),
            (service.http.delete(f"/api/v1/silences/{silence['id']}"), 204, ""),
            (service.http.delete(f"/api/v1/silences/{silence['id']}"), 404, "no active silence"),
        ):
            assert reply.status_code == status and cause in reply.text
    assert [each["state"] for each in events(endpoint)] == ["firing", "resolved"]
    assert "accepted" in events(endpoint)[1]["summary"]


def test_trace_text_reaches_slack_only_as_text(endpoint):
    hostile = "<!channel> <@U1> <https://example.com|*click*> & "
    alerts = {
        "slack_url": endpoint.url,
        "include_text": True,
        "floor": {"window": 2, "group_by": ["release"]},
    }
    with running(alerts=alerts) as service:
        score(service, 2, hostile + "🙂" * 4000, hostile, **{"langfuse.release": hostile + "🙂" * 200})
        [message] = eventually(lambda: events(endpoint))
    texts = [text for block in message["blocks"] for text in block.get("elements") or [block["text"]]]
    links = [text["text"] for text in texts if text["type"] == "mrkdwn"]
    assert len(links) == 3 and all(
        link.startswith(f"<{service.url}/") and "channel" not in link for link in links
    )
    plain = [message["text"], *(text["text"] for text in texts if text["type"] == "plain_text")]
    assert not any("<" in text or ">" in text for text in plain) and message["mrkdwn"] is False
    for name in ("Question", "Not supported"):
        assert any(text.startswith(f"{name}: &lt;!channel&gt;") for text in plain)
    assert len(texts[0]["text"].encode("utf-16-le")) // 2 <= 150


def test_silence_is_news_only_when_traces_usually_come(health_checks):
    clock = Clock()
    with running(clock=clock, alerts=QUICK | {"no_traces_seconds": 1800}) as service:
        score(service, 25)
        clock.advance(1790)
        eventually(lambda: clock.advance(1) or rules_firing(service) == ["no_traces"])
        # The next day has the same pause.
        clock.advance(86400 - 1800)
        score(service, 25, at=clock())
        eventually(lambda: not firing(service))
        clock.advance(1900)
        health_checks(2)
        assert firing(service) == []


@pytest.mark.slow
def test_a_high_share_of_skipped_traces_names_the_fix():
    with running(alerts=QUICK) as service:
        score(service, 12)
        plain = [chat_trace() for _ in range(60)]
        service.send(export_body([span for trace in plain for span in trace.spans]))
        unanswered = [rag_trace(answer=None) for _ in range(20)]
        service.send(export_body([span for trace in unanswered for span in trace.spans]))
        eventually(
            lambda: [(alert["rule"], alert["count"]) for alert in firing(service)] == [("skipped", 32)]
        )
        assert "20 of them ended as no_answer: No answer follows" in firing(service)[0]["summary"]
        score(service, 60)
        eventually(lambda: not firing(service))


@pytest.mark.parametrize(
    ("error", "rule"), [(RetryableError, "judge_failing"), (BudgetSpentError, "budget_spent")]
)
@pytest.mark.slow
def test_a_judge_that_is_away_raises_one_health_alert_and_no_drop(error, rule, health_checks):
    clock, away = Clock(), []

    def refuse(_):
        if away:
            raise error("Not now.", retry_after=5000)

    with running(ScriptedJudge(before=refuse), clock, alerts=QUICK) as service:
        score(service, 50)
        away.append(True)
        send(service, 12)
        eventually(lambda: rules_firing(service) and len(service.judge.examined) == 62)
        clock.advance(1000)
        health_checks(2)
        assert rules_firing(service) == [rule]
        away.clear()
        clock.advance(5000)
        service.scored(62)
        eventually(lambda: not firing(service))
        assert "drop" not in {alert["rule"] for alert in service.get("alerts")["items"]}


@pytest.mark.slow
def test_a_backlog_fires_and_resolves():
    clock = Clock()
    with running(ScriptedJudge(seconds=600), clock, alerts=QUICK) as service:
        send(service, 3)
        eventually(lambda: service.status()["backlog"] == 3)
        clock.advance(901)
        assert [(alert["rule"], alert["count"]) for alert in eventually(lambda: firing(service))] == [
            ("backlog", 3)
        ]
    with running(clock=clock, alerts=QUICK) as service:
        eventually(lambda: not firing(service))


def test_health_checks_in_a_quiet_hour_are_no_lack_of_data(health_checks):
    clock = Clock()
    with running(clock=clock, alerts=QUICK | {"no_data_seconds": 1800}) as service:
        for usual, expected in ((1, []), (25, ["no_data"])):
            score(service, usual, at=clock())
            checks = [chat_trace(at=clock()) for _ in range(12)]
            service.send(export_body([span for trace in checks for span in trace.spans]))
            eventually(lambda: service.status()["traces"]["pending"] == 0)
            clock.advance(1900)
            health_checks(2)
            assert rules_firing(service) == expected


@pytest.mark.parametrize("route", [("POST", "/api/public/ingestion"), ("GET", "/api/public/v2/observations")])
@pytest.mark.slow
def test_failing_write_back_fires_with_its_cause_and_resolves(v4_langfuse, route):
    with running(langfuse=langfuse_settings(v4_langfuse, poll=False), alerts=QUICK) as service:
        v4_langfuse.fail(*route, 503, None, retry_after=0.1)
        v4_langfuse.ingest(body := rag_trace().body())
        service.send(body)
        eventually(lambda: [alert for alert in firing(service) if "503" in alert["summary"]])
        assert rules_firing(service) == ["write_back"]
        v4_langfuse.recover()
        eventually(lambda: not firing(service))


@pytest.mark.slow
def test_the_sample_alert_goes_to_every_channel_and_names_the_one_that_fails(endpoint):
    with Endpoint() as slack:
        slack.statuses = [404]
        variables = {
            "EVALUATOR_ALERTS__WEBHOOK_URL": endpoint.url,
            "EVALUATOR_ALERTS__SLACK_URL": f"{slack.url}/T0/secret",
        }
        done = command("alerts", "test", **variables)
    assert [(each["rule"], each["state"]) for each in events(endpoint)] == [
        ("test", "firing"),
        ("test", "resolved"),
    ]
    assert (done.returncode, done.stdout) == (3, "webhook: sent\nslack: Slack answered 404: Not Found\n")
    assert "secret" not in done.stderr


@pytest.mark.slow
def test_a_backtest_of_the_stored_history_tries_another_rule():
    with running(alerts=QUICK) as service:
        score(service, 4)
        bad = score(service, 1, INVENTED)
        done = command("alerts", "backtest", "--format", "jsonl", EVALUATOR_ALERTS__FLOOR__WINDOW="1")
        assert service.get("alerts")["items"] == []
    [event] = map(json.loads, done.stdout.splitlines())
    assert (event["rule"], event["state"], event["index"], event["id"]) == ("floor", "firing", 4, bad[0].id)
