"""Holds the stand-in Langfuse server to what a real one did."""

import asyncio
import gzip
import json
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest
from google.protobuf.json_format import ParseDict
from langfuse.api import AsyncLangfuseAPI
from langfuse.api.core import ApiError
from langfuse.api.scores import CreateScoreRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.support.langfuse import FakeLangfuse, read_v2, score_store

FIXTURES = Path(__file__).parents[2] / "fixtures"
RECORDED = ("v4", "legacy")
GENERATIONS = (*RECORDED, "current")
TRACE = "ab" * 16
ROOT = "01" * 8
START = "2026-12-25T05:00:00.000Z"
ALL_FIELDS = "core,basic,time,io,metadata,model,usage,prompt,metrics,trace_context"


@contextmanager
def running(generation):
    with FakeLangfuse(generation) as langfuse:
        auth = (langfuse.public_key, langfuse.secret_key)
        # No TLS here, and loading certificates would take longer than most of these tests.
        options = {"auth": auth, "trust_env": False, "verify": False}
        with httpx.Client(base_url=f"{langfuse.url}/api/public", **options) as client:
            yield langfuse, client


def later(seconds, start=START):
    moment = datetime.fromisoformat(start) + timedelta(seconds=seconds)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def epoch(text):
    return datetime.fromisoformat(text).timestamp()


def pairs(attributes):
    return [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items() if value]


def span(id=ROOT, parent=None, name="request", start=START, end=None, trace=TRACE, attributes=None):
    return {
        "traceId": trace,
        "spanId": id,
        "name": name,
        "startTimeUnixNano": str(round(epoch(start) * 1000) * 10**6),
        "endTimeUnixNano": str(round(epoch(end or start) * 1000) * 10**6),
        "attributes": pairs(attributes or {}),
    } | ({"parentSpanId": parent} if parent else {})


def export(*spans, resource=None, scope=None):
    scoped = {"scope": scope or {"name": "app"}, "spans": list(spans)}
    return {"resourceSpans": [{"resource": {"attributes": pairs(resource or {})}, "scopeSpans": [scoped]}]}


def protobuf(*spans):
    message = ExportTraceServiceRequest()
    target = message.resource_spans.add().scope_spans.add().spans
    for item in spans:
        added = ParseDict({key: item[key] for key in item if not key.endswith("Id")}, target.add())
        added.trace_id, added.span_id = bytes.fromhex(item["traceId"]), bytes.fromhex(item["spanId"])
        added.parent_span_id = bytes.fromhex(item.get("parentSpanId", ""))
    return message.SerializeToString()


def send(client, *spans, **origin):
    client.post("/otel/v1/traces", json=export(*spans, **origin)).raise_for_status()


def score(**fields):
    return {"id": "s", "traceId": TRACE, "name": "faithfulness", "value": 0.5} | fields


def send_event(client, body, event="e", timestamp=START):
    batch = [{"id": event, "type": "score-create", "timestamp": timestamp, "body": body}]
    assert client.post("/ingestion", json={"batch": batch}).json()["errors"] == []


def any_of(column, *values):
    return json.dumps([{"type": "stringOptions", "column": column, "operator": "any of", "value": values}])


def comparable(value):
    """Without arrival times and without the order inside a trace, which the server does not define."""
    if isinstance(value, bool):
        return f"<{value}>"  # Otherwise False would pass for 0.
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "htmlPath" in value:
        value = value | {
            key: sorted(value[key], key=lambda row: row["id"]) for key in ("observations", "scores")
        }
    arrival = ("createdAt", "updatedAt") if "projectId" in value else ()
    return {key: type(item) if key in arrival else comparable(item) for key, item in value.items()}


# The recordings, replayed in order against one server.


def recordings(generation):
    paths = (FIXTURES / "langfuse" / generation).glob("*.json")
    found = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in paths}
    return dict(sorted(found.items(), key=lambda item: item[1]["sentAt"]))


