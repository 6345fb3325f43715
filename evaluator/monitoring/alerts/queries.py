"""The SQL for alerts, silences and series, and for the scores and health figures that the rules read."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.model import Labels, Result, Sample
from evaluator.model.findings import UNDECIDED
from evaluator.monitoring.alerts.alert import Alert, BaselineStatus, Silence
from evaluator.monitoring.alerts.observation import Observation, oriented
from evaluator.store import Transaction
from evaluator.store.schema import alerts, insert, outbox, results, samples, scores, series, silences, traces

_IS_UNWATCHED = scores.c.unwatched == sa.true()
_QUESTION = samples.c.sample["user_input"].as_string()
_SCORED_TRACES = sa.select(
    traces.c.trace_id,
    traces.c.started_at,
    traces.c.first_seen_at,
    traces.c.chance,
    *(traces.c[name] for name in Labels.model_fields),
    _QUESTION.label("question"),
    results.c.result,
).select_from(
    traces.join(
        results, (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run)
    ).outerjoin(samples, samples.c.trace_id == traces.c.trace_id)
)
# A trace that was judged on request, such as after a complaint, is worse than most.
_PICKED_TRACES = _SCORED_TRACES.where(traces.c.requested.is_(None))

_IS_LIVE = traces.c.backfilled == sa.false()
# A trace that is scored again counts as it first did: live, and with scores.
_CAME_LIVE = _IS_LIVE | traces.c.was_live
_WHY_UNSCORED = sa.case(((traces.c.state != "scored") & ~traces.c.was_live, traces.c.reason))
_LATEST = 2000
_LONGEST_HOLD_SECONDS = 10


def firing(tx: Transaction) -> dict[str, Alert]:
    """The firing alerts by series, of which each has at most one."""
    rows = tx.execute(sa.select(alerts.c.series, alerts.c.alert).where(alerts.c.state == "firing"))
    return {key: Alert.model_validate(alert) for key, alert in rows}


def find(tx: Transaction, alert_id: str) -> Alert | None:
    alert = tx.scalar(sa.select(alerts.c.alert).where(alerts.c.id == alert_id))
    return None if alert is None else Alert.model_validate(alert)


def get(tx: Transaction, alert_id: str) -> Alert:
    if (alert := find(tx, alert_id)) is None:
        raise PermanentError("No alert has this id.", status=404)
    return alert


def save(tx: Transaction, alert: Alert) -> None:
    row = {"state": alert.state, "alert": alert.model_dump(mode="json")}
    statement = insert(alerts).values(
        id=alert.id, series=alert.series, fired_at=alert.fired_at.timestamp(), **row
    )
    tx.execute(statement.on_conflict_do_update(index_elements=["id"], set_=row))


def newest(
    tx: Transaction, /, state: str | None, limit: int, offset: int, **labels: str | None
) -> list[Alert]:
    query = (
        sa.select(alerts.c.alert).order_by(alerts.c.fired_at.desc(), alerts.c.id).limit(limit).offset(offset)
    )
    if state:
        query = query.where(alerts.c.state == state)
    return [
        Alert.model_validate(alert) for alert in tx.scalars(query.where(*labelled(alerts.c.alert, labels)))
    ]


def labelled(alert: sa.Column[Any], labels: Mapping[str, str | None]) -> list[sa.ColumnElement[bool]]:
    """Conditions on a stored alert's service or environment. None matches any value."""
    return [
        sa.or_(*(alert[part, name].as_string() == value for part in ("source", "group")))
        for name, value in labels.items()
        if value is not None
    ]


def between(tx: Transaction, start: float, end: float, limit: int = 200) -> list[Alert]:
    """The alerts that fired in this period, newest first."""
    query = sa.select(alerts.c.alert).where(alerts.c.fired_at.between(start, end))
    return [
        Alert.model_validate(alert)
        for alert in tx.scalars(query.order_by(alerts.c.fired_at.desc()).limit(limit))
    ]


