"""Secrets and trace text are planted, every peer fails and repeats them, and all output is searched."""

import base64
import html
import json
import sys
from pathlib import Path
from urllib.parse import quote

import pytest

from evaluator.errors import PermanentError
from evaluator.http import sanitize_error
from evaluator.settings import load_settings
from tests.support.peers import echoing
from tests.support.service import command, eventually, service_process
from tests.support.target import evaluator_here, free_port, numbered_items
from tests.support.traces import rag_trace

REAL = [sys.executable, "-m", "evaluator"]
TEXT = 'PLANTED: Zoë Ångström asked,\n"is my biopsy result <positive>?" 我的活检结果是阳性吗'
TOKEN = "HUSH-token-1"


def planted(peer):
    """Every secret holds HUSH."""
    with_user = peer.url.replace("://", "://user:HUSH%2Fuserinfo@")
    return {
        "EVALUATOR_AUTH_TOKEN": TOKEN,
        "LANGFUSE_PUBLIC_KEY": "pk-lf-1",
        "LANGFUSE_SECRET_KEY": "sk-lf-HUSH",
        "LANGFUSE_BASE_URL": f"{with_user}/langfuse",
        "EVALUATOR_ALERTS__WEBHOOK_URL": f"{with_user}/webhook/HUSH-path?sig=HUSH%2Bquery",
        "EVALUATOR_ALERTS__WEBHOOK_SECRET": "HUSH-signing",
        "EVALUATOR_ALERTS__SLACK_URL": f"{peer.url}/slack/T01/B02/HUSHslack",
        "EVALUATOR_ALERTS__ALERTMANAGER_URL": f"{peer.url}/alertmanager",
        "EVALUATOR_ALERTS__ALERTMANAGER_HEADERS": json.dumps(
            {"authorization": f"Basic {encoded('a:HUSH-basic')}"}
        ),
        "EVALUATOR_OTLP_EXPORT__ENDPOINT": f"{peer.url}/otlp",
        "EVALUATOR_OTLP_EXPORT__HEADERS": '{"x-key": "HUSH-otlp"}',
        "EVALUATOR_TARGET__URL": f"{peer.url}/target?code=HUSH-target-query",
        "EVALUATOR_TARGET__API_KEY": "HUSH-target",
    }


def llm_judge(peer):
    values = {"KIND": "llm", "MODEL": "m", "ENDPOINT_EMBEDDING_MODEL": "e", "BASE_URL": f"{peer.url}/judge"}
    values |= {"API_KEY": "HUSH-judge\n", "HEADERS": '{"x-key": "HUSH-gateway"}'}
    return {f"EVALUATOR_JUDGE__{name}": value for name, value in values.items()}


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def assert_no_secret(output):
    for form in ("HUSH", *map(encoded, ("pk-lf-1:sk-lf-HUSH", "user:HUSH/userinfo", "a:HUSH-basic"))):
        assert form not in output, output[max(0, output.find(form) - 300) :][:400]


def all_that_is_shown(service, trace):
    service.http.headers["authorization"] = f"Bearer {TOKEN}"
    api = ["status", "traces", f"traces/{trace.id}", "alerts"]
    paths = [
        "/",
        "/traces",
        f"/traces/{trace.id}",
        "/alerts",
        "/metrics",
        *(f"/api/v1/{path}" for path in api),
    ]
    pages = [service.http.get(path).raise_for_status().text for path in paths]
    stored = [path.read_bytes().decode(errors="ignore") for path in Path().glob("evaluator.db*")]
    return "".join([service.output(), *pages, *stored])


@pytest.mark.parametrize("written", [str, json.dumps, repr, html.escape, lambda text: quote(text, safe="")])
@pytest.mark.parametrize("secret", ['HUSH/"a&b"+c=', 'HUSH0123456789abcdef/"&' * 20, "HUSH"], ids=len)
def test_a_secret_is_hidden_however_it_is_written_or_cut(secret, written):
    load_settings(judge={"api_key": secret})
    for echo in (written(secret), written(secret)[:40], "x" * 292 + " " + written(secret)):
        assert "HUSH" not in sanitize_error(f"Bad: {echo}") + sanitize_error(echo)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:HUSH%40one@db/x",
        "postgresql://me:an@HUSH-one@db/x",
        "postgresql://db/x?password=HUSH-1",
    ],
)
def test_the_database_password_is_hidden_in_any_error(url):
    load_settings(database_url=url)
    message = str(PermanentError(f"Cannot open {url}: no host 'HUSH{url.split('HUSH')[1].split('/')[0]}'"))
    assert "HUSH" not in message
    assert "db/x" in message


def test_a_password_that_is_an_ordinary_word_does_not_punch_holes_in_our_sentences():
    load_settings(database_url="postgresql://me:evaluator@db/x")
    error = PermanentError("Run `evaluator retry` on postgresql://me:evaluator@db/x.")
    assert str(error) == "Run `evaluator retry` on postgresql://***@db/x."