class Replay:
    """Each `before_<recording>` method supplies what reached the real server without being recorded."""

    def __init__(self, langfuse, client):
        self.langfuse, self.client = langfuse, client
        self.exchanges = recordings(langfuse.generation)
        self.generated_ids = {}

    def body(self, name):
        return self.exchanges[name]["response"]["body"]

    def run(self):
        # These scores are dated by their arrival, which a later recording reveals.
        arrivals = {
            "score-create-single": self.body("scores-read-after-create")["data"][0]["timestamp"],
            "score-create-annotation": self.body("scores-read-annotations")["data"][0]["timestamp"],
        }
        results = {}
        for name, exchange in self.exchanges.items():
            now = epoch(arrivals.get(name, exchange["sentAt"]))
            self.langfuse.clock = lambda now=now: now
            getattr(self, "before_" + name.replace("-", "_"), lambda: None)()
            reply, recorded = self.call(exchange["request"]), exchange["response"]
            content_type = reply.headers.get("content-type")
            body = reply.json() if content_type else reply.text
            if name.startswith("score-config-create"):
                self.generated_ids[recorded["body"]["id"]] = body.get("id")
            expected = self.with_our_ids(recorded["body"])
            results[name] = (
                (reply.status_code, content_type, comparable(without_job_ids(body))),
                (
                    recorded["status"],
                    recorded["headers"].get("content-type"),
                    comparable(without_job_ids(expected)),
                ),
            )
        return results

    def with_our_ids(self, value):
        text = json.dumps(value)
        for theirs, ours in self.generated_ids.items():
            text = text.replace(theirs, ours)
        return json.loads(text)

    def call(self, request):
        body = score(comment="c" * 1_100_000) if "bodyOmitted" in request else request["body"]
        return self.client.request(
            request["method"],
            self.langfuse.url + request["path"],
            params=request["query"],
            headers=request["headers"],
            auth=tuple(request["basicAuth"]) if request["basicAuth"] else None,
            json=self.with_our_ids(body),
        )

    def send_like_the_sdk(self, instance, *spans):
        resource = {
            "telemetry.sdk.language": "python",
            "telemetry.sdk.name": "opentelemetry",
            "telemetry.sdk.version": "1.46.2",
            "service.instance.id": instance,
            "service.name": "rag-app",
            "langfuse.environment": "production",
        }
        scope = {
            "name": "langfuse-sdk",
            "version": "5.3.0",
            "attributes": pairs({"public_key": "pk-lf-fake"}),
        }
        send(self.client, *spans, resource=resource, scope=scope)


def without_job_ids(body):
    if isinstance(body, dict) and body.get("name") == "otel-ingestion-job":
        generated = (body, "id"), (body, "timestamp"), (body["data"], "id"), (body["data"], "timestamp")
        for owner, key in (*generated, (body["data"]["payload"]["data"], "fileKey")):
            owner[key] = type(owner[key])
    return body


def span_behind(row, extra=None):
    """The span that a recorded row came from, so that the stand-in has to derive the row itself."""
    attributes = {
        "langfuse.observation.type": row["type"].lower(),
        "langfuse.environment": row["environment"],
    }
    for side in ("input", "output"):
        value = row.get(side)
        attributes[f"langfuse.observation.{side}"] = (
            json.dumps(value) if isinstance(value, dict | list) else value
        )
    ids = row["id"], row["parentObservationId"], row["name"], row["startTime"], row["endTime"], row["traceId"]
    return span(*ids, attributes | (extra or {}))


def rag_span(row, user):
    attributes = {
        "user.id": user,
        "session.id": "session-1",
        "langfuse.trace.tags": '["rag"]',
        "langfuse.trace.metadata.tenant": "acme",
        "langfuse.observation.model.name": row.get("model"),
        "langfuse.observation.usage_details": '{"input": 120, "output": 14}'
        if row.get("usageDetails")
        else None,
    }
    for key in {"top_k", "index", "long", "chunks"} & row.get("metadata", {}).keys():
        text = json.dumps(row["metadata"][key], separators=(",", ":"))
        attributes[f"langfuse.observation.metadata.{key}"] = text
    return span_behind(row, attributes)


SDK_ROOT_FLAGS = {"langfuse.internal.as_root": "true", "langfuse.internal.is_app_root": "true"}


