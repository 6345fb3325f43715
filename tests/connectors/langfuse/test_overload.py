"""A Langfuse that takes a minute for each read of up to 100 traces, on a clock that moves only then."""

import asyncio
from collections import Counter
from functools import partial

import pytest
import sqlalchemy as sa

from evaluator.connectors.langfuse.jobs import jobs
from evaluator.connectors.langfuse.overload import Overload, reading_status
from evaluator.connectors.langfuse.polling import Position, begin, sweep_late
from evaluator.pipeline.assemble import assemble
from evaluator.service.runtime import open_runtime
from evaluator.settings import load_settings
from evaluator.store import checkpoints
from evaluator.store.schema import traces
from evaluator.store.traces import NewTrace, add
from tests.support.judge import ScriptedJudge
from tests.support.service import Clock, command, eventually, langfuse_environment, langfuse_settings, running
from tests.support.traces import export_body, rag_trace

pytestmark = pytest.mark.slow


def send(server, now, count, environment="production"):
    """Traces of the last minute."""
    labels = {"langfuse.environment": environment}
    made = [rag_trace(at=now - 1 - 58 * index / count, **labels) for index in range(count)]
    server.ingest(export_body([span for trace in made for span in trace.spans]))


def slow_reads(server, clock, arrive):
    def after(request):
        if "io" in request.query.get("fields", "").split(","):
            clock.advance(60)
            arrive(clock())

    server.clock, server.after_request = lambda: clock() - 1, after


def polled(server, clock, at_first, is_done):
    """Polls without a judge. Returns the delay after each poll, and the stored traces."""

    async def run():
        settings = load_settings(langfuse=langfuse_settings(server), quiet_seconds=0.1)
        async with open_runtime(settings, clock, is_service=True) as runtime:
            context, delays = runtime.context, []
            poll = next(jobs(context, runtime.langfuse)).run
            await context.db.write(begin, clock())
            clock.advance(60)
            send(server, clock(), at_first)
            while not is_done(len(delays), await context.db.read(reading_status, context)):
                await poll()
                await assemble(context, "replica", lambda *_: {})
                delays.append((await context.db.read(reading_status, context)).delay_seconds)
            return delays, await context.db.read(lambda tx: tx.execute(sa.select(traces)).all())

    return asyncio.run(run())


def test_overload_is_sampled_fairly_with_the_right_weights_and_a_bounded_delay(v4_langfuse):
    def arrive(now):
        send(v4_langfuse, now, 250)
        send(v4_langfuse, now, 5, "staging")

    slow_reads(v4_langfuse, clock := Clock(), arrive)
    delays, rows = polled(v4_langfuse, clock, 250, lambda polls, _: polls == 4)
    # Without a sample, it would be about six minutes by now.
    assert max(delays[-2:]) < 200
    kept = [row for row in rows if row.reason != "not_sampled"]
    assert len(kept) < 0.6 * len(rows)
    assert sum(1 / row.chance for row in kept) == pytest.approx(len(rows), rel=0.15)
    assert {(row.reason, row.chance) for row in rows if row.environment == "staging"} == {(None, 1)}
    assert all(row.revision == 0 for row in rows if row.reason == "not_sampled")


def test_a_backlog_that_shrinks_is_read_whole(v4_langfuse):
    slow_reads(v4_langfuse, clock := Clock(), partial(send, v4_langfuse, count=20))
    delays, rows = polled(v4_langfuse, clock, 500, lambda polls, status: polls > 1 and not status.unread)
    assert max(delays) > 200
    assert Counter((row.reason, row.chance) for row in rows) == {(None, 1): len(rows)}


def test_the_backlog_of_an_outage_is_no_overload_after_a_few_more_traces_than_usual(v4_langfuse):
    async def run(clock):
        async with open_runtime(load_settings(langfuse=langfuse_settings(v4_langfuse)), clock) as runtime:
            db, overload, began = runtime.context.db, Overload(runtime.context), clock()
            for pause, count in ((61, 3), (1800, 900)):
                new = [NewTrace(f"{pause}-{each}", "langfuse", began, read_at=began) for each in range(count)]
                await db.write(add, new, began)
                clock.advance(pause)
                await overload.check()
            return await db.read(reading_status, runtime.context)

    status = asyncio.run(run(Clock()))
    assert (status.unread, status.share) == (903, 1)


def test_the_status_the_doctor_and_the_alert_say_that_reading_is_behind(v4_langfuse):
    clock, floods = Clock(), [200] * 4
    slow_reads(v4_langfuse, clock, lambda now: floods and send(v4_langfuse, now, floods.pop()))
    # Then Langfuse goes down, so that the state stays while we look at it.
    v4_langfuse.fail("GET", "/api/public/v2/observations", 503, None, when=lambda _: not floods)
    settings = {"langfuse": langfuse_settings(v4_langfuse), "alerts": {"backlog_seconds": 120}}
    with running(ScriptedJudge(seconds=3600), clock=clock, sample_rate=1, **settings) as service:
        assert service.status()["reading"]["problem"] is None
        clock.advance(60)
        send(v4_langfuse, clock(), 200)
        eventually(lambda: not floods, 300)
        status = service.status()
        assert status["reading"]["share"] < 0.8 and "only a sample" in status["reading"]["problem"]
        assert status["backlog"] >= status["reading"]["unread"] > 0
        assert "Reading from Langfuse is" in service.http.get("/").text

        def summaries():
            return [each["summary"] for each in service.get("alerts")["items"] if each["rule"] == "backlog"]

        assert "Reading from Langfuse is" in eventually(summaries)[0]
        doctor = command("doctor", **langfuse_environment(v4_langfuse))
        assert "FAIL Reading" in doctor.stdout and doctor.returncode


def test_a_sweep_that_took_longer_than_its_window_does_not_make_the_next_one_longer(v4_langfuse, caplog):
    clock, day = Clock(), 86400

    async def listed_after(took):
        settings = load_settings(langfuse=langfuse_settings(v4_langfuse))
        async with open_runtime(settings, clock, is_service=True) as runtime:
            context, now = runtime.context, clock()
            last = Position(began_at=now - 2 * day, watermark=now - day, listed_at=now - day + took)
            await context.db.write(checkpoints.save, "langfuse.sweep", last)
            await sweep_late(context, runtime.langfuse)
            return await context.db.read(lambda tx: set(tx.scalars(sa.select(traces.c.trace_id))))

    old, recent = rag_trace(at=clock() - day / 2), rag_trace(at=clock() - 900)
    v4_langfuse.ingest(export_body([*old.spans, *recent.spans]))
    assert asyncio.run(listed_after(took=day)) == {recent.id}
    assert "cannot keep up" in caplog.text
    # After an outage, the last sweep was quick, so nothing is passed over.
    assert asyncio.run(listed_after(took=1)) == {old.id, recent.id}
