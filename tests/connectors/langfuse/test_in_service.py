import json
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest

from evaluator.errors import PermanentError
from evaluator.model import Claim, Findings
from evaluator.model.span import OWN_SCOPE
from evaluator.store import Database, traces
from tests.support import cases
from tests.support.judge import ScriptedJudge
from tests.support.langfuse import FakeLangfuse
from tests.support.service import Clock, eventually, langfuse_settings, running
from tests.support.traces import CHUNK, INVENTED, export_body, rag_trace

READ_PATHS = {"/api/public/v2/observations", "/api/public/traces", "/api/public/observations"}


def scores_of(server, trace):
    return {score["name"]: score for score in server.scores() if score["traceId"] == trace.id}


def evaluators(server, trace):
    return [row for row in server.observations(trace.id) if row["type"] == "EVALUATOR"]


def more_polls(server, count=3):
    def polls():
        return sum(request.path in READ_PATHS for request in server.requests)

    before = polls()
    eventually(lambda: polls() >= before + count)


@pytest.mark.slow
def test_scores_and_evidence_land_on_a_trace_that_stays_as_it_was(any_langfuse):
    with running(langfuse=langfuse_settings(any_langfuse)) as service:
        trace = rag_trace(f"{CHUNK} {INVENTED}", **{"langfuse.environment": "production"})
        any_langfuse.ingest(trace.body())
        before = any_langfuse.trace(trace.id)
        service.delivered(1)
        more_polls(any_langfuse)
        assert service.status()["seen"] == 1
        assert service.get(f"traces/{trace.id}")["langfuse_url"].endswith(
            f"/project/demo-project/traces/{trace.id}"
        )

    scores = scores_of(any_langfuse, trace)
    assert {name: score["value"] for name, score in scores.items()} == {
        "faithfulness": 0.5,
        "context_sufficiency": 1,
        "diagnosis": "hallucination",
    }
    assert "grounding prompt" in scores["diagnosis"]["comment"]
    faithfulness = scores["faithfulness"]
    assert faithfulness["comment"] == f'1 of 2 claims supported.\nUnsupported: "{INVENTED}"'
    assert faithfulness["environment"] == "production"
    assert datetime.fromisoformat(faithfulness["timestamp"]).timestamp() == pytest.approx(
        trace.root.start_ns / 1e9, abs=0.002
    )
    assert faithfulness["configId"] in {config["id"] for config in any_langfuse.configs()}
    assert faithfulness["metadata"]["judge"] == "scripted/1"

    [observation] = evaluators(any_langfuse, trace)
    assert (observation["parentObservationId"], observation["environment"]) == (
        trace.root.span_id,
        "production",
    )
    output = json.loads(observation["output"])
    line = f'hallucination (faithfulness 0.50). Unsupported: "{INVENTED}"'
    assert (next(iter(output.values())), observation["statusMessage"]) == (line, line)
    assert (observation["name"], observation["level"]) == ("rag-evaluation: hallucination", "DEFAULT")
    assert output["scores"]["refusal"] == 0
    assert output["claims"] == [
        {"claim": CHUNK, "verdict": "supported", "evidence": CHUNK, "chunk": "doc-0"},
        {"claim": INVENTED, "verdict": "unsupported"},
    ]
    assert any_langfuse.trace(trace.id) == before


@pytest.mark.slow
def test_recorded_traces_are_polled_and_end_as_expected(any_langfuse):
    form = "langfuse-legacy" if any_langfuse.generation == "legacy" else "langfuse-v4"
    with running(langfuse=langfuse_settings(any_langfuse)) as service:
        for case in cases.CASES:
            any_langfuse.add_recorded(json.loads(cases.files(case, form)[0].read_bytes()), datetime.now(UTC))
        for expected in map(cases.expected, cases.CASES):
            trace = service.outcome(expected["trace_id"], "scored" if expected["scorable"] else "skipped")
            assert trace["reason"] == expected["skip_reason"]
            if expected["scorable"]:
                picked = [trace["sample"][name] for name in ("user_input", "retrieved_contexts", "response")]
                assert picked == [expected["question"], expected["contexts"], expected["response"]]


