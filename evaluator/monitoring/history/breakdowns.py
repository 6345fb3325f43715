"""Sums by topic and by document.

There are too many of these to keep sums as fine as those of the trends. A window with few traces is therefore summed
from the traces' own facts, and any other is widened to whole hours and read from rollups.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.attribution import Role, has_failed
from evaluator.store import Transaction, bulk
from evaluator.store.schema import DAY, HOUR, document_sums, insert, topic_details, topic_sums, trace_facts

# Stands for the questions that belong to no topic.
NO_TOPIC = 0
MOST_FACTS_READ = 2000
_MOST_PASSED_OVER = 30_000

_PLACE = tuple(vars(Scope()))
_WIDTHS = (HOUR, DAY, 5 * DAY)
_AT_FAULT = ("missed", "blamed")

Key = tuple[Any, ...]
Amounts = Sequence[float]


class Outcome(NamedTuple):
    """What is summed of a scored trace."""

    weight: float
    """The number of requests that it stands for. 0 if it was judged on request."""
    topic_id: int | None
    """None until it has been given one."""
    diagnosis: list[str]
    possible_gap: bool
    scores: list[tuple[int, float]]
    """Pairs of a measure's id and the score."""
    documents: list[tuple[int, list[Role]]]
    """Pairs of a document's key and its roles."""


class Counted(NamedTuple):
    started_at: float
    place: tuple[str, ...]
    """Its service, environment and release."""
    outcome: Outcome

    @classmethod
    def of(cls, row: sa.Row[*tuple[Any, ...]]) -> "Counted":
        return cls(row.started_at, (row.service, row.environment, row.release), Outcome(*row.outcome))


