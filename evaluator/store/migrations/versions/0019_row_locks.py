"""Counters get several rows, so that no replica waits for another's, and a waiting trace names its job."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

_COUNTERS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "spend": (
        {"day": sa.Text},
        {
            "calls": sa.BigInteger,
            "prompt_tokens": sa.BigInteger,
            "completion_tokens": sa.BigInteger,
            "cost": sa.Double,
        },
    ),
    "totals": ({"name": sa.Text}, {"amount": sa.Double}),
    "allowances": ({"name": sa.Text, "expires_at": sa.BigInteger}, {"amount": sa.BigInteger}),
}


def upgrade() -> None:
    for name, (keys, amounts) in _COUNTERS.items():
        rows = op.get_bind().execute(sa.text(f"SELECT * FROM {name}")).mappings().all()
        op.drop_table(name)
        table = op.create_table(
            name,
            *(
                sa.Column(key, kind(), primary_key=True)
                for key, kind in (keys | {"shard": sa.BigInteger}).items()
            ),
            *(sa.Column(key, kind(), nullable=False) for key, kind in amounts.items()),
        )
        op.bulk_insert(table, [{**row, "shard": 0} for row in rows])
    op.add_column("traces", sa.Column("job", sa.Text()))
    op.execute("UPDATE traces SET stage = 'ready' WHERE stage = 'queued'")
    has_job, needs_job = sa.text("job IS NOT NULL"), sa.text("stage = 'ready' AND job IS NULL")
    op.create_index("traces_by_job", "traces", ["job"], sqlite_where=has_job, postgresql_where=has_job)
    op.create_index(
        "traces_to_enqueue", "traces", ["due_at"], sqlite_where=needs_job, postgresql_where=needs_job
    )
