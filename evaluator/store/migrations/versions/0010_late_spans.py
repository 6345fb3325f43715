"""What it takes to judge a trace again when later spans change its sample."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for column in (
        sa.Column("review_at", sa.Double()),
        sa.Column("rejudged", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("replaced_at", sa.Double()),
        sa.Column("closed", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("left_out", sa.Text()),
        sa.Column("listed_at", sa.Double()),
    ):
        op.add_column("traces", column)
    is_due = sa.text("review_at IS NOT NULL")
    op.create_index("traces_to_review", "traces", ["review_at"], sqlite_where=is_due, postgresql_where=is_due)
    op.add_column("samples", sa.Column("replaced", sa.JSON(none_as_null=True)))