@dataclass(frozen=True)
class Breakdown:
    """A table of rollups. Its key is the width, the start, the subject and the place, and its first sum counts."""

    table: sa.Table
    amounts_of: Callable[[Outcome], Iterable[tuple[Key, Amounts]]]
    widths: tuple[int, ...] = _WIDTHS

    @property
    def subject(self) -> list[sa.Column[Any]]:
        return list(self.table.primary_key)[2 : -len(_PLACE)]

    @property
    def sums(self) -> list[sa.Column[Any]]:
        return [column for column in self.table.c if not column.primary_key]

    def add(self, tx: Transaction, batch: Iterable[Counted], sign: int) -> None:
        totals = total(
            ((width, int(each.started_at // width) * width, *subject, *each.place), amounts)
            for each in batch
            for subject, amounts in self.amounts_of(each.outcome)
            for width in self.widths
        )
        # JSON is many times slower with the subclass of str that SQLAlchemy has for names.
        names = [str(column.key) for column in self.table.c]
        rows = [
            dict(zip(names, (*key, *(sign * amount for amount in amounts)), strict=True))
            for key, amounts in totals.items()
        ]
        bulk.insert(tx, self._upsert, rows)
        if sign < 0:
            bulk.delete(tx, self.table, rows, self.sums[0] == 0)

    @cached_property
    def _upsert(self) -> sa.Insert:
        statement = insert(self.table)
        sums = {column.name: column + statement.excluded[column.name] for column in self.sums}
        return statement.on_conflict_do_update(index_elements=list(self.table.primary_key), set_=sums)


def _of_topic(outcome: Outcome) -> Iterator[tuple[Key, Amounts]]:
    failed, weight = int(has_failed(outcome.diagnosis)), outcome.weight
    if outcome.topic_id is not None:
        yield (outcome.topic_id,), (1, failed, int(outcome.possible_gap), weight, failed * weight)


def _details(outcome: Outcome) -> Iterator[tuple[Key, Amounts]]:
    topic, weight = outcome.topic_id, outcome.weight
    if topic is None:
        return
    for measure_id, score in outcome.scores:
        yield (topic, "score", str(measure_id)), (1, weight, weight * score)
    for label in outcome.diagnosis:
        yield (topic, "diagnosis", label), (1, weight, 0)
    for key, roles in outcome.documents:
        if "missed" in roles or "blamed" in roles:
            yield (topic, "missed" if "missed" in roles else "blamed", str(key)), (1, weight, 0)


def _of_documents(outcome: Outcome) -> Iterator[tuple[Key, Amounts]]:
    failed = has_failed(outcome.diagnosis)
    for key, roles in outcome.documents:
        counts = [int(role in roles) for role in ("retrieved", "supported", "blamed", "missed")]
        at_fault = int("blamed" in roles or "missed" in roles)
        yield (key,), (1, *counts, int(failed and "retrieved" in roles), at_fault, at_fault * outcome.weight)


TOPICS = Breakdown(topic_sums, _of_topic, (HOUR, DAY))
TOPIC_DETAILS = Breakdown(topic_details, _details)
DOCUMENTS = Breakdown(document_sums, _of_documents)


def add(tx: Transaction, batch: Sequence[Counted], sign: int) -> None:
    for breakdown in (TOPICS, TOPIC_DETAILS, DOCUMENTS):
        breakdown.add(tx, batch, sign)


def latest(tx: Transaction, scope: Scope, since: float, until: float, limit: int) -> list[Counted]:
    """The period's latest scored traces. Those of a small service are sought only so far among the others'."""
    newest_first = trace_facts.c.started_at.desc()
    anyones = (
        sa.select(trace_facts.c.started_at).where(*_scored(Scope(), since, until)).order_by(newest_first)
    )
    since = tx.scalar(anyones.offset(_MOST_PASSED_OVER).limit(1)) or since
    query = sa.select(*trace_facts.c["started_at", *_PLACE, "outcome"]).where(*_scored(scope, since, until))
    return list(map(Counted.of, tx.execute(query.order_by(newest_first).limit(limit))))


class Reader:
    """Reads the sums of one scope and window. `window` is the one that they really cover."""

    def __init__(self, tx: Transaction, scope: Scope, window: Window) -> None:
        self._tx, self._scope, self.window = tx, scope, window
        # Whatever the scope, so that a rare one does not have all the window's traces read.
        some = sa.select(trace_facts.c.started_at).where(*_scored(Scope(), window.since, window.until))
        is_few = tx.scalar(some.offset(MOST_FACTS_READ).limit(1)) is None
        self._facts = latest(tx, scope, window.since, window.until, MOST_FACTS_READ) if is_few else None
        if not is_few:
            since, until = window.since // HOUR * HOUR, math.ceil(window.until / HOUR) * HOUR
            self.window = Window(since, until, math.ceil(window.step / HOUR) * HOUR)

    def totals(self, breakdown: Breakdown) -> dict[Key, Amounts]:
        if self._facts is not None:
            return total(pair for each in self._facts for pair in breakdown.amounts_of(each.outcome))
        rows = self._covering(breakdown)
        return self._summed(breakdown, rows, [rows.c[column.name] for column in breakdown.subject])

    def details(self, topics: Collection[int], most_documents: int) -> dict[Key, Amounts]:
        """The topics' scores and diagnoses, and at least those of their documents that have the most failures."""
        if self._facts is not None:
            chosen = (each.outcome for each in self._facts if each.outcome.topic_id in topics)
            return total(pair for outcome in chosen for pair in _details(outcome))
        of_topics = topic_details.c.topic_id.in_(topics)
        rows = self._covering(TOPIC_DETAILS, of_topics, topic_details.c.kind.in_(("score", "diagnosis")))
        found = self._summed(TOPIC_DETAILS, rows, list(rows.c["topic_id", "kind", "name"]))

        # A topic can have thousands of documents, so the database ranks them.
        rows = self._covering(TOPIC_DETAILS, of_topics, topic_details.c.kind.in_(_AT_FAULT))
        failures = sa.func.sum(rows.c.traces)
        missed = sa.func.sum(sa.case((rows.c.kind == "missed", rows.c.traces), else_=0))
        rank = sa.func.row_number().over(
            partition_by=rows.c.topic_id, order_by=(failures.desc(), rows.c.name)
        )
        key = rows.c["topic_id", "name"]
        ranked = sa.select(*key, missed, failures - missed, rank.label("rank")).group_by(*key).subquery()
        for topic, name, *counts, _ in self._tx.execute(
            sa.select(ranked).where(ranked.c.rank <= most_documents)
        ):
            found |= {(topic, kind, name): (count,) for kind, count in zip(_AT_FAULT, counts, strict=True)}
        return found

    def steps(self, breakdown: Breakdown) -> dict[Key, Amounts]:
        """Each key begins with the start of a step."""
        since, until, step = self.window.since, self.window.until, self.window.step
        if self._facts is not None:
            return total(
                ((since + int(each.started_at - since) // step * step, *subject), amounts)
                for each in self._facts
                for subject, amounts in breakdown.amounts_of(each.outcome)
            )
        width = max(
            width for width in breakdown.widths if step % width == since % width == until % width == 0
        )
        rows = self._rows(breakdown, width, since, until).subquery()
        start = (rows.c.start - (rows.c.start - since) % step).label("step")
        return self._summed(breakdown, rows, [start, *(rows.c[column.name] for column in breakdown.subject)])

    def _covering(self, breakdown: Breakdown, *conditions: sa.ColumnElement[bool]) -> sa.Subquery:
        ranges = _cover(self.window.since, self.window.until, breakdown.widths)
        return sa.union_all(*(self._rows(breakdown, *each).where(*conditions) for each in ranges)).subquery()

    def _rows(self, breakdown: Breakdown, width: int, since: int, until: int) -> sa.Select[Any]:
        table = breakdown.table
        return sa.select(table.c.start, *breakdown.subject, *breakdown.sums).where(
            table.c.width == width, table.c.start >= since, table.c.start < until, *self._scope.on(table)
        )

    def _summed(self, breakdown: Breakdown, rows: sa.Subquery, by: list[Any]) -> dict[Key, Amounts]:
        sums = (sa.cast(sa.func.sum(rows.c[column.name]), column.type) for column in breakdown.sums)
        found, count = self._tx.execute(sa.select(*by, *sums).group_by(*by)).all(), len(by)
        return {row[:count]: row[count:] for row in found}


def total(pairs: Iterable[tuple[Key, Amounts]]) -> dict[Key, Amounts]:
    parts = defaultdict(list)
    for key, amounts in pairs:
        parts[key].append(amounts)
    return {
        key: tuple(map(sum, zip(*rows, strict=True))) if rows[1:] else rows[0] for key, rows in parts.items()
    }


def _scored(scope: Scope, since: float, until: float) -> list[sa.ColumnElement[bool]]:
    began = trace_facts.c.started_at
    return [trace_facts.c.outcome.is_not(None), began >= since, began < until, *scope.on(trace_facts)]


def _cover(since: int, until: int, widths: Sequence[int]) -> list[tuple[int, int, int]]:
    """Covers a period with the fewest rollups, as ranges of one width each."""
    *narrower, width = widths
    if not narrower:
        return [(width, since, until)]
    first, last = math.ceil(since / width) * width, until // width * width
    if first >= last:
        return _cover(since, until, narrower)
    return [*_cover(since, first, narrower), (width, first, last), *_cover(last, until, narrower)]
