import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import httpx
import pytest
import yaml

from evaluator.monitoring.alerts.channels.alertmanager import Alertmanager
from tests.support.alerting import GOOD, INVENTING
from tests.support.needs import need
from tests.support.service import ROOT, command, eventually, running
from tests.support.traces import CHUNK, INVENTED, rag_trace

pytestmark = pytest.mark.slow

ROUTE = """
route: {receiver: hook, group_by: [alertname], group_wait: 0s, group_interval: 1s}
receivers: [{name: hook, webhook_configs: [{url: "%s", send_resolved: true}]}]
"""


@pytest.fixture
def address():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return f"127.0.0.1:{free.getsockname()[1]}"


@contextmanager
def alertmanager(address, receiver, route=ROUTE):
    program = shutil.which("prometheus-alertmanager") or shutil.which("alertmanager")
    need(program, "Alertmanager is not installed. On Debian: apt install prometheus-alertmanager")
    Path("alertmanager.yml").write_text(route % receiver.url)
    flags = ["--config.file=alertmanager.yml", "--storage.path=data", "--cluster.listen-address="]

    def listed():
        with suppress(httpx.TransportError):
            return httpx.get(f"http://{address}/api/v2/alerts").json()

    process = subprocess.Popen(
        [program, *flags, f"--web.listen-address={address}"], stderr=subprocess.DEVNULL
    )
    try:
        eventually(lambda: listed() is not None)
        yield listed
    finally:
        process.kill()
        process.wait()


def test_an_alert_fires_outlives_a_restart_of_alertmanager_and_resolves(address, endpoint, monkeypatch):
    monkeypatch.setattr(Alertmanager, "renew_seconds", 0.5)
    alerts = {"alertmanager_url": f"http://{address}", "floor": {"window": 1, "group_by": ["release"]}}
    release = {"langfuse.release": 'v2 "β"\n{{ x }}'}
    with running(alerts=alerts) as service:
        with alertmanager(address, endpoint) as listed:
            service.send((bad := rag_trace(INVENTED, **release)).body())
            [alert] = eventually(listed)
        assert alert["status"]["state"] == "active"
        assert alert["labels"] == {
            "alertname": "rag_floor",
            "rule": "floor",
            "metric": "faithfulness",
            "severity": "warning",
            "release": release["langfuse.release"],
            "service": "shop",
            "environment": "default",
            "incident": service.get("incidents")["items"][0]["id"],
            "role": "leads",
        }
        assert alert["annotations"]["trace_1"].endswith(bad.id)
        assert alert["annotations"]["diagnosis"] == "hallucination"

        eventually(lambda: service.status()["problems"].get("deliver_alertmanager"))
        assert service.status()["undelivered"] == 1
        endpoint.accepted.clear()
        with alertmanager(address, endpoint) as listed:
            eventually(lambda: endpoint.accepted)
            service.send(rag_trace(CHUNK, **release).body())
            eventually(lambda: endpoint.accepted[1:])
            assert listed() == []
    assert [json.loads(request.body)["status"] for request in endpoint.accepted] == ["firing", "resolved"]


def test_the_sample_alert_shows_and_will_end_by_itself(address, endpoint):
    with alertmanager(address, endpoint) as listed:
        done = command("alerts", "test", EVALUATOR_ALERTS__ALERTMANAGER_URL=f"http://{address}/api/v2/alerts")
        [alert] = listed()
    assert (done.returncode, alert["labels"]["alertname"]) == (0, "rag_test")
    starts, ends = (datetime.fromisoformat(alert[key]) for key in ("startsAt", "endsAt"))
    assert (ends - starts).total_seconds() == 120


def test_the_shipped_route_pages_once_for_an_incident(address, endpoint, shop):
    config = yaml.safe_load((ROOT / "deploy/compose/alertmanager.yml").read_text())
    config["route"] |= {"group_wait": "0s", "group_interval": "1s"}
    config["receivers"][0]["webhook_configs"] = [{"url": "%s"}]
    shop.now = time.time() - 1000
    shop.send([GOOD] * 60)
    with alertmanager(address, endpoint, json.dumps(config)) as listed:
        for scores, active in (([INVENTING] * 8, 1), ([INVENTING] * 20, 2), ([GOOD] * 60, 0)):
            shop.send(scores)
            lifetime = {"endsAt": "2100-01-01T00:00:00Z"}
            httpx.post(
                f"http://{address}/api/v2/alerts",
                json=[lifetime | each for each in shop.messages("alertmanager")],
            )
            eventually(lambda active=active: len(listed()) == active and endpoint.accepted)
        eventually(lambda: endpoint.accepted[1:])
    pages = [json.loads(request.body) for request in endpoint.accepted]
    assert [(page["status"], len(page["alerts"])) for page in pages] == [("firing", 1), ("resolved", 1)]
