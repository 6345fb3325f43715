"""Turns what a Langfuse server returns into spans, restoring the attributes that they were sent with."""

from datetime import UTC, datetime
from typing import Any

from evaluator.errors import PermanentError
from evaluator.model import Labels, Sighting, Span
from evaluator.model.span import APP_ROOT, TRACE_OBJECT

Row = dict[str, Any]

_LABELS = {
    "environment": "langfuse.environment",
    "userId": "user.id",
    "sessionId": "session.id",
    "release": "langfuse.release",
    "version": "langfuse.version",
    "tags": "langfuse.trace.tags",
    "traceName": "langfuse.trace.name",
    "model": "langfuse.observation.model.name",
    "input": "langfuse.observation.input",
    "output": "langfuse.observation.output",
}


def observation_span(row: Row) -> Span:
    span = _span(row, _required(row, "traceId"), _required(row, "id"))
    span.parent_id = row.get("parentObservationId") or None
    span.start_ns = nanoseconds(_required(row, "startTime"))
    # An event has no end. Anything else without one is still running.
    is_event = row.get("type") == "EVENT"
    span.end_ns = nanoseconds(row["endTime"]) if row.get("endTime") else span.start_ns if is_event else 0
    span.attributes["langfuse.observation.type"] = str(row.get("type", "span")).lower()
    if row.get("isRootObservation") is True:
        span.attributes[APP_ROOT] = True
    if row.get("level") == "ERROR":
        span.error = str(row.get("statusMessage") or "")
    return span


def trace_spans(trace: Row) -> list[Span]:
    """A legacy trace: its own fields as a placeholder span, then any observations that came with it."""
    span = _span(trace, _required(trace, "id"), "trace")
    span.start_ns = span.end_ns = nanoseconds(_required(trace, "timestamp"))
    span.attributes[TRACE_OBJECT] = True
    # Spans of other libraries leave their attributes on the trace too, and it is none of them.
    span.attributes = {key: value for key, value in span.attributes.items() if not _marks_a_kind(key)}
    rows = [row for row in trace.get("observations") or [] if isinstance(row, dict)]
    return [span, *(observation_span({"traceId": span.trace_id} | row) for row in rows)]


def sighting(row: Row, *, is_root: bool = True) -> Sighting:
    """Reads a root observation, or a legacy trace, as it is listed."""
    started = nanoseconds(row.get("startTime") or _required(row, "timestamp")) / 1e9
    arrived = row.get("updatedAt") or row.get("createdAt") or row.get("endTime")
    labels = Labels(
        name=row.get("traceName") or row.get("name"),
        environment=row.get("environment") or "default",
        release=row.get("release") or None,
        tags=row.get("tags") or [],
    )
    return Sighting(
        trace_id=row.get("traceId") or _required(row, "id"),
        started_at=started,
        arrived_at=nanoseconds(arrived) / 1e9 if arrived else started,
        # A legacy server lists a trace before its root, and so its name, has arrived.
        labels=labels if is_root and labels.name else None,
    )


def nanoseconds(time: str) -> int:
    try:
        moment = datetime.fromisoformat(time)
        return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1e6) * 1000
    except (TypeError, ValueError):
        raise PermanentError(f"{time!r} is not a time in ISO 8601 format.") from None


def _required(row: Row, key: str) -> Any:
    if not isinstance(value := row.get(key), str) or not value:
        raise PermanentError(f"A Langfuse row has no {key}.")
    return value


def _marks_a_kind(key: str) -> bool:
    return key.startswith(
        ("openinference.", "gen_ai.", "mlflow.", "haystack.component.", "db.", "ai.", "llm.")
    )


def _span(row: Row, trace_id: str, span_id: str) -> Span:
    span = Span(trace_id, span_id, name=str(row.get("name") or ""))
    metadata = row.get("metadata")
    for key, value in _flattened(metadata if isinstance(metadata, dict) else {}).items():
        group, _, name = key.partition(".")
        if group == "attributes" and name:
            span.attributes[name] = value
        elif group == "resourceAttributes" and name:
            span.resource[name] = value
        elif key == "scope.name":
            span.scope = str(value)
        elif group != "scope":
            span.attributes[f"langfuse.observation.metadata.{key}"] = value
    span.attributes |= {name: row[key] for key, name in _LABELS.items() if row.get(key) not in (None, "")}
    return span


def _flattened(metadata: Row) -> Row:
    """Version 4 has dotted keys where legacy servers nest."""
    flat: Row = {}
    for key, value in metadata.items():
        if key in ("attributes", "resourceAttributes", "scope") and isinstance(value, dict):
            flat |= {f"{key}.{name}": item for name, item in value.items()}
        else:
            flat[key] = value
    return flat