class V4Replay(Replay):
    def before_observations_roots_page1(self):
        names = ("observations-filter-endtime", "observations-many-traces", "observations-one-trace")
        rows = {row["id"]: row for name in names for row in self.body(name)["data"]}
        instance = self.body(names[-1])["data"][0]["metadata"]["resourceAttributes.service.instance.id"]
        self.send_like_the_sdk(instance, *(rag_span(row, row["userId"]) for row in rows.values()))

    def before_otlp_evaluator_via_sdk_readback(self):
        row = self.body("otlp-evaluator-via-sdk-readback")["data"][0]
        self.send_like_the_sdk("another", span_behind(row, SDK_ROOT_FLAGS))

    def before_otlp_resend_readback(self):
        row = self.body("otlp-resend-readback")["data"][0]
        send(self.client, span_behind(row | {"output": '{"v": 1}'}))
        send(self.client, span_behind(row))
        self.langfuse.merge()

    def before_otlp_resend_readback_before_merge(self):
        row = self.body("otlp-resend-readback-before-merge")["data"][0]
        send(self.client, span_behind(self.body("observations-late-arrival")["data"][0]), span_behind(row))
        send(self.client, span_behind(row | {"output": "second"}))

    def before_scores_read_human_annotation(self):
        # The public API cannot set an author.
        row = self.with_our_ids(self.body("scores-read-human-annotation")["data"][0])
        target = {"traceId": row["subject"]["traceId"], "observationId": row["subject"]["id"]}
        self.langfuse.score_store.put(row | target)


class LegacyReplay(Replay):
    def before_traces_list_page1(self):
        first = self.body("trace-get")
        instance = first["metadata"]["resourceAttributes"]["service.instance.id"]
        self.send_like_the_sdk(instance, *(rag_span(row, first["userId"]) for row in first["observations"]))
        self.roots = {}
        for trace in self.body("traces-list-page1")["data"][1:] + self.body("traces-list-page2")["data"]:
            times = {"startTime": trace["timestamp"], "endTime": later(0.2, trace["timestamp"])}
            root = first["observations"][0] | times | {"id": trace["id"][:16], "traceId": trace["id"]}
            self.roots[trace["id"]] = root
            self.send_like_the_sdk(instance, rag_span(root, trace["userId"]))

    def before_otlp_evaluator_readback(self):
        held = {row["id"]: row for row in self.body("otlp-evaluator-readback")["scores"]}
        unrecorded = {
            "cfgname": {
                "name": "other",
                "environment": "production",
                "configId": held["cfgname"]["configId"],
            },
            "noenv": {"name": "env"},
            "env": {"name": "env", "environment": "not valid!"},
            "long": {"name": "n" * 300, "environment": "production", "comment": "c" * 100_000},
        }
        for id_, fields in self.with_our_ids(unrecorded).items():
            body = score(id=id_, traceId=held[id_]["traceId"], value=1, **fields)
            send_event(self.client, body, id_, held[id_]["timestamp"])

    def before_otlp_evaluator_via_sdk_readback(self):
        trace = self.body("otlp-evaluator-via-sdk-readback")
        root, end = self.roots[trace["id"]], later(trace["latency"], trace["timestamp"])
        row = root | {key: trace[key] for key in ("name", "input", "output")}
        row |= {"id": ROOT, "parentObservationId": root["id"], "startTime": end, "endTime": end}
        instance = trace["metadata"]["resourceAttributes"]["service.instance.id"]
        self.send_like_the_sdk(instance, span_behind(row, SDK_ROOT_FLAGS))

    def before_otlp_evaluator_span_uuid_trace(self):
        trace = self.body("otlp-evaluator-uuid-trace-readback")
        theirs = [row for row in trace["observations"] if row["type"] != "EVALUATOR"]
        self.langfuse.add_recorded(trace | {"observations": theirs})


def replay(generation):
    with running(generation) as (langfuse, client):
        return (V4Replay if generation == "v4" else LegacyReplay)(langfuse, client).run()


