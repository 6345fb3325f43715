"""What became of each topic's requests, most failures first."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.monitoring import documents
from evaluator.monitoring.history import aggregates, breakdowns, timeline, upgrade
from evaluator.monitoring.history.aggregates import Measure, Scope, Window
from evaluator.monitoring.history.breakdowns import NO_TOPIC, TOPICS, Amounts, Reader
from evaluator.monitoring.history.known import scope_notes
from evaluator.monitoring.history.trends import in_reading_order
from evaluator.monitoring.topics import queries
from evaluator.monitoring.topics.state import load_state
from evaluator.settings import Settings
from evaluator.store import Transaction
from evaluator.store.schema import DAY, questions, topics, trace_topics
from evaluator.text import shorten

_OTHER = "Other questions"
_NEW_FOR = 7 * DAY
_FEWEST_FAILURES = 3
_MOST_DOCUMENTS, _MOST_ALARMING = 5, 5
_BEHIND_SECONDS = 120

Details = Mapping[str, Mapping[str, Amounts]]


class Traffic(NamedTuple):
    traces: int
    failures: int
    gaps: int
    requests: float
    failed_requests: float

    @classmethod
    def of(cls, amounts: Amounts) -> "Traffic":
        traces, failures, gaps, requests, failed = amounts
        return cls(int(traces), int(failures), int(gaps), round(requests, 3), round(failed, 3))

    @property
    def failure_rate(self) -> float | None:
        return min(self.failed_requests / self.requests, 1) if self.requests > 0 else None

    @property
    def is_failing(self) -> bool:
        return self.failures >= max(_FEWEST_FAILURES, self.traces / 3)


@dataclass(frozen=True)
class Step:
    start: int
    traces: int
    failures: int
    requests: float
    failed_requests: float


@dataclass(frozen=True)
class DocumentAtFault:
    document: str
    missed: int
    blamed: int


@dataclass(frozen=True)
class TopicReport:
    id: int
    """It lasts. 0 stands for the questions that fit no topic."""
    name: str
    service: str | None
    keywords: list[str]
    typical_questions: list[str]
    traces: int
    """The judged traces. `failures`, `gaps`, `diagnoses` and `documents` count these too."""
    failures: int
    gaps: int
    """The failures for which no known passage has the answer."""
    requests: float
    """The requests that the sampled traces stand for. The rate and the scores are weighted likewise."""
    failed_requests: float
    failure_rate: float | None
    is_gap: bool
    """Whether it looks like a gap in the documents."""
    is_new: bool
    is_failing: bool
    """Whether at least three of its judged traces failed, and a third of them."""
    began_at: datetime | None
    scores: dict[str, float]
    """The means of each score's latest version."""
    diagnoses: dict[str, int]
    documents: list[DocumentAtFault]
    trend: list[Step]


@dataclass(frozen=True)
class TopicsReport:
    window: Window
    items: list[TopicReport]
    new_and_failing: list[TopicReport]
    """The first five such topics, on every page."""
    next_offset: int | None
    total: int
    notes: list[str]


def report(
    tx: Transaction,
    settings: Settings,
    scope: Scope,
    window: Window,
    now: float,
    limit: int,
    offset: int = 0,
    only: int | None = None,
) -> TopicsReport:
    """With `only`, the report holds that topic, even if it had no traffic."""
    reader, steps = Reader(tx, scope, window), defaultdict[int, dict[int, Amounts]](dict)
    for (start, key), amounts in reader.steps(TOPICS).items():
        steps[key][start] = amounts
    sums = breakdowns.total(((key,), amounts) for key in steps for amounts in steps[key].values())
    traffic = defaultdict(
        lambda: Traffic(0, 0, 0, 0, 0), {key: Traffic.of(each) for (key,), each in sums.items()}
    )
    ranked = sorted(
        traffic,
        key=lambda key: (-traffic[key].failed_requests, -traffic[key].failures, -traffic[key].traces, key),
    )
    shown = ranked[offset : offset + limit] if only is None else [only]
    failing = [key for key in ranked if only is None and traffic[key].is_failing]
    stored, measures = _stored(tx, {*shown, *failing}), aggregates.all_measures(tx)
    texts, new = _typical(tx, stored.values()), _new(tx, scope, stored, now, len(ranked))
    # These stand out whatever their rank.
    alarming = [key for key in failing if key in new][:_MOST_ALARMING]
    described = {*shown, *alarming}
    details: dict[int, dict[str, dict[str, Amounts]]] = defaultdict(lambda: defaultdict(dict))
    for (key, kind, name), amounts in reader.details(described, _MOST_DOCUMENTS).items():
        details[key][kind][name] = amounts
    at_fault = {key: _at_fault(details[key]) for key in described}
    names = documents.look_up(tx, scope, {document for own in at_fault.values() for document in own})

    def describe(key: int) -> TopicReport:
        row, own = stored.get(key), traffic[key]
        return TopicReport(
            id=key,
            name=_name(key, row),
            service=(row.service or None) if row else None,
            keywords=row.keywords if row else [],
            typical_questions=[texts[each] for each in row.examples if each in texts] if row else [],
            **own._asdict(),
            failure_rate=own.failure_rate,
            is_gap=key != NO_TOPIC and own.gaps >= max(_FEWEST_FAILURES, own.failures / 2, own.traces / 3),
            is_new=key in new,
            is_failing=own.is_failing,
            began_at=datetime.fromtimestamp(row.began_at, UTC) if row else None,
            scores=_scores(details[key], measures),
            diagnoses=_counts(details[key]["diagnosis"]),
            documents=[DocumentAtFault(names[each][0], *counts) for each, counts in at_fault[key].items()],
            trend=[_step(start, amounts) for start, amounts in sorted(steps[key].items())],
        )

    more = only is None and len(ranked) > offset + limit
    return TopicsReport(
        reader.window,
        list(map(describe, shown)),
        list(map(describe, alarming)),
        offset + limit if more else None,
        len(ranked),
        scope_notes(tx, scope) or _notes(tx, settings, now),
    )


