"""Ground truth, and the runs that put it to a live system."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "items",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("question_key", sa.Text(), nullable=False),
        sa.Column("topic_key", sa.Text(), nullable=False),
        sa.Column("item", sa.JSON(), nullable=False),
    )
    op.create_index("items_by_question", "items", ["question_key"])
    op.create_index("items_by_topic", "items", ["topic_key"])
    op.create_table(
        "runs",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("accepted", sa.Boolean(), nullable=False),
        sa.Column("run", sa.JSON(), nullable=False),
    )
    op.create_index("runs_by_start", "runs", ["kind", "started_at"])
    op.create_table(
        "trials",
        sa.Column("run", sa.Text(), primary_key=True),
        sa.Column("item_id", sa.Text(), primary_key=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("trial", sa.JSON(), nullable=False),
        sa.Column("trace_id", sa.Text()),
        sa.Column("question_key", sa.Text(), nullable=False),
        sa.Column("earliest_start", sa.Double()),
        sa.Column("latest_start", sa.Double()),
    )
    op.create_index("trials_by_question", "trials", ["question_key", "latest_start"])
    op.create_index("trials_by_trace", "trials", ["trace_id"])
