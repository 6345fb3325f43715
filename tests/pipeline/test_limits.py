import asyncio
import base64
import json
import random

import pytest
from google.protobuf import json_format
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest as Request

from evaluator.connectors.langfuse import connection
from evaluator.connectors.otlp.decode import parse_json, parse_protobuf, read_spans
from evaluator.connectors.otlp.receiver import Receiver
from evaluator.errors import PermanentError, RetryableError
from evaluator.files.records import read_records
from evaluator.pipeline.admission import admit
from evaluator.scoring.extract import extract
from evaluator.settings import Settings
from tests.support import cases
from tests.support.llm import judged, sample
from tests.support.service import langfuse_settings, running
from tests.support.target import write_lines
from tests.support.traces import CHUNK, QUESTION, prompt, rag_trace

LIMIT = 2**21
SMALL = Settings.model_validate({"limits": {"attribute_characters": 40_000}})
INPUT, OUTPUT = "langfuse.observation.input", "langfuse.observation.output"


def export(*bodies, is_json=False):
    """Sends them at once, and holds every commit until all have got that far or were refused."""

    async def run():
        arrived, go = [], asyncio.Event()

        def arrive():
            arrived.append(1)
            if len(arrived) == len(bodies):
                go.set()

        async def commit(_):
            arrive()
            await go.wait()

        async def send(body):
            try:
                with receiver.admitting() as share:
                    return await receiver.export("traces", body, share, is_json=is_json)
            except (PermanentError, RetryableError) as error:
                arrive()
                return error

        receiver = Receiver(commit, LIMIT)
        return await asyncio.gather(*map(send, bodies))

    return asyncio.run(run())


def with_spans(count):
    request = Request.FromString(rag_trace().body())
    spans = request.resource_spans[0].scope_spans[0].spans
    for number in range(1, count):
        spans.add(trace_id=b"t" * 16, span_id=number.to_bytes(8))
    return request


def test_bodies_that_would_expand_hugely_are_refused():
    repeated = with_spans(100)
    repeated.resource_spans[0].resource.attributes.add(key="a").value.string_value = "x" * 100_000
    refusals = export(b"\x0a\x00" * 600_000, repeated.SerializeToString())
    refusals += export(b'{"resourceSpans":[' + b"{}," * 400_000 + b"{}]}", is_json=True)
    assert [(error.status, "smaller batches" in str(error)) for error in refusals] == [(413, True)] * 3


