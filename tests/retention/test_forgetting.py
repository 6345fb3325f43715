import time
from datetime import UTC, datetime

import pytest

from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.run import Trial
from evaluator.model.item import Item
from evaluator.monitoring.alerts.alert import Alert, Example
from evaluator.monitoring.alerts.channels import CHANNELS, channels
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.label import Label
from evaluator.monitoring.history import search
from evaluator.pipeline.redaction import redact_text
from evaluator.retention import erasure
from evaluator.retention.forget import forget_traces, traces_of
from evaluator.retention.prune import prune
from evaluator.settings import load_settings
from evaluator.store import ledger, spans
from evaluator.store.ledger import SavedReply
from tests.support import stored
from tests.support.rows import in_context, row_counts, rows_in, tables_holding
from tests.support.stored import in_database
from tests.support.traces import rag_trace

NOW = time.time()


def asking(tx, question, at=NOW, **labels):
    trace_id = stored.scored(tx, at, {"faithfulness": 1}, sample={"user_input": question}, **labels)
    stored.roll_up(tx)
    return trace_id


def words():
    return {row.word for row in in_database(rows_in)["words"]}


def test_the_text_leaves_every_table_and_cannot_come_back(any_database):
    def write_about(tx, trace_id):
        spans.add(tx, trace.spans, "langfuse")
        ledger.save_replies(tx, [SavedReply("key", "Zanzibar", False, trace_id)], NOW)
        calibration_queries.save(
            tx, Label(trace_id=trace_id, metric="faithfulness", value=0, comment="Zanzibar")
        )

    def fill(tx):
        asking(tx, "Where is Zanzibar?", trace_id=trace.id, user_id="zanzibar", tags=["zanzibar"])
        asking(tx, "Where is Oslo?")
        write_about(tx, trace.id)
        stored.scored_run(tx, "nightly", [1])
        curated = Trial(item=Item(id="c", user_input="Where is Zanzibar?", source_trace_id=trace.id))
        run_queries.set_trials(tx, "nightly", [*run_queries.trials_of(tx, "nightly"), curated])

    trace = rag_trace(question="Where is Zanzibar?")
    in_database(fill)
    assert tables_holding("zanzibar") == {
        *("traces", "spans", "samples", "replies", "labels", "trials", "entries", "words")
    }
    erased = in_context(forget_traces, {trace.id}, now=NOW)
    assert erased == {"spans": 3} | dict.fromkeys(
        ("samples", "results", "scores", "replies", "labels", "trials"), 1
    )
    assert not tables_holding("zanzibar")
    assert {"where", "oslo"} <= words()
    assert row_counts()["trials"] == 1

    in_database(write_about, trace.id)
    in_context(prune, now=NOW)
    assert not tables_holding("zanzibar")


def test_a_word_stays_if_a_trace_ends_with_it_during_the_cleaning(any_database):
    def begin(tx):
        asking(tx, "Oslo")
        erasure.forget(tx, [asking(tx, "Zanzibar Quito")], NOW)
        return search.find_unused(tx)

    unused = in_database(begin)
    in_database(asking, "Quito")
    in_database(search.delete_unused, unused, NOW)
    assert words() == {"oslo", "quito", "a"}


def test_a_user_is_found_under_a_redacted_id_and_in_unread_spans(any_database):
    settings, user = load_settings(redaction={"presets": ["email"], "key": "k"}), "zoë_100%@example.com"

    def unread(tx, **options):
        spans.add(tx, (trace := rag_trace(**options)).spans, "otlp")
        return stored.pending(tx, NOW, trace.id)

    def fill(tx):
        asking(tx, user, user_id="someone else")
        unread(tx, question=f"Who is {user}?")
        hidden = redact_text(user, settings.redaction)
        return {
            asking(tx, "Q", user_id=user),
            asking(tx, "Q", user_id=hidden),
            unread(tx, **{"user.id": user}),
            # Its user came in a span that was too late for its labels.
            stored.scored(tx, NOW, {"faithfulness": 1}, trace_id=unread(tx, **{"user.id": user})),
        }

    theirs = in_database(fill)
    assert in_database(traces_of, settings, "user_id", user) == theirs


@pytest.mark.parametrize("has_links", [True, False])
def test_a_waiting_message_reads_as_if_it_had_never_named_the_trace(has_links):
    def messages(*names):
        examples = [
            Example(
                trace_id=name, value=0, url=f"http://x/{name}" if has_links else None, question=f"{name[0]}?"
            )
            for name in names
        ]
        alert = Alert(
            id="1", rule="drop", state="firing", summary="Low.", count=1, fired_at=now, worst_traces=examples
        )
        return {sink.destination: sink.alert_writes(alert)[0].payload for sink in channels(settings, None)}

    now = datetime.now(UTC)
    urls = {f"{name}_url": "http://127.0.0.1:1" for name in ("webhook", "slack", "alertmanager")}
    settings = load_settings(alerts=urls).alerts
    queued = messages("kept-id", "gone id")
    assert len(queued) == 3
    cleaned = {
        kind.destination: kind.without_traces(queued[kind.destination], {"gone id"}) for kind in CHANNELS
    }
    assert cleaned == messages("kept-id")
