"""What it takes to end every trace and to score it again. Marks the traces that lost scores to a judge's error."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_DETAIL = "The judge failed on some of its scores. `evaluator retry` fills them in."


def upgrade() -> None:
    op.add_column("traces", sa.Column("judge_failures", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("traces", sa.Column("was_live", sa.Boolean(), nullable=False, server_default=sa.false()))
    traces = sa.table("traces", *map(sa.column, ("trace_id", "run", "state", "reason", "detail")))
    results = sa.table("results", sa.column("trace_id"), sa.column("run"), sa.column("result", sa.JSON))
    is_incomplete = (traces.c.state == "scored") & sa.exists().where(
        results.c.trace_id == traces.c.trace_id,
        results.c.run == traces.c.run,
        results.c.result["errors"].as_string() != "{}",
    )
    changed = sa.select(traces.c.trace_id).where(is_incomplete)
    op.execute(sa.table("trace_changes", sa.column("trace_id")).insert().from_select(["trace_id"], changed))
    op.execute(traces.update().where(is_incomplete).values(reason="incomplete_scores", detail=_DETAIL))