@pytest.mark.slow
def test_a_first_start_begins_from_now_and_a_restart_from_the_watermark(any_langfuse):
    clock = Clock()
    any_langfuse.ingest(rag_trace(at=clock() - 5).body())
    with running(clock=clock, langfuse=langfuse_settings(any_langfuse)) as service:
        any_langfuse.ingest(rag_trace().body())
        service.delivered(1)
    while_down = rag_trace(at=clock() + 3 * 3600)
    any_langfuse.ingest(while_down.body())
    clock.advance(3 * 86400)
    with running(clock=clock, langfuse=langfuse_settings(any_langfuse)) as service:
        service.delivered(2)
        assert [sample.id for sample in service.judge.examined] == [while_down.id]
        assert service.status()["seen"] == 2
    assert sorted(config["name"] for config in any_langfuse.configs()) == [
        "context_sufficiency",
        "diagnosis",
        "faithfulness",
    ]


@pytest.mark.slow
def test_the_sweep_finds_late_and_rootless_traces(any_langfuse):
    clock = Clock()
    settings = langfuse_settings(any_langfuse, sweep_seconds=0.3)
    with running(clock=clock, langfuse=settings, root_wait_seconds=0.5) as service:
        late, rootless = rag_trace(), rag_trace()
        clock.advance(900)
        more_polls(any_langfuse, 10)
        any_langfuse.ingest(export_body([*late.spans, rootless.retriever, rootless.llm]))
        assert [service.outcome(trace.id)["state"] for trace in (late, rootless)] == ["scored", "scored"]


@pytest.mark.slow
def test_spans_that_reach_langfuse_after_the_root_are_read_later(any_langfuse):
    with running(langfuse=langfuse_settings(any_langfuse)) as service:
        trace = rag_trace()
        trace.llm.attributes["langfuse.observation.input"] = "The prompt is not recorded."
        any_langfuse.ingest(export_body([trace.root, trace.llm]))
        assert service.outcome(trace.id)["reason"] == "no_retrieval"
        any_langfuse.ingest(export_body([trace.retriever]))
        assert service.outcome(trace.id, "scored")["sample"]["retrieved_contexts"] == [CHUNK]


@pytest.mark.slow
def test_a_name_filter_waits_for_the_root_on_a_legacy_server():
    with (
        FakeLangfuse("legacy") as server,
        running(langfuse=langfuse_settings(server), filter={"names": ["ask"]}) as service,
    ):
        trace = rag_trace()
        server.ingest(export_body([trace.retriever]))
        eventually(lambda: service.state(trace.id))
        server.ingest(export_body([trace.llm, trace.root]))
        assert service.outcome(trace.id)["state"] == "scored"


@pytest.mark.parametrize(
    ("wanted", "other"),
    [
        ({"environments": "prod*"}, {"langfuse.environment": "staging"}),
        ({"names": "ask,chat"}, {"name": "summarise"}),
        ({"tags": ["rag"]}, {"langfuse.trace.tags": ["batch"]}),
    ],
    ids=["environment", "name", "tag"],
)
@pytest.mark.slow
def test_filters_apply_to_both_sources(v4_langfuse, wanted, other):
    labels = {"langfuse.environment": "production", "langfuse.trace.tags": ["rag", "web"]}
    with running(langfuse=langfuse_settings(v4_langfuse), filter=wanted) as service:
        for send in (v4_langfuse.ingest, service.send):
            kept, dropped = rag_trace(**labels), rag_trace(**labels | other)
            send(export_body(kept.spans + dropped.spans))
            assert [service.outcome(trace.id)["reason"] for trace in (kept, dropped)] == [
                None,
                "filtered_out",
            ]