@pytest.mark.parametrize(
    "echo",
    [
        TEXT,
        json.dumps(TEXT),
        json.dumps(json.dumps(TEXT)),
        html.escape(TEXT),
        f"{TEXT[:20]}...{TEXT[-9:]}",
        "'Zoë'",
    ],
)
def test_what_a_peer_repeats_of_the_request_is_left_out(echo):
    cause = sanitize_error(f"Field 'comment' is not a number: {echo}", json.dumps({"comment": TEXT}).encode())
    assert cause.startswith("Field 'comment' is not a number: ")
    assert not any(word in cause for word in ("PLANTED", "Zo", "ngstr", "biopsy", "阳性", "u9633"))


def test_a_peers_own_words_and_the_traces_id_are_kept():
    said = f"Trace {'ab' * 16} is not a trace of this project"
    assert (
        sanitize_error(said, {"traceId": "ab" * 16, "comment": "This is not a claim of the project"}) == said
    )


@pytest.mark.slow
@pytest.mark.parametrize("status", [400, 401, 503])
def test_no_command_shows_a_secret(status):
    with echoing(status=status) as peer:
        variables = planted(peer) | {"EVALUATOR_TARGET__RETRIES": "0"}
        without_langfuse = {name: value for name, value in variables.items() if "LANGFUSE" not in name}
        runs = [
            evaluator_here("doctor", **variables),
            evaluator_here("alerts", "test", **variables),
            evaluator_here("backfill", "--since", "1h", **variables) if status == 401 else None,
            evaluator_here("run", numbered_items(1), "--name", "one", **without_langfuse),
        ]
    output = "".join(done.stdout + done.stderr for done in runs if done)
    assert output.count("Upstream exploded") >= 4
    assert_no_secret(output + Path("evaluator.db").read_bytes().decode(errors="ignore"))


@pytest.mark.slow
def test_a_database_that_is_down_does_not_show_its_password():
    url = f"postgresql://me:HUSH-db@127.0.0.1:{free_port()}/x"
    done = command("serve", "--port", 0, "--grpc-port", 0, EVALUATOR_DATABASE_URL=url)
    assert json.loads(done.stderr.splitlines()[-1])["level"] == "error"
    assert_no_secret(done.stdout + done.stderr)


@pytest.mark.slow
@pytest.mark.parametrize(("part", "status"), [("credentials", 403), ("body", 400)])
def test_failing_destinations_leak_nothing(part, status):
    rule = {"EVALUATOR_ALERTS__FLOOR__WINDOW": "1", "EVALUATOR_ALERTS__INCLUDE_TEXT": "true"}
    with echoing(part, 503) as peer, service_process(**planted(peer), **rule) as service:
        peer.status = status
        service.http.headers["authorization"] = f"Bearer {TOKEN}"
        service.send((trace := rag_trace(question=TEXT, answer=TEXT)).body())
        malformed = {"resourceSpans": [{"scopeSpans": [{"spans": [{"startTimeUnixNano": TEXT}]}]}]}
        service.http.post("/v1/traces", json=malformed)
        for name in ("webhook", "Slack", "Alertmanager", "OTLP endpoint"):
            eventually(lambda name=name: f"{name} answered {status}: Upstream exploded" in service.output())
        assert "Langfuse answered 503: Upstream exploded" in service.output()
        assert_no_secret(all_that_is_shown(service, trace))
        assert_is_json_without_text(service.output())


@pytest.mark.slow
def test_a_failing_judge_leaks_nothing():
    with echoing("credentials", 403) as peer:
        variables = llm_judge(peer) | {"EVALUATOR_AUTH_TOKEN": TOKEN}
        with service_process(REAL, **variables) as service:
            service.http.headers["authorization"] = f"Bearer {TOKEN}"
            service.send((trace := rag_trace(question=TEXT, answer=TEXT)).body())
            eventually(lambda: "Upstream exploded" in str(service.get(f"traces/{trace.id}")))
            assert_no_secret(all_that_is_shown(service, trace))
            peer.part, peer.status = "body", 400
            outcome = service.outcome(trace.id)
            assert "Upstream exploded" in str(outcome["errors"])
            assert "biopsy" not in str(outcome["errors"])
            assert_is_json_without_text(service.output())


def assert_is_json_without_text(log):
    for line in log.splitlines():
        assert not any(word in str(json.loads(line)) for word in ("PLANTED", "ngstr", "biopsy", "阳性")), line


@pytest.mark.parametrize("value", ["maria.lopez@corp.example", "4111 1111 1111 1111", "+49 30 1234567"])
def test_a_long_error_is_not_cut_inside_a_value_that_redaction_would_hide(value):
    for length in range(270, 300):
        shown = sanitize_error(f"{'x' * length} is {value} and more text follows here.")
        assert value in shown or value[:4] not in shown
