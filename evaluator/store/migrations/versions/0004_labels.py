"""People's labels on traces, and the random sample that asks for them."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "labels",
        *(
            sa.Column(name, sa.Text(), primary_key=True)
            for name in ("metric", "trace_id", "source", "annotator")
        ),
        sa.Column("value", sa.Double(), nullable=False),
        sa.Column("comment", sa.Text(), nullable=False),
        sa.Column("labelled_at", sa.Double(), nullable=False),
    )
    op.create_index("labels_by_trace", "labels", ["trace_id"])
    op.create_table(
        "drawn",
        sa.Column("position", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("trace_id", sa.Text(), nullable=False),
        sa.Column("drawn_at", sa.Double(), nullable=False),
        sa.Column("stands_for", sa.Double()),
        sa.Column("queue_state", sa.Text()),
    )
    op.create_index("drawn_by_trace", "drawn", ["trace_id"], unique=True)
