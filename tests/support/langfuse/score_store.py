"""What becomes of a score after it was accepted: dropped, merged into a row, or a second row."""

from dataclasses import dataclass, field

from .values import environment_name
from .wire import is_number

OPTIONAL = ("traceId", "observationId", "sessionId", "datasetRunId", "comment", "configId", "queueId")
FIXED = ("timestamp", "traceId", "environment", "createdAt")


@dataclass
class History:
    times: dict = field(default_factory=dict)  # By event id.
    winner: str | None = None
    row: dict | None = None


class ScoreStore:
    def __init__(self):
        self.configs = {}
        self.rows = {}  # By (UTC date, name, id), the real table's key.
        self.visible = {}  # By id: reads show only the row written last.
        self._by_trace = {}
        self._histories = {}

    def of_trace(self, trace_id):
        return list(self._by_trace.get(trace_id, {}).values())

    def write(self, body, event_id, timestamp, now, *, wins_tie=False, per_day=False):
        score = self._resolved(body)
        if score is None:
            return
        day = timestamp[:10]
        history = self._histories.setdefault((body["id"], day if per_day else None), History())
        rival = max((time for other, time in history.times.items() if other != event_id), default="")
        history.times[event_id] = timestamp
        # The real server settles a tie at random; keeping the old value exposes whoever relies on it.
        if timestamp < rival or (timestamp == rival and history.winner != event_id and not wins_tie):
            return

        old = history.row
        if old and not rival and old["timestamp"][:10] != day:
            old = self.rows.get((day, score["name"], score["id"]))
        row = dict.fromkeys((*OPTIONAL, "authorUserId")) | {"timestamp": timestamp, "createdAt": now}
        row |= (old or {}) | score | {"updatedAt": now}
        if old:
            row |= {key: old[key] for key in FIXED} | {"metadata": old["metadata"] | score["metadata"]}
        history.winner, history.row = event_id, row
        self.put(row)

    def put(self, row):
        self.rows[row["timestamp"][:10], row["name"], row["id"]] = row
        self.visible[row["id"]] = row
        self._by_trace.setdefault(row["traceId"], {})[row["id"]] = row

    def delete(self, score_id):
        row = self.visible.pop(score_id)
        del self.rows[row["timestamp"][:10], row["name"], score_id], self._by_trace[row["traceId"]][score_id]

    def _resolved(self, body):
        """The fields to store, or None if the worker would drop the score without telling anyone."""
        name, value, data_type = body["name"], body["value"], body.get("dataType")
        if body.get("configId"):
            config = self.configs.get(body["configId"])
            if not config or data_type not in (None, config["dataType"]) or not _fits(value, config):
                return None
            name, data_type = config["name"], config["dataType"]
        elif body.get("source") == "ANNOTATION":
            return None
        metadata = body.get("metadata") or {}
        return {key: body[key] for key in OPTIONAL if body.get(key) is not None} | {
            "id": body["id"],
            "name": "output" if data_type == "CORRECTION" else name,
            "value": value,
            "dataType": data_type or ("NUMERIC" if is_number(value) else "CATEGORICAL"),
            "source": body.get("source") or "API",
            "environment": environment_name(body.get("environment")),
            "metadata": metadata if isinstance(metadata, dict) else {"metadata": metadata},
        }


def _fits(value, config):
    match config["dataType"]:
        case "NUMERIC":
            low, high = config["minValue"], config["maxValue"]
            return is_number(value) and (low is None or value >= low) and (high is None or value <= high)
        case "BOOLEAN":
            return value in (0, 1)
        case "CATEGORICAL":
            return any(category["label"] == value for category in config["categories"])
    return isinstance(value, str)
