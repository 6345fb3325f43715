"""The pool of known passages, and which trace each result quotes one from."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "passages",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        *(
            sa.Column(name, sa.Text(), nullable=False)
            for name in ("pool", "digest", "service", "environment", "tenant")
        ),
        *(sa.Column(name, sa.Text()) for name in ("chunk_id", "document", "trace_id")),
        *(sa.Column(name, sa.Double(), nullable=False) for name in ("first_at", "seen_at")),
        sa.Column("text", sa.Text(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("passages_by_text", "passages", ["pool", "digest"], unique=True)
    op.create_index("passages_by_chunk", "passages", ["pool", "chunk_id"])
    op.create_index("passages_by_trace", "passages", ["trace_id", "service", "environment"])
    op.add_column("results", sa.Column("quotes", sa.Text()))
    quotes = sa.text("quotes IS NOT NULL")
    op.create_index("results_by_quoted", "results", ["quotes"], sqlite_where=quotes, postgresql_where=quotes)
