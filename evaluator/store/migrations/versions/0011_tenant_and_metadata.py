"""A trace's tenant, prompt version and chosen metadata."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("traces", sa.Column("tenant", sa.Text()))
    op.add_column("traces", sa.Column("prompt_version", sa.Text()))
    op.add_column("traces", sa.Column("metadata", sa.JSON(none_as_null=True)))
