"""Whatever comes in is read into something that can be stored, or is refused with a cause."""

import gzip
import json
from contextlib import suppress
from pathlib import Path

import pytest
from google.protobuf import json_format
from hypothesis import given
from hypothesis import strategies as st
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest as Request

from evaluator.connectors.langfuse.observations import sightings
from evaluator.connectors.otlp import limits
from evaluator.connectors.otlp.decode import parse_json, parse_protobuf, read_spans
from evaluator.connectors.otlp.limits import decompress
from evaluator.connectors.trace_files import read_traces
from evaluator.errors import PermanentError
from evaluator.experiments.datasets.item_files import read_items
from evaluator.files.records import read_records
from evaluator.model.sample import KEY_BYTES
from evaluator.monitoring.alerts.backtest import read_observations
from evaluator.monitoring.calibration.label import Scale
from evaluator.monitoring.calibration.label_files import LabelSpec, read_labels
from evaluator.pipeline.admission import admit
from evaluator.scoring.extract import extract
from evaluator.settings import Settings
from tests.support import cases
from tests.support.properties import assert_storable, damage, damaged_bytes, json_values, seeded
from tests.support.traces import rag_trace

pytestmark = pytest.mark.slow

LIMIT = 2**26
SETTINGS = Settings.model_validate({"redaction": {"presets": "email,card", "key": "k"}})
RECORDED = cases.files("openllmetry-chroma-japanese")[0].read_bytes()
OWN_KEYS = [
    *("langfuse.observation.input", "langfuse.observation.output", "langfuse.observation.type"),
    *("evaluator.reference", "evaluator.reference_context_ids", "evaluator.item_id"),
    *("evaluator.left_out", "evaluator.sent_lengths", "gen_ai.response.id", "gen_ai.request.model"),
    *("langfuse.trace.tags", "langfuse.release", "user.id", "service.name", "metadata"),
]
RECORD = {
    "id": "r1",
    "user_input": "Why?",
    "response": "So.",
    "retrieved_contexts": ["One.", "Two."],
    "retrieved_context_ids": ["a", "b"],
    "history": [{"role": "user", "content": "Hello"}],
    "reference": "So.",
    "reference_context_ids": {"a": 2},
    "should_refuse": False,
    "label": 1,
    "annotator": "ann",
    "scores": {"faithfulness": 0.5},
    "started_at": "2026-01-01T00:00:00Z",
}
TABLE = b'id;user_input;response;retrieved_contexts;label\r\n7;"Why; now?";So.;"[\'a\', ""b""]";yes\r\n'
READERS = [
    read_records,
    read_items,
    lambda path: read_labels(path, LabelSpec({"faithfulness": ["faithfulness"]}, "faithfulness", Scale()))[0],
    lambda path: [line.labels for _, line in read_observations(path)],
]


def check_spans(spans):
    if not spans:
        return
    spans = admit(spans, SETTINGS)
    for span in spans:
        assert_storable([span.trace_id, span.span_id])
        assert len(span.trace_id.encode()) <= KEY_BYTES >= len(span.span_id.encode())
    found = extract(spans)
    assert_storable([found.report(), found.sample().model_dump(), found.anchor.model_dump()])
    check_labels(found.labels)
    assert found.skip or (found.question and found.response and found.contexts is not None)


def check_labels(labels):
    assert_storable(values := labels.model_dump())
    assert all(len(value.encode()) <= KEY_BYTES for value in values.values() if isinstance(value, str))


def check_file(content):
    (path := Path("input")).write_bytes(content)
    for read in READERS:
        with suppress(PermanentError):
            assert_storable([record.model_dump(mode="json") for record in read(path)])


@seeded(300)
@given(st.data())
def test_damaged_protobuf(data):
    with suppress(PermanentError):
        check_spans(read_spans(parse_protobuf(damaged_bytes(RECORDED, data), Request, LIMIT)).spans)


@seeded(300)
@given(st.data())
def test_counting_values_first_changes_no_outcome(data):
    def outcome():
        with suppress(PermanentError):
            return parse_protobuf(body, Request, LIMIT).SerializeToString()

    body = damaged_bytes(RECORDED, data)
    uncounted = outcome()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "_HARMLESS_BYTES", 0)
        assert outcome() == uncounted


@seeded(300)
@given(st.data())
def test_damaged_otlp_json(data):
    document = json_format.MessageToDict(Request.FromString(rag_trace(at=1).body()))
    values = json_values(["intValue", "doubleValue", "arrayValue", "values", "bytesValue", "code"])
    with suppress(PermanentError):
        body = json.dumps(damage(document, data, values)).encode()
        check_spans(read_spans(parse_json(body, Request, LIMIT)).spans)


@seeded(100)
@given(st.lists(st.tuples(st.binary(max_size=40), st.integers(0, 2000)), max_size=4), st.integers(1, 10**5))
def test_decompression_is_exact_up_to_the_limit(members, limit):
    parts = [text * times for text, times in members]
    body, plain = b"".join(gzip.compress(part, 0) for part in parts), b"".join(parts)
    if len(plain) <= limit:
        assert decompress(body, "gzip", limit) == plain
    else:
        with pytest.raises(PermanentError, match="MAX_BODY_BYTES"):
            decompress(body, "gzip", limit)


@seeded(250)
@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.sampled_from(OWN_KEYS), json_values(), st.booleans()), max_size=5
    )
)
def test_any_value_in_the_attributes_that_are_read(changes):
    spans = rag_trace(at=1).spans
    for index, key, value, as_text in changes:
        spans[index].attributes[key] = json.dumps(value) if as_text else value
    check_spans(spans)


@seeded(300)
@given(st.sampled_from(["langfuse-v4", "langfuse-legacy"]), st.data())
def test_damaged_langfuse_replies(form, data):
    document = json.loads(cases.files("langfuse-observe-empty-retrieval", form)[0].read_bytes())
    (path := Path("reply.json")).write_text(json.dumps(damage(document, data, json_values())))
    with suppress(PermanentError):
        for spans in read_traces([path]).values():
            check_spans(spans)


@seeded(200)
@given(st.data())
def test_a_damaged_row_never_stops_a_listing(data):
    row = {"traceId": "t", "startTime": "2026-01-01T00:00:00Z", "name": "n", "release": "1", "tags": ["a"]}
    *others, good = sightings([damage(json.loads(json.dumps(row)), data, json_values()), row])
    assert good.trace_id == "t"
    for sighting in others:
        assert_storable(sighting.trace_id)
        if sighting.labels:
            check_labels(sighting.labels)


@seeded(250)
@given(st.data())
def test_damaged_json_files(data):
    check_file(json.dumps(damage(json.loads(json.dumps(RECORD)), data, json_values())).encode())


@seeded(300)
@given(st.sampled_from([TABLE, TABLE.decode().encode("utf-16"), json.dumps([RECORD]).encode()]), st.data())
def test_damaged_bytes_in_files(content, data):
    check_file(damaged_bytes(content, data))
