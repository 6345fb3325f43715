"""Keeps the history's tables in step with the traces that have ended: their sums, their order and their words.

`entries` records what was counted for each trace. Applying a change subtracts that and adds the trace as it is
now, so applying one twice does no harm. The change log's consumer lock guards all these tables.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from evaluator.model import Labels
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.monitoring.history import facts, search
from evaluator.monitoring.history.aggregates import Sums
from evaluator.store import Transaction, bulk, changes
from evaluator.store.schema import (
    COHORT_KEY,
    DAY,
    EVERY_TRACE,
    HOUR,
    WIDTHS,
    cohorts,
    entries,
    hours,
    insert,
    measures,
    ranks,
    results,
    rollups,
    samples,
    scores,
    trace_topics,
    traces,
    words,
)

_SEARCHED_CHARACTERS = 10_000


class _Entry(NamedTuple):
    trace_id: str
    cohort_id: int
    started_at: float
    marks: list[tuple[int, float]]
    hour: int | None
    text: str | None
    weight: float


def _upsert_sums(table: sa.Table, *columns: str) -> sa.Insert:
    statement = insert(table)
    sums = {name: table.c[name] + statement.excluded[name] for name in columns}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums)


def _upsert_cohort() -> sa.Insert:
    statement = insert(cohorts)
    new, old = statement.excluded, cohorts.c
    first_at = sa.case((new.first_at < old.first_at, new.first_at), else_=old.first_at)
    return statement.on_conflict_do_update(
        index_elements=COHORT_KEY, set_={"traces": old.traces + new.traces, "first_at": first_at}
    ).returning(old.id)


# These are built once, since building a statement costs more than running it.
_IDS: sa.BindParameter[Any] = sa.bindparam("ids", expanding=True)
_TRACES = (
    sa.select(
        *traces.c["trace_id", "started_at", "state", "reason", "question", *Labels.model_fields],
        sa.case((traces.c.requested.is_(None), traces.c.chance), else_=0.0).label("chance"),
        samples.c.sample,
        results.c.result,
        trace_topics.c.question.label("question_key"),
        trace_topics.c.topic_id,
    )
    .select_from(traces)
    .outerjoin(results, (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run))
    .outerjoin(samples, samples.c.trace_id == traces.c.trace_id)
    .outerjoin(trace_topics, trace_topics.c.trace_id == traces.c.trace_id)
    .where(traces.c.trace_id.in_(_IDS))
)
_SCORES = (
    sa.select(scores.c.trace_id, scores.c.metric, scores.c.version, scores.c.value, measures.c.id)
    .join(traces, (scores.c.trace_id == traces.c.trace_id) & (scores.c.run == traces.c.run))
    .outerjoin(measures, (measures.c.metric == scores.c.metric) & (measures.c.version == scores.c.version))
    .where(traces.c.trace_id.in_(_IDS))
)
_TAKE_ENTRIES = sa.delete(entries).where(entries.c.trace_id.in_(_IDS)).returning(entries)
_ADD_ENTRIES, _ADD_RANKS = sa.insert(entries), sa.insert(ranks)
_JOIN_COHORT = _upsert_cohort()
_ADD_SUMS = _upsert_sums(rollups, "traces", *Sums._fields)
_ADD_HOURS = _upsert_sums(hours, "texts")
_ADD_WORDS = insert(words).on_conflict_do_nothing()


def badness(metric: str, value: float) -> float:
    """Turns a score into a sort key that is greater for a worse score."""
    return value if metric in LOWER_IS_BETTER else -value


def apply_changes(tx: Transaction, up_to: int, limit: int) -> int:
    """Applies the oldest entries of the change log up to a position, and gives their number."""
    trace_ids = changes.take(tx, up_to, limit)
    _subtract(tx, trace_ids)
    _add(tx, trace_ids)
    return len(trace_ids)


def refresh(tx: Transaction, trace_ids: Collection[str]) -> None:
    """Counts traces as they are now, without waiting for the job. It takes a few thousand at most."""
    remove(tx, trace_ids)
    _add(tx, trace_ids)


def remove(tx: Transaction, trace_ids: Collection[str]) -> None:
    """Takes traces out of the history at once. Ids that are not in it are ignored."""
    changes.discard(tx, trace_ids)
    _subtract(tx, trace_ids)


def _add(tx: Transaction, trace_ids: Collection[str]) -> None:
    rows = [row for row in tx.execute(_TRACES, {"ids": list(trace_ids)}) if row.state != "pending"]
    if not rows:
        return
    marks = _marks(tx, [row.trace_id for row in rows if row.state == "scored"])
    by_cohort = defaultdict(list)
    for row in rows:
        labels = (row.service, row.environment, row.release, row.state, row.reason)
        diagnosis = " ".join((row.result or {}).get("diagnosis") or ())
        by_cohort[*(label or "" for label in labels), diagnosis].append(row)
    new, ended = [], []
    for key, members in by_cohort.items():
        arrivals = {"traces": len(members), "first_at": min(row.started_at for row in members)}
        cohort_id = tx.scalar(_JOIN_COHORT, dict(zip(COHORT_KEY, key, strict=True)) | arrivals)
        for row in members:
            own, weight = marks[row.trace_id], 1 / row.chance if row.chance else 0
            new.append(
                _Entry(row.trace_id, cohort_id, row.started_at, [(EVERY_TRACE, 0), *own], *_text(row), weight)
            )
            ended.append(facts.Ended(row, cohort_id, weight, [(measure, abs(mark)) for measure, mark in own]))
    bulk.insert(tx, _ADD_ENTRIES, [entry._asdict() for entry in new])
    bulk.insert(tx, _ADD_RANKS, _ranks(new))
    bulk.insert(tx, _ADD_SUMS, _sums(new, 1))
    _index_words(tx, new)
    facts.add(tx, ended)


def _subtract(tx: Transaction, trace_ids: Collection[str]) -> None:
    old = [_Entry(*row) for row in tx.execute(_TAKE_ENTRIES, {"ids": list(trace_ids)})]
    if not old:
        return
    facts.subtract(tx, trace_ids)
    bulk.delete(tx, ranks, _ranks(old))
    bulk.insert(tx, _ADD_SUMS, sums := _sums(old, -1))
    bulk.delete(tx, rollups, sums, rollups.c.traces == 0)
    for cohort_id, count in Counter(entry.cohort_id for entry in old).items():
        tx.execute(
            sa.update(cohorts).where(cohorts.c.id == cohort_id).values(traces=cohorts.c.traces - count)
        )
    tx.execute(sa.delete(cohorts).where(cohorts.c.traces == 0))
    if counts := _hours(old, -1):
        tx.execute(_ADD_HOURS, counts)
        # An hour's words are deleted with its last trace. Until then, an unused word only makes a search read more.
        tx.execute(
            sa.delete(words).where(words.c.hour.in_(sa.select(hours.c.hour).where(hours.c.texts == 0)))
        )
        tx.execute(sa.delete(hours).where(hours.c.texts == 0))


def _marks(tx: Transaction, trace_ids: Sequence[str]) -> dict[str, list[tuple[int, float]]]:
    """Gives each trace's scores as pairs of a measure's id and the badness, and adds measures that are new."""
    marks, created = defaultdict(list), dict[tuple[str, str], int]()
    rows = tx.execute(_SCORES, {"ids": trace_ids}).all() if trace_ids else []
    for trace_id, metric, version, value, measure_id in rows:
        if measure_id is None and (metric, version) not in created:
            # The update changes nothing, but gives the id if another process was first.
            statement = insert(measures).values(metric=metric, version=version)
            statement = statement.on_conflict_do_update(
                index_elements=["metric", "version"], set_={"metric": metric}
            )
            created[metric, version] = tx.execute(statement.returning(measures.c.id)).scalar_one()
        marks[trace_id].append((measure_id or created[metric, version], badness(metric, value)))
    return marks


def _text(row: sa.Row[*tuple[Any, ...]]) -> tuple[int | None, str | None]:
    sample = row.sample or {}
    parts = (sample.get("user_input") or row.question, sample.get("response"), row.user_id, row.session_id)
    if not any(parts):
        return None, None
    whole = " ".join(part[:_SEARCHED_CHARACTERS] for part in parts if part)
    return _start(row.started_at, HOUR), search.searchable(whole)


def _index_words(tx: Transaction, new: list[_Entry]) -> None:
    found: dict[int | None, set[str]] = defaultdict(set)
    for entry in new:
        found[entry.hour] |= search.indexed(entry.text or "")
    if counts := _hours(new, 1):
        tx.execute(_ADD_HOURS, counts)
    bulk.insert(
        tx, _ADD_WORDS, [{"hour": hour, "word": word} for hour in found for word in sorted(found[hour])]
    )


def _ranks(batch: Iterable[_Entry]) -> list[dict[str, Any]]:
    return [
        {
            "day": _start(entry.started_at, DAY),
            "cohort_id": entry.cohort_id,
            "measure_id": measure_id,
            "badness": mark,
            "started_at": entry.started_at,
            "trace_id": entry.trace_id,
        }
        for entry in batch
        for measure_id, mark in entry.marks
    ]


def _sums(batch: Iterable[_Entry], sign: int) -> list[dict[str, Any]]:
    values = defaultdict(list)
    for entry in batch:
        for width in WIDTHS:
            start = _start(entry.started_at, width)
            for measure_id, mark in entry.marks:
                values[width, start, entry.cohort_id, measure_id].append((abs(mark), entry.weight))
    return [
        {
            "width": width,
            "start": start,
            "cohort_id": cohort_id,
            "measure_id": measure_id,
            "traces": sign * len(found),
            **{name: sign * amount for name, amount in Sums.of_scores(found)._asdict().items()},
        }
        for (width, start, cohort_id, measure_id), found in values.items()
    ]


def _hours(batch: Iterable[_Entry], sign: int) -> list[dict[str, int]]:
    counts = Counter(entry.hour for entry in batch)
    return [{"hour": hour, "texts": sign * count} for hour, count in counts.items() if hour is not None]


def _start(moment: float, width: int) -> int:
    return int(moment // width) * width
