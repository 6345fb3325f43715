"""Turns what a Langfuse server returns into spans, restoring the attributes that they were sent with."""

import json
import logging
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from evaluator.errors import PermanentError
from evaluator.model import Labels, Sighting, Span
from evaluator.model.sample import KEY_BYTES, short_key
from evaluator.model.span import APP_ROOT, TRACE_OBJECT

log = logging.getLogger(__name__)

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
    "promptName": "langfuse.observation.prompt.name",
    "promptVersion": "langfuse.observation.prompt.version",
    "input": "langfuse.observation.input",
    "output": "langfuse.observation.output",
}


def observation_span(row: Row) -> Span:
    span = _span(row, _trace_id(row, "traceId"), short_key(_required(row, "id")))
    span.parent_id = short_key(str(row.get("parentObservationId") or "")) or None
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
    span = _span(trace, _trace_id(trace, "id"), "trace")
    span.start_ns = span.end_ns = nanoseconds(_required(trace, "timestamp"))
    span.attributes[TRACE_OBJECT] = True
    # Langfuse copies other libraries' span attributes onto the trace, where they would pass for a step.
    span.attributes = {key: value for key, value in span.attributes.items() if not _marks_a_kind(key)}
    held = trace.get("observations")
    rows = [row for row in held if isinstance(row, dict)] if isinstance(held, list) else []
    return [span, *(observation_span({"traceId": span.trace_id} | row) for row in rows)]


def sightings(rows: list[Row], *, is_root: bool = True) -> list[Sighting]:
    """Reads root observations, or legacy traces, as they are listed. A bad row must not stop the poll for good."""
    found = []
    for row in rows:
        try:
            found.append(_sighting(row, is_root))
        except PermanentError as error:
            log.warning("A trace that Langfuse lists is passed over. %s", error)
    return found


def _sighting(row: Row, is_root: bool) -> Sighting:
    started = nanoseconds(row.get("startTime") or _required(row, "timestamp")) / 1e9
    arrived = row.get("updatedAt") or row.get("createdAt") or row.get("endTime")
    tags = row.get("tags")
    labels = Labels(
        name=str(row.get("traceName") or row.get("name") or "") or None,
        environment=str(row.get("environment") or "default"),
        release=str(row.get("release") or "") or None,
        tags=[str(tag) for tag in tags] if isinstance(tags, list) else [],
    )
    return Sighting(
        trace_id=_trace_id(row, "traceId" if row.get("traceId") else "id"),
        started_at=started,
        arrived_at=nanoseconds(arrived) / 1e9 if arrived else started,
        # A legacy server lists a trace before its root, and so its name, has arrived.
        labels=labels if is_root and labels.name else None,
        span_id=short_key(str(row["id"])) if row.get("traceId") and row.get("id") else None,
    )


def nanoseconds(time: str) -> int:
    try:
        moment = datetime.fromisoformat(time)
        return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1e6) * 1000
    except (TypeError, ValueError):
        raise PermanentError(f"{time!a:.60} is not a time in ISO 8601 format.") from None


def _required(row: Row, key: str) -> Any:
    if not isinstance(value := row.get(key), str) or not value:
        raise PermanentError(f"A Langfuse row has no {key}.")
    return value


def _trace_id(row: Row, key: str) -> str:
    """Refuses an id that cannot be stored. It cannot be repaired, because scores are written to it."""
    if short_key(trace_id := _required(row, key)) != trace_id:
        raise PermanentError(
            f"The trace id {trace_id[:40]!a} is over {KEY_BYTES} bytes long, or is not text."
        )
    return str(trace_id)


def _marks_a_kind(key: str) -> bool:
    return key.startswith(
        ("openinference.", "gen_ai.", "mlflow.", "haystack.component.", "db.", "ai.", "llm.")
    )


def _span(row: Row, trace_id: str, span_id: str) -> Span:
    span = Span(trace_id, span_id, name=str(row.get("name") or ""))
    for key, value in _flattened(_as_object(row.get("metadata")) or {}).items():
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
        if key in ("attributes", "resourceAttributes", "scope") and (nested := _as_object(value)) is not None:
            flat |= {f"{key}.{name}": item for name, item in nested.items()}
        else:
            flat[key] = value
    return flat


def _as_object(value: Any) -> Row | None:
    """A trace that was downloaded from Langfuse's UI has its metadata as JSON text."""
    with suppress(ValueError, RecursionError):
        value = json.loads(value) if isinstance(value, str) else value
    return value if isinstance(value, dict) else None
