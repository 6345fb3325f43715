"""Stores feedback, and keeps beside it what the pages and the rules need to know of its trace."""

import re
from collections.abc import Collection, Iterable
from dataclasses import asdict, replace

import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.monitoring.calibration.label import Scale
from evaluator.monitoring.feedback.vote import (
    NEUTRAL,
    Given,
    Vote,
    as_number,
    as_text,
    evident_scale,
    value_of,
)
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_text
from evaluator.pipeline.sampling.requests import judge_first
from evaluator.scoring.metrics.diagnosis import FAULTS
from evaluator.settings import Settings
from evaluator.store import Transaction
from evaluator.store.bulk import in_groups
from evaluator.store.schema import feedback, insert, results, traces
from evaluator.store.traces import is_forgotten, lock
from evaluator.text import shorten

_LONGEST = {"given": 100, "comment": 2000}
_COPIED = ("started_at", "service", "environment", "release")
# For this long, feedback is linked as soon as its trace arrives. After that, only once the trace has ended.
_EXPECTED_SECONDS = 3600


async def receive(
    context: Context, trace_id: str, name: str, given: Given | None, scale: Scale | None, comment: str
) -> str:
    """Saves feedback from the API, or withdraws it if nothing is given. Returns the trace's id as it is stored."""
    trace_id, now = stored_id(trace_id), context.clock()
    if given is None:
        await context.db.append(withdraw, trace_id, name)
        return trace_id
    if scale is None and (number := as_number(given)) is not None:
        # One number alone can only be taken for a thumb.
        scale = stated_scale(context.settings, name) or (
            evident_scale(name, number, number) if number <= 1 else None
        )
    try:
        value = value_of(given, scale)
    except PermanentError as error:
        hint = '. Add it, as in "scale": [1, 5]' if "not known" in str(error) else ""
        raise PermanentError(f"value: {error}{hint}.") from None
    vote = redacted(Vote(trace_id, name, "api", as_text(given), value, now, comment), context.settings)

    def commit(tx: Transaction) -> None:
        # Any replica takes feedback, so it locks only the trace, which keeps `forget` from coming in between.
        lock(tx, [trace_id])
        save(tx, [vote], now)

    await context.db.append(commit)
    return trace_id


def stored_id(trace_id: str) -> str:
    return trace_id.lower() if re.fullmatch("[0-9A-Fa-f]{32}", trace_id) else trace_id


def stated_scale(settings: Settings, name: str) -> Scale | None:
    return Scale(*ends) if (ends := settings.feedback.scales.get(name)) else None


def redacted(vote: Vote, settings: Settings) -> Vote:
    given, comment = (
        shorten(redact_text(getattr(vote, name), settings.redaction), longest)
        for name, longest in _LONGEST.items()
    )
    return replace(vote, given=given, comment=comment)


def save(tx: Transaction, votes: Iterable[Vote], now: float) -> None:
    """A trace has one vote for each name, and the later counts: a user who changes their mind sends a second."""
    saved = set()
    for vote in votes:
        if not is_forgotten(tx, vote.trace_id):
            statement = insert(feedback).values(**asdict(vote), received_at=now, unwatched=False)
            is_later = feedback.c.given_at <= vote.given_at
            tx.execute(
                statement.on_conflict_do_update(
                    index_elements=list(feedback.primary_key), set_=asdict(vote), where=is_later
                )
            )
            saved.add(vote.trace_id)
    link(tx, saved, now)


def withdraw(tx: Transaction, trace_id: str, name: str) -> None:
    tx.execute(sa.delete(feedback).filter_by(trace_id=trace_id, name=name))


def out_of_step(tx: Transaction, ended_since: float, now: float) -> set[str]:
    """The traces that have arrived or ended since their feedback was linked."""
    if tx.scalar(sa.select(feedback.c.name).limit(1)) is None:
        return set()
    is_its = feedback.c.trace_id == traces.c.trace_id
    arrived = sa.select(feedback.c.trace_id).where(
        feedback.c.linked_at.is_(None),
        feedback.c.received_at > now - _EXPECTED_SECONDS,
        sa.exists().where(is_its),
    )
    is_behind = sa.exists().where(is_its, feedback.c.linked_at.is_distinct_from(traces.c.finished_at))
    ended = sa.select(traces.c.trace_id).where(traces.c.finished_at > ended_since, is_behind)
    return {*tx.scalars(arrived), *tx.scalars(ended)}


def link(tx: Transaction, trace_ids: Collection[str], now: float) -> None:
    """Asks the judge for the disliked traces first, and copies the labels and the verdict of each trace."""
    is_disliked = sa.exists().where(feedback.c.trace_id == traces.c.trace_id, feedback.c.value < NEUTRAL)
    query = sa.select(
        *(traces.c[name] for name in ("trace_id", "stage", "finished_at", "urgent", *_COPIED)),
        results.c.result["diagnosis"].label("diagnosis"),
        is_disliked.label("is_disliked"),
    ).outerjoin(results, (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run))
    is_news = feedback.c.value.is_not(None) & feedback.c.value.is_distinct_from(feedback.c.watched)
    for ids in in_groups(sorted(trace_ids)):
        # Traces are locked in the order of their ids everywhere, which avoids deadlocks.
        for trace in tx.execute(query.where(traces.c.trace_id.in_(ids)).order_by(traces.c.trace_id)).all():
            if trace.is_disliked and not trace.urgent:
                judge_first(tx, trace.trace_id, "feedback", now)
            # Until its spans are assembled, a trace has no labels.
            if trace.stage != "collecting":
                copy = {name: getattr(trace, name) for name in _COPIED} | {
                    "verdict": _verdict(trace.diagnosis or [])
                }
                its = sa.update(feedback).where(feedback.c.trace_id == trace.trace_id)
                tx.execute(its.values(**copy, linked_at=trace.finished_at or now, unwatched=is_news))


def _verdict(diagnosis: list[str]) -> str | None:
    return "faulty" if set(FAULTS).intersection(diagnosis) else "healthy" if "healthy" in diagnosis else None
