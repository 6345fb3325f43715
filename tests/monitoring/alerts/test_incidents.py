import asyncio
import json
import time

import numpy as np
import pytest

from benchmarks.simulated_scores import BREAKS, traces
from evaluator.model import Labels
from evaluator.monitoring.alerts import actions, low_scores
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.incidents import spread
from evaluator.monitoring.alerts.incidents.stages import find_stage
from evaluator.monitoring.alerts.observation import Observation
from tests.support.alerting import GOOD, INVENTING, alerting
from tests.support.pages import visit
from tests.support.service import command, running
from tests.support.stored import roll_up

slow = pytest.mark.slow
STALE = {"faithfulness": 0, "context_sufficiency": 0.45}
MISSED = ["retrieval_miss", "hallucination"]


def observed(scores, documents=(), **labels):
    return [Observation("", 0, each, labels=Labels(**labels), documents=documents) for each in scores]


def test_a_stale_index_pages_once_and_names_retrieval_although_faithfulness_fires_first(shop):
    shop.send([GOOD] * 60, documents=["fees.md", "loans.md"], release="1")
    shop.send([STALE] * 40, at_once=8, documents=["loans.md"], diagnosis=MISSED, release="2")
    assert [state for *_, state in shop.alerts()] == ["firing"] * 4
    shop.send([GOOD] * 80, at_once=40, documents=["fees.md"], release="3")

    opened, resolved = shop.messages()
    assert (opened["metric"], opened["stage"], opened["also_possible"]) == ("faithfulness", "retrieval", [])
    assert (opened["diagnosis"]["label"], opened["count"]) == ("retrieval_miss", 8)
    assert "grounding" not in json.dumps(
        [opened, resolved, shop.messages("slack"), shop.messages("alertmanager")]
    )
    assert "concentrates in release 2" in opened["summary"] and "fees.md (100%)" in opened["summary"]
    assert (resolved["id"], resolved["state"], len(resolved["alerts"])) == (opened["id"], "resolved", 4)
    assert [
        message["blocks"][0]["text"]["text"].partition(" (service")[0] for message in shop.messages("slack")
    ] == [
        "Firing (critical): Retrieval got worse",
        "Resolved: Retrieval got worse",
    ]
    labels = [alert["labels"] for alert in shop.messages("alertmanager")]
    assert {(each["incident"], each["service"]) for each in labels} == {(opened["id"], "shop")}
    assert [each["role"] for each in labels[:4]] == ["leads", "follows", "follows", "follows"]
    assert labels[:4] == labels[4:]


def test_a_resolved_incident_leaves_out_the_traces_of_its_repair(shop):
    shop.send([GOOD] * 60, release="1")
    shop.send([INVENTING] * 30, at_once=10, release="2")
    repaired_at = shop.now + 1
    shop.send(([GOOD] * 19 + [INVENTING]) * 6, at_once=20, release="3")
    [incident] = shop.incidents()
    assert (incident.state, incident.ended_at.timestamp()) == ("resolved", repaired_at)
    assert [each.after for each in incident.stages if each.stage == "generation"] == [0]
    shop.read(roll_up)
    behind = shop.read(low_scores.traces, shop.context, incident, 100)
    assert [each["release"] for each in behind] == ["2"] * 30


def test_a_withdrawn_document_is_named_even_if_only_generation_looks_worse(shop):
    shop.send([GOOD] * 60, documents=["fees.md", "loans.md"])
    shop.send([INVENTING] * 20, documents=["loans.md"])
    [page] = shop.messages()
    assert (page["stage"], [each["document"] for each in page["lost_documents"]]) == (
        "generation",
        ["fees.md"],
    )


def test_the_lists_of_the_api_obey_a_service_and_refuse_an_unknown_filter(any_database):
    with alerting() as shop:
        for name in ("shop", "bank"):
            shop.send([INVENTING] * 30, service=name)
    with running(clock=lambda: shop.now) as service:
        for path in ("alerts", "incidents"):
            assert len(service.get(path, environment="default")["items"]) == 2
            assert [each["source"]["service"] for each in service.get(path, service="bank")["items"]] == [
                "bank"
            ]
            refused = service.http.get(f"/api/v1/{path}?servise=bank")
            assert refused.is_client_error and "servise" in refused.text


def test_each_service_has_its_own_incident(shop):
    for service in ("shop", "bank", "mail"):
        shop.send([GOOD] * 55, service=service)
    shop.send([INVENTING] * 30, service="shop")
    shop.send([STALE] * 10, service="bank")
    found = [(each["group"]["service"], each["stage"], len(each["alerts"])) for each in shop.messages()]
    assert found == [("shop", "generation", 2), ("bank", "retrieval", 1)]


