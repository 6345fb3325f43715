import math
from typing import get_args

import pytest

from evaluator.errors import JudgeError, PermanentError, RetryableError
from evaluator.model import Finding, Findings, Unscored
from evaluator.pipeline import assemble
from tests.support.judge import ScriptedJudge
from tests.support.service import Clock, eventually, running
from tests.support.traces import CHUNK, INVENTED, export_body, rag_trace


def settle(service, clock, seconds):
    """Moves the clock, and waits until a trace sent at the old time shows that the service has looked."""
    marker = rag_trace()
    service.send(marker.body())
    clock.advance(seconds)
    service.outcome(marker.id)


def test_spans_in_any_order_and_twice_are_scored_once():
    clock, trace = Clock(), rag_trace(f"{CHUNK} {INVENTED}")
    with running(clock=clock, quiet_seconds=100) as service:
        service.send(*(export_body([span]) for span in [trace.root, trace.llm, trace.root, trace.retriever]))
        assert service.state(trace.id) == "pending"
        clock.advance(101)
        result = service.outcome(trace.id)
        trace.add("late", parent=trace.root)
        service.send(trace.body())
        settle(service, clock, 101)
        assert [sample.id for sample in service.judge.examined].count(trace.id) == 1
    assert result["scores"] == {
        "faithfulness": 0.5,
        "hallucination": 1,
        "context_sufficiency": 1,
        "refusal": 0,
        "skipped_search": 0,
    }
    assert result["unscored"]["context_recall"] == "no_reference"
    assert [claim["verdict"] for claim in result["claims"]] == ["supported", "unsupported"]
    assert result["versions"]["judge"] == "scripted/1"


def test_a_trace_without_its_root_waits_by_how_sure_its_end_is():
    clock = Clock()
    remote, enclosed, loose = rag_trace(), rag_trace(), rag_trace()
    remote.root.parent_id = enclosed.root.parent_id = "ab" * 8
    remote.root.remote_parent = True
    with running(clock=clock, quiet_seconds=100, root_wait_seconds=6000) as service:
        service.send(remote.body(), enclosed.body(), export_body([loose.retriever, loose.llm]))
        for seconds, scored, waiting in (
            (101, remote, [enclosed, loose]),
            (500, enclosed, [loose]),
            (5400, loose, []),
        ):
            settle(service, clock, seconds)
            assert service.outcome(scored.id)["state"] == "scored"
            assert [service.state(trace.id) for trace in waiting] == ["pending"] * len(waiting)


def test_a_skipped_trace_is_scored_when_its_missing_span_arrives():
    trace = rag_trace()
    trace.llm.attributes["langfuse.observation.input"] = "The prompt is not recorded."
    with running() as service:
        service.send(export_body([trace.root, trace.llm]))
        assert service.outcome(trace.id)["reason"] == "no_retrieval"
        service.send(export_body([trace.retriever]))
        assert service.outcome(trace.id, "scored")["reason"] is None


@pytest.mark.slow
def test_sampling_is_decided_by_the_id(tmp_path):
    traces = [rag_trace() for _ in range(120)]
    chosen = []
    for rate in (0.25, 0.5):
        with running(sample_rate=rate, database_url=f"sqlite:///{tmp_path / f'{rate}.db'}") as service:
            service.send(export_body([span for trace in traces for span in trace.spans]))
            eventually(lambda: service.status()["traces"]["pending"] == 0)
            chosen.append({sample.id for sample in service.judge.examined})
            assert service.status()["reasons"] == {"not_sampled": 120 - len(chosen[-1])}
    assert set() < chosen[0] < chosen[1] < {trace.id for trace in traces}


def test_a_reference_on_the_trace_gives_recall():
    trace = rag_trace(**{"evaluator.reference": f"{CHUNK} {INVENTED}"})
    with running() as service:
        service.send(trace.body())
        assert service.outcome(trace.id)["scores"]["context_recall"] == 0.5


def test_bad_traces_end_visibly_and_hold_up_nobody(monkeypatch):
    tries = []

    def misbehave(sample):
        tries.append(sample.user_input)
        match sample.user_input:
            case "bug":
                raise KeyError("oops")
            case "refused":
                raise JudgeError("content_filter", "The endpoint's content filter refused it.")
            case "busy" if tries.count("busy") < 3:
                raise RetryableError("Busy.", retry_after=0.01)
            case "nan":
                return Findings(claims=[], sufficiency=math.nan, refusal=False)
            case "german":
                return Findings(**dict.fromkeys(get_args(Finding), Unscored("language_unsupported")))

    traces = {
        name: rag_trace(question=name)
        for name in ("unreadable", "bug", "refused", "busy", "nan", "german", "fine")
    }
    real = assemble.extract
    monkeypatch.setattr(
        assemble,
        "extract",
        lambda spans, mapping: (
            1 / 0 if spans[0].trace_id == traces["unreadable"].id else real(spans, mapping)
        ),
    )
    with running(ScriptedJudge(before=misbehave)) as service:
        service.send(export_body([span for trace in traces.values() for span in trace.spans]))
        ended = {name: service.outcome(trace.id) for name, trace in traces.items()}
    assert {
        name: (trace["state"], trace["reason"], len(trace["scores"])) for name, trace in ended.items()
    } == {
        "unreadable": ("failed", "extraction_error", 0),
        "bug": ("failed", "judge_error", 0),
        "refused": ("failed", "content_filter", 0),
        "busy": ("scored", None, 5),
        "nan": ("scored", "incomplete_scores", 2),
        "german": ("skipped", "language_unsupported", 0),
        "fine": ("scored", None, 5),
    }
    assert "content filter" in ended["refused"]["detail"]
    assert ended["nan"]["unscored"]["context_sufficiency"] == "out_of_range"


def test_a_clean_stop_leaves_unfinished_work_for_the_next_start():
    traces = [rag_trace() for _ in range(12)]
    with running(ScriptedJudge(seconds=600)) as service:
        service.send(*(trace.body() for trace in traces))
        eventually(lambda: service.judge.examined)
    with running() as service:
        service.scored(12)
        assert len(service.judge.examined) == 12


def test_two_services_cannot_share_a_file(sqlite_database):
    with running(), pytest.raises(PermanentError, match="Another evaluator process"), running():
        pass
