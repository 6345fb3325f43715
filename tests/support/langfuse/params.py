"""Query parameters and paging."""

import base64
import json
import math
import re
from datetime import datetime

from .values import as_text, stamp
from .wire import bad_request, invalid, issue, range_issues, wrong_type

# The server quotes this pattern in its 400.
TIME_PATTERN = (
    r"^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29"
    r"|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)"
    r"|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?"
    r"(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$"
)


def time_issues(path, value):
    if not isinstance(value, str):
        return [wrong_type(path, "string", value)]
    if re.match(TIME_PATTERN, value):
        return []
    details = {"origin": "string", "format": "datetime", "pattern": f"/{TIME_PATTERN}/"}
    return [issue(path, "Invalid ISO datetime", "invalid_format", **details)]


def single(query, name):
    value = query.get(name)
    if isinstance(value, list):
        raise invalid(wrong_type([name], "string", value))
    return value


def several(query, name):
    value = query.get(name, "")
    return value if isinstance(value, list) else [part.strip() for part in value.split(",") if part.strip()]


def moment(query, name):
    if name not in query:
        return None
    if issues := time_issues([name], query[name]):
        raise invalid(*issues)
    return stamp(datetime.fromisoformat(query[name]))


def count(query, name, default, highest=math.inf):
    try:
        value = int(single(query, name) or default)
    except ValueError:
        raise invalid(wrong_type([name], "number", query[name])) from None
    if issues := range_issues([name], value, 1, highest):
        raise invalid(*issues)
    return value


def page_size(server, query, highest):
    return min(count(query, "limit", 50, highest), server.page_cap or highest)


def numbered_page(server, query, rows, render):
    limit, page = page_size(server, query, 100), count(query, "page", 1)
    meta = {"page": page, "limit": limit, "totalItems": len(rows), "totalPages": math.ceil(len(rows) / limit)}
    return {"data": [render(row) for row in rows[(page - 1) * limit : page * limit]], "meta": meta}


def write_cursor(position):
    return base64.urlsafe_b64encode(as_text(position).encode()).decode()


def read_cursor(query, *keys):
    if not (text := single(query, "cursor")):
        return None
    try:
        position = json.loads(base64.urlsafe_b64decode(text + "=="))
        if all(isinstance(position[key], str) for key in keys):
            return position
    except (ValueError, KeyError, TypeError):
        pass
    raise bad_request("Invalid cursor format")