@pytest.mark.slow
def test_a_trace_from_both_sources_is_scored_once(any_langfuse):
    with running(langfuse=langfuse_settings(any_langfuse)) as service:
        pushed_first, polled_first = rag_trace(), rag_trace()
        service.send(pushed_first.body())
        any_langfuse.ingest(polled_first.body())
        service.scored(2)
        any_langfuse.ingest(pushed_first.body())
        service.send(polled_first.body())
        service.delivered(2)
        more_polls(any_langfuse)
        assert len(service.judge.examined) == 2
    assert len(any_langfuse.scores()) == 6


@pytest.mark.slow
def test_scores_go_only_to_traces_that_langfuse_holds(any_langfuse):
    clock = Clock()
    with running(clock=clock, langfuse=langfuse_settings(any_langfuse, poll=False)) as service:
        held, late, absent = rag_trace(), rag_trace(), rag_trace()
        any_langfuse.ingest(held.body())
        service.send(held.body(), late.body(), absent.body())
        service.scored(3)
        eventually(lambda: service.status()["undelivered"] == 8)
        assert {score["traceId"] for score in any_langfuse.scores()} == {held.id}
        any_langfuse.ingest(late.body())
        clock.advance(1300)
        service.delivered(3)
        assert service.status()["writes"]["langfuse_score"] == {"trace_not_found": 3}
        assert service.get(f"traces/{absent.id}")["undelivered"][0]["state"] == "trace_not_found"
    assert {score["traceId"] for score in any_langfuse.scores()} == {held.id, late.id}
    assert any_langfuse.trace(absent.id) is None


def test_our_own_spans_are_never_traces():
    ours = rag_trace()
    for span in ours.spans:
        span.scope = OWN_SCOPE
    with running() as service:
        service.send(ours.body())
        assert service.status()["seen"] == 0


@pytest.mark.slow
def test_follows_a_server_through_its_upgrades():
    with FakeLangfuse("legacy") as server, running(langfuse=langfuse_settings(server)) as service:
        for count, generation in enumerate(["legacy", "v4", "current"], 1):
            server.generation = generation
            server.ingest(rag_trace().body())
            service.delivered(count)
        assert len(server.scores()) == 9


@pytest.mark.slow
def test_a_refused_or_poisonous_score_does_not_hold_up_its_batch(any_langfuse):
    clock = Clock()
    with running(clock=clock, langfuse=langfuse_settings(any_langfuse, observation="off")) as service:
        traces = [rag_trace() for _ in range(6)]
        for status, trace in ((400, traces[1]), (500, traces[4])):
            for path in ("/api/public/ingestion", "/api/public/scores"):
                any_langfuse.fail(
                    "POST", path, status, None, retry_after=0.01, when=lambda r, t=trace: t.id in str(r.body)
                )
        any_langfuse.ingest(export_body([span for trace in traces for span in trace.spans]))
        service.scored(6)
        eventually(
            lambda: (
                clock.advance(5)
                or service.status()["writes"] == {"langfuse_score": {"pending": 3, "rejected": 3}}
            )
        )
        assert len(any_langfuse.scores()) == 12
        any_langfuse.recover()
        eventually(lambda: clock.advance(5) or len(any_langfuse.scores()) == 15)
        assert "400" in service.get(f"traces/{traces[1].id}")["undelivered"][0]["error"]


def test_a_trace_that_langfuse_cannot_return_fails_alone(v4_langfuse):
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        traces = [rag_trace() for _ in range(5)]
        v4_langfuse.fail(
            "GET", "/api/public/v2/observations", 422, None, when=lambda r: traces[2].id in str(r.query)
        )
        v4_langfuse.ingest(export_body([span for trace in traces for span in trace.spans]))
        assert [service.outcome(trace.id)["reason"] for trace in traces] == [
            None,
            None,
            "unreadable",
            None,
            None,
        ]


