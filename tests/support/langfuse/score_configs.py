"""GET and POST /score-configs."""

import re
import uuid

from .params import numbered_page
from .values import stamp_seconds
from .wire import Reply, invalid, is_number, issue, json_body, text_issues, wrong_type


def list_configs(server, request):
    newest_first = list(reversed(server.score_store.configs.values()))
    return Reply(200, numbered_page(server, request.query, newest_first, dict))


def create(server, request):
    body = json_body(request, 1)
    if issues := _issues(body, longest_name=80 if server.generation == "current" else 35):
        raise invalid(*issues)
    now = stamp_seconds(request.time)
    sent = ("name", "dataType", "description", "minValue", "maxValue", "categories")
    config = {"id": str(uuid.uuid4()), "projectId": server.project_id, "isArchived": False}
    config |= {key: body.get(key) for key in sent} | {"createdAt": now, "updatedAt": now}
    if config["dataType"] == "BOOLEAN":
        config["categories"] = [{"label": "True", "value": 1}, {"label": "False", "value": 0}]
    # Names are not unique: the same request again makes a second config.
    server.score_store.configs[config["id"]] = config
    return Reply(200, config)


def _issues(body, longest_name):
    if not isinstance(body, dict):
        return [wrong_type([], "object", body)]
    issues = text_issues(["name"], body.get("name"), longest_name)
    if not issues and not re.fullmatch(r"[\w .()-]+", body["name"]):
        issues.append(issue(["name"], "Name contains invalid characters", "invalid_format"))
    data_type, categories = body.get("dataType"), body.get("categories")
    if data_type not in ("NUMERIC", "BOOLEAN", "CATEGORICAL", "TEXT"):
        issues.append(issue(["dataType"], "Invalid input", "invalid_union"))
    if not (_are_categories(categories) if data_type == "CATEGORICAL" else categories is None):
        issues.append(issue(["categories"], "Invalid input"))
    bounds = [body[key] for key in ("minValue", "maxValue") if body.get(key) is not None]
    if bounds and not (data_type == "NUMERIC" and all(map(is_number, bounds))):
        issues.append(issue([], "Invalid input"))
    elif len(bounds) == 2 and bounds[0] >= bounds[1]:
        issues.append(issue([], "Maximum value must be greater than Minimum value"))
    return issues


def _are_categories(items):
    return isinstance(items, list) and all(
        isinstance(item, dict) and isinstance(item.get("label"), str) and is_number(item.get("value"))
        for item in items
    )
