"""The topics' rows. A trace whose topic changes goes into the change log, so that the history counts it again."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from evaluator.model import Sample
from evaluator.monitoring.history import facts
from evaluator.monitoring.history.breakdowns import NO_TOPIC
from evaluator.monitoring.history.facts import question_key, question_of
from evaluator.monitoring.topics import naming
from evaluator.monitoring.topics.clustering import Shape, Vectors
from evaluator.store import Transaction, bulk, changes
from evaluator.store.schema import (
    AWAITS_TOPIC,
    DAY,
    insert,
    questions,
    samples,
    topics,
    trace_facts,
    trace_topics,
)

# A question settles after a day, or when this many newer ones have come. A topic keeps its latest settled ones.
MOST_UNSETTLED = 3000
_MOST_SETTLED = 40

_ASKED = sa.select(*trace_facts.c["trace_id", "service", "started_at"], samples.c.sample).join_from(
    trace_facts, samples, samples.c.trace_id == trace_facts.c.trace_id
)
_IS_THE_QUESTION = (questions.c.service == sa.bindparam("its_service")) & (
    questions.c.question == sa.bindparam("key")
)


class Asked(NamedTuple):
    trace_id: str
    service: str
    at: float
    text: str
    key: int


class Question(NamedTuple):
    key: int
    text: str
    topic_id: int
    asked: int
    first_at: float
    settled: bool
    vector: Vectors


class Description(NamedTuple):
    keywords: list[str]
    examples: list[int]
    """The keys of its typical questions."""
    shape: Shape
    began_at: float


def awaiting(tx: Transaction, limit: int) -> list[Asked]:
    """The latest scored traces that have not been given a topic."""
    return _asked(tx, _ASKED.where(AWAITS_TOPIC).order_by(trace_facts.c.started_at.desc()).limit(limit))


def _asked(tx: Transaction, query: sa.Select[*tuple[Any, ...]]) -> list[Asked]:
    found = []
    for trace_id, service, at, sample in tx.execute(query):
        text = question_of(Sample.model_validate(sample))
        found.append(Asked(trace_id, service, at, text, question_key(service, text)))
    return found


def oldest_awaiting(tx: Transaction) -> float | None:
    moment: float | None = tx.scalar(sa.select(sa.func.min(trace_facts.c.started_at)).where(AWAITS_TOPIC))
    return moment


def known(tx: Transaction, service: str, keys: Collection[int]) -> dict[int, int]:
    """The topics of those questions that are stored."""
    query = sa.select(*questions.c["question", "topic_id"]).filter_by(service=service)
    return dict(tx.execute(query.where(questions.c.question.in_(keys))).all())


def shapes(tx: Transaction, service: str) -> dict[int, Shape]:
    query = (
        sa.select(*topics.c["id", "centre", "reach"])
        .filter_by(service=service)
        .where(topics.c.centre.is_not(None))
    )
    return {key: Shape(_unpacked(centre), reach) for key, centre, reach in tx.execute(query)}


def keywords(tx: Transaction, service: str) -> dict[int, list[str]]:
    return dict(tx.execute(sa.select(*topics.c["id", "keywords"]).filter_by(service=service)).all())


def of_service(tx: Transaction, service: str, *conditions: sa.ColumnElement[bool]) -> list[Question]:
    columns = questions.c["question", "text", "topic_id", "asked", "first_at", "settled", "vector"]
    query = (
        sa.select(*columns).where(questions.c.service == service, *conditions).order_by(questions.c.question)
    )
    return [Question._make((*row[:-1], _unpacked(row.vector))) for row in tx.execute(query)]


def place(
    tx: Transaction, batch: Sequence[Asked], new: Mapping[int, tuple[Vectors, int]], now: float
) -> list[int]:
    """Gives one service's traces their topics, and returns those. `new` has each new question's vector and topic."""
    service = batch[0].service
    # A trace may have been forgotten or changed, or a topic deleted, since they were read.
    current = _asked(tx, _ASKED.where(trace_facts.c.trace_id.in_([each.trace_id for each in batch])))
    existing, topic_of = keywords(tx, service), known(tx, service, [each.key for each in batch])
    first, again, placed = [], [], []
    for each in sorted(set(batch).intersection(current), key=lambda each: (each.at, each.trace_id)):
        if each.key in topic_of:
            again.append({"its_service": service, "key": each.key, "at": each.at, "asker": each.trace_id})
        elif each.key in new:
            vector, topic_id = new[each.key]
            topic_of[each.key] = topic_id if topic_id in existing else NO_TOPIC
            first.append(
                {"service": service, "question": each.key, "trace_id": each.trace_id, "text": each.text}
                | {"asked": 1, "first_at": each.at, "last_at": each.at, "added_at": now, "settled": False}
                | {"topic_id": topic_of[each.key], "vector": _packed(vector)}
            )
        else:
            continue
        placed.append((each, topic_of[each.key]))
    earliest = {topic_id: each.at for each, topic_id in reversed(placed)}
    for statement, rows in (
        (sa.insert(questions), first),
        (_ASK_AGAIN, again),
        (_BEGIN_EARLIER, [{"topic": topic_id, "at": at} for topic_id, at in earliest.items()]),
    ):
        if rows:
            tx.execute(statement, rows)
    rows = [{"trace_id": each.trace_id, "question": each.key, "topic_id": key} for each, key in placed]
    bulk.insert(tx, _PLACE, rows)
    facts.add_topics(tx, {each.trace_id: topic_id for each, topic_id in placed})
    return [topic_id for _, topic_id in placed]


_PLACE = insert(trace_topics)
_PLACE = _PLACE.on_conflict_do_update(
    index_elements=["trace_id"], set_={name: _PLACE.excluded[name] for name in ("question", "topic_id")}
)
_AT: sa.BindParameter[float] = sa.bindparam("at", type_=sa.Double)
_BEGIN_EARLIER = (
    sa.update(topics)
    .where(topics.c.id == sa.bindparam("topic"), topics.c.began_at > _AT)
    .values(began_at=_AT)
)
_ASK_AGAIN = (
    sa.update(questions)
    .where(_IS_THE_QUESTION)
    .values(
        asked=questions.c.asked + 1,
        first_at=sa.case((questions.c.first_at > _AT, _AT), else_=questions.c.first_at),
        last_at=sa.case((questions.c.last_at < _AT, _AT), else_=questions.c.last_at),
        trace_id=sa.case((questions.c.last_at < _AT, sa.bindparam("asker")), else_=questions.c.trace_id),
    )
)


def settle(tx: Transaction, service: str, now: float) -> None:
    """Fixes the older questions in their topics, and deletes those that no topic needs."""
    is_ours, key = questions.c.service == service, questions.c.question
    unsettled = sa.select(key).where(is_ours, ~questions.c.settled).order_by(questions.c.added_at.desc(), key)
    is_surplus = key.in_(unsettled.offset(MOST_UNSETTLED).correlate(None))
    is_old = (questions.c.added_at < now - DAY) & (questions.c.topic_id != NO_TOPIC)
    tx.execute(
        sa.update(questions).where(is_ours, ~questions.c.settled, is_surplus | is_old).values(settled=True)
    )
    recency = sa.func.row_number().over(
        partition_by=questions.c.topic_id, order_by=questions.c.last_at.desc()
    )
    ranked = (
        sa.select(key, questions.c.topic_id, recency.label("recency"))
        .where(is_ours, questions.c.settled)
        .subquery()
    )
    unneeded = sa.select(ranked.c.question).where(
        (ranked.c.recency > _MOST_SETTLED) | (ranked.c.topic_id == NO_TOPIC)
    )
    tx.execute(sa.delete(questions).where(is_ours, key.in_(unneeded)))


def save_grouping(
    tx: Transaction,
    service: str,
    grouped: Sequence[tuple[Question, int]],
    described: Mapping[int, Description],
) -> bool:
    """Saves nothing if the questions have changed since they were read: a name might quote a forgotten one."""
    query = sa.select(questions.c.question, questions.c.topic_id).filter_by(service=service)
    stored: dict[int, int] = dict(tx.execute(query).all())
    if stored != {question.key: question.topic_id for question, _ in grouped}:
        return False
    ids, lasting = {NO_TOPIC: NO_TOPIC}, {key for question, key in grouped if question.settled}
    for key, (words, examples, shape, began_at) in described.items():
        values = {"keywords": words, "examples": examples, **_shape_values(shape)}
        values |= {} if key in lasting else {"began_at": began_at}
        change = (
            sa.insert(topics).values(service=service)
            if key < 0
            else sa.update(topics).where(topics.c.id == key)
        )
        ids[key] = tx.execute(change.values(values).returning(topics.c.id)).scalar_one()
    for question, key in grouped:
        if ids[key] != question.topic_id:
            tx.execute(_MOVE_QUESTION, {"its_service": service, "key": question.key, "topic_id": ids[key]})
            moved = tx.scalars(
                _MOVE_TRACES, {"old": question.topic_id, "key": question.key, "topic_id": ids[key]}
            )
            changes.append(tx, moved.all())
    for key in keywords(tx, service).keys() - ids.values():
        _clean(tx, service, key)
    return True


_MOVE_QUESTION = sa.update(questions).where(_IS_THE_QUESTION)
_MOVE_TRACES = (
    sa.update(trace_topics)
    .where(trace_topics.c.topic_id == sa.bindparam("old"), trace_topics.c.question == sa.bindparam("key"))
    .returning(trace_topics.c.trace_id)
)


def save_vectors(tx: Transaction, service: str, vectors: Mapping[int, Vectors]) -> None:
    """For a change of the model. The topics keep their ids and their questions."""
    if rows := [
        {"its_service": service, "key": key, "vector": _packed(each)} for key, each in vectors.items()
    ]:
        tx.execute(_MOVE_QUESTION, rows)
    for key in keywords(tx, service):
        _clean(tx, service, key)


def erase(tx: Transaction, trace_ids: Collection[str]) -> None:
    """Takes the traces out of their topics, and all that only they have said out of the topics' descriptions."""
    left = sa.delete(trace_topics).where(trace_topics.c.trace_id.in_(trace_ids))
    touched = set(tx.scalars(left.returning(trace_topics.c.topic_id)))
    is_theirs = questions.c.trace_id.in_(trace_ids)
    asker = sa.select(trace_topics.c.trace_id).filter_by(
        topic_id=questions.c.topic_id, question=questions.c.question
    )
    tx.execute(
        sa.update(questions)
        .where(is_theirs, asker.exists())
        .values(trace_id=asker.limit(1).scalar_subquery())
    )
    shrunk = set(tx.scalars(sa.delete(questions).where(is_theirs).returning(questions.c.topic_id)))
    for key, service, centre in tx.execute(
        sa.select(*topics.c["id", "service", "centre"]).where(topics.c.id.in_(touched | shrunk))
    ).all():
        if key in shrunk or centre is None:
            _clean(tx, service, key)


