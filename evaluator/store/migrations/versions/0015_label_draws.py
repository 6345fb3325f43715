"""Records what each trace of the labelling sample was drawn from."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_DAY = 86400


def upgrade() -> None:
    for column in (
        sa.Column("metric", sa.Text(), nullable=False, server_default=""),
        sa.Column("frame", sa.JSON()),
        sa.Column("pool", sa.Double()),
        sa.Column("reviewer", sa.Text()),
    ):
        op.add_column("drawn", column)
    op.drop_index("drawn_by_trace", "drawn")
    op.create_index("drawn_by_trace", "drawn", ["trace_id", "metric"], unique=True)
    _describe_earlier_draws()
    op.drop_column("drawn", "stands_for")


def _describe_earlier_draws() -> None:
    """A daily draw was from the traces scored since the one before. Any other was from all traces so far."""
    tx, last_daily = op.get_bind(), None
    batches = (
        "SELECT drawn_at, stands_for, count(*) FROM drawn GROUP BY drawn_at, stands_for ORDER BY drawn_at"
    )
    scored = sa.text("SELECT count(*) FROM results WHERE scored_at <= :at")
    update = sa.text(
        "UPDATE drawn SET frame = :frame, pool = :pool, reviewer = :reviewer "
        "WHERE drawn_at = :at AND coalesce(stands_for, 0) = :stands_for"
    ).bindparams(sa.bindparam("frame", type_=sa.JSON()))
    for at, stands_for, size in tx.execute(sa.text(batches)).all():
        frame = {"metric": "", "scored_until": at}
        if stands_for:
            frame["scored_after"], last_daily = last_daily or at - _DAY, at
        pool = stands_for * size if stands_for else max(tx.scalar(scored, {"at": at}), size)
        reviewer = None if stands_for else ""
        tx.execute(
            update,
            {"frame": frame, "pool": pool, "reviewer": reviewer, "at": at, "stands_for": stands_for or 0},
        )
