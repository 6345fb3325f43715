"""Files each trace that has ended under its facets, its topic and its documents.

`trace_facts` records what was filed, so that exactly that can be taken out again.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.model import Labels, Result, Sample
from evaluator.monitoring.history import breakdowns, facets
from evaluator.monitoring.history.attribution import Role, document_roles
from evaluator.monitoring.history.breakdowns import Counted, Outcome
from evaluator.monitoring.history.facets import Facet
from evaluator.store import Transaction, bulk, changes
from evaluator.store.schema import DAY, documents, insert, postings, trace_facts
from evaluator.text import normalize

_QUESTION_CHARACTERS = 500


def _upsert_documents() -> sa.Insert:
    statement = insert(documents)
    new, old = statement.excluded, documents.c
    merged = {
        "traces": old.traces + new.traces,
        "retrieved": old.retrieved + new.retrieved,
        "first_at": sa.case(
            (old.first_at < new.first_at, old.first_at), else_=sa.func.coalesce(new.first_at, old.first_at)
        ),
        "last_at": sa.case(
            (old.last_at > new.last_at, old.last_at), else_=sa.func.coalesce(new.last_at, old.last_at)
        ),
    }
    return statement.on_conflict_do_update(index_elements=list(documents.primary_key), set_=merged)


_IS_AMONG = trace_facts.c.trace_id.in_(sa.bindparam("ids", expanding=True))
_TAKE = sa.delete(trace_facts).where(_IS_AMONG).returning(trace_facts)
# The cast keeps the planner from reading all such traces through their index.
_TAKE_AWAITING = _TAKE.where(sa.cast(trace_facts.c.awaits_topic, sa.Integer) == 1)
_ADD_FACTS, _ADD_POSTINGS, _ADD_DOCUMENTS = sa.insert(trace_facts), sa.insert(postings), _upsert_documents()


class Ended(NamedTuple):
    """A trace, and what the rollups have counted of it."""

    row: sa.Row[*tuple[Any, ...]]
    """With its labels, sample, result and topic."""
    cohort_id: int
    weight: float
    scores: list[tuple[int, float]]


def question_of(sample: Sample) -> str:
    """The text that decides a trace's topic. A follow-up shows its subject only when it is rewritten."""
    text = sample.user_input
    if sample.history:
        text = sample.rephrased_query or " ".join(sample.user_messages()[-2:])[-_QUESTION_CHARACTERS:]
    return " ".join(text.split())[:_QUESTION_CHARACTERS]


def question_key(service: str, question: str) -> int:
    return facets.digest(f"{service}\n{normalize(question)}")


def add(tx: Transaction, batch: Iterable[Ended]) -> None:
    filed, counted, names = [], [], dict[int, str]()
    for row, cohort_id, weight, scores in batch:
        outcome, awaits_topic = None, False
        found = set(facets.of_labels(Labels.of(row._mapping)))
        if row.state == "scored" and row.sample and row.result:
            sample, result = Sample.model_validate(row.sample), Result.model_validate(row.result)
            awaits_topic = row.question_key != question_key(row.service or "", question_of(sample))
            topic_id = None if awaits_topic else row.topic_id
            roles = {Facet("document", name): each for name, each in document_roles(sample, result).items()}
            found.update(roles, () if awaits_topic else [Facet("topic", str(topic_id))])
            found.update(
                Facet(f"{role}_document", facet.value)
                for facet, each in roles.items()
                for role in each & {"blamed", "missed"}
            )
            names |= {facet.key: facet.value for facet in roles}
            used = [(facet.key, sorted(each)) for facet, each in roles.items()]
            outcome = Outcome(weight, topic_id, result.diagnosis, result.possible_gap, scores, used)
        place = {
            "service": row.service or "",
            "environment": row.environment or "",
            "release": row.release or "",
        }
        if outcome:
            counted.append(Counted(row.started_at, tuple(place.values()), outcome))
        filed.append(
            {
                "trace_id": row.trace_id,
                "started_at": row.started_at,
                "cohort_id": cohort_id,
                **place,
                "facets": [facet.key for facet in found],
                "outcome": outcome,
                "awaits_topic": awaits_topic,
            }
        )
    bulk.insert(tx, _ADD_FACTS, filed)
    bulk.insert(tx, _ADD_POSTINGS, _postings(filed))
    breakdowns.add(tx, counted, 1)
    bulk.insert(tx, _ADD_DOCUMENTS, _document_rows(counted, names))


def add_topics(tx: Transaction, topic_ids: Mapping[str, int]) -> None:
    """Files those of the traces that await a topic under theirs."""
    changes.acquire_consumer_lock(tx)
    filed, posted, counted = [], [], []
    for row in tx.execute(_TAKE_AWAITING, {"ids": list(topic_ids)}).all():
        before, topic_id = Counted.of(row), topic_ids[row.trace_id]
        outcome, key = before.outcome._replace(topic_id=topic_id), Facet("topic", str(topic_id)).key
        filed.append(
            row._asdict() | {"facets": [*row.facets, key], "outcome": outcome, "awaits_topic": False}
        )
        posted.append(filed[-1] | {"facets": [key]})
        counted.append(before._replace(outcome=outcome))
    bulk.insert(tx, _ADD_FACTS, filed)
    bulk.insert(tx, _ADD_POSTINGS, _postings(posted))
    for breakdown in (breakdowns.TOPICS, breakdowns.TOPIC_DETAILS):
        breakdown.add(tx, counted, 1)


def subtract(tx: Transaction, trace_ids: Collection[str]) -> None:
    old = tx.execute(_TAKE, {"ids": list(trace_ids)}).all()
    bulk.delete(tx, postings, _postings(row._asdict() for row in old))
    counted = [Counted.of(row) for row in old if row.outcome]
    breakdowns.add(tx, counted, -1)
    fewer = [
        row | {"traces": -row["traces"], "retrieved": -row["retrieved"], "first_at": None, "last_at": None}
        for row in _document_rows(counted, {})
    ]
    bulk.insert(tx, _ADD_DOCUMENTS, fewer)
    # A document's name is deleted with the last trace that used it.
    bulk.delete(tx, documents, fewer, documents.c.traces == 0)


def _postings(filed: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    return [
        {"facet": key, "day": int(row["started_at"] // DAY) * DAY}
        | {name: row[name] for name in ("cohort_id", "started_at", "trace_id")}
        for row in filed
        for key in row["facets"] or ()
    ]


def _document_rows(batch: Sequence[Counted], names: Mapping[int, str]) -> list[dict[str, Any]]:
    """For each document, service and environment, how many of the traces used it, and when they retrieved it."""
    uses: dict[tuple[int, str, str], list[tuple[float, list[Role]]]] = {}
    for at, (service, environment, _), outcome in batch:
        for key, roles in outcome.documents:
            uses.setdefault((key, service, environment), []).append((at, roles))
    rows = []
    for (key, service, environment), own in uses.items():
        times = [at for at, roles in own if "retrieved" in roles]
        rows.append(
            {"document": key, "service": service, "environment": environment, "name": names.get(key, "")}
            | {"traces": len(own), "retrieved": len(times)}
            | {"first_at": min(times, default=None), "last_at": max(times, default=None)}
        )
    return rows
