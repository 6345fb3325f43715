"""Totals and indexes that keep pages quick, however many traces there are."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from evaluator.store import bookkeeping

revision = "0005"
down_revision = "0004"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    key = ["service", "environment", "release", "state", "reason", "diagnosis"]
    op.create_table(
        "cohorts",
        sa.Column("id", _SERIAL, primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in key),
        sa.Column("traces", sa.BigInteger(), nullable=False),
        sa.Column("first_at", sa.Double(), nullable=False),
    )
    op.create_index("cohorts_by_key", "cohorts", key, unique=True)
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
    # This runs today's code. A migration that changes these tables must take the call over.
    bookkeeping.enter_all(op.get_bind())


def _clustered(table: str, key: dict[str, Any], others: dict[str, Any]) -> None:
    op.create_table(
        table,
        *(sa.Column(name, kind, primary_key=True) for name, kind in key.items()),
        *(sa.Column(name, kind, nullable=False) for name, kind in others.items()),
        sqlite_with_rowid=False,
    )