def test_an_outage_shows_in_the_status_and_loses_nothing(v4_langfuse):
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        v4_langfuse.fail("GET", "/api/public/*", 200, None, body="<html>Sign in</html>")
        v4_langfuse.ingest(rag_trace().body())
        assert "LANGFUSE_BASE_URL" in eventually(lambda: service.status()["problems"].get("poll_langfuse"))
        assert 'evaluator_job_failing{name="poll_langfuse"} 1' in service.http.get("/metrics").text
        assert service.http.get("/readyz").status_code == 200
        v4_langfuse.recover()
        service.delivered(1)
        eventually(lambda: service.status()["problems"] == {})


def test_wrong_keys_stop_the_start(v4_langfuse):
    settings = langfuse_settings(v4_langfuse, secret_key="sk-wrong")
    with pytest.raises(PermanentError, match="LANGFUSE_SECRET_KEY"), running(langfuse=settings):
        pass


def test_score_choice_level_and_wall_clock_times(v4_langfuse):
    settings = langfuse_settings(v4_langfuse, scores="refusal", score_level="root", observation="wall_clock")
    with running(langfuse=settings) as service:
        trace = rag_trace(at=time.time())
        v4_langfuse.ingest(trace.body())
        service.delivered(1)
    [score] = v4_langfuse.scores()
    assert (score["name"], score["observationId"]) == ("refusal", trace.root.span_id)
    assert (
        datetime.fromisoformat(evaluators(v4_langfuse, trace)[0]["endTime"]).timestamp()
        > trace.root.end_ns / 1e9 + 0.09
    )


@pytest.mark.slow
def test_a_diagnosis_that_an_older_config_lacks_is_still_stored(v4_langfuse):
    unsure = Findings(claims=[Claim(text=INVENTED, verdict="uncertain")], sufficiency=1.0, refusal=False)
    judge = ScriptedJudge(before=lambda sample: unsure if sample.response == INVENTED else None)
    with running(judge, langfuse=langfuse_settings(v4_langfuse)) as service:
        older = {
            "name": "diagnosis",
            "dataType": "CATEGORICAL",
            "categories": [{"label": "healthy", "value": 0}],
        }
        keys = (v4_langfuse.public_key, v4_langfuse.secret_key)
        reply = service.http.post(f"{v4_langfuse.url}/api/public/score-configs", json=older, auth=keys)
        traces = [rag_trace(), rag_trace(INVENTED)]
        for trace in traces:
            v4_langfuse.ingest(trace.body())
        service.delivered(2)
    scores = [scores_of(v4_langfuse, trace)["diagnosis"] for trace in traces]
    assert [(score["value"], score.get("configId")) for score in scores] == [
        ("healthy", reply.json()["id"]),
        ("unclear", None),
    ]


def test_a_config_of_the_same_name_that_would_drop_our_scores_is_left_alone(v4_langfuse):
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        theirs = {"name": "faithfulness", "dataType": "NUMERIC", "minValue": 1, "maxValue": 5}
        keys = (v4_langfuse.public_key, v4_langfuse.secret_key)
        service.http.post(
            f"{v4_langfuse.url}/api/public/score-configs", json=theirs, auth=keys
        ).raise_for_status()
        trace = rag_trace(INVENTED)
        v4_langfuse.ingest(trace.body())
        service.delivered(1)
    assert scores_of(v4_langfuse, trace)["faithfulness"]["value"] == 0
    assert [config["name"] for config in v4_langfuse.configs()].count("faithfulness") == 1


@pytest.mark.slow
def test_polling_goes_on_beside_a_trace_that_a_frozen_replica_holds(v4_langfuse, postgres_database):
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        held, other = rag_trace(), rag_trace()
        v4_langfuse.ingest(held.body())
        service.delivered(1)
        with closing(Database(postgres_database)) as db, db.engine.begin() as frozen:
            assert traces.lock(frozen, [held.id])
            more_polls(v4_langfuse)
            v4_langfuse.ingest(other.body())
            service.delivered(2)
    assert "faithfulness" in scores_of(v4_langfuse, other)
