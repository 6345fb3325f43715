"""What pruning and forgetting need to find their rows."""

import sqlalchemy as sa

from evaluator.store.schema.core import metadata, outbox, replies

# As text, since a query uses a partial index only if it repeats the condition with the same literals.
# The empty text keeps SQLite from preferring the index by state, and reading them all.
IS_GIVEN_UP = sa.text("state || '' IN ('rejected', 'trace_not_found')")
_HAS_TRACE = sa.text("trace_id IS NOT NULL")

sa.Index("outbox_given_up", outbox.c.created_at, sqlite_where=IS_GIVEN_UP, postgresql_where=IS_GIVEN_UP)
sa.Index("replies_by_time", replies.c.saved_at)
sa.Index("replies_by_trace", replies.c.trace_id, sqlite_where=_HAS_TRACE, postgresql_where=_HAS_TRACE)

# The hours whose search words may still hold those of a forgotten trace.
stale_hours = sa.Table(
    "stale_hours",
    metadata,
    sa.Column("hour", sa.BigInteger, primary_key=True, autoincrement=False),
    # Grows with every trace, so that a cleaning that began before it does not count.
    sa.Column("revision", sa.Integer, nullable=False),
)
