"""Traces that go on after they were judged: agents that pause, and conversations under one trace id."""

import asyncio
import json
import threading
from contextlib import closing
from datetime import UTC, datetime

import pytest

from evaluator.errors import JudgeError
from evaluator.model import Findings, Unscored
from evaluator.monitoring.alerts.detectors import Drop
from evaluator.monitoring.alerts.observation import ScorePoint
from evaluator.monitoring.alerts.queries import has_unwatched
from evaluator.pipeline.completion import silence_needed
from evaluator.scoring.extract import extract
from evaluator.settings import load_settings
from evaluator.store import Database
from tests.support.judge import ScriptedJudge
from tests.support.service import ONE_GENERATION_QUICKLY, Clock, eventually, langfuse_settings, running
from tests.support.traces import CHUNK, INVENTED, QUESTION, Trace, export_body, prompt, rag_trace

slow = pytest.mark.slow
PARCELS = "Parcels arrive within two days."


def next_turn(trace, answer=INVENTED, question="When do parcels arrive?", at=None, chunks=(PARCELS,)):
    turn = rag_trace(answer, chunks, question, at=at)
    turn.id = trace.id
    for span in turn.spans:
        span.trace_id = trace.id
    return turn


def shown(service, trace):
    return service.get(f"traces/{trace.id}")


def judged(service, trace, answer):
    def is_done():
        now = service.http.get(f"/api/v1/traces/{trace.id}").json()
        return now.get("state") in ("scored", "failed") and now["sample"]["response"] == answer and now

    return eventually(is_done)


def answers(service, trace):
    return [sample.response for sample in service.judge.examined if sample.id == trace.id]


def settle(service):
    """Waits until a trace that was sent later has been judged."""
    marker = rag_trace()
    service.send(marker.body())
    service.outcome(marker.id)


def test_a_trace_that_got_no_score_is_judged_again_when_it_goes_on():
    nothing = Findings(claims=Unscored("empty_response"))
    trace = rag_trace()
    with running(ScriptedJudge(before=lambda sample: sample.response == CHUNK and nothing)) as service:
        service.send(trace.body())
        first = service.outcome(trace.id)
        service.send(next_turn(trace).body())
        second = judged(service, trace, INVENTED)
    assert (first["state"], first["reason"], first["scores"]) == ("skipped", "no_score", {})
    assert (second["state"], second["replaces"]) == ("scored", 1)


def test_a_second_turn_replaces_the_first_and_counts_once(any_database):
    trace = rag_trace()
    with running() as service:
        service.send(trace.body())
        first = judged(service, trace, CHUNK)
        label = {"trace_id": trace.id, "metric": "faithfulness", "value": 1, "annotator": "Annika"}
        service.http.post("/api/v1/labels", json=label).raise_for_status()
        service.send(next_turn(trace).body())
        second = judged(service, trace, INVENTED)
        assert "Annika" not in str(service.get("labels", trace_id=trace.id))
        service.http.post("/api/v1/labels", json=label | {"value": 0}).raise_for_status()
        assert "Annika" in str(service.get("labels", trace_id=trace.id))
        eventually(lambda: service.get("traces", q="parcels")["items"])
        assert service.get("traces", q="refund")["items"] == []
        assert [each["scores"]["faithfulness"] for each in service.get("traces")["items"]] == [0]
        assert (service.status()["seen"], service.status()["traces"]["scored"]) == (1, 1)
    assert (first["scores"]["faithfulness"], "replaces" in first) == (1, False)
    assert (second["scores"]["faithfulness"], second["replaces"]) == (0, 1)
    assert "replaces an earlier one" in second["notes"][0]


@ONE_GENERATION_QUICKLY
def test_polling_replaces_the_scores_under_their_ids(any_langfuse):
    settings = langfuse_settings(any_langfuse, score_level="root")
    with running(langfuse=settings) as service:
        trace = rag_trace(f"{CHUNK} {INVENTED}")
        any_langfuse.ingest(trace.body())
        service.delivered(1)
        before = {score["name"]: dict(score) for score in any_langfuse.scores()}
        any_langfuse.ingest(next_turn(trace, PARCELS).body())
        judged(service, trace, PARCELS)
        service.delivered(1)
        assert len(answers(service, trace)) == 2
    after = {score["name"]: score for score in any_langfuse.scores()}
    assert len(any_langfuse.score_store.rows) == len(after)
    assert (before["faithfulness"]["value"], after["faithfulness"]["value"]) == (0.5, 1)
    assert all(score["id"] == before[name]["id"] for name, score in after.items())
    assert "Replaces an earlier score" in after["faithfulness"]["comment"]
    assert after.get("diagnosis", {}).get("value") != before["diagnosis"]["value"]


