import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import grpc
import pytest
import yaml
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)

from evaluator.connectors.otlp.exporter import Exporter
from evaluator.errors import PermanentError, RetryableError
from evaluator.http import new_client
from evaluator.model import Write
from evaluator.settings import OtlpExportSettings, load_settings
from tests.support.peers import Authority
from tests.support.service import ROOT, running
from tests.support.traces import CHUNK, INVENTED, rag_trace


@contextmanager
def traces_over_grpc(authority=None):
    """Takes only traces, as Jaeger, Tempo and Phoenix do."""
    peer = SimpleNamespace(accepted=[], error=None, reply=b"")

    def export(body, context):
        if peer.error:
            context.abort(peer.error, "No.")
        peer.accepted.append(SimpleNamespace(body=body, headers=dict(context.invocation_metadata())))
        return peer.reply

    handler = grpc.method_handlers_generic_handler(
        "opentelemetry.proto.collector.trace.v1.TraceService",
        {"Export": grpc.unary_unary_rpc_method_handler(export)},
    )
    server = grpc.server(ThreadPoolExecutor(2), [handler])
    if authority:
        keys = [(authority.key_file.read_bytes(), authority.cert_file.read_bytes())]
        peer.url = (
            f"https://127.0.0.1:{server.add_secure_port('127.0.0.1:0', grpc.ssl_server_credentials(keys))}"
        )
    else:
        peer.url = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    try:
        yield peer
    finally:
        server.stop(0).wait()


def spans_in(requests):
    found = (ExportTraceServiceRequest.FromString(request.body) for request in requests)
    resources = [resource for request in found for resource in request.resource_spans]
    return [span for resource in resources for scope in resource.scope_spans for span in scope.spans]


def exporting(work, **settings):
    async def run():
        async with new_client() as http:
            return await work(Exporter(http, OtlpExportSettings(**settings)))

    return asyncio.run(run())


def test_the_evaluation_is_a_child_of_the_request_and_starts_no_loop(endpoint, monkeypatch):
    # These are meant for an app's own tracing, and are often set for a whole cluster.
    monkeypatch.setenv("OTEL_SDK_DISABLED", "true")
    monkeypatch.setenv("OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT", "5")
    endpoint.routes["/v1/logs"] = 405
    trace = rag_trace(f"{CHUNK} {INVENTED}")
    with running(otlp_export={"endpoint": f"{endpoint.url}/v1/traces"}) as service:
        service.send(trace.body())
        service.delivered(1)
        [span] = spans_in(endpoint.accepted)
        service.send(*(request.body for request in endpoint.accepted), rag_trace().body())
        service.delivered(2)
        status = service.status()
        assert (status["seen"], status["writes"], status["problems"]) == (2, {}, {})
        assert len(service.judge.examined) == len(spans_in(endpoint.accepted)) == 2
    assert [request.path for request in endpoint.refused] == ["/v1/logs"]
    assert {request.path for request in endpoint.accepted} == {"/v1/traces"}

    assert (span.name, span.status.code) == ("rag-evaluation: hallucination", 0)
    assert (span.trace_id.hex(), span.parent_span_id.hex()) == (trace.id, trace.root.span_id)
    assert span.start_time_unix_nano == span.end_time_unix_nano == trace.root.end_ns
    values = {pair.key: getattr(pair.value, pair.value.WhichOneof("value")) for pair in span.attributes}
    assert (values["evaluator.diagnosis"], values["evaluator.score.faithfulness"]) == ("hallucination", 0.5)
    assert [claim.string_value for claim in values["evaluator.failing_claims"].values] == [INVENTED]
    assert json.loads(values["output.value"])["claims"][1] == {"claim": INVENTED, "verdict": "unsupported"}
    prefix = {
        name: key.removesuffix("name") for key, name in values.items() if key.endswith("evaluation.name")
    }
    assert prefix["diagnosis"] == "evaluations.0.evaluation."
    assert values[f"{prefix['diagnosis']}label"] == "hallucination"
    assert values[f"{prefix['faithfulness']}score"] == 0.5
    assert INVENTED in values[f"{prefix['faithfulness']}explanation"]