@pytest.fixture(scope="module")
def replayed():
    return {generation: replay(generation) for generation in RECORDED}


@pytest.mark.parametrize(("generation", "name"), [(g, name) for g in RECORDED for name in recordings(g)])
def test_answers_as_recorded(replayed, generation, name):
    ours, theirs = replayed[generation][name]
    assert ours == theirs


@pytest.mark.parametrize(
    ("module", "name", "wrong", "noticed_by"),
    [
        (read_v2, "METADATA_CUT", 201, "observations-metadata-truncated"),
        (score_store, "_fits", lambda *_: True, "scores-read-dropped"),
    ],
)
def test_replay_notices_a_wrong_stand_in(monkeypatch, module, name, wrong, noticed_by):
    monkeypatch.setattr(module, name, wrong)
    assert [recording for recording, (ours, theirs) in replay("v4").items() if ours != theirs] == [noticed_by]


# Traces from real frameworks, with what a real server made of them.

CASES = sorted(path.parent.name for path in (FIXTURES / "traces").glob("*/langfuse-v4.json"))
MAPPED_CASES = [case for case in CASES if case.startswith(("langfuse-", "openinference-"))]


def case_document(case, generation):
    return json.loads(
        (FIXTURES / "traces" / case / f"langfuse-{generation}.json").read_text(encoding="utf-8")
    )


def read_back(client, document):
    if "data" in document:
        return client.get("/v2/observations", params={"fields": ALL_FIELDS, "limit": 1000}).json()
    return client.get(f"/traces/{document['id']}").json()


def test_the_trace_cases_are_there():
    assert MAPPED_CASES


@pytest.mark.parametrize("generation", RECORDED)
@pytest.mark.parametrize("case", CASES)
def test_a_recorded_trace_reads_back_unchanged(case, generation):
    document = case_document(case, generation)
    with running(generation) as (langfuse, client):
        langfuse.add_recorded(document)
        assert comparable(read_back(client, document)) == comparable(document)


@pytest.mark.parametrize("generation", RECORDED)
@pytest.mark.parametrize("case", MAPPED_CASES)
def test_spans_become_the_observations_a_real_server_made(case, generation):
    # Not the legacy trace's timestamp: it depends on which requests the real worker handled together.
    fields = (
        *("parentObservationId", "startTime", "endTime", "name", "type", "level", "statusMessage"),
        *("environment", "input", "output", "metadata", "userId", "sessionId", "tags", "traceName"),
        *("isRootObservation", "latency"),
    )

    def essentials(document):
        rows = document.get("data") or [*document["observations"], document]
        return {row["id"]: {key: comparable(row.get(key)) for key in fields} for row in rows}

    document = case_document(case, generation)
    with running(generation) as (langfuse, client):
        for path in sorted((FIXTURES / "traces" / case).glob("request-*.pb")):
            langfuse.ingest(path.read_bytes())
        assert essentials(read_back(client, document)) == essentials(document)


@pytest.mark.parametrize("generation", RECORDED)
def test_a_recorded_trace_moves_in_time_and_survives_an_upgrade(generation):
    document = case_document("langfuse-observe-empty-retrieval", generation)
    with running(generation) as (langfuse, client):
        langfuse.clock = lambda: epoch(later(60))
        langfuse.add_recorded(document, start=datetime.fromisoformat(START))
        assert document == case_document("langfuse-observe-empty-retrieval", generation)
        trace_id = document.get("id") or document["data"][0]["traceId"]
        before = langfuse.trace(trace_id)
        assert (before["name"], before["latency"], before["totalCost"]) == (
            "answer_question",
            0.168,
            2.52e-05,
        )

        langfuse.generation = "current"
        assert client.get("/traces").status_code == 404
        query = {"isRootObservation": "true", "fields": "time"}
        (root,) = client.get("/v2/observations", params=query).json()["data"]
        assert (root["startTime"], root["endTime"], root["createdAt"]) == (START, later(0.168), later(60))
        assert langfuse.trace(trace_id) == before


# Behaviour that was observed or read in the server's source, but has no recording.


