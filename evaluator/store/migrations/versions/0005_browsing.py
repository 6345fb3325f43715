"""Totals and indexes that keep pages quick, however many traces there are."""

import logging
import re
import unicodedata
from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

# Alembic loads this file under a name outside the package, whose logger would drop the message.
log = logging.getLogger("evaluator.store.migrations")

revision = "0005"
down_revision = "0004"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_BATCH = 5000

# These are the rules as of this revision. They must not follow later changes to the product.
_COHORT_KEY = ["service", "environment", "release", "state", "reason", "diagnosis"]
_LOWER_IS_BETTER = {"hallucination", "refusal", "context_injection"}
_HOUR, _DAY = 3600, 86400
_WIDTHS = (10, 120, 1800, 4 * _HOUR, _DAY)
_PRESENCE = 0
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEARCHED_CHARACTERS, _LONGEST_WORD = 10_000, 40

_Row = dict[str, Any]


def upgrade() -> None:
    op.create_table(
        "cohorts",
        sa.Column("id", _SERIAL, primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in _COHORT_KEY),
        sa.Column("traces", sa.BigInteger(), nullable=False),
        sa.Column("first_at", sa.Double(), nullable=False),
    )
    op.create_index("cohorts_by_key", "cohorts", _COHORT_KEY, unique=True)
    op.create_table(
        "measures",
        sa.Column("id", _SERIAL, primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("metric", "version")),
    )
    op.create_index("measures_by_key", "measures", ["metric", "version"], unique=True)
    op.create_table(
        "entries",
        sa.Column("trace_id", sa.Text(), primary_key=True),
        sa.Column("cohort_id", sa.BigInteger(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("marks", sa.JSON(), nullable=False),
        sa.Column("hour", sa.BigInteger()),
        sa.Column("text", sa.Text()),
    )
    op.create_index("entries_by_hour", "entries", ["hour", "started_at"])
    _clustered(
        "tallies",
        dict.fromkeys(("width", "start", "cohort_id", "measure_id"), sa.BigInteger()),
        {"traces": sa.BigInteger(), "total": sa.Double(), "squares": sa.Double()},
    )
    _clustered(
        "ranks",
        dict.fromkeys(("day", "cohort_id", "measure_id"), sa.BigInteger())
        | {"badness": sa.Double(), "started_at": sa.Double(), "trace_id": sa.Text()},
        {},
    )
    _clustered("hours", {"hour": sa.BigInteger()}, {"texts": sa.BigInteger()})
    word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    _clustered("words", {"hour": sa.BigInteger(), "word": word}, {})
    op.create_table(
        "totals",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("amount", sa.Double(), nullable=False),
    )
    op.execute("INSERT INTO totals SELECT 'judge_seconds', coalesce(sum(judge_seconds), 0) FROM results")
    _fill(op.get_bind())


def _clustered(table: str, key: dict[str, Any], others: dict[str, Any]) -> None:
    op.create_table(
        table,
        *(sa.Column(name, kind, primary_key=True) for name, kind in key.items()),
        *(sa.Column(name, kind, nullable=False) for name, kind in others.items()),
        sqlite_with_rowid=False,
    )


def _fill(tx: sa.Connection) -> None:
    """Enters the traces that have ended. In order of time, a batch adds to few tallies."""
    tables = sa.MetaData()
    tables.reflect(tx, only=["traces", "samples", "results", "scores", "entries", "ranks"])
    traces, samples, results = (tables.tables[name] for name in ("traces", "samples", "results"))
    order = (traces.c.started_at, traces.c.trace_id)
    first = (
        sa.select(
            *order,
            *(traces.c[name] for name in ("user_id", "session_id", *_COHORT_KEY[:-1])),
            results.c.result["diagnosis"].label("diagnosis"),
            *(samples.c.sample[name].label(name) for name in ("user_input", "response")),
        )
        .outerjoin(results, (results.c.trace_id == traces.c.trace_id) & (results.c.run == traces.c.run))
        .outerjoin(samples, samples.c.trace_id == traces.c.trace_id)
        .where(traces.c.finished_at.is_not(None))
        .order_by(*order)
        .limit(_BATCH)
    )
    batch = tx.execute(first).all()
    if len(batch) == _BATCH:
        log.info("Indexing the stored traces for the dashboard. This happens once, and can take minutes.")
    measure_ids: dict[tuple[str, str], int] = {}
    while batch:
        scored = [row.trace_id for row in batch if row.state == "scored"]
        marks = _marks(tx, tables, scored, measure_ids)
        entries = _entries(tx, list(batch), marks)
        tx.execute(sa.insert(tables.tables["entries"]), entries)
        tx.execute(sa.insert(tables.tables["ranks"]), _ranks(entries))
        _add_tallies(tx, entries)
        _add_words(tx, entries)
        batch = tx.execute(first.where(sa.tuple_(*order) > tuple(batch[-1][:2]))).all()


def _marks(
    tx: sa.Connection, tables: sa.MetaData, trace_ids: list[str], measure_ids: dict[tuple[str, str], int]
) -> dict[str, list[tuple[int, float]]]:
    """Gives each trace's scores as pairs of a measure and its badness, and adds the measures that are new."""
    traces, scores = tables.tables["traces"], tables.tables["scores"]
    query = (
        sa.select(scores.c.trace_id, scores.c.metric, scores.c.version, scores.c.value)
        .join(traces, (scores.c.trace_id == traces.c.trace_id) & (scores.c.run == traces.c.run))
        .where(traces.c.trace_id.in_(trace_ids))
        .order_by(scores.c.id)
    )
    add = sa.text("INSERT INTO measures (metric, version) VALUES (:metric, :version) RETURNING id")
    marks = defaultdict(list)
    for trace_id, metric, version, value in tx.execute(query).all():
        if (metric, version) not in measure_ids:
            measure_ids[metric, version] = tx.scalar(add, {"metric": metric, "version": version})
        marks[trace_id].append(
            (measure_ids[metric, version], value if metric in _LOWER_IS_BETTER else -value)
        )
    return marks


def _entries(tx: sa.Connection, batch: list[Any], marks: dict[str, list[tuple[int, float]]]) -> list[_Row]:
    """Also counts the traces in their cohorts. The batches come in order, so the first one sets `first_at`."""
    join = sa.text(
        "INSERT INTO cohorts (service, environment, release, state, reason, diagnosis, traces, first_at) "
        "VALUES (:service, :environment, :release, :state, :reason, :diagnosis, :traces, :first_at) "
        "ON CONFLICT (service, environment, release, state, reason, diagnosis) "
        "DO UPDATE SET traces = cohorts.traces + excluded.traces RETURNING id"
    )
    by_cohort = defaultdict(list)
    for row in batch:
        labels = (row.service, row.environment, row.release, row.state, row.reason)
        by_cohort[*(label or "" for label in labels), " ".join(row.diagnosis or ())].append(row)
    entries = []
    for key, rows in by_cohort.items():
        arrivals = {"traces": len(rows), "first_at": rows[0].started_at}
        cohort_id = tx.scalar(join, dict(zip(_COHORT_KEY, key, strict=True)) | arrivals)
        entries += [
            {
                "trace_id": row.trace_id,
                "cohort_id": cohort_id,
                "started_at": row.started_at,
                "marks": [(_PRESENCE, 0), *marks[row.trace_id]],
                "hour": None if row.user_input is None else _start(row.started_at, _HOUR),
                "text": None if row.user_input is None else _searchable(row),
            }
            for row in rows
        ]
    return entries


def _searchable(row: Any) -> str:
    parts = (row.user_input, row.response, row.user_id, row.session_id)
    whole = " ".join(part[:_SEARCHED_CHARACTERS] for part in parts if part)
    return " " + " ".join(_WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", whole).casefold())))


def _ranks(entries: list[_Row]) -> list[_Row]:
    return [
        {name: entry[name] for name in ("cohort_id", "started_at", "trace_id")}
        | {"day": _start(entry["started_at"], _DAY), "measure_id": measure_id, "badness": badness}
        for entry in entries
        for measure_id, badness in entry["marks"]
    ]


def _add_tallies(tx: sa.Connection, entries: list[_Row]) -> None:
    add = sa.text(
        "INSERT INTO tallies (width, start, cohort_id, measure_id, traces, total, squares) "
        "VALUES (:width, :start, :cohort_id, :measure_id, :traces, :total, :squares) "
        "ON CONFLICT (width, start, cohort_id, measure_id) DO UPDATE SET "
        "traces = tallies.traces + excluded.traces, total = tallies.total + excluded.total, "
        "squares = tallies.squares + excluded.squares"
    )
    values = defaultdict(list)
    for entry in entries:
        for width in _WIDTHS:
            start = _start(entry["started_at"], width)
            for measure_id, badness in entry["marks"]:
                values[width, start, entry["cohort_id"], measure_id].append(float(abs(badness)))
    rows = [
        dict(zip(("width", "start", "cohort_id", "measure_id"), key, strict=True))
        | {"traces": len(found), "total": sum(found), "squares": sum(value * value for value in found)}
        for key, found in values.items()
    ]
    tx.execute(add, rows)


def _add_words(tx: sa.Connection, entries: list[_Row]) -> None:
    add_hours = sa.text(
        "INSERT INTO hours (hour, texts) VALUES (:hour, :texts) "
        "ON CONFLICT (hour) DO UPDATE SET texts = hours.texts + excluded.texts"
    )
    add_words = sa.text("INSERT INTO words (hour, word) VALUES (:hour, :word) ON CONFLICT DO NOTHING")
    texts = [(entry["hour"], entry["text"]) for entry in entries if entry["hour"] is not None]
    if counts := Counter(hour for hour, _ in texts):
        tx.execute(add_hours, [{"hour": hour, "texts": count} for hour, count in counts.items()])
    if words := {(hour, word[:_LONGEST_WORD]) for hour, text in texts for word in text.split()}:
        tx.execute(add_words, [{"hour": hour, "word": word} for hour, word in sorted(words)])


def _start(moment: float, width: int) -> int:
    return int(moment // width) * width
