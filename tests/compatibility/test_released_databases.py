"""Today's code on the databases of the last release. The expected values are those that the release gave."""

import json
import sys
from collections import Counter

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from pytest import approx

from tests.support.endpoint import Endpoint
from tests.support.judge import ScriptedJudge
from tests.support.llm import judge_environment
from tests.support.pages import visit
from tests.support.released import EVERY_DATABASE, RELEASED, restore, trace_id, upgraded
from tests.support.service import command, eventually, langfuse_settings
from tests.support.traces import CHUNK, INVENTED, export_body, rag_trace

ALERT = "19cde49799a3563adf101d84f41d398b"
LLM_JUDGE = "llm/2-judge-prod-4a02f6"
PRODUCTION_SERIES = "50af13dfd0ff1529"


@pytest.fixture(params=EVERY_DATABASE)
def database(request, tmp_path):
    return restore(request, tmp_path)


def holds(found, **expected):
    """Later releases may add keys."""
    assert {key: found[key] for key in expected} == expected


def listed(service, **filters):
    return [int(trace["id"], 16) for trace in service.get("traces", **filters)["items"]]


def send(service, count, answer, environment):
    labels = {"langfuse.environment": environment, "langfuse.release": "1.5.0"}
    made = [
        rag_trace(answer, question=f"Is {environment} order {number} paid?", at=service.clock(), **labels)
        for number in range(count)
    ]
    service.send(export_body([span for trace in made for span in trace.spans]))