def names(tx: Transaction, service: str | None = None) -> dict[int, str]:
    """By name, and the questions without a topic last."""
    query = sa.select(*topics.c["id", "keywords"])
    rows = tx.execute(query.where(topics.c.service == service) if service else query)
    found = sorted(((row.id, _name(row.id, row)) for row in rows), key=lambda pair: pair[1].lower())
    return dict([*found, (NO_TOPIC, _OTHER)])


def of_trace(tx: Transaction, trace_id: str) -> tuple[int, str] | None:
    query = sa.select(*topics.c["id", "keywords"]).join_from(
        trace_topics, topics, topics.c.id == trace_topics.c.topic_id
    )
    row = tx.execute(query.where(trace_topics.c.trace_id == trace_id)).first()
    return (row.id, _name(row.id, row)) if row else None


Row = sa.Row[*tuple[Any, ...]]


def _name(key: int, row: Row | None) -> str:
    return (
        _OTHER if key == NO_TOPIC else shorten(", ".join(row.keywords if row else ()), 120) or f"Topic {key}"
    )


def _stored(tx: Transaction, keys: Collection[int]) -> dict[int, Row]:
    query = sa.select(*topics.c["id", "service", "keywords", "examples", "began_at"]).where(
        topics.c.id.in_(keys)
    )
    return {row.id: row for row in tx.execute(query)}


def _typical(tx: Transaction, rows: Collection[Row]) -> dict[int, str]:
    query = sa.select(*questions.c["question", "text"]).where(
        questions.c.service.in_({row.service for row in rows}),
        questions.c.question.in_([key for row in rows for key in row.examples]),
    )
    return dict(tx.execute(query).all())


def _new(tx: Transaction, scope: Scope, stored: Mapping[int, Row], now: float, candidates: int) -> set[int]:
    """A topic is new if the service had had too many traces without it to be chance."""
    # Older traces that are still to be placed may belong to it.
    waiting_since = queries.oldest_awaiting(tx) or now
    recent = [row for row in stored.values() if now - _NEW_FOR < row.began_at <= waiting_since]
    if not recent or upgrade.unfiled(tx, 1):
        return set()
    timelines = timeline.by_service(tx, Scope(scope.service), now)
    query = sa.select(questions.c.topic_id, sa.func.sum(questions.c.asked))
    asked = dict(
        tx.execute(
            query.where(questions.c.topic_id.in_([row.id for row in recent])).group_by(questions.c.topic_id)
        ).all()
    )
    return {
        row.id
        for row in recent
        # `began_at` leaves out the first tenth.
        if timelines[row.service].is_no_coincidence(
            int(0.7 * int(asked.get(row.id, 0))),
            timelines[row.service].before(row.began_at),
            max(candidates, 1),
        )
        and timelines[row.service].before(row.began_at) >= timelines[row.service].total / 4
    }


def _scores(details: Details, measures: list[Measure]) -> dict[str, float]:
    sums = ((measure.metric, details["score"].get(str(measure.id))) for measure in measures)
    means = {metric: min(max(own[2] / own[1], 0), 1) for metric, own in sums if own and own[1] > 1e-6}
    return {metric: means[metric] for metric in in_reading_order(set(means))}


def _counts(sums: Mapping[str, Amounts]) -> dict[str, int]:
    return {name: int(sums[name][0]) for name in sorted(sums, key=lambda name: (-sums[name][0], name))}


def _at_fault(details: Details) -> dict[int, tuple[int, int]]:
    """Of the documents with the most failures, how often each was missed and how often blamed."""
    missed, blamed = (
        {key: int(sums[0]) for key, sums in details[kind].items()} for kind in ("missed", "blamed")
    )
    counts = {key: (missed.get(key, 0), blamed.get(key, 0)) for key in missed | blamed}
    ranked = sorted(counts, key=lambda key: (-sum(counts[key]), key))
    return {int(key): counts[key] for key in ranked[:_MOST_DOCUMENTS]}


def _step(start: int, amounts: Amounts) -> Step:
    traffic = Traffic.of(amounts)
    return Step(start, traffic.traces, traffic.failures, traffic.requests, traffic.failed_requests)


def _notes(tx: Transaction, settings: Settings, now: float) -> list[str]:
    if not settings.topics:
        return ["New traces get no topic, because EVALUATOR_TOPICS is false."]
    if problem := load_state(tx).problem:
        return [f"Topics need a model that cannot be loaded. {problem}"]
    if upgrade.unfiled(tx, 1):
        return [upgrade.UNDER_WAY]
    if (oldest := queries.oldest_awaiting(tx)) and oldest < now - _BEHIND_SECONDS:
        return ["Some scored traces have not been given a topic yet, and are not counted here."]
    return []
