"""Pruning, `forget` and `retry`, beside a running service."""

import json
import secrets
import sqlite3
import subprocess
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from typer.testing import CliRunner

from benchmarks.scripted_endpoint import answer, completion
from evaluator.cli import app
from evaluator.errors import JudgeError, PermanentError
from evaluator.model import Skip
from evaluator.monitoring.history.status import pipeline_status
from evaluator.retention.forget import forget_traces
from evaluator.retention.retry import RetryFilter, retry_traces
from evaluator.store import spans, traces
from tests.support import stored
from tests.support.judge import ScriptedJudge
from tests.support.llm import judge_settings
from tests.support.rows import in_context, row_counts, tables_holding
from tests.support.service import Clock, command, eventually, langfuse_environment, langfuse_settings, running
from tests.support.stored import in_database
from tests.support.traces import CHUNK, QUESTION, export_body, rag_trace

DAY = 86400
OFTEN = {"every_seconds": 0.5}
SECRET = "zanzibar"

slow = pytest.mark.slow


def output_of(*arguments):
    """In this process, which spares each command its imports."""
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def more_sweeps(server):
    def listings():
        return sum("GENERATION" in str(request.query) for request in server.requests)

    before = listings()
    eventually(lambda: listings() >= before + 2)


def failing_judge():
    def fail(_):
        if judge.is_broken:
            raise JudgeError("invalid_reply", "No verdict.")

    judge = ScriptedJudge(before=fail)
    judge.is_broken = True
    return judge


@slow
def test_the_file_stops_growing():
    def days_traffic():
        texts = [" ".join(secrets.token_hex(4) for _ in range(300)) for _ in range(15)]
        sent = [rag_trace(text, [text], at=clock()) for text in texts]
        service.send(export_body([span for trace in sent for span in trace.spans]))
        eventually(lambda: not service.status()["traces"]["pending"])

    def pages():
        with closing(sqlite3.connect("evaluator.db")) as connection:
            return connection.execute("PRAGMA page_count").fetchone()[0]

    clock, sizes = Clock(), []
    with running(clock=clock, retention=OFTEN | {"spans_days": 1.5, "results_days": 2.5}) as service:
        for _ in range(10):
            days_traffic()
            sizes.append(pages())
            clock.advance(DAY)
            eventually(lambda: service.status()["seen"] <= 30)
    # The last five days add less than the second did alone.
    assert sizes[-1] - sizes[4] < sizes[1] - sizes[0], sizes


@slow
def test_pages_and_commands_do_without_pruned_spans_and_no_poll_scores_a_pruned_trace(v4_langfuse):
    clock, langfuse = Clock(), langfuse_settings(v4_langfuse, sweep_seconds=0.2)
    retention = OFTEN | {"spans_days": 60 / DAY, "results_days": 600 / DAY}
    with running(clock=clock, langfuse=langfuse, retention=retention) as service:
        v4_langfuse.ingest((trace := rag_trace()).body())
        service.delivered(1)
        clock.advance(1000)
        eventually(lambda: "spans" not in row_counts())
        page = service.http.get(f"/traces/{trace.id}").text
        assert CHUNK in page and "Its spans have been pruned" in page
        output_of("dataset", "add", trace.id, "--to", "items.jsonl", "--reference", CHUNK)
        assert QUESTION in Path("items.jsonl").read_text()
        more_sweeps(v4_langfuse)
        assert service.state(trace.id) == "scored"
        clock.advance(DAY)
        eventually(lambda: service.state(trace.id) is None)
        more_sweeps(v4_langfuse)
        assert len(service.judge.examined) == 1
        assert service.http.get("/").status_code == 200


