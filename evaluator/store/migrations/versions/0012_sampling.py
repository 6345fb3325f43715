"""Each trace's chance of being picked, weights in the rollups, and what the sampler keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("traces", sa.Column("chance", sa.Double(), nullable=False, server_default="1"))
    op.add_column("traces", sa.Column("urgent", sa.Text()))
    op.add_column("traces", sa.Column("requested", sa.Text()))
    is_urgent = sa.text("urgent IS NOT NULL")
    op.create_index(
        "traces_urgent", "traces", ["stage", "due_at"], sqlite_where=is_urgent, postgresql_where=is_urgent
    )
    op.create_table(
        "held_samples",
        sa.Column("trace_id", sa.Text(), primary_key=True),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
    )
    op.create_index("held_samples_by_expiry", "held_samples", ["expires_at"])
    op.create_table(
        "arrivals",
        sa.Column("position", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("counts", sa.JSON(), nullable=False),
    )
    weigh_history()


def weigh_history() -> None:
    """Until now, all traces had the same chance."""
    op.add_column("entries", sa.Column("weight", sa.Double(), nullable=False, server_default="1"))
    op.add_column("tallies", sa.Column("sampled", sa.BigInteger(), nullable=False, server_default="0"))
    for name in ("weight", "weight2", "total2", "squares2"):
        op.add_column("tallies", sa.Column(name, sa.Double(), nullable=False, server_default="0"))
    op.execute(
        "UPDATE tallies SET sampled = traces, weight = traces, weight2 = traces, total2 = total, squares2 = squares"
    )
