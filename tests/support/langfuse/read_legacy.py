"""GET /traces, /traces/{id} and /observations."""

from urllib.parse import unquote

from .filters import columns, conditions
from .params import numbered_page, several, single
from .read_v2 import amounts
from .score_read import render_legacy
from .trace_store import latency, total_cost
from .values import parsed, seconds_between
from .wire import Reply, bad_request, invalid, issue, not_found

TRACE_GROUPS = {"core", "io", "scores", "observations", "metrics"}
TRACE_COLUMNS = columns(
    string="id name userId sessionId version release environment",
    datetime="timestamp",
    boolean="bookmarked",
    arrayOptions="tags",
    stringObject="metadata",
)
TRACE_ALIASES = {"traceId": "id", "traceName": "name", "traceTags": "tags"}
SORTABLE = ("id", "timestamp", "name", "userId", "release", "version", "public", "bookmarked", "sessionId")
OBSERVATION_COLUMNS = columns(
    string="id traceId name type level environment version statusMessage parentObservationId model "
    "userId sessionId traceName traceEnvironment",
    datetime="startTime endTime",
    arrayOptions="traceTags",
    stringObject="metadata",
)
FROM_TRACE = {
    "userId": "userId",
    "sessionId": "sessionId",
    "traceName": "name",
    "traceEnvironment": "environment",
    "traceTags": "tags",
}
UNCHANGED = (
    *("id", "traceId", "startTime", "endTime", "parentObservationId", "type", "environment", "name", "level"),
    *("createdAt", "updatedAt", "completionStartTime", "promptVersion", "timeToFirstToken", "modelId"),
    *("usageDetails", "costDetails", "usagePricingTierId", "usagePricingTierName"),
)


def list_traces(server, request):
    query = request.query
    bounds = ("timestamp", "fromTimestamp", "toTimestamp")
    wanted = conditions(query, TRACE_COLUMNS, "name userId sessionId version release", bounds, TRACE_ALIASES)
    column, _, direction = (single(query, "orderBy") or "timestamp.desc").partition(".")
    if direction.lower() not in ("asc", "desc"):
        message = 'Invalid option: expected one of "ASC"|"DESC"'
        raise invalid(issue(["orderBy", "order"], message, "invalid_value"))
    if column not in SORTABLE:
        raise bad_request(f"Invalid order by column: {column}")
    records = [r for r in server.trace_store.records.values() if all(c.holds(r[c.column]) for c in wanted)]
    records.sort(key=lambda record: str(record[column] or ""), reverse=direction.lower() == "desc")

    def listed(record):
        return _trace(server, record, query, lambda _, row: row["id"], lambda _, score: score["id"])

    return Reply(200, numbered_page(server, query, records, listed))


def get_trace(server, request):
    trace_id = unquote(request.path.rpartition("/")[2])
    if trace_id not in server.trace_store.records:
        raise not_found(f"Trace {trace_id} not found within authorized project")
    record = server.trace_store.records[trace_id]
    return Reply(200, _trace(server, record, request.query, _nested_observation, render_legacy))


def list_observations(server, request):
    store = server.trace_store
    plain = "traceId name type level userId version parentObservationId"
    bounds = ("startTime", "fromStartTime", "toStartTime")
    wanted = conditions(request.query, OBSERVATION_COLUMNS, plain, bounds, {})

    def cell(row, column):
        if column in FROM_TRACE:
            return store.records[row["traceId"]][FROM_TRACE[column]]
        return row["legacyMetadata" if column == "metadata" else column]

    rows = [row for row in store.newest_first(wanted) if all(c.holds(cell(row, c.column)) for c in wanted)]
    return Reply(200, numbered_page(server, request.query, rows, lambda row: _observation(server, row)))


def _trace(server, record, query, show_observation, show_score):
    groups = TRACE_GROUPS.intersection(several(query, "fields")) or TRACE_GROUPS
    rows = server.trace_store.by_trace.get(record["id"], [])
    scores = server.score_store.of_trace(record["id"]) if "scores" in groups else []
    return record | {
        **({} if "io" in groups else {"input": None, "output": None, "metadata": {}}),
        "projectId": server.project_id,
        "externalId": None,
        "htmlPath": f"/project/{server.project_id}/traces/{record['id']}",
        "observations": [show_observation(server, row) for row in rows] if "observations" in groups else [],
        "scores": [show_score(server, score) for score in scores],
        "latency": latency(rows) if "metrics" in groups else -1,
        "totalCost": total_cost(rows) if "metrics" in groups else -1,
    }


def _nested_observation(server, row):
    return _observation(server, row, no_price=0)


def _observation(server, row, no_price=None):
    usage = {side: value or 0 for side, value in amounts(row["usageDetails"]).items()}
    return {
        **{key: row[key] for key in UNCHANGED},
        **{key: row[key] or None for key in ("statusMessage", "version", "model", "promptId", "promptName")},
        **{key: parsed(row[key]) for key in ("input", "output")},
        **{key: parsed(row[key]) or no_price for key in ("inputPrice", "outputPrice", "totalPrice")},
        **{f"calculated{side.title()}Cost": value for side, value in amounts(row["costDetails"]).items()},
        "projectId": server.project_id,
        "metadata": row["legacyMetadata"],
        "modelParameters": None if row["type"] in ("SPAN", "EVENT") else row["modelParameters"],
        "latency": row["endTime"] and seconds_between(row["startTime"], row["endTime"]),
        "unit": "TOKENS",
        "usage": {"unit": "TOKENS", **usage},
        "promptTokens": usage["input"],
        "completionTokens": usage["output"],
        "totalTokens": usage["total"],
    }