@slow
def test_forget_gets_a_users_text_out_of_the_file(llm, endpoint, any_database):
    def files_hold_it():
        # From another process: closing the file in this one would drop the service's locks on it.
        return subprocess.run(["grep", "-riq", SECRET, "."]).returncode == 0

    endpoint.statuses = [503] * 1000
    floor = {"metrics": ["faithfulness"], "window": 1}
    alerts = {"webhook_url": endpoint.url, "include_text": True, "floor": floor}
    with running(judge_settings(llm), alerts=alerts) as service:
        others = [rag_trace(question=f"Refund {number}?") for number in range(3)]
        service.send(*(trace.body() for trace in others))
        service.scored(3)
        theirs = rag_trace(f"I live in {SECRET}.", question=f"Is {SECRET} far?", **{"user.id": f"{SECRET}-7"})
        service.send(theirs.body())
        eventually(lambda: {"outbox", "replies", "results"} <= tables_holding(SECRET))
        assert {"alerts", "series"} <= tables_holding(theirs.id)

        assert "Would forget 1 trace" in output_of("forget", "--user", f"{SECRET}-7", "--dry-run")
        assert files_hold_it() == any_database.startswith("sqlite")
        said = command("forget", "--user", f"{SECRET}-7").stdout
        assert theirs.id in said and "Deleted: 3 spans, 1 sample, 1 result" in said
        service.send(theirs.body())
        assert not tables_holding(SECRET) and not files_hold_it()
        assert tables_holding(theirs.id) == {"traces", "entries", "ranks", "trace_facts"}
        assert service.outcome(theirs.id)["reason"] == "forgotten"
        assert service.http.get(f"/traces/{theirs.id}").status_code == 200
        assert len(service.get("traces", q="refund")["items"]) == 3
        assert row_counts()["outbox"] == 1
        service.send(rag_trace().body())
        eventually(lambda: service.get("alerts", state="resolved")["items"])


@slow
def test_a_trace_that_is_forgotten_in_the_judge_does_not_come_back(llm, v4_langfuse):
    is_asked, may_answer = threading.Event(), threading.Event()

    def hold(body):
        is_asked.set()
        may_answer.wait(60)
        return completion(body, json.dumps(answer(body)))

    llm.chat, clock = hold, Clock()
    langfuse = langfuse_settings(v4_langfuse, sweep_seconds=0.2)
    judge = judge_settings(llm, concurrency=1)
    with running(judge, clock, langfuse=langfuse, retention=OFTEN) as service:
        v4_langfuse.ingest((trace := rag_trace(f"I live in {SECRET}.")).body())
        assert is_asked.wait(60)
        in_context(forget_traces, {trace.id}, now=clock())
        may_answer.set()
        v4_langfuse.ingest(rag_trace().body())
        service.delivered(1)
        assert (
            command("backfill", "--since", "1h", "--yes", **langfuse_environment(v4_langfuse)).returncode == 0
        )
        clock.advance(600)
        more_sweeps(v4_langfuse)
        assert service.outcome(trace.id)["reason"] == "forgotten"
        eventually(lambda: not tables_holding(SECRET))
    assert trace.id not in {score["traceId"] for score in v4_langfuse.scores()}


@slow
def test_retry_gives_each_score_once_in_langfuse(v4_langfuse, any_database):
    langfuse = langfuse_settings(v4_langfuse, scores=["faithfulness", "context_injection"])
    with running(judge := failing_judge(), langfuse=langfuse, metrics={"context_injection": True}) as service:
        v4_langfuse.ingest((trace := rag_trace()).body())
        assert service.outcome(trace.id, "failed")["reason"]
        eventually(lambda: service.status()["undelivered"] == 0)
        judge.is_broken = False
        v4_langfuse.fail("POST", "/api/public/ingestion", 400, None)
        assert "Retrying 1 trace" in output_of("retry", "--since", "1h")
        eventually(lambda: service.status()["writes"] == {"langfuse_score": {"rejected": 2}})
        v4_langfuse.recover()
        said = output_of("retry", trace.id, "--writes")
        assert "has not failed: it is scored" in said and "Retrying 2 writes" in said
        eventually(lambda: not service.status()["writes"])
        assert service.status()["traces"] == {"pending": 0, "scored": 1, "skipped": 0, "failed": 0}
    assert sorted(score["name"] for score in v4_langfuse.scores()) == ["context_injection", "faithfulness"]
    # Without a merge, for which a real server takes its own time.
    [ours] = [row for row in v4_langfuse.observations(trace.id) if row["type"] == "EVALUATOR"]
    assert '"scores"' in ours["output"] and '"errors"' not in ours["output"]


