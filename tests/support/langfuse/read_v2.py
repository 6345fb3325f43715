"""GET /v2/observations."""

from itertools import islice

from .filters import columns, conditions
from .params import page_size, read_cursor, several, write_cursor
from .trace_store import position
from .values import parsed, seconds_between
from .wire import Reply, invalid, issue, not_found

CORE = "id traceId startTime endTime projectId parentObservationId type latency timeToFirstToken"
PRICES = ("modelId", "inputPrice", "outputPrice", "totalPrice")
GROUPS = {
    "basic": "name level statusMessage version environment userId sessionId isRootObservation "
    "bookmarked public",
    "time": "completionStartTime createdAt updatedAt",
    "io": "input output",
    "metadata": "metadata",
    "model": "model internalModelId modelParameters " + " ".join(PRICES),
    "usage": "usageDetails inputUsage outputUsage totalUsage costDetails inputCost outputCost totalCost "
    "usagePricingTierId usagePricingTierName",
    "prompt": "promptId promptName promptVersion",
    "metrics": "",
    "trace_context": "traceName release tags",
}
COLUMNS = columns(
    string="id traceId name type level environment version release userId sessionId traceName "
    "statusMessage parentObservationId",
    datetime="startTime endTime",
    boolean="isRootObservation hasParentObservation",
    arrayOptions="traceTags",
    stringObject="metadata",
)
PLAIN = "traceId name type level userId sessionId version parentObservationId"
METADATA_CUT = 200


def list_observations(server, request):
    query = request.query
    limit = page_size(server, query, 1000)
    if query.get("parseIoAsJson") == "true":
        message = (
            "parseIoAsJson=true is no longer supported on the v2 observations endpoint. Input/output fields "
            "are always returned as raw strings. Remove the parseIoAsJson parameter or set it to false."
        )
        raise invalid(issue(["parseIoAsJson"], message))
    cursor = read_cursor(query, "lastStartTimeTo", "lastTraceId", "lastId")
    if server.is_between((3, 133), (3, 142)):
        return Reply(500, {"message": "Internal Server Error", "error": "An unknown error occurred"})
    if server.generation == "legacy" and server.answers_v2_without_rows:
        return Reply(200, {"data": [], "meta": {}})
    if server.generation == "legacy":
        raise not_found(
            "The observations v2 API is only available in a Langfuse v4 write mode. "
            "Learn more at: https://langfuse.com/docs/v4"
        )
    bounds = ("startTime", "fromStartTime", "toStartTime")
    wanted = conditions(query, COLUMNS, PLAIN, bounds, {"tags": "traceTags"})
    if cursor and cursor.pop("emptyPage", False):
        return Reply(200, {"data": [], "meta": {"cursor": write_cursor(cursor)}})

    before = cursor and position(cursor["lastStartTimeTo"], cursor["lastTraceId"], cursor["lastId"])
    candidates = server.trace_store.newest_first(wanted, before)
    matches = (row for row in candidates if all(c.holds(_cell(row, c.column)) for c in wanted))
    rows, meta = list(islice(matches, limit + 1)), {}
    if len(rows) > limit:
        last = rows[limit - 1]
        mark = {"lastStartTimeTo": last["startTime"], "lastTraceId": last["traceId"], "lastId": last["id"]}
        if server.generation == "current" and not cursor:
            # Synthetic: newer servers may send an empty page with a cursor. Here it is always the second.
            mark["emptyPage"] = True
        meta["cursor"] = write_cursor(mark)
    groups = several(query, "fields") or ["basic"]
    whole = several(query, "expandMetadata") or []
    if not server.expands_only_named_keys and (whole or "io" in groups):
        whole = None
    return Reply(200, {"data": [render(server, row, groups, whole) for row in rows[:limit]], "meta": meta})


def _cell(row, column):
    match column:
        case "traceName":
            return row["traceName"] or (row["name"] if row["isRootObservation"] else None)
        case "traceTags":
            return row["tags"]
        case "hasParentObservation":
            return bool(row["parentObservationId"])
        case "parentObservationId":
            return row[column] or ""
    return row[column]


def amounts(details):
    """Input and output, with their sub-kinds such as cached tokens added in, and the total."""
    sums = {}
    for side in ("input", "output"):
        parts = [value for key, value in details.items() if key.startswith(side)]
        sums[side] = sum(parts) if parts else None
    return sums | {"total": details.get("total", 0)}


def render(server, row, groups=tuple(GROUPS), whole_keys=None):
    latency = row["endTime"] and seconds_between(row["startTime"], row["endTime"])
    full = row | {
        "projectId": server.project_id,
        "traceName": _cell(row, "traceName"),
        # Asking for the metrics group turns a latency of zero into null.
        "latency": (latency or None) if "metrics" in groups else latency,
    }
    if "usage" in groups:
        full |= {f"{side}Usage": value or 0 for side, value in amounts(row["usageDetails"]).items()}
        full |= {f"{side}Cost": value for side, value in amounts(row["costDetails"]).items()}
    if first := row["firstCopy"]:
        full |= {"input": first["input"], "output": first["output"]}
    if "metadata" in groups and whole_keys is not None:
        long = {key: text for key, text in row["metadataText"].items() if text and len(text) > METADATA_CUT}
        cut = {key: parsed(text[:METADATA_CUT]) for key, text in long.items() if key not in whole_keys}
        full["metadata"] = row["metadata"] | cut
    # A misspelt group is ignored.
    names = " ".join([CORE, *(GROUPS.get(group, "") for group in groups)]).split()
    return dict.fromkeys(PRICES) | {name: full[name] for name in names}