@slow
def test_a_turn_on_the_next_day_is_found_after_a_restart(any_langfuse, any_database):
    clock = Clock()
    clock.advance(86400 - clock() % 86400 - 600)
    settings = langfuse_settings(any_langfuse, sweep_seconds=0.3)
    with running(clock=clock, langfuse=settings) as service:
        trace = rag_trace(at=clock())
        any_langfuse.ingest(trace.body())
        service.delivered(1)
    clock.advance(8 * 3600)
    with running(clock=clock, langfuse=settings) as service:
        asked = len(any_langfuse.requests)
        eventually(lambda: len(any_langfuse.requests) > asked + 20)
        any_langfuse.ingest(next_turn(trace, at=clock()).body())
        clock.advance(150)
        judged(service, trace, INVENTED)
        service.delivered(1)
    [(day, score)] = [
        (key[0], row) for key, row in any_langfuse.score_store.rows.items() if key[1] == "faithfulness"
    ]
    assert (day, score["value"]) == (f"{datetime.fromtimestamp(trace.root.start_ns / 1e9, UTC):%F}", 0)


@slow
def test_spans_that_change_nothing_cost_nothing(any_langfuse):
    def requests(is_counted):
        return [request for request in any_langfuse.requests if is_counted(request)]

    def is_read(request):
        return trace.id in f"{request.path} {request.query}"

    with running(langfuse=langfuse_settings(any_langfuse, sweep_seconds=0.3, overlap_seconds=1)) as service:
        trace = rag_trace()
        any_langfuse.ingest(trace.body())
        service.delivered(1)
        first, writes = shown(service, trace), requests(lambda request: request.method != "GET")
        late = trace.add("log", parent=trace.root)
        service.send(export_body([late]))
        for _ in range(2):
            reads, asked = requests(is_read), len(any_langfuse.requests)
            eventually(lambda asked=asked: len(any_langfuse.requests) > asked + 30)
        assert requests(is_read) == reads
        assert requests(lambda request: request.method != "GET") == writes
        assert (shown(service, trace), answers(service, trace)) == (first, [CHUNK])


@slow
def test_the_scores_of_an_obsolete_answer_go_if_the_new_one_fails(any_langfuse):
    def refuse(sample):
        if sample.response == INVENTED:
            raise JudgeError("content_filter", "Refused.")

    with running(ScriptedJudge(before=refuse), langfuse=langfuse_settings(any_langfuse)) as service:
        trace = rag_trace()
        any_langfuse.ingest(trace.body())
        service.delivered(1)
        ids = {score["id"] for score in any_langfuse.scores()}
        any_langfuse.ingest(next_turn(trace).body())
        assert judged(service, trace, INVENTED)["state"] == "failed"
        eventually(lambda: not any_langfuse.scores())
        any_langfuse.ingest(next_turn(trace, PARCELS, "How fast is delivery?").body())
        assert judged(service, trace, PARCELS)["replaces"] == 2
        service.delivered(1)
    assert {score["id"] for score in any_langfuse.scores()} == ids != set()


@slow
def test_undelivered_writes_of_the_first_result_are_dropped(any_langfuse):
    with running(langfuse=langfuse_settings(any_langfuse, poll=False)) as service:
        trace = rag_trace()
        service.send(trace.body())
        assert judged(service, trace, CHUNK)["undelivered"]
        service.send(next_turn(trace).body())
        judged(service, trace, INVENTED)
        any_langfuse.ingest(trace.body())
        service.delivered(1)
        assert shown(service, trace)["undelivered"] == []
    assert [score["value"] for score in any_langfuse.scores() if score["name"] == "faithfulness"] == [0]
    [observation] = [row for row in any_langfuse.observations(trace.id) if row["type"] == "EVALUATOR"]
    assert json.loads(observation["input"])["answer"] == INVENTED


@slow
def test_an_answer_in_the_judge_gives_way_to_a_later_one(any_database):
    class Held(ScriptedJudge):
        async def examine(self, sample, wanted, scores):
            findings = await super().examine(sample, wanted, scores)
            if sample.response == CHUNK and sample.id == trace.id:
                await asyncio.to_thread(release.wait, 60)
            return findings

    trace, release = rag_trace(), threading.Event()
    with running(Held()) as service:
        service.send(trace.body())
        eventually(lambda: service.judge.examined)
        service.send(next_turn(trace).body())
        judged(service, trace, INVENTED)
        release.set()
        settle(service)
        result = shown(service, trace)
    assert (result["scores"]["faithfulness"], "replaces" in result) == (0, False)