def test_a_service_that_is_bad_from_its_first_day_is_paged_and_not_its_neighbour(shop):
    shop.send([INVENTING] * 29, service="bank")
    shop.send([GOOD], service="shop")
    shop.send([INVENTING], service="bank")
    shop.send([GOOD] * 40, service="shop")
    assert [(each["group"]["service"], each["state"]) for each in shop.messages()] == [("bank", "firing")]


def test_a_higher_severity_and_an_earlier_stage_are_updates():
    early = {"kind": "floor", "metrics": ["faithfulness"], "window": 2, "threshold": 0.5}
    with alerting(rules={"early": early}) as shop:
        shop.send([GOOD] * 60)
        shop.send([INVENTING] * 2)
        shop.send([INVENTING] * 30, at_once=15)
        shop.send([STALE] * 40, at_once=20)
        assert len({each["id"] for each in shop.messages()}) == 1
        assert [(each["update"], each["severity"], each["stage"]) for each in shop.messages()] == [
            (None, "warning", "generation"),
            ("severity", "critical", "generation"),
            ("stage", "critical", "retrieval"),
        ]
        labels = [alert["labels"] for alert in shop.messages("alertmanager")]
        assert {(each["stage"], each["role"]) for each in labels if "stage" in each} == {
            ("retrieval", "leads")
        }


def test_a_second_break_that_follows_a_repair_is_its_own_incident(shop):
    shop.send([GOOD] * 60)
    shop.send([{"refusal": 1, "context_sufficiency": 0}] * 20)
    for _ in range(5):
        # The search is only nearly as good as before, so the first incident is slow to resolve.
        shop.send([INVENTING | {"context_sufficiency": 0.88}] * 10)
        shop.wait(31)
    shop.send([INVENTING] * 100)
    assert shop.pages() == [("firing", "retrieval"), ("firing", "generation"), ("resolved", "retrieval")]


def test_split_evidence_waits_a_little_and_is_then_called_split(shop):
    shop.send([GOOD | {"context_sufficiency": score} for score in (0.6, 1) * 30])
    shop.send([INVENTING | {"context_sufficiency": 0.67}] * 8)
    assert shop.messages() == []
    shop.wait(46)
    [page] = shop.messages()
    assert (page["stage"], page["also_possible"]) == ("generation", ["retrieval"])
    assert (
        "The evidence is split" in page["summary"]
        and "context_sufficiency went from 0.80 to 0.67" in page["summary"]
    )


def test_a_floor_that_fires_just_before_the_drop_makes_no_page_of_its_own(shop):
    shop.send([GOOD | {"context_sufficiency": score} for score in (0.4, 0.9) * 30])
    shop.send([GOOD | {"context_sufficiency": 0.2}] * 39, at_once=3)
    first, *_ = shop.incidents()[0].alerts
    assert (first.rule, [each["severity"] for each in shop.messages()]) == ("floor", ["critical"])


def test_a_service_that_was_always_bad_is_explained_by_its_diagnoses(shop):
    shop.send([STALE] * 30, diagnosis=MISSED)
    [page] = shop.messages()
    assert (page["rule"], page["stage"], shop.incidents()[0].headline) == (
        "floor",
        "retrieval",
        "Retrieval is failing",
    )


def test_the_start_of_a_floor_alert_does_not_move_with_its_window(shop):
    shop.send([INVENTING] * 30)
    [first] = shop.incidents()
    shop.wait(600)
    shop.send([INVENTING] * 40)
    [incident] = shop.incidents()
    alert = asyncio.run(shop.context.db.read(alert_queries.get, incident.id))
    assert alert.began_at == incident.began_at == first.began_at


def test_silencing_an_incident_covers_the_alerts_that_join_it(shop):
    shop.send([GOOD] * 60)
    shop.send([STALE] * 8)
    asyncio.run(actions.silence(shop.context, 86400, alert_id=shop.incidents()[0].id))
    shop.send([STALE] * 30)
    shop.wait(5 * 3600)
    assert [each["notifications"] for each in shop.messages() if "stage" in each] == [1]
    shop.wait(86400)
    assert [each["notifications"] for each in shop.messages() if "stage" in each] == [1, 2]