def test_a_retrys_event_is_not_taken_for_a_copy_of_the_failures(endpoint):
    with running(judge := failing_judge(), otlp_export={"endpoint": endpoint.url}) as service:
        service.send((trace := rag_trace()).body())
        service.outcome(trace.id, "failed")
        eventually(lambda: service.status()["undelivered"] == 0)
        judge.is_broken = False
        assert "Retrying 1 trace" in output_of("retry")
        service.delivered(1)
    events = [
        {pair.key: pair.value.string_value for pair in record.attributes}
        for request in endpoint.accepted
        if request.path == "/v1/logs"
        for record in ExportLogsServiceRequest.FromString(request.body)
        .resource_logs[0]
        .scope_logs[0]
        .log_records
    ]
    failure, score = (event for event in events if event["gen_ai.evaluation.name"] == "faithfulness")
    assert (failure["error.type"], score.get("error.type")) == ("invalid_reply", None)
    assert failure["log.record.uid"] != score["log.record.uid"]


@slow
def test_retry_starts_from_whatever_is_left_of_a_trace(v4_langfuse):
    def end(tx, trace, reason):
        stored.pending(tx, trace.root.start_ns / 1e9, trace.id)
        traces.end(tx, trace.id, "failed", Skip(reason, ""), time.time())

    def fill(tx):
        for trace in (with_spans, in_langfuse, lost):
            end(tx, trace, "crashed")
        spans.add(tx, with_spans.spans, "otlp")
        traces.mark_in_langfuse(tx, [in_langfuse.id])

    with_spans, in_langfuse, lost = (rag_trace(at=time.time() - DAY) for _ in range(3))
    v4_langfuse.ingest(in_langfuse.body())
    in_database(fill)
    assert output_of("retry").splitlines()[:2] == [
        "Retrying 2 traces: 2 crashed.",
        "Cannot retry 1 trace: no spans are kept, here or in Langfuse.",
    ]
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        states = [service.outcome(trace.id)["state"] for trace in (with_spans, in_langfuse, lost)]
    assert states == ["scored", "scored", "failed"]


def test_retry_takes_only_what_was_chosen(any_database):
    def ended(tx, at, state, reason):
        trace_id = stored.pending(tx, at)
        traces.note_crash(tx, [trace_id])
        traces.mark_in_langfuse(tx, [trace_id])
        traces.end(tx, trace_id, state, Skip(reason, ""), at)
        return trace_id

    def retried(**choice):
        return in_context(retry_traces, RetryFilter(**choice), now=500).reasons

    def fill(tx):
        ended(tx, 100, "skipped", "no_answer"), ended(tx, 100, "skipped", "shed")
        return [ended(tx, at, "failed", why) for at, why in ((100, "a"), (100, "b"), (300, "c"), (100, "d"))]

    ids = in_database(fill)
    assert retried(trace_ids=ids[:1]) == {"a": 1}
    assert retried(reasons=["b"]) == {"b": 1}
    assert retried(since=200) == {"c": 1}
    assert retried() == {"d": 1}
    assert retried(with_shed=True) == {"shed": 1}
    assert in_database(pipeline_status).traces == {"pending": 5, "scored": 0, "skipped": 1, "failed": 0}
    assert {trace.crashes for trace in in_database(traces.find, ids).values()} == {0}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["forget"], "Name what to forget"),
        (["forget", "--user", ""], "is empty"),
        (["retry", "x"], "the id x"),
    ],
)
def test_bad_usage_names_its_cause(arguments, cause):
    with pytest.raises(PermanentError, match=cause):
        output_of(*arguments)
