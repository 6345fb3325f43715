"""Totals and indexes that keep pages quick, however many traces there are.

All of it follows from the traces that have ended. `store.bookkeeping` keeps it in step with them.
"""

import sqlalchemy as sa

from evaluator.store.schema.core import Serial, metadata

DAY = 86400
HOUR = 3600
# Each divides the next, so that a span of time can be read from the coarsest that fits it.
WIDTHS = (10, 120, 1800, 4 * HOUR, DAY)

# The measure that every trace has, with the value 0. It counts traces, and orders them by time alone.
PRESENCE = 0

# The traces that every filter treats alike. An empty text stands for none, since nulls are never equal.
COHORT_KEY = ("service", "environment", "release", "state", "reason", "diagnosis")
cohorts = sa.Table(
    "cohorts",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    *(sa.Column(name, sa.Text, nullable=False) for name in COHORT_KEY),
    sa.Column("traces", sa.BigInteger, nullable=False),
    sa.Column("first_at", sa.Double, nullable=False),
    sa.Index("cohorts_by_key", *COHORT_KEY, unique=True),
)

# Scores that may be averaged with each other.
measures = sa.Table(
    "measures",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("metric", sa.Text, nullable=False),
    sa.Column("version", sa.Text, nullable=False),
    sa.Index("measures_by_key", "metric", "version", unique=True),
)

# What was counted for a trace, so that exactly that can be taken out again.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("cohort_id", sa.BigInteger, nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    # Pairs of a measure and its badness.
    sa.Column("marks", sa.JSON, nullable=False),
    # These two are null for a trace that has no text to search.
    sa.Column("hour", sa.BigInteger),
    sa.Column("text", sa.Text),
    sa.Index("entries_by_hour", "hour", "started_at"),
)

# Sums over the traces that began in the `width` seconds from `start`.
tallies = sa.Table(
    "tallies",
    metadata,
    *(
        sa.Column(name, sa.BigInteger, primary_key=True)
        for name in ("width", "start", "cohort_id", "measure_id")
    ),
    sa.Column("traces", sa.BigInteger, nullable=False),
    sa.Column("total", sa.Double, nullable=False),
    sa.Column("squares", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# Each day's traces of a cohort, from best to worst. A page merges the ends of these runs.
ranks = sa.Table(
    "ranks",
    metadata,
    *(sa.Column(name, sa.BigInteger, primary_key=True) for name in ("day", "cohort_id", "measure_id")),
    # The score, negated where higher is better.
    sa.Column("badness", sa.Double, primary_key=True),
    sa.Column("started_at", sa.Double, primary_key=True),
    sa.Column("trace_id", sa.Text, primary_key=True),
    sqlite_with_rowid=False,
)

# How many texts each hour holds, and which words. A search reads only the hours that have all of its words.
hours = sa.Table(
    "hours",
    metadata,
    sa.Column("hour", sa.BigInteger, primary_key=True),
    sa.Column("texts", sa.BigInteger, nullable=False),
    sqlite_with_rowid=False,
)
words = sa.Table(
    "words",
    metadata,
    sa.Column("hour", sa.BigInteger, primary_key=True),
    # In code point order, so that the words with one beginning lie together.
    sa.Column("word", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True),
    sqlite_with_rowid=False,
)

# Running sums that only grow, whatever is deleted.
totals = sa.Table(
    "totals",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("amount", sa.Double, nullable=False),
)