def test_forgotten_traces_leave_an_incident(shop):
    shop.judge(theirs := shop.arrive([GOOD] * 60, documents=["diary-of-ann.md"]))
    shop.judge(broken := shop.arrive([STALE] * 10))
    assert "diary" in shop.incidents()[0].summary
    ids = {sample.id for sample, _ in theirs + broken}
    shop.read(actions.remove_from_alerts, shop.context.settings.alerts, ids)
    stored = repr(shop.read(lambda tx: list(incident_queries.everything(tx))))
    assert "Incident(" in stored and not any(word in stored for word in ("diary", *ids))
    for channel in ("webhook", "slack", "alertmanager"):
        unsent = json.dumps(shop.messages(channel))
        assert "dropped" in unsent and "diary" not in unsent


@pytest.mark.parametrize("name", BREAKS)
def test_the_stage_is_found_in_noisy_traffic(name):
    random, broken = np.random.default_rng(0), BREAKS[name]
    found = [
        find_stage(
            observed(traces(random, 200)), observed(traces(random, int(18 / broken.share), broken)), None
        ).stage
        for _ in range(20)
    ]
    assert found.count(broken.stage) >= 17


@pytest.mark.parametrize(
    ("rewrites", "stage", "also_possible"),
    [
        ([0.1, 0, 0.4, 0.6, 1], "retrieval", ["rewrite"]),
        ([0.1, 0, 0.3, 0.4, 1], "rewrite", ["retrieval"]),
        ([0.1, 0, 0.3, 0.4, 0.2, 0, 0.1, 1], "rewrite", []),
    ],
)
def test_an_earlier_stage_takes_the_blame_only_as_surely_as_its_scores_show(rewrites, stage, also_possible):
    before = [{"rephrase_fidelity": value, "missed_passage": 0.05} for value in (1, 1, 1, 1, 0.3) * 30]
    after = [{"rephrase_fidelity": value, "missed_passage": 0.9} for value in rewrites]
    assert find_stage(observed(before), observed(after), "missed_passage")[:2] == (stage, also_possible)


def test_a_drop_concentrates_in_a_tenant_but_not_in_a_model_that_serves_everyone_alike():
    before = [each for tenant in "abc" for each in observed([GOOD] * 30, tenant=tenant, model="old")]
    after = [
        each
        for model in ("old", "new")
        for tenant in "abc"
        for each in observed([INVENTING if tenant == "a" else GOOD] * 8, tenant=tenant, model=model)
    ]
    assert [
        (each.label, each.value, each.share) for each in spread.concentration(before, after, "faithfulness")
    ] == [("tenant", "a", 1)]


def test_documents_that_are_absent_by_chance_are_not_called_lost():
    random = np.random.default_rng(0)

    def traffic(count, documents):
        return [observed([GOOD], list(random.choice(documents, 3)))[0] for _ in range(count)]

    old, new = ([f"{name}-{number}" for number in range(20)] for name in ("old", "new"))
    assert not any(spread.lost_documents(traffic(200, old), traffic(12, old)) for _ in range(20))
    assert len(spread.lost_documents(traffic(200, old), traffic(12, new))) == 5
    assert [each.document for each in spread.lost_documents(traffic(200, old), traffic(80, old[1:]))] == old[
        :1
    ]


@slow
def test_an_incident_leads_to_its_traces_in_the_api_on_the_pages_and_in_the_command(shop):
    shop.now = time.time() - 100
    shop.send([GOOD] * 60, documents=["<b>fees</b>"])
    shop.judge(broken := shop.arrive([STALE] * 25, diagnosis=MISSED, tenant="[red]acme"))
    ids, key = {sample.id for sample, _ in broken}, shop.incidents()[0].id
    with running() as service:
        [incident] = service.get("incidents", state="firing")["items"]
        assert (
            incident == service.get(f"incidents/{key}") and service.get(f"alerts/{key}")["incident_id"] == key
        )
        assert {each["id"] for each in service.get(f"incidents/{key}/traces")["items"]} == ids
        assert service.http.get("/api/v1/incidents/none").status_code == 404
        for path in ("/", "/alerts", "/incidents"):
            page = visit(service, visit(service, path).link("Retrieval got worse"))
            assert "<b>fees</b> was in 100%" in page.text and "[red]acme has 100%" in page.text
            assert len({link["text"].rstrip("?") for link in page.all("a", "row-link")} & ids) == 10
        assert "part of the incident" in visit(service, f"/alerts/{incident['alerts'][1]['id']}").text
    shown = command("alerts", "incidents", key).stdout
    assert (
        "Retrieval got worse" in shown and "[red]acme" in shown and sum(each in shown for each in ids) == 10
    )
    assert json.loads(command("alerts", "incidents", "--format", "jsonl").stdout)["stage"] == "retrieval"