def _clean(tx: Transaction, service: str, key: int) -> None:
    """Fits a topic to the questions that it still has, and deletes it with its last trace."""
    members, is_it = of_service(tx, service, questions.c.topic_id == key), topics.c.id == key
    if not (members or tx.scalar(sa.select(sa.exists().where(trace_topics.c.topic_id == key)))):
        tx.execute(sa.delete(topics).where(is_it))
        return
    said = {word for each in members for word in naming.words(each.text)}
    words, examples = tx.execute(sa.select(*topics.c["keywords", "examples"]).where(is_it)).one()
    folded, keys = {word.lower() for word in said}, {each.key for each in members}
    tx.execute(
        sa.update(topics)
        .where(is_it)
        .values(
            keywords=[word for word in words if word.lower() in folded],
            examples=[example for example in examples if example in keys],
            **_shape_values(Shape.of(np.array([each.vector for each in members])) if members else None),
        )
    )


def _shape_values(shape: Shape | None) -> dict[str, Any]:
    return (
        {"centre": _packed(shape.centre), "reach": shape.reach} if shape else {"centre": None, "reach": None}
    )


def _packed(vector: Vectors) -> bytes:
    return vector.astype("<f2").tobytes()


def _unpacked(data: bytes) -> Vectors:
    return np.frombuffer(data, "<f2").astype(np.float32)
