"""A month of made-up traffic, written straight into a database with bulk inserts.

Two services and two environments, a release a week, an upgrade of the judge, and inventions on the last day.
"""

import json
import random
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from benchmarks import dashboard_people, dashboard_subjects
from evaluator.demo.corpus import load_chunks, load_questions
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert, BaselineLevel
from evaluator.monitoring.history import rollups
from evaluator.store import Database, Transaction
from evaluator.store.schema import results, samples, scores, trace_topics, traces

DAYS = 30
_SECONDS = DAYS * 86400
_PLACES = [("assistant", "production")] * 6 + [("search", "production")] * 3 + [("assistant", "staging")]
_DIAGNOSES = {
    ("healthy",): 800,
    ("hallucination",): 90,
    ("retrieval_miss",): 60,
    ("retrieval_miss", "hallucination"): 30,
    ("needless_refusal",): 19,
    ("off_topic",): 1,
}
_ANCHOR = json.dumps({"started_ns": 0, "root_span_id": "1", "root_end_ns": 0, "judged_span_id": "1"})

Rows = dict[sa.Table, list[dict[str, Any]]]


def build(path: Path, evaluations: int, now: float) -> None:
    """One more trace in ten is skipped."""
    traffic = _traffic(evaluations, now)
    with closing(Database(f"sqlite:///{path}")) as db, db.engine.connect() as tx:
        for pragma in ("journal_mode=OFF", "synchronous=OFF", "cache_size=-1000000"):
            tx.exec_driver_sql(f"PRAGMA {pragma}")
        dashboard_subjects.add_topics(tx, now - _SECONDS)
        while batch := list(islice(traffic, 10_000)):
            for table in (traces, samples, results, scores, trace_topics):
                rows = [row for trace in batch for row in trace.get(table, ())]
                names = ", ".join(f'"{name}"' for name in rows[0])
                marks = ", ".join("?" * len(rows[0]))
                statement = f"INSERT INTO {table.name} ({names}) VALUES ({marks})"
                tx.exec_driver_sql(statement, [tuple(row.values()) for row in rows])
            rollups.refresh(tx, [trace[traces][0]["trace_id"] for trace in batch])
        add_alerts(tx, now)
        dashboard_people.add(tx, now)
        tx.commit()


def add_alerts(tx: Transaction, now: float) -> None:
    """An alert a day, of which the last still fires."""
    for day in range(DAYS):
        began = datetime.fromtimestamp(now - (day + 0.3) * 86400, UTC)
        alert = Alert(
            id=f"alert-{day}",
            rule="drop",
            name="drop",
            series="benchmark",
            metric="faithfulness",
            group={"service": "assistant", "environment": "production"},
            state="resolved" if day else "firing",
            summary="faithfulness dropped.",
            value=0.7,
            threshold=0.9,
            count=100,
            baseline=BaselineLevel(mean=0.92, count=500),
            began_at=began,
            fired_at=began + timedelta(minutes=5),
            resolved_at=began + timedelta(hours=1) if day else None,
        )
        alert_queries.save(tx, alert)


def _traffic(evaluations: int, now: float) -> Iterator[Rows]:
    chance, questions = random.Random(1), load_questions()
    chunks = [chunk.text for chunk in load_chunks()]
    for number in range(evaluations):
        progress = (number + chance.random()) / evaluations
        trace = _trace(chance, now - _SECONDS * (1 - progress), progress)
        if number % 10 == 0:
            skip = {"state": "skipped", "reason": "no_retrieval", "detail": "No span retrieves."}
            yield {traces: [_trace(chance, trace["started_at"], progress) | skip]}
        question = f"{chance.choice(questions)} My card is {chance.randrange(10**7):07}."
        yield _evaluation(chance, trace, question, chance.choice(chunks), progress)


def _trace(chance: random.Random, at: float, progress: float) -> dict[str, Any]:
    service, environment = chance.choice(_PLACES)
    return {
        "trace_id": f"{chance.getrandbits(128):032x}",
        "state": "scored",
        "reason": None,
        "detail": None,
        "source": "otlp",
        "backfilled": False,
        "in_langfuse": False,
        **dict.fromkeys(("started_at", "first_seen_at", "last_seen_at"), at),
        "finished_at": at + 12,
        "name": "answer-question",
        "service": service,
        "environment": environment,
        "release": f"2.{int(progress * DAYS / 7.4)}.0",
        **dashboard_subjects.labels(chance, at),
    }


def _evaluation(
    chance: random.Random, trace: dict[str, Any], question: str, chunk: str, progress: float
) -> Rows:
    [diagnosis] = chance.choices(list(_DIAGNOSES), list(_DIAGNOSES.values()))
    if progress > 29.7 / DAYS and chance.random() < 0.4:
        diagnosis = ("hallucination",)
    invents, misses = "hallucination" in diagnosis, "retrieval_miss" in diagnosis
    sentence = chunk.partition(". ")[0] + "."
    evidence = {"chunk": 0, "text": sentence, "start": 0, "end": len(sentence)}
    claims = [{"text": sentence, "verdict": "supported", "evidence": evidence}]
    for _ in range(chance.randint(1, 3) if invents else 0):
        claims.append({"text": f"A fee of {chance.randint(2, 90)} euros applies.", "verdict": "unsupported"})
    values = {
        "faithfulness": 1 / len(claims),
        "hallucination": chance.uniform(0.6, 1) if invents else chance.uniform(0, 0.2),
        "answer_relevancy": chance.uniform(0.5, 1),
        "context_relevance": 0.0 if misses else chance.choice([1 / 3, 2 / 3, 1]),
        "context_precision": 0.0 if misses else chance.choice([0.5, 1, 1]),
        "context_sufficiency": chance.uniform(0, 0.4) if misses else chance.uniform(0.8, 1),
        "rephrase_fidelity": chance.uniform(0.8, 1),
        "refusal": float("needless_refusal" in diagnosis),
    }
    judge = "benchmark/1" if progress < 0.6 else "benchmark/2"
    trace_id = trace["trace_id"]
    answer = " ".join(str(claim["text"]) for claim in claims)
    sample = {
        "id": trace_id,
        "user_input": question,
        "response": answer,
        "retrieved_contexts": [chunk, "A second chunk.", "A third."],
        "retrieved_context_sources": dashboard_subjects.documents(chance),
    }
    result = {
        "id": trace_id,
        "scores": values,
        "diagnosis": diagnosis,
        "claims": claims,
        "chunk_relevance": [not misses, False, False],
        "versions": {"judge": judge, "metrics": dict.fromkeys(values, "1")},
    }
    key = {"trace_id": trace_id, "run": 0, "scored_at": trace["finished_at"]}
    return {
        traces: [trace],
        trace_topics: [dashboard_subjects.topic(chance, trace, question)],
        samples: [
            {
                "trace_id": trace_id,
                "sample": json.dumps(sample),
                "anchor": _ANCHOR,
                "origins": "{}",
                "warnings": "[]",
            }
        ],
        results: [key | {"judge_seconds": 0.5, "result": json.dumps(result)}],
        scores: [
            key | {"metric": metric, "value": value, "version": f"{metric}/1 {judge}", "unwatched": False}
            for metric, value in values.items()
        ],
    }