@pytest.mark.parametrize(
    ("event", "timestamp", "change", "stored"),
    [
        ("e", START, {}, [(0.9, START)]),
        ("new", START, {}, [(0.5, START)]),
        ("new", later(86400), {"environment": "other"}, [(0.9, START)]),
        ("new", later(-1), {}, [(0.5, START)]),
        ("e", START, {"name": "other"}, [(0.5, START), (0.9, START)]),
        ("e", later(86400), {}, [(0.5, START), (0.9, later(86400))]),
    ],
)
def test_resending_a_score(event, timestamp, change, stored):
    with running("v4") as (langfuse, client):
        send_event(client, score(comment="why"))
        send_event(client, score(value=0.9, **change), event, timestamp)
        assert [(row["value"], row["timestamp"]) for row in langfuse.scores()] == stored
        assert (langfuse.scores()[0]["comment"], langfuse.scores()[0]["environment"]) == ("why", "default")
        assert len(client.get("/v3/scores", params={"id": "s"}).json()["data"]) == 1


@pytest.mark.parametrize(
    ("sent", "stored"), [("Prod", "prod"), ("langfuse-eu", "eu"), ("a b", "default"), ("x" * 41, "x" * 40)]
)
def test_environment_names_are_normalised(sent, stored):
    with running("v4") as (langfuse, client):
        send_event(client, score(environment=sent))
        send(client, span(attributes={"langfuse.environment": sent}))
        assert langfuse.scores()[0]["environment"] == langfuse.observations(TRACE)[0]["environment"] == stored


@pytest.mark.parametrize("generation", GENERATIONS)
@pytest.mark.parametrize(
    ("parent", "end", "attributes", "changed"),
    [
        (ROOT, later(1), {}, set()),
        (ROOT, later(60), {}, {"latency"}),
        (None, later(1), {}, {"name", "output"}),
        (ROOT, later(1), {"langfuse.trace.name": "ours"}, {"name"}),
        (ROOT, later(1), {"langfuse.observation.cost_details": '{"input": 1}'}, {"totalCost"}),
    ],
)
def test_what_an_added_span_does_to_the_trace(generation, parent, end, attributes, changed):
    with running(generation) as (langfuse, client):
        send(client, span(end=later(1), attributes={"output.value": "theirs"}))
        before = langfuse.trace(TRACE)
        send(
            client,
            span("02" * 8, parent, "judge", later(1), end, TRACE, attributes | {"output.value": "ours"}),
        )
        assert {key for key, value in langfuse.trace(TRACE).items() if value != before[key]} == changed


@pytest.mark.parametrize(("generation", "outputs"), [("legacy", ["new"]), ("v4", ["old", "old"])])
def test_a_resent_span_over_gzipped_protobuf(generation, outputs):
    headers = {"content-type": "application/x-protobuf", "content-encoding": "gzip"}
    with running(generation) as (langfuse, client):
        for output in ("old", "new"):
            body = gzip.compress(protobuf(span(attributes={"output.value": output})))
            assert client.post("/otel/v1/traces", content=body, headers=headers).status_code == 200
        assert [row["output"] for row in langfuse.observations(TRACE)] == outputs


def test_a_legacy_trace_keeps_the_time_of_its_first_span_to_arrive():
    with running("legacy") as (_, client):
        send(client, span("02" * 8, ROOT, start=later(1)))
        assert [trace["name"] for trace in client.get("/traces").json()["data"]] == [""]
        send(client, span())
        trace = client.get(f"/traces/{TRACE}").json()
        assert (trace["name"], trace["timestamp"]) == ("request", later(1))


def test_legacy_filters_take_many_trace_ids():
    with running("legacy") as (_, client):
        send(client, *(span(trace=name, start=later(index)) for index, name in enumerate("abc")))
        rows = client.get("/observations", params={"filter": any_of("traceId", "a", "c")}).json()["data"]
        assert [row["traceId"] for row in rows] == ["c", "a"]
        traces = client.get("/traces", params={"filter": any_of("id", "a", "c")}).json()["data"]
        assert [(trace["id"], trace["observations"]) for trace in traces] == [("c", [ROOT]), ("a", [ROOT])]


