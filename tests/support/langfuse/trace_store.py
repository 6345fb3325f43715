"""Observations, and the trace records that only a legacy server keeps.

Every generation shares one store, so data outlives an upgrade. An observation is a dict with the
field names of GET /v2/observations, plus the few that `observation` marks as internal.
"""

import zlib
from bisect import bisect_left, insort

from .values import as_text, flattened, parsed, seconds_between


def observation(**fields):
    return {
        **dict.fromkeys(("statusMessage", "version", "userId", "sessionId", "release", "model"), ""),
        **dict.fromkeys(("internalModelId", "promptId", "promptName"), ""),
        **dict.fromkeys(("endTime", "parentObservationId", "completionStartTime", "timeToFirstToken")),
        **dict.fromkeys(("input", "output", "traceName", "promptVersion", "modelId")),
        **dict.fromkeys(("inputPrice", "outputPrice", "totalPrice")),
        **dict.fromkeys(("usagePricingTierId", "usagePricingTierName")),
        "level": "DEFAULT",
        "environment": "default",
        "tags": [],
        "bookmarked": False,
        "public": False,
        "metadata": {},
        "modelParameters": {},
        "usageDetails": {},
        "costDetails": {},
        # Internal: the stored text that gets cut, legacy's nested form, and the first copy of a re-sent span.
        "metadataText": {},
        "legacyMetadata": {},
        "firstCopy": None,
        **fields,
    }


def flat_metadata(nested):
    text = {key: as_text(value) for key, value in flattened(nested).items()}
    return {"metadata": {key: parsed(value) for key, value in text.items()}, "metadataText": text}


def position(start, trace_id, span_id):
    # The real server breaks ties by a hash of the trace id, so clients cannot rely on their order.
    return start, zlib.crc32(trace_id.encode()), span_id


def position_of(row):
    return position(row["startTime"], row["traceId"], row["id"])


def latency(rows):
    if not rows:
        return 0
    last = max(max(row["startTime"], row["endTime"] or "") for row in rows)
    return seconds_between(min(row["startTime"] for row in rows), last)


def total_cost(rows):
    return round(sum(row["costDetails"].get("total", 0) for row in rows), 12)


class TraceStore:
    def __init__(self):
        self.by_trace = {}  # In order of arrival.
        self.records = {}
        self._ordered = []
        self._updates = {}

    def add(self, row, now, *, upsert):
        row |= {"createdAt": now, "updatedAt": now}
        rows = self.by_trace.setdefault(row["traceId"], [])
        first = next((held for held in rows if held["id"] == row["id"]), None)
        if first and upsert:
            fixed = ("startTime", "createdAt", "environment")
            first |= {key: value for key, value in row.items() if value is not None and key not in fixed}
            return
        if first and first["startTime"] == row["startTime"]:
            row["firstCopy"] = first
        rows.append(row)
        insort(self._ordered, row, key=position_of)

    def merge(self):
        self._ordered = list({(row["traceId"], *position_of(row)): row for row in self._ordered}.values())
        kept = {id(row) for row in self._ordered}
        for rows in self.by_trace.values():
            rows[:] = [row for row in rows if id(row) in kept]
        for row in self._ordered:
            row["firstCopy"] = None

    def newest_first(self, conditions, before=None):
        """The rows that can match: narrowed by trace and start time only, for speed."""
        rows = self._ordered
        for kind, column, operator, value, _ in conditions:
            if column == "traceId" and operator in ("=", "any of"):
                ids = [value] if kind == "string" else value
                rows = sorted((row for id_ in ids for row in self.by_trace.get(id_, ())), key=position_of)
        low, high = 0, bisect_left(rows, before, key=position_of) if before else len(rows)
        for _, column, operator, value, _ in conditions:
            if column == "startTime" and operator in (">", ">="):
                low = max(low, bisect_left(rows, (value,), key=position_of))
            elif column == "startTime" and operator == "<":
                high = min(high, bisect_left(rows, (value,), key=position_of))
        return (rows[index] for index in range(high - 1, low - 1, -1))

    def update_record(self, trace_id, updates, now):
        """Apply one request's updates.

        The first request fixes the timestamp and the environment, so a trace whose spans
        are exported one by one is dated by the first child to end, not by its root.
        """
        first = min(updates, key=lambda update: update["timestamp"])
        record = self.records.setdefault(
            trace_id,
            dict.fromkeys(("release", "version", "userId", "sessionId", "input", "output"))
            | {"id": trace_id, "timestamp": first["timestamp"], "environment": first["environment"]}
            | {
                "name": "",
                "tags": [],
                "metadata": {},
                "bookmarked": False,
                "public": False,
                "createdAt": now,
            },
        )
        record["updatedAt"] = now
        history = self._updates.setdefault(trace_id, [])
        history += updates
        # The span that started last wins, whenever it arrived.
        for update in sorted(history, key=lambda update: update["timestamp"]):
            for key, value in update.items():
                if key == "tags":
                    record[key] = sorted({*record[key], *value})
                elif key == "metadata":
                    record[key] = record[key] | value
                elif value is not None and key not in ("timestamp", "environment"):
                    record[key] = value

    def summary(self, trace_id, *, legacy):
        rows = self.by_trace.get(trace_id, [])
        if legacy and trace_id in self.records:
            shown = self.records[trace_id]
        elif rows:
            # With no trace object, the latest candidate speaks for the trace.
            names = [row["traceName"] for row in rows if row["traceName"]]
            names = names or [row["name"] for row in rows if row["isRootObservation"]]
            top = next((row for row in reversed(rows) if not row["parentObservationId"]), {})
            shown = {key: parsed(top.get(key)) for key in ("input", "output")}
            shown["name"] = names[-1] if names else ""
        else:
            return None
        totals = {"latency": latency(rows), "totalCost": total_cost(rows)}
        return {key: shown[key] for key in ("name", "input", "output")} | totals