class TestReading:
    @pytest.fixture(scope="class", params=EVERY_DATABASE)
    @staticmethod
    def service(request, tmp_path_factory):
        """Its judge never answers and it has no destinations, so the data stays as it was stored."""
        url = restore(request, tmp_path_factory.mktemp("released"))
        with upgraded(url, ScriptedJudge(seconds=3600)) as service:
            yield service

    def test_its_traces_appear_in_the_exact_filters_and_under_documents(self, service):
        eventually(lambda: not service.get("documents")["notes"], 300)
        first = service.get(f"traces/{trace_id(1)}")
        assert listed(service, user_id=first["user_id"], session_id=first["session_id"]) == [1]
        found = service.get("documents", range="all")["items"]
        assert {each["document"]: each["retrieved"] for each in found}["doc-0"] >= 570
        [skipped] = service.get("traces", state="skipped")["items"]
        assert listed(service, q=skipped["question"], state="skipped") == [3]

    def test_the_status_counts_traces_writes_and_spend(self, service):
        status = service.status()
        holds(status, seen=581, undelivered=28, alerts_firing=1)
        holds(status["traces"], pending=7, scored=572, skipped=1, failed=1)
        assert status["reasons"] == {"invalid_reply": 1, "no_retrieval": 1}
        holds(status["spend"], calls=24, prompt_tokens=3561, completion_tokens=575, cost=approx(0.011708))
        holds(status["budget"], tokens_today=2002, cost_today=approx(0.005206))

    def test_lists_filter_and_sort(self, service):
        assert listed(service, state="scored", limit=3) == [4, 2067, 2066]
        assert listed(service, state="pending") == [3007, 3006, 3005, 3004, 3003, 3002, 3001]
        assert listed(service, environment="pilot") == [4, 3, 2, 1]
        assert listed(service, state="failed") == [2]
        assert listed(service, reason="no_retrieval") == [3]
        assert listed(service, environment="production", release="1.5.0") == [1503, 1502, 1501]
        assert listed(service, diagnosis="hallucination", until="2026-12-28T09:04") == [1020, 1010, 1]
        worst = listed(service, metric="faithfulness", order="worst", environment="production", limit=5)
        assert worst == [1503, 1502, 1501, 1500, 1490]

    def test_paging_reaches_every_trace(self, service):
        first = service.get("traces", limit=500)
        found = [int(trace["id"], 16) for trace in first["items"]]
        found += listed(service, limit=500, cursor=first["next_cursor"])
        assert sorted(found) == [1, 2, 3, 4, *range(1001, 1504), *range(2001, 2068), *range(3001, 3008)]

    @pytest.mark.parametrize(
        ("query", "numbers"),
        [
            ("RUCKSEND", [1]),
            ('"Versand ist kostenlos"', [1]),
            ("ada@example.com", [1]),
            ("chat-81", [1]),
            ("order 1234", [1234]),
            ("shipping 2010", [2010]),
            ("shipping 2011", []),
        ],
    )
    def test_search_finds_stored_text(self, service, query, numbers):
        assert listed(service, q=query) == numbers

    def test_a_scored_trace_has_its_sample_result_and_spans(self, service):
        trace = service.get(f"traces/{trace_id(1)}")
        holds(trace, state="scored", started_at="2026-12-28T09:00:09Z", diagnosis=["hallucination"])
        holds(trace, service="shop", release="1.4.0", user_id="ada@example.com", session_id="chat-81")
        holds(
            trace["sample"],
            user_input="Wie lange sind Rücksendungen möglich?",
            response="Rücksendungen sind 30 Tage möglich. Der Versand ist kostenlos.",
            retrieved_contexts=["Rücksendungen sind 30 Tage möglich."],
            reference="Rücksendungen sind 30 Tage möglich.",
            reference_context_ids={"doc-0": 2, "doc-1": 1},
        )
        assert len(trace["scores"]) == 14
        holds(trace["scores"], faithfulness=0.5, recall_at_k=0.5, overall=0.6978880946954439)
        assert trace["unscored"] == {"rephrase_fidelity": "no_rewrite"}
        supported, unsupported = trace["claims"]
        holds(supported["evidence"], chunk_id="doc-0", start=0, end=34)
        holds(unsupported, text="Der Versand ist kostenlos.", verdict="unsupported", start=36, end=61)
        holds(trace["match"], how="question", item_id="frist", category="refunds")
        holds(trace["versions"], judge=LLM_JUDGE)
        holds(trace["usage"], calls=5, prompt_tokens=692, cost=approx(0.002796))
        holds(trace["origins"]["contexts"], span_id="0000000000000002", span_name="search")

    def test_traces_without_scores_keep_their_reasons(self, service):
        failed, skipped = (service.get(f"traces/{trace_id(number)}") for number in (2, 3))
        holds(failed, state="failed", detail="The judge's reply was not usable: 'Looks fine to me.'")
        holds(skipped, state="skipped", reason="no_retrieval")

    def test_trends_keep_the_judges_apart(self, service):
        overview = service.get("overview", since="2026-12-28T09:00", until="2026-12-28T11:00")
        [trend] = [trend for trend in overview["trends"] if trend["metric"] == "faithfulness"]
        series = {each["version"]: each for each in trend["series"]}
        assert series.keys() == {f"faithfulness/1 {LLM_JUDGE}", "faithfulness/1 scripted/1"}
        holds(series[f"faithfulness/1 {LLM_JUDGE}"]["level"], count=1, mean=0.5)
        scripted = series["faithfulness/1 scripted/1"]
        holds(scripted["level"], count=571, mean=approx(533 / 571))
        holds(scripted["steps"]["1798454040"], count=10, mean=approx(0.1))
        diagnoses = {each["label"]: each["count"] for each in overview["diagnoses"]}
        assert diagnoses == {"healthy": 505, "hallucination": 67}
        assert [release["name"] for release in overview["releases"]] == ["1.5.0"]
        holds(overview["funnel"], seen=581, scored=572, skipped=1, failed=1, pending=7)

    def test_the_alert_still_fires(self, service):
        [alert] = service.get("alerts")["items"]
        holds(alert, id=ALERT, state="firing", rule="drop", metric="faithfulness", value=0, count=7)
        holds(alert, began_at="2026-12-28T10:34:29Z", fired_at="2026-12-28T10:35:30Z", notifications=1)
        assert alert["group"] == {"service": "shop", "environment": "staging"}
        holds(alert["baseline"], mean=0.95, count=50)
        holds(alert["changes"][0], label="release", before="1.4.0", after="1.5.0")
        assert [int(each["trace_id"], 16) for each in alert["worst_traces"]] == [2067, 2066, 2065]

    def test_baselines_stay_learned(self, service):
        baselines = {each["series"]: each for each in service.get("baselines")["items"]}
        stages = Counter(each["stage"] for each in baselines.values())
        assert stages == {"learned": 3, "learning": 3, "collecting": 4}
        learned = baselines[PRODUCTION_SERIES]
        holds(learned, metric="faithfulness", stage="learned", count=500, firing=False)
        holds(learned, mean=approx(0.95), bound=approx(0.932091378))

    def test_the_silence_lasts(self, service):
        [silence] = service.get("silences")["items"]
        holds(
            silence, metric="refusal", rule=None, until="2026-12-29T10:33:50Z", comment="New refusal prompt"
        )

    def test_labels_and_the_random_sample_give_an_estimate(self, service):
        [label] = service.get("labels", trace_id=trace_id(1005))["labels"]
        holds(label, metric="faithfulness", value=0, annotator="first", comment="Die Frist stimmt nicht.")
        report = service.get("calibration")
        holds(report, labels=12, scores=571)
        holds(report["agreement"]["confusion"], both_yes=10, only_judge_yes=2)
        # The sample was drawn from the first 20 traces, and says nothing of the others.
        holds(report, estimate=None, labels_needed=8)
        early = service.get("calibration", until=service.get(f"traces/{trace_id(1020)}")["started_at"])
        holds(early["estimate"], labels=12, warnings=[])
        assert early["estimate"]["calibrated"]["value"] == approx(10 / 12, abs=0.1)

    def test_runs_keep_their_results_and_can_be_compared(self, service):
        assert [run["name"] for run in service.get("runs")["items"]] == ["candidate", "base"]
        base = service.get("runs/base")
        holds(base["run"], model="good", tags={"top_k": "5"}, items=4, scored=4, failed=0)
        holds(base["run"]["means"], faithfulness=1, recall_at_k=0.75)
        assert [item["id"] for item in base["items"]] == ["window", "frist", "peru", "sum"]
        holds(base["items"][1], response="Rücksendungen sind 30 Tage möglich.")
        comparison = service.get("compare", base="base", candidate="candidate")
        [faithfulness] = [each for each in comparison["metrics"] if each["metric"] == "faithfulness"]
        holds(faithfulness, pairs=3, base=1, candidate=0)

    @pytest.mark.parametrize(
        ("address", "text"),
        [
            ("/", "572"),
            ("/traces?environment=pilot", "Wie lange sind Rücksendungen möglich?"),
            (f"/traces/{trace_id(1)}", "Der Versand ist kostenlos."),
            (f"/alerts/{ALERT}", "Can order 2062 be refunded?"),
            ("/runs", "candidate"),
        ],
    )
    def test_the_pages_show_it(self, service, address, text):
        assert text in visit(service, address).text