def test_filter_overrides_only_its_own_column():
    with running("v4") as (_, client):
        send(client, *(span(trace=name, start=later(index)) for index, name in enumerate("abcd")))
        query = {"filter": any_of("traceId", *"abcd"), "traceId": "a"}
        query |= {"fromStartTime": later(1), "toStartTime": later(3)}
        assert [row["traceId"] for row in client.get("/v2/observations", params=query).json()["data"]] == [
            "c",
            "b",
        ]


@pytest.mark.parametrize(
    ("path", "options", "status"),
    [
        ("/v2/observations", {"params": {"filter": any_of("traceId")}}, 400),
        ("/v2/observations", {"params": {"filter": any_of("startTime", "x")}}, 400),
        ("/v2/observations", {"params": {"filter": any_of("traceId", *[TRACE] * 500)}}, 431),
        ("/v3/scores", {"params": {"limit": 101}}, 400),
        ("/scores", {"content": json.dumps(score(value=float("nan")))}, 400),
        ("/scores", {"json": score(dataType="BOOLEAN", value=True)}, 400),
        ("/ingestion", {"json": {"batch": ["x" * 5_000_000]}}, 413),
        ("/score-configs", {"json": {"name": "rag/faithfulness", "dataType": "NUMERIC"}}, 400),
        ("/score-configs", {"json": {"name": "n" * 36, "dataType": "NUMERIC"}}, 400),
        ("/otel/v1/traces", {"content": "{"}, 400),
    ],
)
def test_bad_requests(path, options, status):
    with running("v4") as (_, client):
        method = "GET" if "params" in options else "POST"
        reply = client.request(method, path, headers={"content-type": "application/json"}, **options)
        assert reply.status_code == status


# The synthetic generation, and the controls that tests use.


def pages(client, path, **query):
    while True:
        page = client.get(path, params=query).json()
        yield page["data"]
        if "cursor" not in page["meta"]:
            return
        query["cursor"] = page["meta"]["cursor"]


def test_current_takes_arrays_of_scores_and_no_ingestion():
    with running("current") as (langfuse, client):
        assert client.post("/ingestion", json={"batch": []}).status_code == 404
        assert client.post("/scores", json=[score(timestamp=START)]).status_code == 202
        reply = client.post("/scores", json=[score(timestamp=START, value=1), score(id="bad", name="")])
        assert (reply.status_code, reply.json()["accepted"], reply.json()["rejected"]) == (207, 1, 1)
        assert list(reply.json()["errors"][0]) == ["message"]
        assert [(row["value"], row["timestamp"]) for row in langfuse.scores()] == [(0.5, START)]


@pytest.mark.parametrize(("generation", "sizes"), [("v4", [2, 2, 1]), ("current", [2, 0, 2, 1])])
def test_capped_pages(generation, sizes):
    with running(generation) as (langfuse, client):
        send(client, *(span(trace=name) for name in "abcde"))
        langfuse.page_cap = 2
        found = list(pages(client, "/v2/observations", limit=1000))
        assert [len(page) for page in found] == sizes
        assert sorted(row["traceId"] for page in found for row in page) == list("abcde")


def test_faults_skip_count_and_store_nothing():
    with running("v4") as (langfuse, client):
        langfuse.fail("POST", "/api/public/scores", 503, times=2, after=1, when=lambda r: r.body["id"] != "x")
        for id_ in "axbcd":
            client.post("/scores", json=score(id=id_))
        assert [request.status for request in langfuse.requests] == [200, 200, 503, 503, 200]
        assert [row["id"] for row in langfuse.scores()] == list("axd")


def test_rate_limit_lasts_until_recovery():
    with running("v4") as (langfuse, client):
        langfuse.fail("GET", "/api/public/projects", 429, times=None, retry_after=7)
        for reply in (client.get("/projects"), client.get("/projects")):
            assert (reply.status_code, reply.headers["retry-after"]) == (429, "7")
            assert (reply.json()["code"], reply.json()["details"]["retryAfterSeconds"]) == ("rate_limited", 7)
        langfuse.recover()
        assert client.get("/projects").status_code == 200


