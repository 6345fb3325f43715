import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from evaluator.connectors.langfuse import polling
from evaluator.experiments.runs import queries as run_queries
from evaluator.model import Skip, Usage, Write
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert
from evaluator.monitoring.calibration import draws
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.design import Draw, Frame
from evaluator.monitoring.calibration.label import Label
from evaluator.monitoring.calibration.queries import ScoreScope
from evaluator.monitoring.calibration.sources import stored_report_input
from evaluator.monitoring.history import views
from evaluator.monitoring.history.status import pipeline_status
from evaluator.retention.forget import forget_traces
from evaluator.retention.prune import prune
from evaluator.store import ledger, outbox, spans, traces
from evaluator.store.ledger import SavedReply
from evaluator.store.schema import metadata
from tests.support import stored
from tests.support.rows import in_context, row_counts
from tests.support.stored import in_database
from tests.support.traces import rag_trace

DAY = 86400
NOW = time.time()


def after(days, **settings):
    in_context(prune, now=NOW + days * DAY, **settings)
    return row_counts()


def scored_with_spans(tx, at=NOW):
    trace = rag_trace(at=at)
    spans.add(tx, trace.spans, "otlp")
    return stored.scored(tx, at, {"faithfulness": 1}, trace_id=trace.id)


def add_write(tx, trace_id, **options):
    outbox.add(tx, [Write(trace_id, "langfuse_score", {}, trace_id)], NOW, **options)


def add_alert(tx, state):
    fired_at = datetime.fromtimestamp(NOW, UTC)
    alert_queries.save(tx, Alert(id=state, rule="floor", state=state, summary="", count=1, fired_at=fired_at))


@pytest.mark.slow
def test_each_kind_of_row_goes_at_its_own_age_until_only_totals_are_left(any_database):
    def fill(tx):
        first, second, *_ = (scored_with_spans(tx) for _ in range(105))
        stored.skipped(tx, NOW)
        ledger.save_replies(tx, [SavedReply("key", "reply", False, None)], NOW)
        ledger.add_spend(tx, "2026-01-01", Usage(calls=3))
        add_write(tx, first)
        outbox.settle(tx, [first], {first: "Refused."})
        add_write(tx, second, look_up_at=NOW)
        outbox.keep_waiting(tx, second, None)
        draws.add(tx, Draw(first, Frame(""), 105), NOW)
        add_alert(tx, "resolved")
        stored.scored_run(tx, "nightly", [1])
        stored.roll_up(tx)
        return pipeline_status(tx).spend

    spend, left = in_database(fill), row_counts()
    results = {"traces", "samples", "results", "scores", "drawn"}
    browsing = {"cohorts", "entries", "tallies", "ranks", "hours", "words", "trace_facts"}
    for days, tables in (
        (3, {"spans"}),
        (7, {"replies"}),
        (14, {"outbox"}),
        (90, results | browsing),
        (365, {"alerts", "runs", "trials"}),
    ):
        assert after(days - 0.1).items() >= left.items()
        assert left.keys() - (left := after(days + 0.1)).keys() == tables
    assert left.keys() == {"checkpoints", "measures", "spend", "totals"}
    assert in_database(pipeline_status).spend == spend


def test_what_is_pending_undelivered_or_in_use_stays(any_database):
    def fill(tx):
        waiting = rag_trace(at=NOW)
        spans.add(tx, waiting.spans, "otlp")
        stored.pending(tx, NOW, waiting.id)
        add_write(tx, scored_with_spans(tx))
        add_write(tx, scored_with_spans(tx), look_up_at=NOW)
        ledger.save_replies(tx, [SavedReply("steps", "reply", True, None)], NOW)
        add_alert(tx, "firing")
        stored.scored_run(tx, "baseline", [1])
        run_queries.mark_accepted(tx, "baseline")
        stored.roll_up(tx)

    in_database(fill)
    before = row_counts()
    in_context(prune, now=NOW + 1000 * DAY, sinks=[SimpleNamespace(destination="langfuse_score")])
    assert row_counts() == before | {"spans": 3, "checkpoints": 1}
    # Once Langfuse is taken out of the settings, nothing waits for it.
    assert "outbox" not in after(1000) and row_counts()["traces"] == 1


def test_a_labelled_trace_leaves_the_dashboard_and_still_calibrates(any_database):
    def fill(tx):
        labelled, _ = scored_with_spans(tx), scored_with_spans(tx)
        calibration_queries.save(
            tx, Label(trace_id=labelled, metric="faithfulness", value=0, labelled_at=NOW)
        )
        return labelled

    labelled = in_database(fill)
    assert after(91)["traces"] == 1
    assert in_database(pipeline_status).seen == 0
    assert list(in_database(stored_report_input, ScoreScope("faithfulness")).traits) == [labelled]
    assert not {"traces", "labels"} & after(366).keys()


def test_a_forgotten_trace_stays_known(any_database):
    in_context(forget_traces, {trace_id := in_database(scored_with_spans)}, now=NOW)
    assert "entries" not in after(1000)
    assert in_database(views.trace, trace_id)["reason"] == "forgotten"


def test_an_old_trace_that_ended_lately_is_kept_as_long_as_any(any_database):
    def backfill(tx):
        traces.end(tx, stored.pending(tx, NOW - 500 * DAY), "skipped", Skip("no_answer", ""), NOW)

    in_database(backfill)
    assert after(89)["traces"] == 1
    assert "traces" not in after(91)


def test_a_trace_stays_while_a_poll_that_is_behind_could_list_it(any_database):
    in_database(lambda tx: (polling.begin(tx, NOW), scored_with_spans(tx), scored_with_spans(tx, NOW - DAY)))
    langfuse = {"public_key": "pk", "secret_key": "sk", "base_url": "http://127.0.0.1:1"}
    assert after(100, langfuse=langfuse)["traces"] == 1
    assert "traces" not in after(100, langfuse=langfuse | {"poll": False})


def test_a_clock_that_was_ahead_does_not_stop_the_pruning_of_spans(any_database):
    in_database(scored_with_spans, NOW + 50 * DAY)
    assert "spans" not in after(60)
    after(0)
    in_database(scored_with_spans)
    assert "spans" not in after(4)


def test_every_table_is_pruned_or_known_to_be_bounded():
    """A new table belongs in one of these, and in the manual."""
    pruned = """traces spans samples results scores outbox alerts replies labels feedback drawn runs trials
        incidents trace_facts postings topic_sums topic_details document_sums documents topics questions trace_topics
        cohorts entries tallies ranks hours words stale_hours trace_changes held_samples arrivals"""
    bounded = "passages checkpoints spend totals measures series silences items replicas leases allowances"
    assert set(metadata.tables) == {*pruned.split(), *bounded.split()}
