"""Ground truth, and the runs that put it to a live system."""

import sqlalchemy as sa

from evaluator.store.schema.core import metadata

# The ground truth as it was last read.
items = sa.Table(
    "items",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("question_key", sa.Text, nullable=False),
    sa.Column("topic_key", sa.Text, nullable=False),
    sa.Column("item", sa.JSON, nullable=False),
    sa.Index("items_by_question", "question_key"),
    sa.Index("items_by_topic", "topic_key"),
)

runs = sa.Table(
    "runs",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("accepted", sa.Boolean, nullable=False),
    sa.Column("run", sa.JSON, nullable=False),
    sa.Index("runs_by_start", "kind", "started_at"),
)

trials = sa.Table(
    "trials",
    metadata,
    sa.Column("run", sa.Text, primary_key=True),
    sa.Column("item_id", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("trial", sa.JSON, nullable=False),
    # The id that was sent, until a trace that the app started itself is found to be this one's.
    sa.Column("trace_id", sa.Text),
    # By which that trace is recognised.
    sa.Column("question_key", sa.Text, nullable=False),
    sa.Column("earliest_start", sa.Double),
    sa.Column("latest_start", sa.Double),
    sa.Index("trials_by_question", "question_key", "latest_start"),
    sa.Index("trials_by_trace", "trace_id"),
)
