"""Who gets in. No test here listens beyond loopback."""

import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from evaluator.errors import PermanentError
from evaluator.settings import Settings
from evaluator.web.security import Guards, is_exposed
from tests.support.service import running
from tests.support.target import evaluator_here


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "192.0.2.1"])
def test_beyond_loopback_needs_the_token_or_the_opt_out(address):
    with pytest.raises(PermanentError, match="EVALUATOR_ALLOW_UNAUTHENTICATED"):
        is_exposed(Settings(), address)
    assert is_exposed(Settings(allow_unauthenticated=True), address)
    assert not is_exposed(Settings(auth_token="token", allow_unauthenticated=True), address)
    assert not is_exposed(Settings(allow_unauthenticated=True), "127.0.0.1")


def test_an_exposed_service_says_so(monkeypatch, caplog):
    monkeypatch.setattr("evaluator.service.listeners.is_exposed", lambda *_: True)
    with running():
        assert "There is no token" in caplog.text


@pytest.mark.parametrize(
    ("host", "passes"),
    [
        ("192.0.2.1:4318", True),
        ("[2001:db8::1]:4318", True),
        ("evaluator:4318", True),
        ("evaluator.rag.svc", True),
        ("evaluator.rag.svc.cluster.local:4318", True),
        ("named.example", True),
        ("other.example", False),
        ("evaluator.svc.other.example", False),
    ],
)
def test_the_opt_out_admits_every_name_but_those_that_a_site_could_own(host, passes):
    def status(method, allowed, **headers):
        settings = Settings(allow_unauthenticated=allowed, public_url="http://named.example")
        client = TestClient(Guards(PlainTextResponse(), settings))
        return client.request(method, "/api/v1/traces", headers={"host": host, **headers}).status_code

    assert status("GET", allowed=True) == (200 if passes else 403)
    assert status("GET", allowed=False) == (200 if host == "named.example" else 403)
    assert status("POST", allowed=True, origin="http://elsewhere.example") == 403


def test_doctor_finds_what_would_stop_the_service(authority):
    done = evaluator_here(
        "doctor",
        EVALUATOR_HOST="0.0.0.0",
        EVALUATOR_TLS__CERT_FILE=str(authority.cert_file),
        EVALUATOR_TLS__KEY_FILE=str(authority.ca_file),
    )
    assert done.returncode == 1
    assert "FAIL Access" in done.stdout
    assert "holds no private key" in done.stdout
