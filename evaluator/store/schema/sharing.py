"""What the processes on one database know of each other. Times here are those of the database's clock."""

import sqlalchemy as sa

from evaluator.store.schema.core import metadata

# A process that stops cleanly deletes its row, so a row that has expired means a crash.
replicas = sa.Table(
    "replicas",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("judge_version", sa.Text),
    sa.Column("problems", sa.JSON, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)

leases = sa.Table(
    "leases",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("holder", sa.Text, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)

# What each rate limit has let through in the last minute, by the second in which it stops counting.
allowances = sa.Table(
    "allowances",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("expires_at", sa.BigInteger, primary_key=True),
    sa.Column("amount", sa.BigInteger, nullable=False),
)