@slow
@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"limits": {"rejudgements": 1}}, "EVALUATOR_LIMITS__REJUDGEMENTS"),
        ({"limits": {"spans_per_trace": 7}}, "EVALUATOR_LIMITS__SPANS_PER_TRACE"),
    ],
)
def test_a_limit_keeps_the_result_and_says_what_it_left_out(settings, named):
    trace = rag_trace()
    with running(**settings) as service:
        service.send(trace.body())
        judged(service, trace, CHUNK)
        service.send(next_turn(trace).body())
        judged(service, trace, INVENTED)
        service.send(next_turn(trace, PARCELS, "How fast is delivery?").body())
        eventually(lambda: named in shown(service, trace)["warnings"][-1])
        assert "Later spans were not judged" in service.http.get(f"/traces/{trace.id}").text
        assert (shown(service, trace)["state"], answers(service, trace)) == ("scored", [CHUNK, INVENTED])


@slow
def test_a_turn_after_pruning_is_not_judged_from_a_fragment():
    clock, trace = Clock(), rag_trace()
    with running(clock=clock) as service:
        service.send(trace.body())
        judged(service, trace, CHUNK)
        page = service.http.get(f"/traces/{trace.id}").text
    clock.advance(4 * 86400)
    with running(clock=clock, retention={"spans_days": 3}) as service:
        eventually(lambda: len(service.http.get(f"/traces/{trace.id}").text) < len(page) - 200)
        service.send(next_turn(trace, at=clock()).body())
        assert "EVALUATOR_RETENTION__SPANS_DAYS" in shown(service, trace)["warnings"][-1]
        assert shown(service, trace)["scores"]["faithfulness"] == 1


@slow
def test_a_bad_final_answer_fires_an_alert_and_counts_once(any_database):
    rule = {"kind": "floor", "metrics": ["faithfulness"], "threshold": 0.6, "window": 4, "min_count": 2}
    traces = [rag_trace(), rag_trace()]
    with running(alerts={"rules": {"low": rule}}) as service:
        service.send(*(trace.body() for trace in traces))
        service.scored(2)
        with closing(Database(any_database)) as db:
            eventually(lambda: not asyncio.run(db.read(has_unwatched)))
        service.send(next_turn(traces[0]).body())
        [alert] = eventually(
            lambda: [each for each in service.get("alerts")["items"] if each["name"] == "low"]
        )
    assert (alert["value"], alert["count"]) == (0.5, 2)


def test_revised_scores_give_a_drop_rule_the_evidence_that_the_final_ones_would():
    revised, direct = Drop(), Drop()
    # The bound has settled long before the revisions, and only the last 400 scores can be replayed.
    for index in range(-500, 500):
        for drop in (revised, direct):
            drop.add(ScorePoint(f"old-{index}", index, 0.9))
    for index in range(3):
        revised.add(ScorePoint(f"new-{index}", 500 + index, 1))
        direct.add(ScorePoint(f"new-{index}", 500 + index, 0.7))
    for index in range(3):
        revised.revise(f"new-{index}", ScorePoint(f"new-{index}", 500 + index, 0.7))
    assert revised.recent == direct.recent
    assert revised.detector.e_values == pytest.approx(direct.detector.e_values, rel=0.01)
    assert not revised.firing
    for index in range(3):
        revised.revise(f"new-{index}", ScorePoint(f"new-{index}", 500 + index, 0))
    for index in range(497, 500):
        revised.revise(f"old-{index}", ScorePoint(f"old-{index}", index, 0))
    assert revised.firing


def silence(spans, **options):
    return silence_needed(spans, extract(spans), load_settings(), **options)


def test_an_agent_that_asked_for_a_tool_is_waited_for():
    trace = Trace()
    root = trace.add("agent", given=QUESTION)
    step = trace.add("step", given=QUESTION, returned=CHUNK, parent=root)
    trace.add("search", "retriever", QUESTION, [{"text": CHUNK}], step)
    trace.add("llm", "generation", prompt([CHUNK]), CHUNK, step)
    assert silence(trace.spans[1:]) == 60
    call = {"id": "1", "type": "function", "function": {"name": "approve", "arguments": "{}"}}
    trace.add("llm", "generation", prompt([CHUNK]), {"role": "assistant", "tool_calls": [call]}, step)
    assert silence(trace.spans[1:]) == 600


def test_the_root_of_an_earlier_turn_does_not_end_a_later_one():
    trace = rag_trace(at=1000)
    turn = next_turn(trace, at=1100)
    assert silence([*trace.spans, turn.retriever], was_judged=True) == 600
    assert silence([*trace.spans, turn.retriever, turn.llm]) == 600
    assert silence([*trace.spans, *turn.spans], was_judged=True) == 10
    for root in (trace.root, turn.root):
        root.parent_id, root.remote_parent = "ab" * 8, True
    assert silence([*trace.spans, *turn.spans], was_judged=True) == 10
    assert silence([*trace.spans, turn.retriever], was_judged=True) == 600
