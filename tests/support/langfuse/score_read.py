"""GET /v3/scores, and the older form of a score that GET /v2/scores and /traces/{id} use."""

from .params import count, moment, numbered_page, page_size, read_cursor, several, write_cursor
from .wire import Reply, invalid, issue

CORE = ("id", "name", "source", "timestamp", "environment", "createdAt", "updatedAt", "dataType", "value")
GROUPS = {
    "details": ("comment", "configId", "metadata"),
    "annotation": ("authorUserId", "queueId"),
    "subject": ("subject",),
}
LISTS = (
    *("id", "name", "source", "dataType", "environment", "configId", "queueId", "authorUserId"),
    *("traceId", "observationId", "sessionId", "experimentId"),
)


def list_scores(server, request):
    query = request.query
    limit, groups = page_size(server, query, 100), several(query, "fields")
    if unknown := set(groups) - {"core", *GROUPS}:
        raise invalid(issue(["fields"], f"Unknown field groups: {', '.join(sorted(unknown))}"))
    if query.get("observationId") and not query.get("traceId"):
        message = "observationId filter requires traceId — observation IDs are scoped to a trace"
        raise invalid(issue([], message))
    if query.keys() & {"value", "valueMin", "valueMax"}:
        raise NotImplementedError("the stand-in cannot filter scores by value")

    rows = list(server.score_store.visible.values())
    for name in LISTS:
        if wanted := {v.upper() if name in ("source", "dataType") else v for v in several(query, name)}:
            rows = [row for row in rows if row["datasetRunId" if name == "experimentId" else name] in wanted]
    if low := moment(query, "fromTimestamp"):
        rows = [row for row in rows if row["timestamp"] >= low]
    if high := moment(query, "toTimestamp"):
        rows = [row for row in rows if row["timestamp"] < high]
    if cursor := read_cursor(query, "lastTimestamp", "lastId"):
        rows = [row for row in rows if _position(row) < (cursor["lastTimestamp"], cursor["lastId"])]
    rows.sort(key=_position, reverse=True)

    meta = {"limit": count(query, "limit", 50)}
    if len(rows) > limit:
        timestamp, id_ = _position(rows[limit - 1])
        meta["cursor"] = write_cursor({"v": 1, "lastTimestamp": timestamp, "lastId": id_})
    return Reply(200, {"data": [_render(server, row, groups) for row in rows[:limit]], "meta": meta})


def list_scores_by_page(server, request):
    """Without the `trace` that the real route adds to each score."""
    query = request.query
    if unknown := query.keys() - {"name", "source", "traceId", "fromTimestamp", "page", "limit"}:
        raise NotImplementedError(f"the stand-in cannot filter scores by {unknown}")
    rows = [
        row
        for row in sorted(server.score_store.visible.values(), key=_position, reverse=True)
        if all(row[name] == query.get(name, row[name]) for name in ("name", "source", "traceId"))
        and row["timestamp"] >= (moment(query, "fromTimestamp") or "")
    ]
    return Reply(200, numbered_page(server, query, rows, lambda row: render_legacy(server, row)))


def _position(row):
    return row["timestamp"], row["id"]


def _render(server, row, groups):
    full = row | {"subject": _subject(row)}
    if row["dataType"] == "BOOLEAN":
        full["value"] = bool(row["value"])
    names = [*CORE, *(name for group in groups for name in GROUPS.get(group, ()))]
    return {"projectId": server.project_id} | {name: full[name] for name in names}


def _subject(row):
    if row["observationId"]:
        return {"kind": "observation", "id": row["observationId"], "traceId": row["traceId"]}
    kinds = {"trace": "traceId", "session": "sessionId", "experiment": "datasetRunId"}
    return next({"kind": kind, "id": row[key]} for kind, key in kinds.items() if row[key])


def render_legacy(server, row):
    shown = {key: value for key, value in row.items() if key not in ("sessionId", "datasetRunId")}
    shown |= {"projectId": server.project_id, "executionTraceId": None, "stringValue": None}
    if row["dataType"] == "BOOLEAN":
        shown["stringValue"] = str(bool(row["value"]))
    elif row["dataType"] != "NUMERIC":
        categories = server.score_store.configs.get(row["configId"], {}).get("categories") or ()
        number = next((c["value"] for c in categories if c["label"] == row["value"]), 0)
        shown |= {"stringValue": row["value"], "value": number}
    return shown
