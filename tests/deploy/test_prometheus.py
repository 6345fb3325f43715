"""The stack of deploy/compose/stack.yaml as processes: replicas, PostgreSQL, Prometheus and Alertmanager."""

import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
import yaml

from tests.deploy.files import DEPLOY, OF_ONE_PROCESS, RULE_FILES, load, panel_queries, rules
from tests.deploy.traffic import BAD, GOOD, degrade, samples
from tests.support.needs import need
from tests.support.service import eventually, service_process

TOKEN = "a-token-for-this-test"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    need(found, f"{names[0]} is not installed. On Debian: apt install prometheus prometheus-alertmanager")
    return found


def test_the_rules_pass_their_unit_tests():
    done = subprocess.run(
        [program("promtool"), "test", "rules", DEPLOY / "prometheus/rules.test.yml"],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_each_rule_has_a_unit_test_in_which_it_fires():
    checks = [
        check for case in load("prometheus/rules.test.yml")["tests"] for check in case["alert_rule_test"]
    ]
    assert {check["alertname"] for check in checks if "exp_alerts" in check} == {
        rule["alert"] for rule in rules()
    }


@contextmanager
def server(*arguments):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    process = subprocess.Popen([*arguments, f"--web.listen-address={address}"])
    try:
        with httpx.Client(base_url=f"http://{address}", timeout=30) as client:

            def is_ready():
                assert process.poll() is None
                with suppress(httpx.TransportError):
                    return client.get("/-/ready").is_success

            eventually(is_ready)
            yield client
    finally:
        process.kill()
        process.wait()


def alertmanager():
    return server(
        program("prometheus-alertmanager", "alertmanager"),
        f"--config.file={DEPLOY / 'compose/alertmanager.yml'}",
        "--storage.path=alertmanager",
        "--cluster.listen-address=",
    )


def prometheus(replicas, manager):
    """With the shipped configuration, at other addresses and a quicker pace."""
    config = load("prometheus/prometheus.yml")
    [scrape] = config["scrape_configs"]
    stack = load("compose/stack.yaml")["services"]
    assert set(scrape.pop("dns_sd_configs")[0]["names"]) <= set(stack)
    assert scrape["authorization"]["credentials_file"] == f"/run/secrets/{stack['prometheus']['secrets'][0]}"
    scrape["static_configs"] = [{"targets": [each.url.removeprefix("http://") for each in replicas]}]
    scrape["authorization"]["credentials_file"] = "token"
    config["global"] = {"scrape_interval": "2s", "evaluation_interval": "1s"}
    config["rule_files"] = list(map(str, RULE_FILES))
    config["alerting"]["alertmanagers"][0]["static_configs"] = [
        {"targets": [manager.base_url.netloc.decode()]}
    ]
    Path("token").write_text(TOKEN)
    Path("prometheus.yml").write_text(yaml.safe_dump(config))
    return server(program("prometheus"), "--config.file=prometheus.yml", "--storage.tsdb.path=prometheus")


def ask(client, expression, **when):
    reply = client.get("/api/v1/query", params={"query": expression, **when}).json()
    assert reply["status"] == "success", (expression, reply)
    return reply["data"]["result"]


def panels(client, moment):
    """What Grafana would draw: for each panel, each line's value by its legend."""
    drawn = {}
    for title, expression, legend in panel_queries():
        for variable, text in {"$namespace": "", "$job": "evaluator", "$__rate_interval": "10m"}.items():
            expression = expression.replace(variable, text)
        lines = drawn.setdefault(title, {})
        for series in ask(client, expression, time=moment):
            labels = series["metric"]
            name = re.sub(
                r"\{\{(\w+)\}\}", lambda label, labels=labels: labels.get(label[1], ""), legend
            ).strip()
            assert name not in lines, (title, name)
            lines[name] = float(series["value"][1])
    return drawn


def shared_values(service):
    return {
        (sample.name, *sample.labels.values()): sample.value
        for sample in samples(service)
        if not OF_ONE_PROCESS.match(sample.name)
    }


@pytest.mark.slow
def test_three_replicas_show_and_alert_as_one(postgres_database):
    with ExitStack() as stack:
        manager = stack.enter_context(alertmanager())
        variables = {
            "EVALUATOR_AUTH_TOKEN": TOKEN,
            "EVALUATOR_ALERTS__ALERTMANAGER_URL": str(manager.base_url),
            "EVALUATOR_TAKEOVER_SECONDS": "600",
        }
        ingest, *workers = replicas = [
            stack.enter_context(service_process(EVALUATOR_ROLE=role, **variables))
            for role in ("ingest", "worker", "worker")
        ]
        watcher = stack.enter_context(prometheus(replicas, manager))
        assert ingest.http.get("/metrics").status_code == 401
        for replica in replicas:
            replica.http.headers["authorization"] = f"Bearer {TOKEN}"
        eventually(lambda: len(ask(watcher, "up == 1")) == 3)
        degrade(ingest)
        eventually(lambda: shared_values(ingest) == shared_values(workers[0]) == shared_values(workers[1]))

        # On a busy machine a scrape can time out, so all panels are read at one moment when none had.
        has_all = (
            f'count(evaluator_recent_diagnoses{{diagnosis="hallucination"}} == {BAD}) == 3'
            " and count(evaluator_alert_unsilenced) == 6"
        )
        [complete] = eventually(lambda: ask(watcher, has_all))
        drawn = panels(watcher, complete["value"][0])
        assert [title for title, lines in drawn.items() if not lines] == ["Failing jobs"]
        assert drawn["Scored in 15 minutes"] == {"": GOOD + BAD}
        assert drawn["How traces end"] == {"scored": GOOD + BAD, "skipped no_retrieval": 1}
        assert drawn["Diagnoses"] == {"hallucination": BAD / (GOOD + BAD), "healthy": GOOD / (GOOD + BAD)}
        assert drawn["Replicas"] == {"ingest": 1, "worker": 2}
        assert (drawn["Leader"], drawn["Rules firing"]) == ({"": 1}, {"": 2})
        assert drawn["Spans received"]["accepted"] > 0
        assert len(drawn["CPU cores"]) == len(drawn["Memory"]) == 3

        def received():
            alerts = manager.get("/api/v2/alerts").json()
            return sorted((alert["labels"]["alertname"], alert["labels"]["rule"]) for alert in alerts)

        relayed = [("EvaluatorAlert", "drop"), ("EvaluatorAlert", "floor")]
        eventually(lambda: received() == [*relayed, ("rag_drop", "drop"), ("rag_floor", "floor")])
        groups = watcher.get("/api/v1/rules").json()["data"]["groups"]
        assert [rule["health"] for group in groups for rule in group["rules"]] == ["ok"] * len(rules())

        def raised():
            return [
                series["metric"]["alertname"]
                for series in ask(watcher, 'ALERTS{alertname!="EvaluatorAlert"}')
            ]

        eventually(lambda: raised() == [])
        for worker in workers:
            worker.process.terminate()
        eventually(lambda: sorted(raised()) == ["EvaluatorNoJudge", "EvaluatorReplicasDown"])
        ingest.process.kill()
        eventually(lambda: raised() == ["EvaluatorDown"])
