"""What particular versions and write modes of Langfuse do. The stand-in has these faults from their source."""

import asyncio
import json
import time
from datetime import UTC, datetime

import pytest

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.polling import Scan, pages
from evaluator.errors import RetryableError
from evaluator.scoring.extract import extract
from evaluator.settings import LangfuseSettings, MappingSettings
from tests.support.langfuse import FakeLangfuse
from tests.support.service import langfuse_settings, running
from tests.support.traces import rag_trace

V2 = "/api/public/v2/observations"


def using(server, work):
    async def run():
        client = LangfuseClient(LangfuseSettings(**langfuse_settings(server)))
        try:
            return await work(client)
        finally:
            await client.close()

    return asyncio.run(run())


async def listed(client, seconds=3600):
    scan = Scan(start=time.time() - seconds, end=time.time() + 1)
    return [sighting.trace_id async for page in pages(client, scan) for sighting in page.sightings]


@pytest.mark.parametrize("is_empty_at_first", [True, False])
def test_version_4_in_legacy_mode_is_read_although_its_own_route_answers(is_empty_at_first):
    trace = rag_trace()
    with FakeLangfuse("legacy") as server:
        server.answers_v2_without_rows = True

        async def work(client):
            if is_empty_at_first:
                await client.server()
            server.ingest(trace.body())
            return await listed(client)

        assert using(server, work) == [trace.id]


@pytest.mark.parametrize(("age", "api"), [(60, "v4"), (86400, "legacy")])
def test_rows_from_an_earlier_write_mode_do_not_hide_later_traces(age, api):
    row = {"startTime": datetime.fromtimestamp(time.time() - age, UTC).isoformat()}
    with FakeLangfuse("legacy") as server:
        server.fail("GET", V2, 200, None, body={"data": [row], "meta": {}})
        server.ingest(rag_trace().body())
        assert using(server, LangfuseClient.server).api == api


def test_a_change_to_legacy_mode_is_noticed_without_any_error(monkeypatch):
    trace = rag_trace()
    with FakeLangfuse("v4") as server:

        async def work(client):
            assert (await client.server()).api == "v4"
            server.generation, server.answers_v2_without_rows = "legacy", True
            server.ingest(trace.body())
            monkeypatch.setattr("evaluator.connectors.langfuse.client._DETECTION_LASTS_SECONDS", 0)
            return await listed(client)

        assert using(server, work) == [trace.id]


@pytest.mark.parametrize("version", ["3.133.0", "3.142.0"])
def test_a_version_3_whose_new_route_breaks_is_read(version):
    with FakeLangfuse("legacy", version) as server:
        server.ingest((trace := rag_trace()).body())
        assert using(server, listed) == [trace.id]


def test_a_query_that_gets_524_is_narrowed():
    def is_heavy(request):
        if "filter" in request.query:
            return len(json.loads(request.query["filter"])[0]["value"]) > 2
        start, end = (datetime.fromisoformat(request.query[key]) for key in ("fromTimestamp", "toTimestamp"))
        return (end - start).total_seconds() > 1000

    starts = {}
    with FakeLangfuse("legacy", "3.120.0") as server:
        for age in range(100, 3600, 700):
            server.ingest((trace := rag_trace(at=time.time() - age)).body())
            starts[trace.id] = time.time() - age
        server.fail("GET", "/api/public/traces", 524, None, body={"message": "Too slow."}, when=is_heavy)
        assert sorted(using(server, listed)) == sorted(starts)
        assert using(server, lambda client: client.held(starts)) == set(starts)


def test_a_proxys_524_is_an_outage():
    with FakeLangfuse("legacy", "3.120.0") as server:
        server.fail("GET", "/api/public/traces", 524, None, body="<html>A timeout occurred</html>")
        with pytest.raises(RetryableError):
            using(server, listed)


@pytest.mark.parametrize(("version", "observations"), [("3.80.1", 0), ("3.81.0", 1)])
@pytest.mark.slow
def test_before_3_81_only_scores_are_written(version, observations):
    with FakeLangfuse("legacy", version) as server, running(langfuse=langfuse_settings(server)) as service:
        server.ingest((trace := rag_trace()).body())
        service.delivered(1)
    assert list(server.trace_store.by_trace) == [trace.id]
    assert len(server.observations(trace.id)) - len(trace.spans) == observations
    assert "faithfulness" in {score["name"] for score in server.scores()}


@pytest.mark.parametrize(("version", "said"), [("2.95.0", "oldest supported"), ("3.9.0", "only scores")])
def test_an_old_version_is_named(version, said):
    with FakeLangfuse("legacy", version) as server:
        assert said in using(server, LangfuseClient.server).shortcoming


@pytest.mark.parametrize("count", [3, 80])
def test_metadata_is_whole_where_only_named_keys_are_expanded(v4_langfuse, count):
    v4_langfuse.expands_only_named_keys = True
    reference, chunks = "Thirty days. " * 30, [f"Passage {number}. " * 30 for number in range(count)]
    trace = rag_trace(chunks=chunks, **{"langfuse.observation.metadata.evaluator.reference": reference})
    trace.retriever.scope = "openinference"
    trace.retriever.attributes = {"openinference.span.kind": "RETRIEVER"} | {
        f"retrieval.documents.{index}.document.content": chunk for index, chunk in enumerate(chunks)
    }
    v4_langfuse.ingest(trace.body())

    async def work(client):
        first = await client.read_spans({trace.id: time.time()})
        before = len(v4_langfuse.requests)
        assert await client.read_spans({trace.id: time.time()}) == first
        return first, len(v4_langfuse.requests) - before

    spans, requests = using(v4_langfuse, work)
    found = extract(spans, MappingSettings())
    assert (found.reference.strip(), [each.text.strip() for each in found.contexts]) == (
        reference.strip(),
        [chunk.strip() for chunk in chunks],
    )
    # Once the keys are known, only those that do not fit a URL cost another request.
    assert requests == (1 if count == 3 else 2)
