import asyncio
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import pytest

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.http import retry_after
from evaluator.rate_limit import RateLimit
from evaluator.settings import LangfuseSettings
from tests.support.langfuse import FakeLangfuse
from tests.support.service import langfuse_settings
from tests.support.traces import rag_trace


class Time:
    now = 1000.0

    async def sleep(self, seconds):
        self.now += seconds


def test_no_minute_holds_more_than_half_of_clouds_smallest_plan(v4_langfuse):
    time = Time()
    v4_langfuse.clock = lambda: time.now
    limit = LangfuseSettings(base_url="https://cloud.langfuse.com").request_limit
    budget = RateLimit(limit, lambda: time.now, time.sleep)

    async def work():
        client = LangfuseClient(LangfuseSettings(**langfuse_settings(v4_langfuse)), budget)
        await asyncio.gather(*(client.list_traces("roots", 0, 1) for _ in range(40)), client.score_configs())
        await client.close()

    asyncio.run(work())
    # The key check, two probes, the listings and the configs, at 15 a minute.
    assert len([request for request in v4_langfuse.requests if "health" not in request.path]) == 44
    assert 120 <= time.now - 1000 < 180


@pytest.mark.parametrize(
    ("url", "chosen", "limit"),
    [
        ("https://us.cloud.langfuse.com/", None, 15),
        ("https://CLOUD.langfuse.com:443/api/public", None, 15),
        ("https://cloud.langfuse.com", 500, 500),
        ("https://langfuse.example.com", None, None),
        ("https://my-langfuse.com", None, None),
        ("http://langfuse:3000", 60, 60),
    ],
)
def test_only_cloud_has_a_limit_by_default(url, chosen, limit):
    assert LangfuseSettings(base_url=url, requests_per_minute=chosen).request_limit == limit


def test_a_server_that_slows_gets_a_rest_until_it_recovers(v4_langfuse, monkeypatch):
    time = Time()
    monkeypatch.setattr(
        "evaluator.connectors.langfuse.connection.time", SimpleNamespace(monotonic=lambda: time.now)
    )
    v4_langfuse.clock = lambda: time.now

    async def gap_after(client, seconds):
        v4_langfuse.after_request = lambda _: setattr(time, "now", time.now + seconds)
        await client.list_traces("roots", 0, 1)
        v4_langfuse.after_request, replied_at = None, time.now
        await client.list_traces("roots", 0, 1)
        return v4_langfuse.requests[-1].time - replied_at

    async def work():
        budget = RateLimit(None, lambda: time.now, time.sleep)
        client = LangfuseClient(LangfuseSettings(**langfuse_settings(v4_langfuse)), budget)
        gaps = [await gap_after(client, seconds) for seconds in (0.5, 4, 50, 0.5)]
        await client.close()
        return gaps

    assert asyncio.run(work()) == [0, 6, 30, 0]


@pytest.mark.parametrize("refusal", [400, "ignored"])
def test_a_legacy_server_without_filters_is_read_one_by_one(refusal, monkeypatch):
    traces = [rag_trace() for _ in range(150)]
    with FakeLangfuse("legacy") as server:
        server.ingest(b"".join(trace.body() for trace in traces))
        if refusal == 400:
            server.fail("GET", "/api/public/*", 400, None, when=lambda request: "filter" in request.query)
        else:
            monkeypatch.setattr("evaluator.connectors.langfuse.readers.options_filter", lambda *_: "[]")

        async def work():
            client = LangfuseClient(LangfuseSettings(**langfuse_settings(server)))
            wanted = {trace.id: trace.root.start_ns / 1e9 for trace in traces[:3]}
            found = await client.read_spans(wanted), await client.held(wanted | {"absent": 0})
            await client.close()
            return found

        spans, held = asyncio.run(work())
    assert held == {trace.id for trace in traces[:3]}
    assert {span.span_id for span in spans} == {
        "trace",
        *(span.span_id for trace in traces[:3] for span in trace.spans),
    }


@pytest.mark.parametrize(
    ("header", "seconds"), [("7", 7), ("", None), ("soon", None), ("nan", None), ("1e9", 3600)]
)
def test_retry_after(header, seconds):
    assert retry_after({"retry-after": header}) == seconds


def test_retry_after_as_a_date():
    header = format_datetime(datetime.now(UTC) + timedelta(minutes=30), usegmt=True)
    assert retry_after({"retry-after": header}) == pytest.approx(1800, abs=60)