def test_a_full_body_of_real_spans_is_taken():
    recorded = b"".join(
        path.read_bytes() for case in cases.CASES for path in cases.files(case) if path.suffix == ".pb"
    )
    body = recorded * (LIMIT // len(recorded))
    assert len(body) > 2**20
    assert not isinstance(export(body)[0], Exception)


def test_large_requests_at_once_are_asked_to_retry():
    body = rag_trace(padding="x " * 250_000).body()
    assert sorted(isinstance(outcome, RetryableError) for outcome in export(*[body] * 5)) == [0, 0, 1, 1, 1]


@pytest.mark.parametrize("as_json", [False, True])
def test_nesting_and_vectors_in_a_request(as_json):
    def read(levels):
        request = with_spans(1)
        value = request.resource_spans[0].scope_spans[0].spans[0].attributes.add(key="deep").value
        for _ in range(levels):
            value = value.kvlist_value.values.add(key="a").value
        for number in range(1536):
            value.array_value.values.add(double_value=number / 7)
        if as_json:
            return read_spans(parse_json(json_format.MessageToJson(request).encode(), Request, LIMIT))
        return read_spans(parse_protobuf(request.SerializeToString(), Request, LIMIT))

    assert "(1536 numbers left out)" in str(read(30).spans[0].attributes["deep"])
    with pytest.raises(PermanentError, match="nested too deeply"):
        read(40)


@pytest.mark.parametrize("write", [json.dumps, lambda value: json.dumps(value).replace("/", "\\/"), repr])
def test_an_image_or_a_vector_does_not_cost_the_trace(write):
    generator = random.Random(1)
    image = "data:image/png;base64," + base64.b64encode(generator.randbytes(200_000)).decode()
    messages = prompt([CHUNK])
    messages[1]["content"] = [
        {"type": "text", "text": QUESTION},
        {"type": "image_url", "image_url": {"url": image}},
    ]
    trace = rag_trace()
    trace.llm.attributes[INPUT] = write(messages)
    hit = {"id": "a", "text": CHUNK, "embedding": [generator.uniform(-1, 1) for _ in range(3072)]}
    trace.retriever.attributes[OUTPUT] = write([hit])
    spans = admit(trace.spans, SMALL)
    found = extract(spans).report()
    assert (found["question"], found["contexts"], found["context_ids"]) == (QUESTION, [CHUNK], ["a"])
    assert found["warnings"] == [] and len(str(spans)) < 3000


def test_an_attribute_over_a_limit_is_named_on_the_trace():
    deep = []
    for _ in range(900):
        deep = [deep]
    trace = rag_trace()
    trace.root.attributes["state"] = deep
    found = extract(admit(trace.spans, SMALL))
    assert found.skip is None and "state is nested over 64 levels" in found.warnings[0]
    skip = extract(admit(rag_trace(chunks=[CHUNK * 2000]).spans, SMALL)).skip
    assert skip.reason == "too_large" and "EVALUATOR_LIMITS__ATTRIBUTE_CHARACTERS is 40000" in skip.detail


@pytest.mark.parametrize("kind", ["llm", pytest.param("ragas", marks=pytest.mark.slow)])
@pytest.mark.parametrize("limit", [{"max_chunks": 2}, {"max_characters": 100}])
def test_a_sample_over_a_limit_fails_without_a_call(llm, kind, limit):
    given = sample(chunks=[CHUNK] * 3, retrieved_context_ids=["a", "b", "c"], reference_context_ids=["a"])
    result = judged(llm, given, ["faithfulness", "recall_at_k"], kind=kind, **limit)
    assert (result.scores, result.unscored) == ({"recall_at_k": 1}, {"faithfulness": "too_large"})
    assert next(iter(limit)).upper() in result.errors["faithfulness"] and result.usage.calls == 0


def test_the_claims_of_a_reference_are_limited_with_a_note(llm):
    reference = " ".join(f"Refund {number} is paid." for number in range(9))
    result = judged(llm, sample(reference=reference), ["context_recall"], max_claims=3)
    assert len(result.reference_claims) == 3 and "Of 9 claims of the reference" in result.notes[0]


def test_a_file_with_too_long_an_id_is_refused(tmp_path):
    write_lines("a.jsonl", [sample().model_dump() | {"id": "é" * 300}])
    with pytest.raises(PermanentError, match="line 1: id is over 512 bytes"):
        read_records(tmp_path / "a.jsonl")


@pytest.mark.slow
def test_a_trace_too_large_to_read_from_langfuse_is_skipped_alone(any_langfuse, monkeypatch):
    monkeypatch.setattr(connection, "MOST_BYTES", 100_000)
    with running(langfuse=langfuse_settings(any_langfuse)) as service:
        traces = [rag_trace(), rag_trace(chunks=[CHUNK * 3000]), rag_trace()]
        any_langfuse.ingest(b"".join(trace.body() for trace in traces))
        outcomes = [service.outcome(trace.id) for trace in traces]
    assert [trace["state"] for trace in outcomes] == ["scored", "skipped", "scored"]
    assert outcomes[1]["reason"] == "too_large" and "100000 bytes" in outcomes[1]["detail"]


def test_text_that_postgresql_refuses_stops_nothing(any_database):
    def awkward(seed):
        return "a\0b" + random.Random(seed).randbytes(4000).hex()

    keys = ["service.name", "langfuse.environment", "langfuse.release", "user.id", "session.id"]
    labels = {key: awkward(key) for key in [*keys, "gen_ai.request.model", "evaluator.item_id"]}
    labels["evaluator.reference_context_ids"] = '{"a\\u0000": NaN}'
    trace = rag_trace("Nul \0 here.", ["Nul \0 and \ud83d here."], "Why \0?", awkward(1), **labels)
    with running() as service:
        service.send(trace.body())
        assert service.outcome(trace.id)["state"] == "scored"
        for query in ({"release": labels["langfuse.release"]}, {"q": "Why \0"}):
            assert [row["id"] for row in service.get("traces", **query)["items"]] == [trace.id]
        pages = [
            "traces/a%00",
            "alerts/a%00",
            "runs/a%00",
            "calibration?service=%00&version=%00",
            "?service=%00",
        ]
        for path in [prefix + page for prefix in ("/", "/api/v1/") for page in pages]:
            assert service.http.get(path).status_code < 500, path
        label = {
            "trace_id": trace.id,
            "metric": "faithfulness",
            "value": 1,
            "annotator": "\0",
            "comment": "\ud83d",
        }
        for method, path, body in [
            ("POST", "labels", label),
            ("POST", "silences", {"seconds": 9, "comment": "\0\ud83d"}),
            ("POST", "silences", {"seconds": 9, "alert_id": "\0"}),
        ]:
            headers = {"content-type": "application/json"}
            reply = service.http.request(method, f"/api/v1/{path}", content=json.dumps(body), headers=headers)
            assert reply.status_code < 500, (path, body)
