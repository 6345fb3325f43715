import time
from urllib.parse import urljoin

import pytest

from evaluator.monitoring.calibration import queries as calibration_queries
from tests.support.pages import visit
from tests.support.service import running
from tests.support.stored import in_database, scored, scored_run
from tests.support.traces import rag_trace

PAGES = ["/", "/traces", "/traces/t", "/alerts", "/runs", "/compare?base=a&candidate=a"]
API = ["/api/v1/status", "/api/v1/overview", "/api/v1/traces", "/api/v1/traces/t", "/api/v1/alerts"]
LABEL = {"trace_id": "t", "metric": "faithfulness", "value": "0"}


@pytest.fixture(autouse=True)
def one_trace(own_folder_and_database):
    in_database(lambda tx: scored(tx, time.time() - 60, {"faithfulness": 1}, trace_id="t"))
    in_database(scored_run, "a", [1])


def test_without_a_token_only_our_own_names_are_answered():
    with running(public_url="https://Quality.example.org/") as service:
        for host in ("localhost:1", "127.0.0.1", "[::1]:4318", "app.localhost", "quality.example.org:8443"):
            assert service.http.get("/traces/t", headers={"host": host}).status_code == 200, host
        for host in ("other.example", "127.0.0.1.other.example", "localhost.other.example", "[", ""):
            for path in PAGES + API:
                reply = service.http.get(path, headers={"host": host})
                assert reply.status_code == 403 and "EVALUATOR_PUBLIC_URL" in reply.text, (host, path)
        service.http.headers["host"] = "host.docker.internal:4318"
        service.send(rag_trace().body())
        assert [service.http.get(path).status_code for path in ("/healthz", "/metrics")] == [200, 200]


def test_with_a_token_every_page_and_action_needs_it():
    with running(auth_token="secret") as service:
        service.http.headers["host"] = "any.example"
        for path in PAGES:
            refused = visit(service, path, 401)
            assert "as the password" in refused.text and "Basic" in refused.reply.headers["www-authenticate"]
            assert service.http.get(path, auth=("anyone", "secret")).status_code == 200
        for path in API:
            assert service.http.get(path).status_code == 401
        assert service.http.post("/labels", data=LABEL).status_code == 401
        assert service.http.get(refused.resolved(refused.all("link")[0]["href"])).status_code == 200
    assert in_database(calibration_queries.of_trace, "t") == []


def test_another_site_cannot_post():
    with running(public_url="https://quality.example.org/rag") as service:
        for headers in (
            {"sec-fetch-site": "cross-site", "origin": "https://other.example"},
            {"sec-fetch-site": "same-site"},
            {"origin": "http://127.0.0.1:1"},
            {"origin": "null"},
        ):
            assert service.http.post("/labels", data=LABEL, headers=headers).status_code == 403, headers
            assert service.http.put("/api/v1/probes/accepted", json={}, headers=headers).status_code == 403
        assert in_database(calibration_queries.of_trace, "t") == []
        for headers in (
            {},
            {"sec-fetch-site": "same-origin", "origin": "https://proxy.example"},
            {"origin": service.url},
            {"origin": "https://quality.example.org"},
            {"origin": "http://proxy.example", "x-forwarded-host": "proxy.example"},
        ):
            assert service.http.post("/labels", data=LABEL, headers=headers).status_code == 303, headers
        assert len(in_database(calibration_queries.of_trace, "t")) == 1


@pytest.mark.parametrize("prefix", ["", "/tools/rag"], ids=["taken off", "left on"])
def test_every_address_stays_under_a_proxys_path(prefix):
    with running(public_url="https://quality.example.org/tools/rag/") as service:
        for path in PAGES:
            page = visit(service, prefix + path)
            policy = page.reply.headers["content-security-policy"]
            assert "default-src 'none'" in policy and "unsafe" not in policy and "script" not in policy
            assert not page.all("script") and not page.all("style")
            assert not any("style" in element for element in page.elements)
            given = {element.get(name) for element in page.elements for name in ("href", "src", "action")}
            for address in given - {None}:
                public = urljoin(f"https://quality.example.org/tools/rag{path}", address)
                assert public.startswith("https://quality.example.org/tools/rag/"), (path, address)
            assert service.http.get(page.resolved(page.all("link")[0]["href"])).text.startswith("/*")
        moved = service.http.post(f"{prefix}/labels", data=LABEL).headers["location"]
        assert moved.startswith("./traces/t?")
