"""The tables as they are today. Every change needs a migration. Times are seconds since the epoch."""

# Its ON CONFLICT clauses are a superset of SQLite's, and compile for both.
from sqlalchemy.dialects.postgresql import insert

from evaluator.store.schema import alerting, browsing, experiments, labels, retention, sharing
from evaluator.store.schema.core import (
    alerts,
    checkpoints,
    metadata,
    outbox,
    replies,
    results,
    samples,
    scores,
    spans,
    spend,
    traces,
)

__all__ = [
    "alerting",
    "alerts",
    "browsing",
    "checkpoints",
    "experiments",
    "insert",
    "labels",
    "metadata",
    "outbox",
    "replies",
    "results",
    "retention",
    "samples",
    "scores",
    "sharing",
    "spans",
    "spend",
    "traces",
]
