"""Incidents, and an index of traces by their arrival."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "incidents",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("fired_at", sa.Double(), nullable=False),
        sa.Column("incident", sa.JSON(), nullable=False),
        sa.Column("inquiry", sa.JSON(), nullable=False),
    )
    op.create_index("incidents_by_state", "incidents", ["state", "fired_at"])
    op.create_index("traces_by_arrival", "traces", ["first_seen_at"])