def active_silences(tx: Transaction, now: float) -> list[Silence]:
    query = sa.select(silences.c.silence).where(silences.c.until > now).order_by(silences.c.until)
    return [Silence.model_validate(silence) for silence in tx.scalars(query)]


def add_silence(tx: Transaction, silence: Silence, now: float) -> None:
    tx.execute(sa.delete(silences).where(silences.c.until <= now))
    row = {"id": silence.id, "until": silence.until.timestamp(), "silence": silence.model_dump(mode="json")}
    tx.execute(sa.insert(silences), row)


def remove_silence(tx: Transaction, silence_id: str) -> None:
    tx.execute(sa.delete(silences).where(silences.c.id == silence_id))


def series_states(tx: Transaction) -> list[str]:
    return list(tx.scalars(sa.select(series.c.state).order_by(series.c.key)))


def floor_states(tx: Transaction) -> list[str]:
    """Floors and ceilings are the series without a baseline."""
    return list(tx.scalars(sa.select(series.c.state).where(series.c.baseline.is_(None))))


def save_series(tx: Transaction, key: str, state: str, baseline: BaselineStatus | None) -> None:
    row = {"state": state, "baseline": baseline and baseline.model_dump(mode="json")}
    tx.execute(insert(series).values(key=key, **row).on_conflict_do_update(index_elements=["key"], set_=row))


def remove_series(tx: Transaction, key: str) -> None:
    tx.execute(sa.delete(series).where(series.c.key == key))


def baselines(tx: Transaction) -> list[BaselineStatus]:
    found = map(
        BaselineStatus.model_validate,
        tx.scalars(sa.select(series.c.baseline).where(series.c.baseline.is_not(None))),
    )
    return sorted(found, key=lambda each: (each.name, sorted(each.group.items()), each.metric))


def suspicion(tx: Transaction) -> dict[tuple[str | None, str | None], float]:
    """How near the drop rules are to firing, from 0 to 1, by service and environment.

    None stands for traces without that label, or for a rule that does not group by it.
    """
    found: dict[tuple[str | None, str | None], float] = {}
    for each in baselines(tx):
        key = each.group.get("service"), each.group.get("environment")
        found[key] = max(found.get(key, 0), each.suspicion)
    return found


def has_unwatched(tx: Transaction) -> bool:
    return tx.scalar(sa.select(scores.c.id).where(_IS_UNWATCHED).limit(1)) is not None


def take_unwatched(tx: Transaction, max_scores: int, now: float) -> list[Observation]:
    """Returns the traces that no rule has seen yet, in the order of their requests, and marks them as seen.

    A score waits a little for those of earlier requests, since the judge works on many at once.
    """
    arrival = traces.c.first_seen_at, traces.c.started_at
    is_waiting = traces.c.stage.in_(["ready", "queued"]) & _IS_LIVE
    waiting = tx.execute(sa.select(*arrival).where(is_waiting).limit(_LATEST)).all()
    oldest = (
        sa.select(scores.c.trace_id)
        .join(traces, traces.c.trace_id == scores.c.trace_id)
        .where(_IS_UNWATCHED)
        .order_by(scores.c.id)
        .limit(max_scores)
    )
    if waiting:
        is_next = sa.tuple_(*arrival) <= min(map(tuple, waiting))
        oldest = oldest.where(is_next | (scores.c.scored_at < now - _LONGEST_HOLD_SECONDS))
    ids = list(dict.fromkeys(tx.scalars(oldest)))
    tx.execute(sa.update(scores).where(scores.c.trace_id.in_(ids)).values(unwatched=False))
    found = {row.trace_id: row for row in tx.execute(_PICKED_TRACES.where(traces.c.trace_id.in_(ids)))}
    rows = [found[trace_id] for trace_id in ids if trace_id in found]
    rows.sort(key=lambda row: (row.first_seen_at, row.started_at))
    return [replace(_observation(row), arrived_at=row.first_seen_at) for row in rows]