def test_spans_go_over_grpc():
    with traces_over_grpc() as peer:
        export = {"endpoint": peer.url, "protocol": "grpc", "headers": {"X-Key": "k"}}
        with running(otlp_export=export) as service:
            service.send((trace := rag_trace()).body())
            service.delivered(1)
            assert service.status()["writes"] == {}
    [span] = spans_in(peer.accepted)
    assert (span.name, span.trace_id.hex()) == ("rag-evaluation", trace.id)
    assert {request.headers["x-key"] for request in peer.accepted} == {"k"}


def test_grpc_trusts_the_configured_ca_and_tells_errors_apart(tmp_path, monkeypatch):
    authority = Authority(tmp_path / "ca")
    with traces_over_grpc(authority) as peer:

        def send():
            write = Write("w", "otlp_span", {})
            return exporting(
                lambda each: each.export("traces", b"", [write]), endpoint=peer.url, protocol="grpc"
            )

        with pytest.raises(RetryableError, match="UNAVAILABLE"):
            send()
        monkeypatch.setenv("SSL_CERT_FILE", str(authority.ca_file))
        assert send() == {}
        peer.reply = ExportTraceServiceResponse(partial_success={"rejected_spans": 1}).SerializeToString()
        assert "refused 1 of 1" in send()["w"]
        for peer.error, kind in (
            (grpc.StatusCode.UNAUTHENTICATED, RetryableError),
            (grpc.StatusCode.RESOURCE_EXHAUSTED, RetryableError),
            (grpc.StatusCode.INVALID_ARGUMENT, PermanentError),
        ):
            with pytest.raises(kind, match=peer.error.name):
                send()


def test_an_endpoint_that_takes_nothing_is_reported_and_not_retried(endpoint):
    endpoint.routes = {"/v1/traces": 404, "/v1/logs": 404}
    with running(otlp_export={"endpoint": endpoint.url}) as service:
        service.send((trace := rag_trace()).body())
        service.delivered(1)
        assert service.status()["writes"]["otlp_span"] == {"rejected": 1}
        assert (
            "EVALUATOR_OTLP_EXPORT__ENDPOINT" in service.get(f"traces/{trace.id}")["undelivered"][0]["error"]
        )
    assert sorted(request.path for request in endpoint.refused if request.body) == ["/v1/logs", "/v1/traces"]


def test_doctor_learns_what_the_endpoint_takes(endpoint):
    assert exporting(Exporter.describe, endpoint=endpoint.url) == "takes traces and logs"
    endpoint.routes["/v1/traces"] = 404
    assert (
        exporting(Exporter.describe, endpoint=endpoint.url)
        == "takes logs, but no traces (/v1/traces answers 404)"
    )
    endpoint.routes["/v1/logs"] = 405
    with pytest.raises(PermanentError, match="takes nothing"):
        exporting(Exporter.describe, endpoint=endpoint.url)


@pytest.mark.parametrize(
    ("port", "protocol", "uses_grpc"), [(4317, "auto", True), (4318, "auto", False), (4317, "http", False)]
)
def test_the_port_chooses_the_protocol(port, protocol, uses_grpc):
    assert OtlpExportSettings(endpoint=f"http://collector:{port}", protocol=protocol).uses_grpc == uses_grpc


def test_the_collector_takes_what_we_take_and_sends_what_fits():
    config, ours = yaml.safe_load((ROOT / "deploy/collector/config.yaml").read_text()), load_settings()
    protocols = config["receivers"]["otlp"]["protocols"]
    assert protocols["grpc"]["max_recv_msg_size_mib"] * 2**20 == ours.max_body_bytes
    assert protocols["http"]["max_request_body_size"] == ours.max_body_bytes
    for name, limit in (("langfuse", 5_000_000), ("evaluator", ours.max_body_bytes)):
        batch = config["exporters"][f"otlp_http/{name}"]["sending_queue"]["batch"]
        assert batch["sizer"] == "bytes" and batch["min_size"] < batch["max_size"] < limit
