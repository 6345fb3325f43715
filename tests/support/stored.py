"""Traces put straight into a database, by the store's own functions."""

import os
import secrets
from contextlib import closing
from datetime import UTC, datetime
from statistics import fmean

from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.run import Exchange, Retrieved, Run, Trial
from evaluator.model import Anchor, Claim, Evaluation, Labels, Result, Sample, Skip, Usage, Versions
from evaluator.model.item import Item
from evaluator.monitoring.history import rollups
from evaluator.store import Database, changes, results, traces
from evaluator.store.results import Extracted
from evaluator.store.traces import NewTrace


def in_database(work, *arguments):
    """Runs in one transaction on the test's database, beside a service if there is one."""
    with closing(Database(os.environ["EVALUATOR_DATABASE_URL"])) as db, db.transaction() as tx:
        return work(tx, *arguments)


def roll_up(tx):
    """Does what the history's job does."""
    while last := changes.last_position(tx):
        rollups.apply_changes(tx, last, 1000)


def pending(tx, at, trace_id=None, **labels):
    trace_id = trace_id or secrets.token_hex(16)
    traces.add(tx, [NewTrace(trace_id, "otlp", at, labels=Labels(**labels))], at)
    return trace_id


def skipped(tx, at, reason="no_retrieval", state="skipped", **labels):
    trace_id = pending(tx, at, **labels)
    traces.end(tx, trace_id, state, Skip(reason, f"How to fix {reason}."), at + 1)
    return trace_id


def scored(tx, at, scores, judge="scripted/1", sample=None, result=None, **labels):
    """`sample` and `result` hold the fields that differ from a plain one's. Give `trace_id` to score one again."""
    trace_id = pending(tx, at, **labels)
    sample = Sample(
        id=trace_id, **{"user_input": "Q?", "response": "A.", "retrieved_contexts": []} | (sample or {})
    )
    versions = Versions(judge=judge, metrics=dict.fromkeys(scores, "1"))
    result = Result(id=trace_id, scores=scores, versions=versions, usage=Usage(seconds=0.5), **(result or {}))
    anchor = Anchor(started_ns=int(at * 1e9), root_span_id="1", root_end_ns=int(at * 1e9), judged_span_id="1")
    results.save_sample(tx, Extracted(sample=sample, anchor=anchor, origins={}, warnings=[]))
    run = traces.find(tx, [trace_id])[trace_id].run
    results.save(tx, Evaluation(sample, result, Labels(), anchor, {}, run, at + 1), watched=False)
    traces.end(tx, trace_id, "scored", None, at + 1)
    return trace_id


def scored_run(tx, name, values, judge="scripted/1", answer="A."):
    """A finished experiment, whose items have these values for faithfulness."""
    versions, now = Versions(judge=judge, metrics={"faithfulness": "1"}), datetime.now(UTC)
    trials = [
        Trial(
            item=Item(id=str(index), user_input=f"Question {index}?", category=("fees", "loans")[index % 2]),
            exchange=Exchange(
                trace_id=secrets.token_hex(16),
                span_id="1",
                asked_at=0,
                seconds=1,
                response=answer,
                retrieved=Retrieved(source="reply", texts=["Shared.", f"Found by {name}."], ids=["a", None]),
            ),
            result=Result(
                id=str(index),
                scores={"faithfulness": value},
                diagnosis=["healthy" if value == 1 else "hallucination"],
                claims=[Claim(text=answer, verdict="supported" if value == 1 else "unsupported")],
                versions=versions,
            ),
        )
        for index, value in enumerate(values)
    ]
    counts = {"items": len(values), "scored": len(values), "means": {"faithfulness": fmean(values)}}
    about = {"name": name, "dataset": "questions.jsonl", "target": "app", "versions": versions}
    run_queries.save(tx, Run(**about, **counts, started_at=now, finished_at=now))
    run_queries.set_trials(tx, name, trials)
