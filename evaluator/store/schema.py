"""The tables as they are today. Every change needs a migration. Times are seconds since the epoch."""

import sqlalchemy as sa

# PostgreSQL's insert also compiles for SQLite, whose ON CONFLICT clause has the same form.
from sqlalchemy.dialects.postgresql import insert as insert

metadata = sa.MetaData()

Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


# --- The pipeline ---

# The conditions of partial indexes are text, because a query must repeat them with the same literals to use one.
_IS_BEING_READ, _IS_TO_READ = sa.text("reader IS NOT NULL"), sa.text("read_at IS NOT NULL")
_IS_TO_REVIEW = sa.text("review_at IS NOT NULL")
_IS_URGENT = sa.text("urgent IS NOT NULL")
_QUOTES = sa.text("quotes IS NOT NULL")
_HAS_TRACE = sa.text("trace_id IS NOT NULL")
_HAS_JOB, NEEDS_JOB = sa.text("job IS NOT NULL"), sa.text("stage = 'ready' AND job IS NULL")
# Appending an empty string keeps SQLite from preferring the index by state, which would read all these writes.
IS_GIVEN_UP = sa.text("state || '' IN ('rejected', 'trace_not_found')")

traces = sa.Table(
    "traces",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("reason", sa.Text),
    sa.Column("detail", sa.Text),
    # Where a pending trace is: collecting spans, ready for the judge, or queued in it. Null once it has ended.
    sa.Column("stage", sa.Text),
    sa.Column("due_at", sa.Double),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("backfilled", sa.Boolean, nullable=False),
    sa.Column("in_langfuse", sa.Boolean, nullable=False),
    # When to read its spans from Langfuse next.
    sa.Column("read_at", sa.Double),
    sa.Column("read_strikes", sa.Integer, key="read_failures", nullable=False, server_default="0"),
    # Counts the batches of spans, so that a decision made before the latest batch can be discarded.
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
    sa.Column("tenant", sa.Text),
    sa.Column("prompt_version", sa.Text),
    sa.Column("metadata", sa.JSON(none_as_null=True)),
    # The beginning of its question. A skipped trace has no sample that would hold it.
    sa.Column("question", sa.Text),
    # The replica that is reading its spans, and how often a process has died while working on it.
    sa.Column("reader", sa.Text),
    sa.Column("crashes", sa.Integer, nullable=False, server_default="0"),
    # How often the judge was unavailable for it while other traces were being scored.
    sa.Column("judge_failures", sa.Integer, nullable=False, server_default="0"),
    # Whether it was scored live before a retry made it backfilled. The health rules then still count that ending.
    sa.Column("was_live", sa.Boolean, nullable=False, server_default=sa.false()),
    # When to check whether late spans have changed its sample, and how often it was judged again for that.
    sa.Column("review_at", sa.Double),
    sa.Column("rejudged", sa.Integer, nullable=False, server_default="0"),
    # When its sample last changed. Labels from before then are about another answer.
    sa.Column("replaced_at", sa.Double),
    # Whether it takes no more spans, and why its latest spans were not judged.
    sa.Column("closed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("left_out", sa.Text),
    # The time of its last update that a legacy Langfuse server has listed, by that server's clock.
    sa.Column("listed_at", sa.Double),
    # Its chance of being picked for the judge. In trends it stands for 1 / chance traces.
    sa.Column("chance", sa.Double, nullable=False, server_default="1"),
    # Why it is judged before others.
    sa.Column("urgent", sa.Text),
    # Why it is judged although it was not picked. Such a trace stays out of trends, detectors and calibration.
    sa.Column("requested", sa.Text),
    sa.Index("traces_urgent", "stage", "due_at", sqlite_where=_IS_URGENT, postgresql_where=_IS_URGENT),
    # The job in the queue that will score it.
    sa.Column("job", sa.Text),
    sa.Index("traces_by_job", "job", sqlite_where=_HAS_JOB, postgresql_where=_HAS_JOB),
    sa.Index("traces_to_enqueue", "due_at", sqlite_where=NEEDS_JOB, postgresql_where=NEEDS_JOB),
    sa.Index("traces_to_review", "review_at", sqlite_where=_IS_TO_REVIEW, postgresql_where=_IS_TO_REVIEW),
    sa.Index("traces_by_reader", "reader", sqlite_where=_IS_BEING_READ, postgresql_where=_IS_BEING_READ),
    sa.Index("traces_by_stage", "stage", "backfilled", "due_at"),
    sa.Index(
        "traces_to_read",
        *("backfilled", "read_failures", "read_at", "started_at"),
        sqlite_where=_IS_TO_READ,
        postgresql_where=_IS_TO_READ,
    ),
    sa.Index("traces_by_state", "state", "reason"),
    sa.Index("traces_by_start", "started_at", "trace_id"),
    sa.Index("traces_by_finish", "finished_at"),
    sa.Index("traces_by_arrival", "first_seen_at"),
)

# The traces that have ended or been reopened, until the history has taken them in.
trace_changes = sa.Table(
    "trace_changes",
    metadata,
    sa.Column("position", Serial, primary_key=True),
    sa.Column("trace_id", sa.Text, nullable=False),
)

spans = sa.Table(
    "spans",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("span_id", sa.Text, primary_key=True),
    # Each source's copy is kept: Langfuse's lacks events, and on legacy servers it changes when the span ends.
    sa.Column("copy", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
)

# What was extracted from a trace's spans for the judge.
samples = sa.Table(
    "samples",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("sample", sa.JSON, nullable=False),
    sa.Column("anchor", sa.JSON, nullable=False),
    sa.Column("origins", sa.JSON, nullable=False),
    sa.Column("warnings", sa.JSON, nullable=False),
    sa.Column("replaced", sa.JSON(none_as_null=True)),
)

# The compressed samples of traces that were left out, until they can no longer be judged on request.
held_samples = sa.Table(
    "held_samples",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("expires_at", sa.Double, nullable=False),
    sa.Column("packed", sa.LargeBinary, nullable=False),
    sa.Index("held_samples_by_expiry", "expires_at"),
)

# What each batch of assembled traces held, until the sampler's next plan has taken it in.
arrivals = sa.Table(
    "arrivals",
    metadata,
    sa.Column("position", Serial, primary_key=True),
    sa.Column("counts", sa.JSON, nullable=False),
)

results = sa.Table(
    "results",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("run", sa.Integer, primary_key=True),
    sa.Column("scored_at", sa.Double, nullable=False),
    sa.Column("judge_seconds", sa.Double, nullable=False),
    sa.Column("result", sa.JSON, nullable=False),
    # The trace that its missed passage came from.
    sa.Column("quotes", sa.Text),
    sa.Index("results_by_time", "scored_at", "judge_seconds"),
    sa.Index("results_by_quoted", "quotes", sqlite_where=_QUOTES, postgresql_where=_QUOTES),
)

# The scores of each result, one to a row.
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
    # True until the alert rules have seen it.
    sa.Column("unwatched", sa.Boolean, nullable=False),
    sa.Index("scores_by_trace", "trace_id", "run", "metric", unique=True),
    sa.Index("scores_by_watch", "unwatched", "id"),
)

# Writes that have not reached their destination.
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
    sa.Column("strikes", sa.Integer, key="failures", nullable=False, server_default="0"),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("due_at", sa.Double, nullable=False),
    sa.Column("error", sa.Text),
    sa.Index("outbox_by_id", "id", unique=True),
    sa.Index("outbox_by_state", "state", "destination", "position"),
    sa.Index("outbox_by_trace", "trace_id"),
    sa.Index("outbox_given_up", "created_at", sqlite_where=IS_GIVEN_UP, postgresql_where=IS_GIVEN_UP),
)

