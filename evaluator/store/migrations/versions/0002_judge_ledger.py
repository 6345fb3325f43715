"""The judge's saved replies and daily spend."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "replies",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("reply", sa.Text(), nullable=False),
        sa.Column("keep", sa.Boolean(), nullable=False),
        sa.Column("saved_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "spend",
        sa.Column("day", sa.Text(), primary_key=True),
        *(
            sa.Column(name, sa.BigInteger(), nullable=False)
            for name in ("calls", "prompt_tokens", "completion_tokens")
        ),
        sa.Column("cost", sa.Double(), nullable=False),
    )
