"""Replicas, and what they need to know about a trace."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("traces", sa.Column("reader", sa.Text()))
    op.add_column("traces", sa.Column("crashes", sa.Integer(), nullable=False, server_default="0"))
    is_read = sa.text("reader IS NOT NULL")
    op.create_index("traces_by_reader", "traces", ["reader"], sqlite_where=is_read, postgresql_where=is_read)
    op.drop_index("traces_by_read_at", "traces")
    is_due, order = sa.text("read_at IS NOT NULL"), ["backfilled", "read_strikes", "read_at", "started_at"]
    op.create_index("traces_to_read", "traces", order, sqlite_where=is_due, postgresql_where=is_due)
    op.add_column("replies", sa.Column("trace_id", sa.Text()))
    op.create_table(
        "replicas",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("judge_version", sa.Text()),
        sa.Column("problems", sa.JSON(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "leases",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "allowances",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("expires_at", sa.BigInteger(), primary_key=True),
        sa.Column("amount", sa.BigInteger(), nullable=False),
    )
