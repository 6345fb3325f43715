"""Puts scored traces straight into the test's database, faster than the service would."""

import asyncio
import time
from contextlib import closing

from evaluator.model import Anchor, Evaluation, Labels, Result, Sample, Versions
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.label import Label
from evaluator.settings import load_settings
from evaluator.store import Database, results, traces

VERSION = "faithfulness/1 scripted/1"


def in_database(work, *arguments):
    with closing(Database(load_settings().database_url)) as db:
        return asyncio.run(db.write(work, *arguments))


def store_scores(
    scores, *, at=None, judge="scripted/1", run=0, source="langfuse", answer="Nine.", **described
):
    """`scores` maps a trace's id to its faithfulness, or to all of its scores."""
    now, described = at or time.time(), Labels(**described)
    anchor = Anchor(started_ns=0, root_span_id="r", root_end_ns=0, judged_span_id="r")

    def save(tx):
        traces.add(tx, [traces.NewTrace(id_, source, now, labels=described) for id_ in scores], now)
        if run:
            traces.restart(tx, scores, now, backfilled=True)
        for id_, given in scores.items():
            given = given if isinstance(given, dict) else {"faithfulness": given}
            versions = Versions(judge=judge, metrics=dict.fromkeys(given, "1"))
            sample = Sample(id=id_, user_input="When?", response=answer, retrieved_contexts=["At nine."])
            result = Result(id=id_, scores=given, versions=versions)
            if not run:
                results.save_sample(
                    tx, results.Extracted(sample=sample, anchor=anchor, origins={}, warnings=[])
                )
            results.save(tx, Evaluation(sample, result, described, anchor, {}, run, now), watched=False)
            traces.end(tx, id_, "scored", None, now)

    in_database(save)


def store_labels(values, metric="faithfulness", **more):
    def save(tx):
        for trace_id, value in values.items():
            calibration_queries.save(tx, Label(trace_id=trace_id, metric=metric, value=value, **more))

    in_database(save)
