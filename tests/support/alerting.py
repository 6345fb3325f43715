"""The alert jobs without the service, so that a test says when each trace began, came and was judged."""

import asyncio
import os
import secrets
from contextlib import closing, contextmanager

import sqlalchemy as sa

from evaluator.model import Anchor, Evaluation, Labels, Result, Sample, Versions
from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.channels import channels
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.jobs import AlertMonitor
from evaluator.pipeline.context import Context
from evaluator.settings import load_settings
from evaluator.store import Database, outbox, results, schema, traces

START = 1_800_000_000
GOOD = {"faithfulness": 1, "context_sufficiency": 0.9}
INVENTING = GOOD | {"faithfulness": 0}


class Alerting:
    def __init__(self, db, settings):
        self.now, self.db = START, db
        self.context = Context(
            settings, db, channels(settings.alerts, None), lambda: self.now, is_service=True
        )
        self.monitor = AlertMonitor(self.context, {})

    def arrive(self, scores, *, ahead=0, documents=(), diagnosis=(), **labels):
        """A trace a second arrives, and waits for the judge. `ahead` is the error of its sender's clock."""
        made = []
        with self.db.transaction() as tx:
            for each in scores:
                self.now += 1
                key, about = secrets.token_hex(16), Labels(**{"service": "shop"} | labels)
                traces.add(tx, [traces.NewTrace(key, "otlp", self.now + ahead, labels=about)], self.now)
                chunks = {
                    "retrieved_contexts": ["."] * len(documents),
                    "retrieved_context_ids": list(documents),
                }
                sample = Sample(id=key, user_input=f"{key}?", response="A.", **chunks)
                versions = Versions(judge="scripted/1", metrics=dict.fromkeys(each, "1"))
                made.append((sample, Result(id=key, scores=each, diagnosis=diagnosis, versions=versions)))
            traces.mark_ready(tx, [sample.id for sample, _ in made], self.now)
        return made

    def judge(self, waiting, at_once=1000):
        anchor = Anchor(started_ns=0, root_span_id="1", root_end_ns=0, judged_span_id="1")
        for start in range(0, len(waiting), at_once):
            batch = waiting[start : start + at_once]
            with self.db.transaction() as tx:
                extracted = (
                    results.Extracted(sample=each, anchor=anchor, origins={}, warnings=[])
                    for each, _ in batch
                )
                results.save_sample(tx, *extracted)
                results.save(
                    tx,
                    *(Evaluation(*each, Labels(), anchor, {}, 0, self.now) for each in batch),
                    watched=True,
                )
                traces.end_all(tx, [sample.id for sample, _ in batch], "scored", None, self.now)
            self.watch()
            if self.read(queries.has_unwatched):
                self.now += 11
                self.watch()

    def send(self, scores, at_once=1000, **options):
        for start in range(0, len(scores), at_once):
            self.judge(self.arrive(scores[start : start + at_once], **options))

    def watch(self):
        self.monitor._paused_until = 0
        asyncio.run(self.monitor.check_scores())

    def wait(self, seconds):
        self.now += seconds
        asyncio.run(self.monitor.check_health())

    def read(self, query, *arguments):
        with self.db.transaction() as tx:
            return query(tx, *arguments)

    def messages(self, destination="webhook"):
        # A message's time is rounded to microseconds, and this clock stands still.
        return [write.payload for write in self.read(outbox.due, destination, self.now + 0.001, 1000)]

    def pages(self):
        return [(message["state"], message.get("stage")) for message in self.messages()]

    def alerts(self):
        return sorted(
            (each.rule, each.metric, each.state) for each in self.read(queries.newest, None, 1000, 0)
        )

    def incidents(self):
        return self.read(incident_queries.newest, None, 1000)

    def change_traces(self, **values):
        self.read(
            lambda tx: tx.execute(
                sa.update(schema.traces).where(schema.traces.c.state == "pending").values(values)
            )
        )


@contextmanager
def alerting(**alerts):
    """Messages stay in the outbox, so nothing is sent to the channels' address."""
    urls = {f"{name}_url": "http://127.0.0.1:1" for name in ("webhook", "slack", "alertmanager")}
    with closing(Database(os.environ["EVALUATOR_DATABASE_URL"])) as db:
        yield Alerting(db, load_settings(alerts=urls | alerts))
