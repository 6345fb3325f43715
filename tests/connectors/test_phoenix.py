import time

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from evaluator.model import Findings, Unscored
from tests.support.judge import ScriptedJudge
from tests.support.phoenix import real_phoenix
from tests.support.service import command, eventually, running
from tests.support.traces import CHUNK, INVENTED, rag_trace

pytestmark = pytest.mark.slow
PROJECT = "support bot"


@pytest.fixture(scope="module")
def phoenix(tmp_path_factory):
    with real_phoenix(tmp_path_factory.mktemp("phoenix")) as server:
        yield server


def in_project(trace):
    request = ExportTraceServiceRequest.FromString(trace.body())
    request.resource_spans[0].resource.attributes.add(
        key="openinference.project.name"
    ).value.string_value = PROJECT
    return request.SerializeToString()


def send(phoenix, body):
    headers = {"content-type": "application/x-protobuf"}
    phoenix.http.post("/v1/traces", content=body, headers=headers).raise_for_status()


def spans_of(phoenix, trace):
    found = phoenix.http.get(f"/v1/projects/{PROJECT}/spans")
    spans = found.json()["data"] if found.is_success else []
    return {span["name"]: span for span in spans if span["context"]["trace_id"] == trace.id}


def annotations_of(phoenix, trace):
    found = phoenix.http.get(
        f"/v1/projects/{PROJECT}/span_annotations", params={"span_ids": trace.root.span_id}
    )
    return {each["name"]: each["result"] for each in found.json()["data"]} if found.is_success else {}


@pytest.mark.parametrize("protocol", ["http", "grpc"])
def test_the_span_and_the_annotations_are_on_the_requests_trace(phoenix, protocol):
    export = {"endpoint": phoenix.url}
    if protocol == "grpc":
        export = {"endpoint": phoenix.grpc_url, "protocol": "grpc", "phoenix_url": phoenix.url}
    trace = rag_trace(f"{CHUNK} {INVENTED}")
    with running(otlp_export=export) as service:
        send(phoenix, in_project(trace))
        service.send(in_project(trace))
        service.delivered(1)
        assert (service.status()["writes"], service.status()["problems"]) == ({}, {})

    eventually(lambda: len(spans_of(phoenix, trace)) == 4)
    spans = spans_of(phoenix, trace)
    ours = spans["rag-evaluation: hallucination"]
    assert (ours["parent_id"], ours["span_kind"]) == (trace.root.span_id, "EVALUATOR")
    assert ours["start_time"] == ours["end_time"] == spans["ask"]["end_time"]
    assert INVENTED in ours["attributes"]["evaluator.summary"]
    eventually(lambda: {"faithfulness", "diagnosis"} <= set(annotations_of(phoenix, trace)))
    annotations = annotations_of(phoenix, trace)
    assert (annotations["faithfulness"]["score"], annotations["diagnosis"]["label"]) == (0.5, "hallucination")
    assert INVENTED in annotations["faithfulness"]["explanation"]


def test_a_new_result_replaces_the_annotations_and_our_span_may_come_first(phoenix):
    later = "Parcels arrive within two days."
    no_claims = Findings(claims=Unscored("no_claims"), sufficiency=0.0, refusal=True)
    judge = ScriptedJudge(before=lambda sample: sample.response == later and no_claims)
    trace, turn = rag_trace(at=time.time() - 5), rag_trace(later)
    for span in turn.spans:
        span.trace_id = turn.id = trace.id
    with running(judge, otlp_export={"endpoint": phoenix.url}) as service:
        service.send(in_project(trace))
        eventually(lambda: "rag-evaluation" in spans_of(phoenix, trace))
        send(phoenix, in_project(trace) + in_project(turn))
        eventually(lambda: len(annotations_of(phoenix, trace)) == 6)
        service.send(in_project(turn))
        eventually(lambda: annotations_of(phoenix, turn) and not annotations_of(phoenix, trace))
    assert "faithfulness" not in annotations_of(phoenix, turn)


def test_doctor_says_what_phoenix_takes(phoenix):
    said = command("doctor", EVALUATOR_OTLP_EXPORT__ENDPOINT=phoenix.url).stdout
    assert "over HTTP, the endpoint takes traces, but no logs" in said
    assert "takes annotations" in said
