import json
from datetime import UTC, datetime

import httpx
import pytest

from evaluator.errors import PermanentError
from evaluator.experiments.jobs import CronSchedule
from evaluator.experiments.runs.probes import rule_results
from evaluator.experiments.runs.results import ItemResult, Results
from evaluator.settings.experiments import ProbeSettings
from tests.support.service import eventually, running
from tests.support.target import (
    GROUND_TRUTH,
    WordForWordJudge,
    chat_reply,
    demo_target,
    evaluator_here,
    export_to,
    free_port,
    numbered_items,
    scripted_target,
    write_lines,
)
from tests.support.traces import CHUNK, INVENTED


def probing(url, file, judge=None, probes=None, **settings):
    return running(
        judge or WordForWordJudge(),
        ground_truth={"file": file},
        target={"url": url, "retries": 0},
        probes={"interval_seconds": 1} | (probes or {}),
        **settings,
    )


def firing(service):
    alerts = service.get("alerts", state="firing")["items"]
    return {alert["metric"]: alert for alert in alerts if alert["rule"] == "probe"}


def accepted(service):
    return next((run for run in service.get("runs")["items"] if run["accepted"]), None)


@pytest.mark.parametrize("kind", ["scripted", pytest.param("local", marks=pytest.mark.slow)])
@pytest.mark.slow
def test_without_any_traffic_broken_retrieval_fires_and_a_repair_resolves(kind, endpoint, request):
    if kind == "local":
        request.getfixturevalue("real_models")
    file = write_lines("truth.jsonl", map(json.loads, GROUND_TRUTH.read_text().splitlines()[:12]))

    port = free_port()

    def told():
        bodies = (json.loads(request.body) for request in endpoint.accepted)
        return [
            alert["state"]
            for body in bodies
            if (alert := body.get("alert", body))["metric"] == "context_recall"
        ]

    with (
        demo_target(export_to(port)) as url,
        probing(
            url,
            file,
            {"kind": "local"} if kind == "local" else None,
            alerts={"webhook_url": endpoint.url},
            port=port,
        ) as service,
    ):
        base = eventually(lambda: accepted(service), 180)
        assert (base["kind"], base["scored"], firing(service)) == ("probe", 12, {})

        httpx.put(f"{url}/variant/stale-index").raise_for_status()
        alert = eventually(lambda: firing(service).get("context_recall"), 180)
        assert alert["value"] < alert["threshold"] and base["name"] in alert["summary"]
        assert service.outcome(alert["worst_traces"][0]["trace_id"])["reason"] == "probe"

        httpx.put(f"{url}/variant/healthy")
        eventually(lambda: told() == ["firing", "resolved"], 180)
        status = service.status()
        assert (list(status["reasons"]), status["traces"]["scored"]) == (["probe"], 0)
        assert {alert["rule"] for alert in service.get("alerts")["items"]} == {"probe"}


@pytest.mark.slow
def test_an_outage_is_no_drop_and_an_intended_change_can_be_accepted():
    with scripted_target() as target, probing(target.url, numbered_items(8), probes={"keep": 1}) as service:
        first = eventually(lambda: accepted(service))
        target.answer = lambda _: (500, b"Out of memory", {})
        assert "Out of memory" in eventually(lambda: firing(service).get(None))["summary"]
        assert list(firing(service)) == [None]

        target.answer = lambda _: chat_reply(INVENTED, contexts=[INVENTED])
        eventually(lambda: set(firing(service)) == {"context_recall", "answer_correctness"})
        assert evaluator_here("dataset", "accept").returncode == 0
        eventually(lambda: not firing(service))
        assert accepted(service)["name"] != first["name"]
        eventually(lambda: service.http.get(f"/api/v1/runs/{first['name']}").status_code == 404)

        assert service.http.put("/api/v1/probes/accepted", json={"run": "absent"}).status_code == 404
        assert service.http.put("/api/v1/probes/accepted").json()["accepted"] is True


@pytest.mark.slow
def test_a_new_judge_scores_the_accepted_answers_again_and_probes_that_end_resolve():
    with scripted_target() as target:
        with probing(target.url, numbered_items(8)) as service:
            name = eventually(lambda: accepted(service))["name"]
        target.answer = lambda _: chat_reply(CHUNK, contexts=[INVENTED])
        with probing(target.url, "items.jsonl", WordForWordJudge("other/1")) as service:
            eventually(lambda: "context_recall" in firing(service))
            assert (accepted(service)["name"], accepted(service)["versions"]["judge"]) == (name, "other/1")
    with running() as service:
        eventually(lambda: not firing(service))


def test_an_alert_holds_until_the_drop_is_gone():
    def run(misses, count=20):
        return Results(
            "run",
            [ItemResult(id=str(n), scores={"context_recall": float(n >= misses)}) for n in range(count)],
        )

    def fires(misses, firing):
        return rule_results(run(0), run(misses), ProbeSettings(), firing)["context_recall"].firing

    assert [fires(misses, []) for misses in (1, 4, 8)] == [False, False, True]
    assert [fires(misses, ["context_recall"]) for misses in (1, 4, 8)] == [False, True, True]
    assert "Only 20 of the probe's 50" in rule_results(run(0), run(0, 50), ProbeSettings(), [])[None].summary


@pytest.mark.parametrize(
    ("line", "due"),
    [
        ("0 3 * * 0", "2027-01-03 02:00"),
        ("0 3 * * 7", "2027-01-03 02:00"),
        ("0 3 * * 1-5", "2027-01-04 02:00"),
        ("0 3 * * sat-sun", "2027-01-02 02:00"),
        ("0 3 15 * mon", "2027-01-04 02:00"),
        ("0 3 */2 * mon", "2027-01-11 02:00"),
        ("*/20 * * * *", "2027-01-01 12:20"),
        ("@daily", "2027-01-01 23:00"),
    ],
)
def test_cron_means_what_it_means_in_a_crontab(line, due):
    friday = datetime(2027, 1, 1, 12, 1, tzinfo=UTC)
    found = CronSchedule(line, "Europe/Berlin").get_next_fire_time(None, friday)
    assert f"{found.astimezone(UTC):%Y-%m-%d %H:%M}" == due


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"target": {}}, "EVALUATOR_TARGET__URL"),
        ({"probes": {"cron": "0 0 3 * * *"}}, "five fields"),
        ({"probes": {"cron": "0 0 30 2 *"}}, "EVALUATOR_PROBES__CRON"),
        ({"probes": {"cron": "0 25 * * *"}}, "EVALUATOR_PROBES__CRON"),
        ({"probes": {"cron": "@daily", "metrics": ["recal"]}}, "no score is named recal"),
    ],
)
def test_probes_that_could_not_work_stop_the_start(changes, cause, endpoint):
    settings = {
        "ground_truth": {"file": numbered_items(1)},
        "target": {"url": endpoint.url},
        "probes": {"cron": "@daily"},
    }
    with pytest.raises(PermanentError, match=cause), running(**settings | changes):
        pass
