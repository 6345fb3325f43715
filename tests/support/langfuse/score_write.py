"""POST /scores and POST /ingestion: the checks that are made before the reply."""

import json
import uuid
from datetime import datetime

from .params import time_issues
from .score_store import OPTIONAL
from .values import stamp, stamp_seconds
from .wire import Refusal, Reply, invalid, is_number, issue, json_body, not_found, text_issues, wrong_type

LONGEST_ID = 800
ONE_TARGET = (
    "Provide exactly one of the following: traceId (with optional observationId), sessionId or "
    "datasetRunId. ObservationId requires traceId."
)


def create(server, request):
    body, now = json_body(request, 1), stamp_seconds(request.time)
    if isinstance(body, list) and server.generation == "current":
        return _create_many(server, body, now)
    if not isinstance(body, dict):
        # The schema is an intersection of two, and both halves complain.
        raise invalid(*[wrong_type([], "object", body)] * 2)
    if issues := _score_issues(body):
        raise invalid(*issues)
    body = _with_id(body)
    # A timestamp in the body is ignored. Winning ties keeps "the later request wins" under a frozen clock.
    server.score_store.write(body, str(uuid.uuid4()), now, now, wins_tie=True)
    return Reply(200, {"id": body["id"]})


def _create_many(server, items, now):
    """Synthetic: follows the Python SDK's description of 4.59, and assumes the worst where it is silent."""
    errors = []
    for item in items:
        issues = _score_issues(item)
        if not issues and item.get("timestamp") is not None:
            issues = time_issues(["timestamp"], item["timestamp"])
        if issues:
            errors.append({"message": issues[0]["message"]})
            continue
        timestamp = stamp(datetime.fromisoformat(item.get("timestamp") or now))
        server.score_store.write(_with_id(item), str(uuid.uuid4()), timestamp, now, per_day=True)
    if errors:
        return Reply(207, {"accepted": len(items) - len(errors), "rejected": len(errors), "errors": errors})
    return Reply(202, {"message": "Accepted"})


def delete(server, request):
    """Synthetic: the route is the Python SDK's, and the reply for an unknown id is a guess."""
    if (score_id := request.path.rpartition("/")[2]) not in server.score_store.visible:
        raise not_found("Score not found")
    server.score_store.delete(score_id)
    return Reply(202, {"message": "Score deletion queued successfully"})


def ingestion(server, request):
    if server.generation == "current":
        raise not_found("The ingestion API has been removed.")  # Synthetic wording.
    body, now = json_body(request, 4.5), stamp_seconds(request.time)
    batch = body.get("batch") if isinstance(body, dict) else None
    if not isinstance(batch, list):
        problem = wrong_type([], "array", batch) if isinstance(body, dict) else wrong_type([], "object", body)
        raise Refusal(400, {"message": "Invalid request data", "errors": [problem["message"]]})

    successes, malformed, refused = [], [], []
    for event in batch:
        event = event if isinstance(event, dict) else {}
        id_, kind = event["id"] if isinstance(event.get("id"), str) else "unknown", event.get("type")
        if server.generation != "legacy" and kind not in ("score-create", "sdk-log"):
            refused.append(_error(id_, "Event type not accepted", _events_only(kind)))
        elif issues := _event_issues(event):
            malformed.append(_error(id_, "Invalid request data", json.dumps(issues, indent=2)))
        else:
            successes.append({"id": id_, "status": 201})
            # Other event types are acknowledged but not modelled.
            if kind == "score-create":
                timestamp = stamp(datetime.fromisoformat(event["timestamp"]))
                server.score_store.write(_with_id(event["body"]), id_, timestamp, now)
    return Reply(207, {"successes": successes, "errors": malformed + refused})


def _with_id(body):
    return body | {"id": body.get("id") or str(uuid.uuid4())}


def _error(event_id, message, error):
    return {"id": event_id, "status": 400, "message": message, "error": error}


def _events_only(kind):
    return (
        f'Event type "{kind}" is not accepted by /api/public/ingestion when LANGFUSE_MIGRATION_V4_WRITE_MODE '
        "is events_only. This endpoint only accepts score and log events. Upgrade the client or integration "
        "to a v4-compatible SDK or OTLP ingestion path. As a temporary migration bridge, set "
        "LANGFUSE_MIGRATION_V4_WRITE_MODE=dual on both the web and worker services and redeploy. "
        "Docs: https://langfuse.com/self-hosting/upgrade/upgrade-guides/upgrade-v3-to-v4"
    )


def _event_issues(event):
    issues = text_issues(["id"], event.get("id"), LONGEST_ID)
    issues += time_issues(["timestamp"], event.get("timestamp"))
    kind = str(event.get("type"))
    if kind == "score-create":
        issues += [found | {"path": ["body", *found["path"]]} for found in _score_issues(event.get("body"))]
    elif kind != "sdk-log" and not kind.endswith(("-create", "-update")):
        issues.append(issue(["type"], "Invalid input", "invalid_union"))
    return issues


def _score_issues(body):
    if not isinstance(body, dict):
        return [wrong_type([], "object", body)]
    issues = text_issues(["name"], body.get("name")) + _value_issues(body.get("dataType"), body.get("value"))
    if body.get("id") is not None:
        issues += text_issues(["id"], body["id"], LONGEST_ID)
    issues += [
        wrong_type([k], "string", body[k]) for k in OPTIONAL if not isinstance(body.get(k), str | None)
    ]
    targets = [key for key in ("traceId", "sessionId", "datasetRunId") if body.get(key)]
    if not issues and (len(targets) != 1 or (body.get("observationId") and targets != ["traceId"])):
        issues.append(issue(["traceId", "sessionId", "datasetRunId", "observationId"], ONE_TARGET))
    return issues


def _value_issues(data_type, value):
    match data_type:
        case "NUMERIC" | "BOOLEAN" if not is_number(value):
            return [wrong_type(["value"], "number", value)]
        case "BOOLEAN" if value not in (0, 1):
            return [issue(["value"], "Value must be a number equal to either 0 or 1 for data type BOOLEAN")]
        case "CATEGORICAL" | "CORRECTION" if not isinstance(value, str):
            return [wrong_type(["value"], "string", value)]
        case "TEXT":
            return text_issues(["value"], value, 500)
        case None if not is_number(value) and not isinstance(value, str):
            return [issue(["value"], "Invalid input", "invalid_union")]
        case None | "NUMERIC" | "BOOLEAN" | "CATEGORICAL" | "CORRECTION":
            return []
    return [issue(["dataType"], "Invalid input", "invalid_union")]
