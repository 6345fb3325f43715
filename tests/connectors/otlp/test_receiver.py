import gzip
import json
import os
import sqlite3
import zlib
from contextlib import closing

import grpc
import pytest
from google.rpc.status_pb2 import Status
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter as GrpcExporter
from opentelemetry.exporter.otlp.proto.http import Compression
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter as HttpExporter
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

from evaluator.demo.app import RagApp
from tests.support import cases
from tests.support.service import running
from tests.support.traces import export_body, rag_trace

PROTOBUF = {"content-type": "application/x-protobuf"}
JSON = {"content-type": "application/json"}
LIMIT = 400_000
EXPORT = "/opentelemetry.proto.collector.trace.v1.TraceService/Export"


def shared_service(tmp_path_factory, **settings):
    database = tmp_path_factory.mktemp("receiver") / "evaluator.db"
    return running(database_url=f"sqlite:///{database}", quiet_seconds=1, **settings)


def ask_through(exporter):
    provider = TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    exchange = RagApp(provider.get_tracer("test"), tags=()).ask("Is there a cap on late fees?")
    provider.shutdown()
    return exchange


def json_span(**fields):
    span = {"traceId": os.urandom(16).hex(), "spanId": os.urandom(8).hex(), "name": "span"} | fields
    return span, {"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}


class TestOpenService:
    @pytest.fixture(scope="class")
    @classmethod
    def service(cls, tmp_path_factory):
        with shared_service(tmp_path_factory, max_body_bytes=LIMIT) as client:
            yield client

    @pytest.mark.parametrize(
        "exporter",
        [
            lambda service: HttpExporter(f"{service.url}/v1/traces"),
            lambda service: HttpExporter(f"{service.url}/v1/traces", compression=Compression.Gzip),
            lambda service: HttpExporter(f"{service.url}/v1/traces", compression=Compression.Deflate),
            lambda service: HttpExporter(f"{service.url}/api/public/otel/v1/traces"),
            lambda service: GrpcExporter(service.grpc_address, insecure=True),
            lambda service: GrpcExporter(
                service.grpc_address, insecure=True, compression=grpc.Compression.Gzip
            ),
        ],
        ids=["http", "gzip", "deflate", "langfuse-path", "grpc", "grpc-gzip"],
    )
    def test_real_exporters(self, service, exporter):
        exchange = ask_through(exporter(service))
        trace = service.outcome(exchange.trace_id)
        assert trace["state"] == "scored"
        assert trace["sample"]["response"] == "Late fees are capped at 8 euros for each item."
        assert trace["sample"]["retrieved_context_ids"][0] == "borrowing.md#late-fees"

    def test_recorded_requests_end_as_expected(self, service):
        for case in cases.CASES:
            for path in cases.files(case):
                # A generator makes the request chunked, as the JavaScript exporter sends it.
                pieces = iter([path.read_bytes()[:100], path.read_bytes()[100:]])
                headers = JSON if path.suffix == ".json" else PROTOBUF
                service.http.post("/v1/traces", content=pieces, headers=headers).raise_for_status()
        for expected in map(cases.expected, cases.CASES):
            trace = service.outcome(expected["trace_id"], "scored" if expected["scorable"] else "skipped")
            assert trace["reason"] == expected["skip_reason"]
            if expected["scorable"]:
                assert trace["sample"]["retrieved_contexts"] == expected["contexts"]

    def test_content_sent_as_logs_is_named_even_if_the_logs_come_late(self, service):
        case = "otelgenai-langchain-content-off"
        trace_id, logged_id = bytes(range(1, 17)), cases.expected("otelgenai-openaiv2-log-events")["trace_id"]
        spans = (
            cases.files(case)[0]
            .read_bytes()
            .replace(bytes.fromhex(cases.expected(case)["trace_id"]), trace_id)
        )
        logs = (cases.FOLDER / "otelgenai-openaiv2-log-events" / "logs-001.pb").read_bytes()
        service.send(spans)
        assert service.outcome(trace_id.hex())["reason"] == "content_not_captured"
        service.send(logs.replace(bytes.fromhex(logged_id), trace_id), path="/v1/logs")
        assert service.outcome(trace_id.hex())["reason"] == "content_in_log_events"

    @pytest.mark.parametrize("path", ["/v1/traces", "/v1/logs", "/v1/metrics"])
    def test_empty_request_succeeds_in_its_own_content_type(self, service, path):
        reply = service.http.post(path, content=b"", headers=PROTOBUF)
        assert (reply.status_code, reply.content, reply.headers["content-type"]) == (
            200,
            b"",
            *PROTOBUF.values(),
        )
        reply = service.http.post(
            path, content=b"{}", headers={"content-type": "application/json; charset=utf-8"}
        )
        assert (reply.status_code, reply.json()) == (200, {})

    def test_json_takes_upper_case_ids_numbers_unknown_fields_and_half_an_emoji(self, service):
        span, request = json_span(
            traceId="AB" * 16,
            name="cut \ud83d",
            kind=2,
            startTimeUnixNano=1_700_000_000_000_000_000,
            endTimeUnixNano="1700000001000000000",
            parentSpanId="",
            fromTheFuture={"a": 1},
            attributes=[
                {"key": "n", "value": {"intValue": 3}},
                {"key": "x", "value": {"doubleValue": "NaN"}},
            ],
        )
        assert service.http.post("/v1/traces", content=json.dumps(request), headers=JSON).json() == {}
        assert service.outcome(span["traceId"])["name"] == "cut \ufffd"
        assert service.state("ab" * 16) == "skipped"

    @pytest.mark.parametrize(
        "bad", [{"traceId": "not hex"}, {"traceId": "00" * 16}, {"spanId": "abcd"}, {"spanId": 7}]
    )
    def test_a_span_with_a_bad_id_is_rejected_alone(self, service, bad):
        good, request = json_span()
        request["resourceSpans"][0]["scopeSpans"][0]["spans"].append(json_span(**bad)[0])
        reply = service.http.post("/v1/traces", json=request)
        assert reply.status_code == 200
        assert reply.json()["partialSuccess"]["rejectedSpans"] == "1"
        assert "16 bytes" in reply.json()["partialSuccess"]["errorMessage"]
        assert service.state(good["traceId"]) is not None

    @pytest.mark.parametrize(
        ("body", "headers", "status", "cause"),
        [
            (b"\xff\xfe not protobuf", PROTOBUF, 400, "not a protobuf"),
            (b"plain", PROTOBUF | {"content-encoding": "gzip"}, 400, "not valid gzip"),
            (gzip.compress(b"x" * 999)[:-9], PROTOBUF | {"content-encoding": "gzip"}, 400, "ends too early"),
            (b"", PROTOBUF | {"content-encoding": "br"}, 415, "gzip"),
            (b"", {"content-type": "text/plain"}, 415, "Content-Type"),
            (b"x" * (LIMIT + 1), PROTOBUF, 413, "EVALUATOR_MAX_BODY_BYTES"),
            (
                zlib.compress(b"\0" * 100 * LIMIT),
                PROTOBUF | {"content-encoding": "deflate"},
                413,
                "uncompressed",
            ),
        ],
        ids=["protobuf", "gzip", "cut-gzip", "encoding", "type", "large", "large-when-unpacked"],
    )
    def test_bad_protobuf_requests(self, service, body, headers, status, cause):
        reply = service.http.post("/v1/traces", content=body, headers=headers)
        assert reply.status_code == status
        assert cause in Status.FromString(reply.content).message

    @pytest.mark.parametrize(
        "body",
        [b"{", b"[]", b"\xff", b'{"resourceSpans": 5}', b'{"resourceSpans": [7]}', b"[" * 100_000],
        ids=range(6),
    )
    def test_bad_json_requests(self, service, body):
        reply = service.http.post("/v1/traces", content=body, headers=JSON)
        assert (reply.status_code, reply.json()["code"]) == (400, 3)
        assert reply.json()["message"].startswith("The body")

    @pytest.mark.parametrize(
        ("body", "code"),
        [
            (b"\xff\xfe", grpc.StatusCode.INVALID_ARGUMENT),
            (b"x" * (LIMIT + 1), grpc.StatusCode.RESOURCE_EXHAUSTED),
        ],
        ids=["malformed", "large"],
    )
    def test_bad_grpc_requests(self, service, body, code):
        with grpc.insecure_channel(service.grpc_address) as channel, pytest.raises(grpc.RpcError) as raised:
            channel.unary_unary(EXPORT)(body)
        assert raised.value.code() == code

    def test_one_request_holds_many_traces_in_several_gzip_members(self, service):
        first, second = rag_trace(), rag_trace()
        body = gzip.compress(first.body()) + gzip.compress(second.body())
        reply = service.http.post("/v1/traces", content=body, headers=PROTOBUF | {"content-encoding": "gzip"})
        assert not ExportTraceServiceResponse.FromString(reply.content).HasField("partial_success")
        assert [service.outcome(trace.id)["state"] for trace in (first, second)] == ["scored", "scored"]


class TestServiceWithToken:
    @pytest.fixture(scope="class")
    @classmethod
    def service(cls, tmp_path_factory):
        with shared_service(tmp_path_factory, auth_token="s3cret") as client:
            yield client

    @pytest.mark.parametrize(
        "path", ["/api/v1/status", "/api/v1/traces", "/api/v1/traces/x", "/api/v1/alerts", "/metrics"]
    )
    @pytest.mark.parametrize("header", ["", "Bearer wrong", "Basic !!", "s3cret"])
    def test_reading_needs_it(self, service, path, header):
        assert service.http.get(path, headers={"authorization": header}).status_code == 401

    def test_bearer_and_basic_pass_and_probes_need_neither(self, service):
        assert service.http.get("/metrics", headers={"authorization": "Bearer s3cret"}).status_code == 200
        assert service.http.get("/api/v1/status", auth=("anyone", "s3cret")).status_code == 200
        assert [service.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]

    def test_sending_needs_it(self, service):
        trace = rag_trace()
        assert service.http.post("/v1/traces", content=trace.body(), headers=PROTOBUF).status_code == 401
        with grpc.insecure_channel(service.grpc_address) as channel:
            with pytest.raises(grpc.RpcError) as raised:
                channel.unary_unary(EXPORT)(trace.body())
            assert raised.value.code() == grpc.StatusCode.UNAUTHENTICATED
            assert service.http.get(f"/api/v1/traces/{trace.id}", auth=("", "s3cret")).status_code == 404
            channel.unary_unary(EXPORT)(trace.body(), metadata=[("authorization", "Bearer s3cret")])
        assert service.http.get(f"/api/v1/traces/{trace.id}", auth=("", "s3cret")).status_code == 200


@pytest.mark.slow
def test_a_failed_commit_is_not_acknowledged_and_asks_for_a_retry(tmp_path):
    trace = rag_trace()
    with running() as service, closing(sqlite3.connect(tmp_path / "evaluator.db", timeout=30)) as database:
        database.executescript("ALTER TABLE spans RENAME TO away")
        reply = service.http.post("/v1/traces", content=export_body(trace.spans), headers=PROTOBUF)
        assert (reply.status_code, reply.headers["retry-after"]) == (503, "1")
        with grpc.insecure_channel(service.grpc_address) as channel, pytest.raises(grpc.RpcError) as raised:
            channel.unary_unary(EXPORT)(trace.body())
        assert raised.value.code() == grpc.StatusCode.UNAVAILABLE
        assert service.state(trace.id) is None

        database.executescript("ALTER TABLE away RENAME TO spans")
        service.send(trace.body())
        assert service.outcome(trace.id)["state"] == "scored"
