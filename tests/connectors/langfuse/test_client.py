import asyncio
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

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


def test_no_minute_holds_more_than_half_of_clouds_smallest_plan(any_langfuse):
    time = Time()
    any_langfuse.clock = lambda: time.now
    budget = RateLimit(LangfuseSettings().requests_per_minute, lambda: time.now, time.sleep)

    async def work():
        client = LangfuseClient(LangfuseSettings(**langfuse_settings(any_langfuse)), budget)
        await asyncio.gather(*(client.list_traces("roots", 0, 1) for _ in range(40)), client.score_configs())
        await client.close()

    asyncio.run(work())
    # The probe, the key check, the listings and the configs, at 15 a minute.
    assert len([request for request in any_langfuse.requests if "health" not in request.path]) == 43
    assert 120 <= time.now - 1000 < 180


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
