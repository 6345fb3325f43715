"""The tables that a trace passes through."""

import sqlalchemy as sa

metadata = sa.MetaData()

Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")

_IS_BEING_READ, _IS_TO_READ = sa.text("reader IS NOT NULL"), sa.text("read_at IS NOT NULL")

traces = sa.Table(
    "traces",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("reason", sa.Text),
    sa.Column("detail", sa.Text),
    # Where a pending trace is: collecting spans, ready for the judge, or queued. Null once it has ended.
    sa.Column("stage", sa.Text),
    sa.Column("due_at", sa.Double),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("backfilled", sa.Boolean, nullable=False),
    sa.Column("in_langfuse", sa.Boolean, nullable=False),
    # When to read its spans from Langfuse next.
    sa.Column("read_at", sa.Double),
    sa.Column("read_strikes", sa.Integer, nullable=False, server_default="0"),
    # Grows with every batch of new spans, so that a decision on older ones can be refused.
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("attempt", sa.Integer, nullable=False, server_default="0"),
    sa.Column("run", sa.Integer, nullable=False, server_default="0"),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("first_seen_at", sa.Double, nullable=False),
    sa.Column("last_seen_at", sa.Double, nullable=False),
    sa.Column("finished_at", sa.Double),
    sa.Column("name", sa.Text),
    sa.Column("service", sa.Text),
    sa.Column("environment", sa.Text),
    sa.Column("release", sa.Text),
    sa.Column("model", sa.Text),
    sa.Column("user_id", sa.Text),
    sa.Column("session_id", sa.Text),
    sa.Column("tags", sa.JSON(none_as_null=True)),
    # The replica that is reading its spans, and how often a process has died while working on it.
    sa.Column("reader", sa.Text),
    sa.Column("crashes", sa.Integer, nullable=False, server_default="0"),
    sa.Index("traces_by_reader", "reader", sqlite_where=_IS_BEING_READ, postgresql_where=_IS_BEING_READ),
    sa.Index("traces_by_stage", "stage", "backfilled", "due_at"),
    sa.Index(
        "traces_to_read",
        *("backfilled", "read_strikes", "read_at", "started_at"),
        sqlite_where=_IS_TO_READ,
        postgresql_where=_IS_TO_READ,
    ),
    sa.Index("traces_by_state", "state", "reason"),
    sa.Index("traces_by_start", "started_at", "trace_id"),
    sa.Index("traces_by_finish", "finished_at"),
)

spans = sa.Table(
    "spans",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("span_id", sa.Text, primary_key=True),
    # Langfuse's copy of a span lacks events, and on legacy servers changes when the span ends.
    sa.Column("copy", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
)

samples = sa.Table(
    "samples",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("sample", sa.JSON, nullable=False),
    sa.Column("anchor", sa.JSON, nullable=False),
    sa.Column("origins", sa.JSON, nullable=False),
    sa.Column("warnings", sa.JSON, nullable=False),
)

results = sa.Table(
    "results",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("run", sa.Integer, primary_key=True),
    sa.Column("scored_at", sa.Double, nullable=False),
    sa.Column("judge_seconds", sa.Double, nullable=False),
    sa.Column("result", sa.JSON, nullable=False),
    sa.Index("results_by_time", "scored_at", "judge_seconds"),
)

scores = sa.Table(
    "scores",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("run", sa.Integer, nullable=False),
    sa.Column("metric", sa.Text, nullable=False),
    sa.Column("value", sa.Double, nullable=False),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("scored_at", sa.Double, nullable=False),
    sa.Column("unwatched", sa.Boolean, nullable=False),
    sa.Index("scores_by_trace", "trace_id", "run", "metric", unique=True),
    sa.Index("scores_by_watch", "unwatched", "id"),
)

outbox = sa.Table(
    "outbox",
    metadata,
    sa.Column("position", Serial, primary_key=True),
    sa.Column("id", sa.Text, nullable=False),
    sa.Column("destination", sa.Text, nullable=False),
    sa.Column("trace_id", sa.Text),
    sa.Column("payload", sa.JSON, nullable=False),
    # pending, awaiting_trace, trace_not_found or rejected. A delivered write is deleted.
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("strikes", sa.Integer, nullable=False, server_default="0"),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("due_at", sa.Double, nullable=False),
    sa.Column("error", sa.Text),
    sa.Index("outbox_by_id", "id", unique=True),
    sa.Index("outbox_by_state", "state", "destination", "position"),
    sa.Index("outbox_by_trace", "trace_id"),
)

alerts = sa.Table(
    "alerts",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("series", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("fired_at", sa.Double, nullable=False),
    sa.Column("alert", sa.JSON, nullable=False),
    sa.Index("alerts_by_state", "state", "fired_at"),
)

replies = sa.Table(
    "replies",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("reply", sa.Text, nullable=False),
    # A rubric's steps: asking again could give others, and so shift its scores.
    sa.Column("keep", sa.Boolean, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
    # The trace that it was first asked for, since it may quote that trace.
    sa.Column("trace_id", sa.Text),
)

spend = sa.Table(
    "spend",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("calls", sa.BigInteger, nullable=False),
    sa.Column("prompt_tokens", sa.BigInteger, nullable=False),
    sa.Column("completion_tokens", sa.BigInteger, nullable=False),
    sa.Column("cost", sa.Double, nullable=False),
)

# Small state that must survive a restart: poll positions, for one.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.JSON, nullable=False),
)