def observations(tx: Transaction, trace_ids: Sequence[str]) -> list[Observation]:
    """These traces in the given order, as far as they are still stored, with their documents."""
    query = _PICKED_TRACES.add_columns(samples.c.sample).where(traces.c.trace_id.in_(trace_ids))
    found = {
        row.trace_id: replace(
            _observation(row),
            documents=list(filter(None, Sample.model_validate(row.sample).documents())) if row.sample else [],
        )
        for row in tx.execute(query)
    }
    return [found[trace_id] for trace_id in trace_ids if trace_id in found]


def labels_of(tx: Transaction, trace_ids: Sequence[str]) -> dict[str, Labels]:
    query = sa.select(*traces.c["trace_id", *Labels.model_fields]).where(traces.c.trace_id.in_(trace_ids))
    return {row.trace_id: Labels.of(row._mapping) for row in tx.execute(query)}


def history(tx: Transaction, since: float) -> Iterator[Observation]:
    """All scored traces, including backfilled ones, in the order of their requests."""
    query = _PICKED_TRACES.where(traces.c.started_at >= since).order_by(
        traces.c.started_at, traces.c.trace_id
    )
    return map(_observation, tx.execute(query.execution_options(yield_per=1000)))


def question_and_failed_claim(tx: Transaction, trace_id: str) -> tuple[str | None, str | None]:
    if (row := tx.execute(_SCORED_TRACES.where(traces.c.trace_id == trace_id)).first()) is None:
        return None, None
    claims = Result.model_validate(row.result).claims
    return row.question, next((claim.text for claim in claims if claim.has_failed), None)


def _observation(row: sa.Row[*tuple[Any, ...]]) -> Observation:
    result = Result.model_validate(row.result)
    labels = Labels.model_validate({name: value for name, value in row._mapping.items() if value is not None})
    # If the undecided were left out, the failures would be a larger share whenever the judge decides less.
    undecided = (metric for metric, reason in result.unscored.items() if reason == UNDECIDED.reason)
    values = {metric: oriented(metric, 1.0) for metric in undecided} | result.scores
    versions = {metric: result.versions.of(metric) for metric in values}
    return Observation(
        row.trace_id,
        row.started_at,
        values,
        versions,
        result.diagnosis,
        labels,
        row.question,
        bool(result.replaces),
        missed_document=result.missed_passage.document if result.missed_passage else None,
        chance=row.chance,
    )


# The rest serves the health rules. They run every few seconds, so they read only recent or unfinished rows.


class TraceEnding(NamedTuple):
    trace_id: str
    finished_at: float
    reason: str | None
    detail: str | None


class WaitingTraces(NamedTuple):
    traces: int
    since: float | None
    for_budget: int


class UnscoredStreak(NamedTuple):
    """The live traces that have ended since the last score."""

    reasons: dict[str, int]
    fixes: dict[str, str]
    began_at: float | None
    last_score_at: float | None


def last_arrival(tx: Transaction, ignoring: Collection[str]) -> float | None:
    """This and the next two go by our clock, since a sender's may be wrong."""
    arrival: float | None = tx.scalar(_arrivals(ignoring).order_by(traces.c.first_seen_at.desc()).limit(1))
    return arrival


def first_arrival(tx: Transaction) -> float | None:
    arrival: float | None = tx.scalar(_arrivals(()).order_by(traces.c.first_seen_at).limit(1))
    return arrival


def count_between(tx: Transaction, start: float, end: float, ignoring: Collection[str], limit: int) -> int:
    return len(
        tx.execute(_arrivals(ignoring).where(traces.c.first_seen_at.between(start, end)).limit(limit)).all()
    )


def _arrivals(ignoring: Collection[str]) -> sa.Select[float]:
    is_relevant = traces.c.reason.is_(None) | traces.c.reason.not_in(ignoring)
    return sa.select(traces.c.first_seen_at).where(_CAME_LIVE, is_relevant)