def test_after_request_sees_the_effect_and_its_failure_is_not_lost():
    def callback(request):
        raise LookupError(f"{request.status} with {len(langfuse.scores())} stored")

    with pytest.raises(LookupError, match="200 with 1 stored"), running("v4") as (langfuse, client):
        langfuse.after_request = callback
        assert client.post("/scores", json=score()).status_code == 500


def test_stopping_closes_open_connections():
    with httpx.Client(trust_env=False) as client:
        with FakeLangfuse("v4") as langfuse:
            client.get(f"{langfuse.url}/api/public/health")
        with pytest.raises(httpx.TransportError):
            client.get(f"{langfuse.url}/api/public/health")


@pytest.mark.parametrize("generation", RECORDED)
@pytest.mark.slow
def test_stays_quick_with_thousands_of_traces(generation):
    ids = [f"{number:032x}" for number in range(1, 2001)]
    spans = [
        span(f"{n:02}" * 8, ROOT if n > 1 else None, start=later(index), trace=id_)
        for index, id_ in enumerate(ids)
        for n in range(1, 5)
    ]
    body = protobuf(*spans)
    batch = [
        {
            "id": str(n),
            "type": "score-create",
            "timestamp": START,
            "body": score(id=str(n), traceId=ids[n % 2000]),
        }
        for n in range(5000)
    ]
    began = time.process_time()
    with running(generation) as (langfuse, client):
        langfuse.ingest(body)
        client.post("/ingestion", json={"batch": batch})
        assert sum(map(len, pages(client, "/v3/scores", limit=100))) == 5000
        path = "/observations" if generation == "legacy" else "/v2/observations"
        for first in range(0, 2000, 10):
            query = {"filter": any_of("traceId", *ids[first : first + 10])}
            assert len(client.get(path, params=query).json()["data"]) == 40
    assert time.process_time() - began < 15


@pytest.mark.parametrize("generation", GENERATIONS)
def test_the_sdk_parses_the_replies(generation):
    async def use(langfuse, http):
        keys = {"username": langfuse.public_key, "password": langfuse.secret_key}
        api = AsyncLangfuseAPI(base_url=langfuse.url, httpx_client=http, **keys)
        assert (await api.health.health()).status == "OK"
        assert (await api.projects.get()).data[0].id == langfuse.project_id
        config = await api.score_configs.create(name="faithfulness", data_type="NUMERIC", max_value=1)
        assert [found.id for found in (await api.score_configs.get()).data] == [config.id]
        scores = (await api.scores.get_many(fields="details,subject,annotation")).data
        assert [(found.value, found.subject.id) for found in scores] == [
            ("pass", TRACE),
            (True, TRACE),
            (0.5, TRACE),
        ]

        reading = api.observations.get_many(
            fields=ALL_FIELDS, from_start_time=datetime(2026, 1, 1, tzinfo=UTC)
        )
        if generation == "legacy":
            with pytest.raises(ApiError, match="status_code: 404"):
                await reading
        else:
            assert [row.name for row in (await reading).data if row.is_root_observation] == [
                "answer_question"
            ]

        good = CreateScoreRequest(name="n", value=1, trace_id=TRACE, timestamp=datetime.now(UTC))
        if generation == "current":
            assert (await api.scores.create(request=[good])).message == "Accepted"
            assert (
                await api.scores.create(request=[good, CreateScoreRequest(name="n", value=1)])
            ).rejected == 1
        else:
            with pytest.raises(ApiError, match="expected object"):
                await api.scores.create(request=[good])

    async def main(langfuse):
        async with httpx.AsyncClient(trust_env=False) as http:
            await use(langfuse, http)

    with running(generation) as (langfuse, client):
        form = "legacy" if generation == "legacy" else "v4"
        langfuse.add_recorded(case_document("langfuse-observe-empty-retrieval", form))
        for body in (score(id="a"), score(id="b", value=1, dataType="BOOLEAN"), score(id="c", value="pass")):
            client.post("/scores", json=body)
        asyncio.run(main(langfuse))
