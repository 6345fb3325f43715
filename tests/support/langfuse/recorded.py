"""Loads a trace as a real server returned it, from GET /v2/observations or GET /traces/{id}."""

import copy
from datetime import datetime

from .trace_store import flat_metadata, observation
from .values import as_text, stamp

RECORD_FIELDS = (
    *("name", "timestamp", "environment", "tags", "release", "version", "userId", "sessionId"),
    *("input", "output", "metadata", "public", "bookmarked"),
)


def load(server, document, start, now):
    document = copy.deepcopy(document)
    legacy = "observations" in document
    rows = document["observations" if legacy else "data"]
    if start is not None:
        _shift([*rows, document] if legacy else rows, start)

    store = server.trace_store
    for row in rows:
        stored = _from_legacy(row, document) if legacy else _from_v2(row)
        store.add(stored, now, upsert=server.generation == "legacy")
    if legacy:
        store.update_record(document["id"], [{key: document[key] for key in RECORD_FIELDS}], now)
        return
    for trace_id in dict.fromkeys(row["traceId"] for row in rows):
        first = min(store.by_trace[trace_id], key=lambda row: row["startTime"])
        shown = store.summary(trace_id, legacy=False) | {"timestamp": first["startTime"]}
        update = {key: shown[key] for key in ("name", "input", "output", "timestamp")}
        store.update_record(trace_id, [update | {"environment": first["environment"]}], now)


def _shift(items, start):
    if start.utcoffset() is None:
        raise ValueError("start needs a time zone")
    keys = ("timestamp", "startTime", "endTime", "completionStartTime")
    times = [
        (item, key, datetime.fromisoformat(item[key])) for item in items for key in keys if item.get(key)
    ]
    offset = start - min((time for _, _, time in times), default=start)
    for item, key, time in times:
        item[key] = stamp(time + offset)


def _from_v2(row):
    metadata = row.get("metadata", {})
    text = {key: as_text(value) for key, value in metadata.items()}
    return observation(**row, metadataText=text, legacyMetadata=metadata)


def _from_legacy(row, trace):
    stored = observation(**{key: value for key, value in row.items() if value is not None})
    return stored | {
        **{key: as_text(row[key]) for key in ("input", "output")},
        **{key: as_text(row[key] or None) for key in ("inputPrice", "outputPrice", "totalPrice")},
        **{key: trace[key] or "" for key in ("userId", "sessionId", "release")},
        **flat_metadata(row["metadata"]),
        "legacyMetadata": row["metadata"],
        "isRootObservation": not row["parentObservationId"],
        "internalModelId": row["modelId"] or "",
        "tags": trace["tags"],
    }
