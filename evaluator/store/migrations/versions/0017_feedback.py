"""End users' feedback."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "feedback",
        *(sa.Column(name, sa.Text(), primary_key=True) for name in ("trace_id", "name")),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("source", "given", "comment")),
        *(sa.Column(name, sa.Double(), nullable=False) for name in ("given_at", "received_at")),
        *(sa.Column(name, sa.Double()) for name in ("number", "value", "linked_at", "started_at", "watched")),
        *(sa.Column(name, sa.Text()) for name in ("service", "environment", "release", "verdict")),
        sa.Column("unwatched", sa.Boolean(), nullable=False),
    )
    for name, columns in {
        "start": ["started_at", "value", "verdict", "service", "environment", "release"],
        "link": ["linked_at", "received_at"],
        "number": ["name", "number"],
        "source": ["source", "given_at"],
        "watch": ["unwatched", "given_at"],
    }.items():
        op.create_index(f"feedback_by_{name}", "feedback", columns)
