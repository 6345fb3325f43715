"""People's labels on traces, and the random sample that asks for them."""

import sqlalchemy as sa

from evaluator.store.schema.core import Serial, metadata

labels = sa.Table(
    "labels",
    metadata,
    sa.Column("metric", sa.Text, primary_key=True),
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("annotator", sa.Text, primary_key=True),
    sa.Column("value", sa.Double, nullable=False),
    sa.Column("comment", sa.Text, nullable=False),
    sa.Column("labelled_at", sa.Double, nullable=False),
    sa.Index("labels_by_trace", "trace_id"),
)

drawn = sa.Table(
    "drawn",
    metadata,
    sa.Column("position", Serial, primary_key=True),
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("drawn_at", sa.Double, nullable=False),
    # How many traces of its day this one stands for. Null when it was drawn from all days at once.
    sa.Column("stands_for", sa.Double),
    # In Langfuse's annotation queue: null, `sending` while that is in doubt, then `queued`.
    sa.Column("queue_state", sa.Text),
    sa.Index("drawn_by_trace", "trace_id", unique=True),
)
