"""What pruning and forgetting need to find their rows."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    is_given_up = "state || '' IN ('rejected', 'trace_not_found')"
    _partial_index("outbox_given_up", "outbox", "created_at", is_given_up)
    op.create_index("replies_by_time", "replies", ["saved_at"])
    _partial_index("replies_by_trace", "replies", "trace_id", "trace_id IS NOT NULL")
    op.create_table(
        "stale_hours",
        sa.Column("hour", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Integer(), nullable=False),
    )


def _partial_index(name: str, table: str, column: str, condition: str) -> None:
    where = sa.text(condition)
    op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)