# Small state that must survive a restart, such as the position of a poll.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.JSON, nullable=False),
)


# --- The passage pool ---

passages = sa.Table(
    "passages",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    # Digests of the scope that it is searched in, and of its text.
    sa.Column("pool", sa.Text, nullable=False),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("service", sa.Text, nullable=False),
    sa.Column("environment", sa.Text, nullable=False),
    sa.Column("tenant", sa.Text, nullable=False),
    sa.Column("chunk_id", sa.Text),
    sa.Column("document", sa.Text),
    # The latest trace that retrieved it, with which it is deleted. Null for a passage that users added.
    sa.Column("trace_id", sa.Text),
    sa.Column("first_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Index("passages_by_text", "pool", "digest", unique=True),
    sa.Index("passages_by_chunk", "pool", "chunk_id"),
    sa.Index("passages_by_trace", "trace_id", "service", "environment"),
    # Indexes in memory hold ids, so none may be used twice.
    sqlite_autoincrement=True,
)


# --- The judge's ledger ---

# Saved replies, so that no request is paid for twice.
replies = sa.Table(
    "replies",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("reply", sa.Text, nullable=False),
    # True for a rubric's steps, which are never pruned: new steps would shift its scores.
    sa.Column("keep", sa.Boolean, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
    # The trace that it was first asked for, since it may quote that trace.
    sa.Column("trace_id", sa.Text),
    sa.Index("replies_by_time", "saved_at"),
    sa.Index("replies_by_trace", "trace_id", sqlite_where=_HAS_TRACE, postgresql_where=_HAS_TRACE),
)

# A counter is the sum of its shards. A writer takes a shard that nobody else has locked, or adds one.
spend = sa.Table(
    "spend",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("shard", sa.BigInteger, primary_key=True),
    sa.Column("calls", sa.BigInteger, nullable=False),
    sa.Column("prompt_tokens", sa.BigInteger, nullable=False),
    sa.Column("completion_tokens", sa.BigInteger, nullable=False),
    sa.Column("cost", sa.Double, nullable=False),
)

# Running totals, which keep their value when traces are deleted.
totals = sa.Table(
    "totals",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("shard", sa.BigInteger, primary_key=True),
    sa.Column("amount", sa.Double, nullable=False),
)

# What each rate limit has let through in the last minute, by the second in which it stops counting.
allowances = sa.Table(
    "allowances",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("expires_at", sa.BigInteger, primary_key=True),
    sa.Column("shard", sa.BigInteger, primary_key=True),
    sa.Column("amount", sa.BigInteger, nullable=False),
)


# --- Replicas. Their times come from the database's clock ---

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


# --- Alerts ---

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

# The breaks, each of which gathers the alerts that it raised.
incidents = sa.Table(
    "incidents",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("fired_at", sa.Double, nullable=False),
    sa.Column("incident", sa.JSON, nullable=False),
    sa.Column("inquiry", sa.JSON, nullable=False),
    sa.Index("incidents_by_state", "state", "fired_at"),
)

# What the detectors have learned about each series of scores.
series = sa.Table(
    "series",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    # A summary for pages and metrics, so that they need not parse the state.
    sa.Column("baseline", sa.JSON(none_as_null=True)),
)

silences = sa.Table(
    "silences",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("until", sa.Double, nullable=False),
    sa.Column("silence", sa.JSON, nullable=False),
)


# --- Calibration ---

# People's labels on traces.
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

# The random sample of traces that people are asked to label.
drawn = sa.Table(
    "drawn",
    metadata,
    sa.Column("position", Serial, primary_key=True),
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("drawn_at", sa.Double, nullable=False),
    # What it was drawn from, and the weight of those traces. The metric is empty if it was drawn for all.
    sa.Column("metric", sa.Text, nullable=False, server_default=""),
    sa.Column("frame", sa.JSON),
    sa.Column("pool", sa.Double),
    # Who was handed it at `drawn_at`. Null for the daily sample, which goes to Langfuse.
    sa.Column("reviewer", sa.Text),
    # In Langfuse's annotation queue: null, `sending` until Langfuse confirms, then `queued`.
    sa.Column("queue_state", sa.Text),
    sa.Index("drawn_by_trace", "trace_id", "metric", unique=True),
)


# --- Feedback ---

# End users' thumbs and ratings. The trace may not have arrived yet.
feedback = sa.Table(
    "feedback",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("given", sa.Text, nullable=False),
    sa.Column("number", sa.Double),
    sa.Column("value", sa.Double),
    sa.Column("comment", sa.Text, nullable=False),
    sa.Column("given_at", sa.Double, nullable=False),
    sa.Column("received_at", sa.Double, nullable=False),
    # Copies from the trace, so that a trend reads one index. `linked_at` is the trace's end, once it has one.
    sa.Column("linked_at", sa.Double),
    sa.Column("started_at", sa.Double),
    *(sa.Column(name, sa.Text) for name in ("service", "environment", "release", "verdict")),
    # Whether the alert rules have yet to see the value, and the one that they saw last.
    sa.Column("unwatched", sa.Boolean, nullable=False),
    sa.Column("watched", sa.Double),
    sa.Index("feedback_by_start", "started_at", "value", "verdict", "service", "environment", "release"),
    sa.Index("feedback_by_link", "linked_at", "received_at"),
    sa.Index("feedback_by_number", "name", "number"),
    sa.Index("feedback_by_source", "source", "given_at"),
    sa.Index("feedback_by_watch", "unwatched", "given_at"),
)


# --- History. All of it is derived from the traces that have ended, to keep pages quick ---

DAY = 86400
HOUR = 3600
# The widths of a rollup, in seconds. Each divides the next, so a window can be read from the widest that fits.
WIDTHS = (10, 120, 1800, 4 * HOUR, DAY)
# The id of a stand-in measure that every trace has, with the value 0. It counts traces and orders them by time.
EVERY_TRACE = 0
COHORT_KEY = ("service", "environment", "release", "state", "reason", "diagnosis")

# Groups of traces that no filter tells apart. A missing value is an empty string, since nulls are never equal.
cohorts = sa.Table(
    "cohorts",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    *(sa.Column(name, sa.Text, nullable=False) for name in COHORT_KEY),
    sa.Column("traces", sa.BigInteger, nullable=False),
    sa.Column("first_at", sa.Double, nullable=False),
    sa.Index("cohorts_by_key", *COHORT_KEY, unique=True),
)

# A measure is one version of a metric. Only scores of the same measure may be averaged.
measures = sa.Table(
    "measures",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("metric", sa.Text, nullable=False),
    sa.Column("version", sa.Text, nullable=False),
    sa.Index("measures_by_key", "metric", "version", unique=True),
)

# What was counted for each trace, so that exactly that can be subtracted again.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("cohort_id", sa.BigInteger, nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    # The trace's scores, as pairs of a measure's id and the badness (see `ranks`).
    sa.Column("marks", sa.JSON, nullable=False),
    # These two are null for a trace that has no text to search.
    sa.Column("hour", sa.BigInteger),
    sa.Column("text", sa.Text),
    # How many traces it stands for. 0 for one that was judged on request.
    sa.Column("weight", sa.Double, nullable=False, server_default="1"),
    sa.Index("entries_by_hour", "hour", "started_at"),
)

# Sums over the traces that began in the `width` seconds from `start`.
rollups = sa.Table(
    "tallies",
    metadata,
    *(
        sa.Column(name, sa.BigInteger, primary_key=True)
        for name in ("width", "start", "cohort_id", "measure_id")
    ),
    sa.Column("traces", sa.BigInteger, nullable=False),
    # Those with a weight w above 0. With their scores y, the rest are the sums of w, wy and wy².
    sa.Column("sampled", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("weight", sa.Double, nullable=False, server_default="0"),
    sa.Column("total", sa.Double, nullable=False),
    sa.Column("squares", sa.Double, nullable=False),
    # The same three with w² for w, which give the variance of the weighted mean.
    *(
        sa.Column(name, sa.Double, nullable=False, server_default="0")
        for name in ("weight2", "total2", "squares2")
    ),
    sqlite_with_rowid=False,
)

# Each day's traces of a cohort, sorted by score. A page merges the worst ends of these lists.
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

# How many searchable texts each hour holds.
hours = sa.Table(
    "hours",
    metadata,
    sa.Column("hour", sa.BigInteger, primary_key=True),
    sa.Column("texts", sa.BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# The words in each hour's texts. A search reads only the hours that have all of its words.
words = sa.Table(
    "words",
    metadata,
    sa.Column("hour", sa.BigInteger, primary_key=True),
    # Sorted by code point, so that words with the same prefix are adjacent.
    sa.Column("word", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True),
    sqlite_with_rowid=False,
)

# The hours whose words may still include those of a forgotten trace.
stale_hours = sa.Table(
    "stale_hours",
    metadata,
    sa.Column("hour", sa.BigInteger, primary_key=True, autoincrement=False),
    # Grows with each forgotten trace, so that a cleanup which began earlier leaves the hour marked.
    sa.Column("revision", sa.Integer, nullable=False),
)

_IS_SCORED, _IS_UNFILED = sa.text("outcome IS NOT NULL"), sa.text("facets IS NULL")
AWAITS_TOPIC = sa.text("awaits_topic")
_PLACE = ("service", "environment", "release")

# What was filed for each trace in `postings` and in the sums by topic and document.
trace_facts = sa.Table(
    "trace_facts",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("cohort_id", sa.BigInteger, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in _PLACE),
    # Null for a trace of an earlier release, until it has been filed.
    sa.Column("facets", sa.JSON(none_as_null=True)),
    sa.Column("outcome", sa.JSON(none_as_null=True)),
    sa.Column("awaits_topic", sa.Boolean, nullable=False),
    sa.Index("trace_facts_scored", "started_at", sqlite_where=_IS_SCORED, postgresql_where=_IS_SCORED),
    sa.Index("trace_facts_unfiled", "started_at", sqlite_where=_IS_UNFILED, postgresql_where=_IS_UNFILED),
    sa.Index("trace_facts_awaiting", "started_at", sqlite_where=AWAITS_TOPIC, postgresql_where=AWAITS_TOPIC),
)

# The traces of each facet, such as a user or a document, split like the lists of `ranks`.
postings = sa.Table(
    "postings",
    metadata,
    *(sa.Column(name, sa.BigInteger, primary_key=True) for name in ("facet", "day", "cohort_id")),
    sa.Column("started_at", sa.Double, primary_key=True),
    sa.Column("trace_id", sa.Text, primary_key=True),
    sqlite_with_rowid=False,
)


def _sums(name: str, numbers: str, texts: str, counts: str, estimates: str) -> sa.Table:
    """Rollups by subject. Counts are of judged traces, and estimates are weighted by what those stand for."""
    return sa.Table(
        name,
        metadata,
        *(sa.Column(key, sa.BigInteger, primary_key=True) for key in ("width", "start", *numbers.split())),
        *(sa.Column(key, sa.Text, primary_key=True) for key in (*texts.split(), *_PLACE)),
        *(sa.Column(count, sa.BigInteger, nullable=False) for count in counts.split()),
        *(sa.Column(estimate, sa.Double, nullable=False) for estimate in estimates.split()),
        sqlite_with_rowid=False,
    )


topic_sums = _sums("topic_sums", "topic_id", "", "traces failures gaps", "requests failed_requests")
# A topic's scores, diagnoses and documents at fault.
topic_details = _sums("topic_details", "topic_id", "kind name", "traces", "requests total")
document_sums = _sums(
    "document_sums",
    "document",
    "",
    "traces retrieved supported blamed missed in_failures failures",
    "failed_requests",
)

# Each document's name, and its retrievals in all the history.
documents = sa.Table(
    "documents",
    metadata,
    sa.Column("document", sa.BigInteger, primary_key=True),
    sa.Column("service", sa.Text, primary_key=True),
    sa.Column("environment", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("traces", sa.BigInteger, nullable=False),
    sa.Column("retrieved", sa.BigInteger, nullable=False),
    sa.Column("first_at", sa.Double),
    sa.Column("last_at", sa.Double),
)


# --- Topics ---

topics = sa.Table(
    "topics",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("service", sa.Text, nullable=False),
    sa.Column("began_at", sa.Double, nullable=False),
    # The rest is derived from its rows in `questions`.
    sa.Column("keywords", sa.JSON, nullable=False),
    sa.Column("examples", sa.JSON, nullable=False),
    sa.Column("centre", sa.LargeBinary),
    # The least similarity to the centre at which a new question joins it.
    sa.Column("reach", sa.Double),
    # An old link must never lead to another topic.
    sqlite_autoincrement=True,
)

# A bounded set of each service's distinct questions, from which its topics are formed.
questions = sa.Table(
    "questions",
    metadata,
    sa.Column("service", sa.Text, primary_key=True),
    sa.Column("question", sa.BigInteger, primary_key=True),
    # The latest trace that asked it. The row is deleted with that trace.
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("topic_id", sa.BigInteger, nullable=False),
    sa.Column("asked", sa.BigInteger, nullable=False),
    *(sa.Column(name, sa.Double, nullable=False) for name in ("first_at", "last_at", "added_at")),
    # A settled question stays in its topic.
    sa.Column("settled", sa.Boolean, nullable=False),
    sa.Column("vector", sa.LargeBinary, nullable=False),
    sa.Index("questions_by_trace", "trace_id"),
)

trace_topics = sa.Table(
    "trace_topics",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("question", sa.BigInteger, nullable=False),
    sa.Column("topic_id", sa.BigInteger, nullable=False),
    sa.Index("trace_topics_by_topic", "topic_id", "question"),
)


# --- Experiments ---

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

# One item of a run, with the app's answer and its result.
trials = sa.Table(
    "trials",
    metadata,
    sa.Column("run", sa.Text, primary_key=True),
    sa.Column("item_id", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("trial", sa.JSON, nullable=False),
    # The trace id that we sent. If the app starts a trace of its own instead, that one's id replaces it.
    sa.Column("trace_id", sa.Text),
    # The app's own trace is recognised by its question and the time of its start.
    sa.Column("question_key", sa.Text, nullable=False),
    sa.Column("earliest_start", sa.Double),
    sa.Column("latest_start", sa.Double),
    sa.Index("trials_by_question", "question_key", "latest_start"),
    sa.Index("trials_by_trace", "trace_id"),
)