def test_waiting_traces_are_scored_once_against_the_ground_truth(database):
    with upgraded(database, ground_truth={"file": "ground-truth.jsonl"}) as service:
        waiting = [service.outcome(trace_id(number), "scored") for number in range(3001, 3008)]
        holds(service.status()["traces"], pending=0, scored=579)
        holds(service.get("ground-truth"), items=4)
    assert [trace["scores"]["faithfulness"] for trace in waiting] == [1, 1, 1, 1, 1, 1, 0.5]
    holds(waiting[-1]["match"], how="question", item_id="window")
    holds(waiting[-1]["scores"], context_recall=1)
    assert sorted(int(sample.id, 16) for sample in service.judge.examined) == list(range(3001, 3008))


def test_undelivered_writes_arrive_under_their_stored_ids(database, v4_langfuse, endpoint):
    # Langfuse has by now received the trace that some writes were waiting for.
    late = rag_trace(at=1798454139)
    for span in late.spans:
        span.trace_id = trace_id(4)
    v4_langfuse.ingest(late.body())
    with (
        Endpoint() as collector,
        upgraded(
            database,
            ScriptedJudge(seconds=3600),
            langfuse=langfuse_settings(v4_langfuse, poll=False),
            otlp_export={"endpoint": collector.url},
            alerts={"webhook_url": endpoint.url},
        ) as service,
    ):
        eventually(lambda: service.status()["undelivered"] == 0)

    scores = {
        score["id"]: (int(score["traceId"], 16), score["name"], score["value"])
        for score in v4_langfuse.scores()
    }
    assert scores == {
        "1e872c84a05957a5bc0f601bd9292060": (2066, "faithfulness", 0),
        "acf7abd6808fad6b4d96f5bddcb25359": (2066, "context_sufficiency", 1),
        "cea44df64a9ce1f04bd9f9940d8d31ff": (2066, "diagnosis", "hallucination"),
        "cddeccaa6ca2f7f39331f9c0a5b601d5": (2067, "faithfulness", 0),
        "2f5185c1654e4a2df778cb97de008eb7": (2067, "context_sufficiency", 1),
        "0dde2febb05f8302aee11cdf926853b3": (2067, "diagnosis", "hallucination"),
        "ce8e70912c0b20d051da59224b80ed27": (4, "faithfulness", 1),
        "543d77fe237f29f0ba167b603689dd96": (4, "context_sufficiency", 1),
        "1cb0bea8fd2f1893bcdf803c10244fde": (4, "diagnosis", "healthy"),
    }
    observations = [
        (number, row["id"])
        for number in (2066, 2067, 4)
        for row in v4_langfuse.observations(trace_id(number))
        if row["type"] == "EVALUATOR"
    ]
    assert observations == [(2066, "7c33acdc86ff4a78"), (2067, "3de889ebdaf4bf81"), (4, "93f7b3503cff05f1")]
    event_ids = [
        attribute.value.string_value
        for request in collector.accepted
        for record in ExportLogsServiceRequest.FromString(request.body)
        .resource_logs[0]
        .scope_logs[0]
        .log_records
        for attribute in record.attributes
        if attribute.key == "log.record.uid"
    ]
    assert sorted(event_ids) == [
        *("0c980c7ff00414584ba9832de536cb22", "17cb7ca9a1615d9d99253a660a385b50"),
        *("2721a2f358f8d3e150aa24c028bcf86c", "2b3085edee9687c15ed0f30b32eee43b"),
        *("3105501565aac269ac20b0bc5b3e6680", "3cfb57ec0f8a9fe60647b080b75036ee"),
        *("64e6cb574922746face1808ffa784712", "69f0754881ce67a76e29c6465cd73e99"),
        *("6ab403e5fb3d90c8739b3545698515fe", "707e4f34746c9517c13aa26e8b2276c7"),
        *("965727bb3530f8e6913b3d0f9636599b", "9848178201d934f5c7b5d69477e9fd83"),
        *("b2be8fa6b0ee9d13b14ad96050223c11", "e5fdbf399fe7ea166ad43c024b2758b6"),
        "f784a7bbca1e95bfe81740c91c3a9db2",
    ]
    [message] = endpoint.accepted
    assert message.headers["idempotency-key"] == "a487d2bf0d2f048e00d44cd7ecb6e313"
    holds(json.loads(message.body), event_id="a487d2bf0d2f048e00d44cd7ecb6e313", id=ALERT, state="firing")


