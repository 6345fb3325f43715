import pytest
import sqlalchemy as sa
from dbos import DBOS

from evaluator.store import backlog, spans
from evaluator.store.schema import spans as span_rows
from evaluator.store.schema import traces as trace_rows
from tests.support.judge import HeldJudge
from tests.support.service import Clock, eventually, running
from tests.support.stored import in_database
from tests.support.traces import export_body, rag_trace


def wait_for_the_judge(service, count):
    sent = [rag_trace() for _ in range(count)]
    before = service.status()["backlog"]
    service.send(b"".join(trace.body() for trace in sent))
    eventually(lambda: service.status()["backlog"] == before + count)
    return [trace.id for trace in sent]


@pytest.mark.slow
def test_fresh_traces_go_before_a_backlog_and_the_backlog_from_its_newest_end(any_database):
    clock = Clock()
    with running(HeldJudge(), clock) as service:
        oldest = wait_for_the_judge(service, 8)
        eventually(
            lambda: (
                in_database(backlog.count_live, "queued")
                and not in_database(backlog.any_without_job, clock())
            )
        )
        clock.advance(100)
        older = wait_for_the_judge(service, 1)
        eventually(lambda: not in_database(backlog.any_without_job, clock()))
        clock.advance(100)
        fresh = [*wait_for_the_judge(service, 1), *wait_for_the_judge(service, 1)]
        eventually(lambda: not in_database(backlog.any_without_job, clock()))
        service.judge.gate.set()
        service.scored(11)
    order = [sample.id for sample in service.judge.examined]
    # One was in the judge already.
    assert set(order[1:3]) == set(fresh) and order[3:4] == older and {order[0], *order[4:]} == set(oldest)


@pytest.mark.slow
def test_a_backlog_beyond_the_limit_is_thinned_visibly_and_late_spans_do_not_undo_that(any_database):
    with running(HeldJudge(), sample_rate=1, backlog={"most_waiting": 20}) as service:
        sent = [rag_trace() for _ in range(48)]
        service.send(b"".join(trace.body() for trace in sent))
        # Two are in the queue.
        eventually(lambda: (now := service.status())["shed"] and now["backlog"] <= 22)
        shed = [trace for trace in sent if service.state(trace.id) == "skipped"]
        # By chance, and not by their place in the line.
        assert shed != sent[-len(shed) :] and shed != sent[2 : 2 + len(shed)]
        shed[0].add("late", "span", "in", "out", shed[0].root)
        service.send(shed[0].body())
        service.judge.gate.set()
        service.scored(48 - len(shed))
        status = eventually(lambda: (now := service.status())["shed"] == len(shed) and now)
        chances = [trace["chance"] for trace in service.get("traces", state="scored")["items"]]
    assert status["traces"] == {"pending": 0, "scored": 48 - len(shed), "skipped": len(shed), "failed": 0}
    assert status["reasons"] == {"shed": len(shed)} and "EVALUATOR_SAMPLE_RATE" in status["fixes"]["shed"]
    assert min(chances) < 0.5


def test_a_quick_judges_traces_share_jobs_and_each_is_judged_once(any_database):
    with running(HeldJudge()) as service:
        service.judge.gate.set()
        service.send(rag_trace().body())
        service.scored(1)
        service.judge.gate.clear()
        sent = wait_for_the_judge(service, 40)
        jobs = sa.select(sa.func.count(trace_rows.c.job), sa.func.count(trace_rows.c.job.distinct()))
        eventually(lambda: in_database(lambda tx: tx.execute(jobs).one())[0] == 40)
        assert in_database(lambda tx: tx.execute(jobs).one())[1] < 40
        service.judge.gate.set()
        service.scored(41)
    assert sorted(sample.id for sample in service.judge.examined[1:]) == sorted(sent)


@pytest.mark.slow
def test_the_jobs_of_shed_traces_leave_the_queue():
    with running(HeldJudge(), sample_rate=1, backlog={"most_waiting": 5, "fresh_seconds": 0.1}) as service:
        service.send(b"".join(rag_trace().body() for _ in range(40)))
        eventually(lambda: service.status()["shed"])
        eventually(
            lambda: len(DBOS.list_workflows(status=["ENQUEUED", "PENDING"])) == service.status()["backlog"]
        )


def test_senders_are_asked_to_wait_while_no_worker_reads_the_traces(any_database):
    with running(role="ingest", backlog={"most_unread": 3}) as service:
        service.send(b"".join(rag_trace().body() for _ in range(3)))

        def refusal():
            reply = service.http.post(
                "/v1/traces", content=rag_trace().body(), headers={"content-type": "application/x-protobuf"}
            )
            return reply.status_code != 200 and reply

        reply = eventually(refusal)
        seen = service.status()["seen"]
        assert refusal() and service.status()["seen"] == seen
    assert reply.status_code == 503 and b"EVALUATOR_BACKLOG__MOST_UNREAD" in reply.content


def test_a_trace_beyond_a_limit_is_skipped_with_the_setting_that_would_let_it_in(any_database):
    many, large, fine = rag_trace(), rag_trace(question="Why? " * 10_000), rag_trace()
    for _ in range(10):
        many.add("step", "span", "in", "out", many.root)
    with running(limits={"spans_per_trace": 10, "trace_bytes": 50_000}) as service:
        service.send(many.body() + large.body() + fine.body())
        for trace, setting in ((many, "SPANS_PER_TRACE"), (large, "TRACE_BYTES")):
            outcome = service.outcome(trace.id)
            assert outcome["reason"] == "too_large" and f"EVALUATOR_LIMITS__{setting}" in outcome["detail"]
        assert service.outcome(fine.id)["state"] == "scored"


def test_a_trace_that_never_goes_quiet_is_stopped_too(any_database):
    trace = rag_trace()
    with running(quiet_seconds=3600, limits={"spans_per_trace": 10}) as service:
        for _ in range(20):
            trace.add("step", "span", "in", "out", trace.root)
            service.send(export_body(trace.spans[-1:]))
        assert service.get(f"traces/{trace.id}")["reason"] == "too_large"


def test_a_scored_trace_takes_late_spans_only_up_to_its_size_limit():
    trace, clock = rag_trace(), Clock()
    with running(clock=clock, limits={"spans_per_trace": 4}) as service:
        service.send(trace.body())
        service.scored(1)
        for name in ("late", "over the limit"):
            clock.advance(601)
            service.send(export_body([trace.add(name, "span", "in", "out", trace.root)]))
        eventually(lambda: service.get(f"traces/{trace.id}")["warnings"])
        service.send(export_body([trace.add("too late", "span", "in", "out", trace.root)]))
        assert service.state(trace.id) == "scored"
    names = {span.name for span in in_database(spans.load, trace.id)}
    assert "late" in names and "too late" not in names


def test_a_trace_whose_stored_spans_are_damaged_holds_up_no_other():
    damaged, fine, clock = rag_trace(), rag_trace(), Clock()
    with running(clock=clock, quiet_seconds=100) as service:
        service.send(damaged.body() + fine.body())
        damage = sa.update(span_rows).where(span_rows.c.trace_id == damaged.id).values(body="{")
        in_database(lambda tx: tx.execute(damage))
        clock.advance(101)
        assert service.outcome(damaged.id)["reason"] == "extraction_error"
        assert service.outcome(fine.id)["state"] == "scored"
