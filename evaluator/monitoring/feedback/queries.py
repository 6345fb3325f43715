"""What the pages, the API and the alert rules read of the feedback."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

import sqlalchemy as sa

from evaluator.model import Labels
from evaluator.model.result import USER_FEEDBACK
from evaluator.monitoring.alerts.observation import Observation
from evaluator.monitoring.feedback.vote import NEUTRAL
from evaluator.monitoring.history import views
from evaluator.monitoring.history.aggregates import Scope, Sums, Window
from evaluator.monitoring.history.trends import Series, series_of
from evaluator.store import Transaction
from evaluator.store.schema import feedback, samples, traces

Kind = Literal["disagreement", "disliked_but_healthy", "liked_but_faulty", "disliked", "all"]

_IS_DISLIKED = feedback.c.value < NEUTRAL
_JUDGE_MISSED = _IS_DISLIKED & (feedback.c.verdict == "healthy")
_USER_MISSED = (feedback.c.value > NEUTRAL) & (feedback.c.verdict == "faulty")
KINDS: dict[Kind, sa.ColumnElement[bool]] = {
    "disagreement": _JUDGE_MISSED | _USER_MISSED,
    "disliked_but_healthy": _JUDGE_MISSED,
    "liked_but_faulty": _USER_MISSED,
    "disliked": _IS_DISLIKED,
    "all": sa.true(),
}
_SHOWN = [
    feedback.c[name] for name in ("trace_id", "name", "value", "given", "comment", "source", "given_at")
]


@dataclass(frozen=True)
class Summary:
    trend: Series | None
    """The mean by the start of the traces. None without feedback."""
    counts: dict[Kind, int]
    unreadable: int
    """The votes that could not be placed on a scale."""


def summary(tx: Transaction, scope: Scope, window: Window) -> Summary:
    """Groups by value first, since there are few values and many votes."""
    step = sa.cast(sa.func.floor((feedback.c.started_at - window.since) / window.step), sa.Integer).label(
        "step"
    )
    key = (step, feedback.c.value, feedback.c.verdict)
    query = sa.select(*key, sa.func.count(), *(sa.case((each, 1), else_=0) for each in KINDS.values()))
    steps: dict[int, Sums] = {}
    counts, unreadable = dict.fromkeys(KINDS, 0), 0
    for index, value, _, count, *is_of_kind in tx.execute(
        query.where(*_within(scope, window.since, window.until)).group_by(*key)
    ):
        counts = {kind: counts[kind] + count * fits for kind, fits in zip(KINDS, is_of_kind, strict=True)}
        if value is None:
            unreadable += count
            continue
        start = window.since + index * window.step
        alike = Sums._make(count * part for part in Sums.of_scores([(value, 1)]))
        steps[start] = Sums.of([steps.get(start, Sums()), alike])
    return Summary(series_of(USER_FEEDBACK, steps) if steps else None, counts, unreadable)


def unreadable_names(tx: Transaction, scope: Scope, window: Window) -> list[str]:
    query = sa.select(feedback.c.name).where(
        *_within(scope, window.since, window.until), feedback.c.value.is_(None)
    )
    return sorted(tx.scalars(query.distinct()))


def listed(
    tx: Transaction,
    kind: Kind,
    scope: Scope,
    since: float | None,
    until: float | None,
    limit: int,
    offset: int = 0,
) -> list[dict[str, Any]]:
    """The votes on the newest traces first, each with what a list shows of its trace."""
    votes = [
        _shown(row) for row in tx.execute(_newest(kind, scope, since, until).limit(limit).offset(offset))
    ]
    found = {trace["id"]: trace for trace in views.summaries(tx, [vote["trace_id"] for vote in votes])}
    return [vote | {"trace": found[vote["trace_id"]]} for vote in votes if vote["trace_id"] in found]


def trace_ids(tx: Transaction, kind: Kind, scope: Scope, since: float, until: float, limit: int) -> list[str]:
    return list(dict.fromkeys(tx.scalars(_newest(kind, scope, since, until).limit(limit))))


def disliked_between(tx: Transaction, scope: Scope, since: float, until: float, limit: int) -> list[str]:
    """The traces behind an alert. Rules go by the time of a vote, which may come long after its request."""
    at, is_watched = feedback.c.given_at, feedback.c.unwatched == sa.false()
    query = sa.select(feedback.c.trace_id).where(is_watched, at >= since, at < until, _IS_DISLIKED)
    return list(dict.fromkeys(tx.scalars(query.where(*_within(scope)).order_by(at.desc()).limit(limit))))


def _newest(kind: Kind, scope: Scope, since: float | None, until: float | None) -> sa.Select[Any]:
    query = sa.select(*_SHOWN).where(*_within(scope, since, until), KINDS[kind])
    return query.order_by(feedback.c.started_at.desc(), feedback.c.trace_id, feedback.c.name)


def of_trace(tx: Transaction, trace_id: str) -> list[dict[str, Any]]:
    query = sa.select(*_SHOWN).where(feedback.c.trace_id == trace_id).order_by(feedback.c.given_at)
    return [_shown(row) for row in tx.execute(query)]


def has_unwatched(tx: Transaction) -> bool:
    return tx.scalar(sa.select(feedback.c.name).where(feedback.c.unwatched == sa.true()).limit(1)) is not None


def take_unwatched(tx: Transaction, limit: int) -> list[Observation]:
    """The new and changed votes for the alert rules, oldest first."""
    vote = (feedback.c.name.label("vote"), feedback.c.value, feedback.c.watched, feedback.c.given_at)
    query = (
        sa.select(traces, *vote, samples.c.sample["user_input"].as_string().label("asked"))
        .join_from(feedback, traces, traces.c.trace_id == feedback.c.trace_id)
        .outerjoin(samples, samples.c.trace_id == feedback.c.trace_id)
        .where(feedback.c.unwatched == sa.true())
    )
    rows = tx.execute(query.order_by(feedback.c.given_at).limit(limit)).all()
    for row in rows:
        its = sa.update(feedback).filter_by(trace_id=row.trace_id, name=row.vote)
        tx.execute(its.values(unwatched=False, watched=row.value))
    return [
        Observation(
            row.trace_id,
            row.given_at,
            {USER_FEEDBACK: row.value},
            labels=Labels.of(row._asdict()),
            question=row.asked or row.question,
            is_replacement=row.watched is not None,
            origin="feedback",
        )
        for row in rows
    ]


def _within(
    scope: Scope, since: float | None = None, until: float | None = None
) -> list[sa.ColumnElement[bool]]:
    """Feedback whose trace has not arrived has no start, so it is in no period."""
    began = feedback.c.started_at
    return [began >= (since or 0), *([] if until is None else [began < until]), *scope.on(feedback)]


def _shown(row: sa.Row[Any]) -> dict[str, Any]:
    return row._asdict() | {"given_at": datetime.fromtimestamp(row.given_at, UTC)}
