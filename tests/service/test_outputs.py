import json

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from evaluator.scoring.metrics.diagnosis import ADVICE
from tests.support.judge import ScriptedJudge
from tests.support.service import eventually, running
from tests.support.traces import CHUNK, INVENTED, chat_trace, export_body, rag_trace


def score(service, count, answer):
    traces = [rag_trace(answer) for _ in range(count)]
    before = service.status()["traces"]["scored"]
    service.send(export_body([span for trace in traces for span in trace.spans]))
    service.scored(before + count)
    return traces


def events(endpoint):
    return [json.loads(request.body) for request in endpoint.accepted]


@pytest.mark.slow
def test_the_floor_fires_once_and_resolves_across_restarts_and_an_outage(endpoint):
    settings = {"alerts": {"webhook_url": f"{endpoint.url}/hook"}, "public_url": "https://rag.example"}
    with running(**settings) as service:
        score(service, 20, CHUNK)
        bad = score(service, 12, INVENTED)
    endpoint.statuses = [500, 503]
    with running(**settings) as service:
        assert service.get("alerts")["items"] == []
        bad += score(service, 8, INVENTED)
        eventually(lambda: service.get("alerts", state="firing")["items"])
        assert (
            'evaluator_alert_firing{metric="faithfulness",rule="floor"} 1'
            in service.http.get("/metrics").text
        )
    with running(**settings) as service:
        score(service, 30, CHUNK)
        eventually(lambda: service.get("alerts", state="resolved")["items"])
        service.delivered(70)
        assert len(service.get("alerts")["items"]) == 1

    firing, resolved = events(endpoint)
    assert (firing["state"], resolved["state"], firing["id"]) == ("firing", "resolved", resolved["id"])
    assert (firing["rule"], firing["metric"], firing["count"]) == ("floor", "faithfulness", 30)
    # A message gives the mean after the whole batch of scores that changed the alert's state.
    assert 10 / 30 <= firing["value"] <= 17 / 30 and resolved["value"] >= 20 / 30
    assert {example["trace_id"] for example in firing["worst_traces"]} <= {trace.id for trace in bad}
    assert firing["worst_traces"][0]["url"].startswith("https://rag.example/")
    assert INVENTED not in json.dumps(firing)


@pytest.mark.slow
def test_scores_of_two_judge_versions_are_not_averaged():
    alerts = {"floor": {"window": 4}}
    with running(alerts=alerts) as service:
        score(service, 3, INVENTED)
    with running(ScriptedJudge("scripted/2"), alerts=alerts) as service:
        score(service, 2, CHUNK)
        eventually(
            lambda: 'evaluator_score_mean{metric="faithfulness"} 1.0' in service.http.get("/metrics").text
        )
        assert service.get("alerts")["items"] == []


def test_evaluation_events_are_tied_to_the_judged_span(endpoint):
    trace = rag_trace(f"{CHUNK} {INVENTED}")
    trace.llm.attributes["gen_ai.response.id"] = "chatcmpl-1"
    endpoint.statuses = [503]
    with running(
        otlp_export={"endpoint": endpoint.url, "headers": {"x-api-key": "k"}, "signals": "logs"}
    ) as service:
        service.send(trace.body())
        service.delivered(1)
        [request] = endpoint.accepted
        # A collector that sends everything back to us starts no loop.
        service.send(request.body, path="/v1/logs")
        assert service.status()["traces"] == {"pending": 0, "scored": 1, "skipped": 0, "failed": 0}

    assert (request.path, request.headers["x-api-key"]) == ("/v1/logs", "k")
    records = ExportLogsServiceRequest.FromString(request.body).resource_logs[0].scope_logs[0].log_records
    assert {(record.event_name, record.trace_id.hex(), record.span_id.hex()) for record in records} == {
        ("gen_ai.evaluation.result", trace.id, trace.llm.span_id)
    }
    assert {
        f'faithfulness is 0.50. 1 of 2 claims supported. Unsupported: "{INVENTED}"',
        f"diagnosis is hallucination. {ADVICE['hallucination']}",
    } < {record.body.string_value for record in records}
    attributes = [{pair.key: pair.value for pair in record.attributes} for record in records]
    by_name = {record["gen_ai.evaluation.name"].string_value: record for record in attributes}
    assert set(by_name) == {
        "faithfulness",
        "hallucination",
        "context_sufficiency",
        "refusal",
        "skipped_search",
        "diagnosis",
    }
    assert by_name["faithfulness"]["gen_ai.evaluation.score.value"].double_value == 0.5
    assert INVENTED in by_name["faithfulness"]["gen_ai.evaluation.explanation"].string_value
    assert by_name["refusal"]["gen_ai.response.id"].string_value == "chatcmpl-1"


def test_lists_status_and_metrics():
    with running() as service:
        bad = score(service, 2, INVENTED)
        score(service, 3, CHUNK)
        plain = chat_trace()
        service.send(plain.body())
        service.outcome(plain.id)

        first = service.get("traces", limit=4)
        second = service.get("traces", limit=4, offset=first["next_offset"])
        assert len({trace["id"] for trace in first["items"] + second["items"]}) == 6
        assert (first["items"][0]["id"], second["next_offset"]) == (plain.id, None)
        low = service.get("traces", metric="faithfulness", below=0.5, service="shop")["items"]
        assert {trace["id"]: trace["scores"]["faithfulness"] for trace in low} == {
            trace.id: 0 for trace in bad
        }
        assert [trace["id"] for trace in service.get("traces", state="skipped")["items"]] == [plain.id]
        assert service.get("traces", environment="' OR 1=1 --")["items"] == []

        assert service.http.get("/api/v1/traces/unknown").status_code == 404
        for query, cause in (("state=lost", "state"), ("limit=0", "limit"), ("below=0.5", "metric")):
            reply = service.http.get(f"/api/v1/traces?{query}")
            assert reply.status_code == 400 and cause in reply.json()["detail"]

        status = service.status()
        assert status["traces"] == {"pending": 0, "scored": 5, "skipped": 1, "failed": 0}
        assert (status["reasons"], status["backlog"]) == ({"no_retrieval": 1}, 0)
        assert "mapping.contexts" in status["fixes"]["no_retrieval"]

        families = text_string_to_metric_families(service.http.get("/metrics").text)
        values = {
            (sample.name, *sample.labels.values()): sample.value
            for family in families
            for sample in family.samples
        }
        assert values["evaluator_traces", "scored"] == 5
        assert values["evaluator_otlp_spans_total", "accepted"] == 17