def latest_endings(
    tx: Transaction, ignoring: Collection[str], count: int, since: float, known: Collection[str]
) -> list[TraceEnding]:
    """How the latest traces ended, among the `known` ones and those since a time.

    Failed traces are left to the `judge_failing` rule.
    """
    query = sa.select(traces.c.trace_id, traces.c.finished_at, _WHY_UNSCORED, traces.c.detail).where(
        _CAME_LIVE, traces.c.state != "failed", _WHY_UNSCORED.is_(None) | traces.c.reason.not_in(ignoring)
    )
    new = query.where(traces.c.finished_at >= since).order_by(traces.c.finished_at.desc()).limit(count)
    old = query.where(traces.c.trace_id.in_(known), traces.c.finished_at + 0 < since)
    found = [TraceEnding(*row) for each in (new, old) for row in tx.execute(each)]
    return sorted(found, key=lambda ending: -ending.finished_at)[:count]


def unscored_streak(tx: Transaction, ignoring: Collection[str]) -> UnscoredStreak:
    last = sa.select(traces.c.finished_at).where(
        _CAME_LIVE, traces.c.finished_at.is_not(None), _WHY_UNSCORED.is_(None)
    )
    last_score_at = tx.scalar(last.order_by(traces.c.finished_at.desc()).limit(1))
    since = (
        sa.select(
            traces.c.reason, sa.func.count(), sa.func.min(traces.c.finished_at), sa.func.max(traces.c.detail)
        )
        .where(_IS_LIVE, traces.c.finished_at > (last_score_at or 0), traces.c.reason.not_in(ignoring))
        .group_by(traces.c.reason)
    )
    rows = tx.execute(since).all()
    return UnscoredStreak(
        reasons={row[0]: row[1] for row in rows},
        fixes={row[0]: row[3] for row in rows},
        began_at=min((row[2] for row in rows), default=None),
        last_score_at=last_score_at,
    )


def waiting(tx: Transaction) -> WaitingTraces:
    """The traces that are complete and wait for the judge."""
    for_budget = sa.func.count(sa.case((traces.c.reason == "budget_spent", 1)))
    query = sa.select(sa.func.count(), sa.func.min(traces.c.last_seen_at), for_budget)
    return WaitingTraces(*tx.execute(query.where(traces.c.stage.in_(["ready", "queued"]), _IS_LIVE)).one())


def stuck_writes(tx: Transaction, before: float) -> tuple[dict[str, int], str | None]:
    """Counts by destination the writes that were due before `before` or refused since. Also returns one error."""
    is_overdue = (outbox.c.state == "pending") & (outbox.c.created_at < before)
    # A write that waited for its trace became due only when the trace appeared.
    is_overdue &= (outbox.c.due_at < before) | (outbox.c.failures > 0)
    is_overdue |= (outbox.c.state == "awaiting_trace") & (outbox.c.due_at < before)
    was_refused = (outbox.c.state == "rejected") & (outbox.c.due_at >= before)
    query = (
        sa.select(outbox.c.destination, sa.func.count(), sa.func.max(outbox.c.error))
        .join(traces, traces.c.trace_id == outbox.c.trace_id)
        .where(is_overdue | was_refused, _IS_LIVE)
        .group_by(outbox.c.destination)
    )
    rows = tx.execute(query).all()
    return {row[0]: row[1] for row in rows}, next((row[2] for row in rows if row[2]), None)


def with_examples_from(tx: Transaction, trace_ids: Collection[str]) -> list[Alert]:
    """The alerts that list one of these traces among their worst."""
    return [
        Alert.model_validate(alert)
        for alert in tx.scalars(sa.select(alerts.c.alert))
        if any(example["trace_id"] in trace_ids for example in alert["worst_traces"])
    ]


def unsent_messages(tx: Transaction, destination: str) -> dict[str, dict[str, Any]]:
    """The payloads that are still in the outbox for a channel, by write id."""
    is_message = outbox.c.trace_id.is_(None) & (outbox.c.destination == destination)
    return {
        row.id: row.payload for row in tx.execute(sa.select(outbox.c.id, outbox.c.payload).where(is_message))
    }


def rewrite_message(tx: Transaction, write_id: str, payload: dict[str, Any]) -> None:
    tx.execute(sa.update(outbox).where(outbox.c.id == write_id).values(payload=payload))