def test_the_detectors_go_on_from_their_stored_state(database, endpoint):
    def message(**wanted):
        events = (json.loads(request.body) for request in endpoint.accepted)
        return next((event for event in events if wanted.items() <= event.items()), None)

    with upgraded(database, alerts={"webhook_url": endpoint.url}) as service:
        # It takes five such scores to fire, and the release has seen three.
        send(service, 2, INVENTED, "production")
        send(service, 40, CHUNK, "staging")
        fired = eventually(lambda: message(series=PRODUCTION_SERIES))
        holds(fired, state="firing", count=5, began_at="2026-12-28T10:33:59Z")
        holds(fired["baseline"], mean=approx(0.95), count=500)
        resolved = eventually(lambda: message(id=ALERT, state="resolved"))
        holds(resolved, fired_at="2026-12-28T10:35:30Z")


@pytest.mark.slow
def test_saved_replies_serve_the_requests_that_are_unchanged(database, llm):
    # A reply's key includes the endpoint's address, so the stand-in serves as a proxy for the release's one.
    proxy = {"http_proxy": llm.base_url.removesuffix("/v1"), "no_proxy": "", "NO_PROXY": ""}
    variables = judge_environment(llm, base_url="http://127.0.0.1:21000/v1") | proxy
    variables |= {"EVALUATOR_DATABASE_URL": database, "EVALUATOR_RETENTION__REPLIES_DAYS": "100000"}
    arguments = ("score", RELEASED / "records.jsonl", "--format", "jsonl")
    done = command(*arguments, program=[sys.executable, "-m", "evaluator"], **variables)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [result["scores"]["faithfulness"] for result in results] == [1, 0.5, 0]
    # The prompts have changed, so the release's verdicts must not be reused. Its embeddings still are.
    assert {result["versions"]["judge"] for result in results} == {"llm/3-judge-prod-4a02f6"}
    assert (len(llm.chats), len(llm.embeddings)) == (8, 0)
