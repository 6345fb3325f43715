"""Exact filters, topics and documents. A job files the traces that are there."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("traces", sa.Column("question", sa.Text()))
    _create_facts()
    _create_sums(
        "topic_sums",
        _keys(sa.BigInteger, "topic_id"),
        ("traces", "failures", "gaps"),
        ("requests", "failed_requests"),
    )
    _create_sums(
        "topic_details",
        [*_keys(sa.BigInteger, "topic_id"), *_keys(sa.Text, "kind", "name")],
        ("traces",),
        ("requests", "total"),
    )
    _create_sums(
        "document_sums",
        _keys(sa.BigInteger, "document"),
        ("traces", "retrieved", "supported", "blamed", "missed", "in_failures", "failures"),
        ("failed_requests",),
    )
    op.create_table(
        "documents",
        *_keys(sa.BigInteger, "document"),
        *_keys(sa.Text, "service", "environment"),
        *_required(sa.Text, "name"),
        *_required(sa.BigInteger, "traces", "retrieved"),
        sa.Column("first_at", sa.Double()),
        sa.Column("last_at", sa.Double()),
    )
    _create_topics()


def _create_facts() -> None:
    op.create_table(
        "trace_facts",
        *_keys(sa.Text, "trace_id"),
        *_required(sa.Double, "started_at"),
        *_required(sa.BigInteger, "cohort_id"),
        *_required(sa.Text, "service", "environment", "release"),
        sa.Column("facets", sa.JSON(none_as_null=True)),
        sa.Column("outcome", sa.JSON(none_as_null=True)),
        *_required(sa.Boolean, "awaits_topic"),
    )
    op.execute(
        "INSERT INTO trace_facts (trace_id, started_at, cohort_id, service, environment, release, awaits_topic) "
        "SELECT trace_id, started_at, cohort_id, '', '', '', false FROM entries"
    )
    for name, condition in (
        ("trace_facts_scored", "outcome IS NOT NULL"),
        ("trace_facts_unfiled", "facets IS NULL"),
        ("trace_facts_awaiting", "awaits_topic"),
    ):
        where = sa.text(condition)
        op.create_index(name, "trace_facts", ["started_at"], sqlite_where=where, postgresql_where=where)
    op.create_table(
        "postings",
        *_keys(sa.BigInteger, "facet", "day", "cohort_id"),
        *_keys(sa.Double, "started_at"),
        *_keys(sa.Text, "trace_id"),
        sqlite_with_rowid=False,
    )


def _create_topics() -> None:
    op.create_table(
        "topics",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        *_required(sa.Text, "service"),
        *_required(sa.Double, "began_at"),
        *_required(sa.JSON, "keywords", "examples"),
        sa.Column("centre", sa.LargeBinary()),
        sa.Column("reach", sa.Double()),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "questions",
        *_keys(sa.Text, "service"),
        *_keys(sa.BigInteger, "question"),
        *_required(sa.Text, "trace_id", "text"),
        *_required(sa.BigInteger, "topic_id", "asked"),
        *_required(sa.Double, "first_at", "last_at", "added_at"),
        *_required(sa.Boolean, "settled"),
        *_required(sa.LargeBinary, "vector"),
    )
    op.create_index("questions_by_trace", "questions", ["trace_id"])
    op.create_table(
        "trace_topics", *_keys(sa.Text, "trace_id"), *_required(sa.BigInteger, "question", "topic_id")
    )
    op.create_index("trace_topics_by_topic", "trace_topics", ["topic_id", "question"])


def _create_sums(
    name: str, subject: list[sa.Column[Any]], counts: tuple[str, ...], estimates: tuple[str, ...]
) -> None:
    op.create_table(
        name,
        *_keys(sa.BigInteger, "width", "start"),
        *subject,
        *_keys(sa.Text, "service", "environment", "release"),
        *_required(sa.BigInteger, *counts),
        *_required(sa.Double, *estimates),
        sqlite_with_rowid=False,
    )


def _keys(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True) for name in names]


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
