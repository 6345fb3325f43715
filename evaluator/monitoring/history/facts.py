"""Files each trace that has ended under its facets, its topic and its documents.

`trace_facts` records what was filed, so that exactly that can be taken out again. `rollups` calls this module.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.model import Labels, Result, Sample
from evaluator.monitoring.history import breakdowns, facets
from evaluator.monitoring.history.attribution import Role, document_roles
from evaluator.monitoring.history.breakdowns import Counted, Outcome
from evaluator.monitoring.history.facets import Facet
from evaluator.store import Transaction
from evaluator.store.schema import (
    DAY,
    documents,
    insert,
    postings,
    results,
    samples,
    trace_facts,
    trace_topics,
    traces,
)
from evaluator.text import normalize

_QUESTION_CHARACTERS = 500

_IDS: sa.BindParameter[Any] = sa.bindparam("ids", expanding=True)
_TRACES = (
    sa.select(
        *traces.c["trace_id", "state", "started_at", *Labels.model_fields],
        samples.c.sample,
        results.c.result,
        *trace_topics.c["question", "topic_id"],
    )
    .select_from(traces)
    .outerjoin(results, (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run))
    .outerjoin(samples, samples.c.trace_id == traces.c.trace_id)
    .outerjoin(trace_topics, trace_topics.c.trace_id == traces.c.trace_id)
    .where(traces.c.trace_id.in_(_IDS))
)
_TAKE = sa.delete(trace_facts).where(trace_facts.c.trace_id.in_(_IDS)).returning(trace_facts)
_DELETE_POSTINGS = sa.delete(postings).where(*(column == sa.bindparam(column.name) for column in postings.c))
_IS_THE_DOCUMENT = [column == sa.bindparam(f"its_{column.name}") for column in documents.primary_key]


class Entry(NamedTuple):
    """What the rollups know of a trace."""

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


def add(tx: Transaction, entries: Mapping[str, Entry]) -> None:
    filed, counted, names = [], [], dict[int, str]()
    for row in tx.execute(_TRACES, {"ids": list(entries)}):
        entry, outcome, awaits_topic = entries[row.trace_id], None, False
        found = set(facets.of_labels(Labels.of(row._mapping)))
        if row.state == "scored" and row.sample and row.result:
            sample, result = Sample.model_validate(row.sample), Result.model_validate(row.result)
            awaits_topic = row.question != question_key(row.service or "", question_of(sample))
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
            outcome = Outcome(
                entry.weight, topic_id, result.diagnosis, result.possible_gap, entry.scores, used
            )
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
                "cohort_id": entry.cohort_id,
                **place,
                "facets": [facet.key for facet in found],
                "outcome": outcome,
                "awaits_topic": awaits_topic,
            }
        )
    if filed:
        tx.execute(sa.insert(trace_facts), filed)
    if rows := _postings(filed):
        tx.execute(sa.insert(postings), rows)
    breakdowns.add(tx, counted, 1)
    _add_documents(tx, counted, names)


def subtract(tx: Transaction, trace_ids: Collection[str]) -> None:
    old = tx.execute(_TAKE, {"ids": list(trace_ids)}).all()
    if rows := _postings(row._asdict() for row in old):
        tx.execute(_DELETE_POSTINGS, rows)
    counted = [Counted.of(row) for row in old if row.outcome]
    breakdowns.add(tx, counted, -1)
    _subtract_documents(tx, counted)


def _postings(filed: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    return [
        {"facet": key, "day": int(row["started_at"] // DAY) * DAY}
        | {name: row[name] for name in ("cohort_id", "started_at", "trace_id")}
        for row in filed
        for key in row["facets"] or ()
    ]


def _uses(batch: Sequence[Counted]) -> dict[tuple[int, str, str], list[tuple[float, list[Role]]]]:
    """For each document, service and environment, when a trace used it and how."""
    uses: dict[tuple[int, str, str], list[tuple[float, list[Role]]]] = {}
    for at, (service, environment, _), outcome in batch:
        for key, roles in outcome.documents:
            uses.setdefault((key, service, environment), []).append((at, roles))
    return uses


def _add_documents(tx: Transaction, batch: Sequence[Counted], names: Mapping[int, str]) -> None:
    rows = []
    for (key, service, environment), uses in _uses(batch).items():
        times = [at for at, roles in uses if "retrieved" in roles]
        rows.append(
            {"document": key, "service": service, "environment": environment, "name": names[key]}
            | {"traces": len(uses), "retrieved": len(times)}
            | {"first_at": min(times, default=None), "last_at": max(times, default=None)}
        )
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
    if rows:
        tx.execute(
            statement.on_conflict_do_update(index_elements=list(documents.primary_key), set_=merged), rows
        )


def _subtract_documents(tx: Transaction, batch: Sequence[Counted]) -> None:
    """A document's name is deleted with the last trace that used it."""
    rows = [
        {"its_document": key, "its_service": service, "its_environment": environment}
        | {"uses": len(uses), "retrievals": sum("retrieved" in roles for _, roles in uses)}
        for (key, service, environment), uses in _uses(batch).items()
    ]
    if rows:
        fewer = {
            "traces": documents.c.traces - sa.bindparam("uses"),
            "retrieved": documents.c.retrieved - sa.bindparam("retrievals"),
        }
        tx.execute(sa.update(documents).where(*_IS_THE_DOCUMENT).values(fewer), rows)
        tx.execute(sa.delete(documents).where(*_IS_THE_DOCUMENT, documents.c.traces == 0), rows)
