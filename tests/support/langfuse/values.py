"""Times, JSON and environment names as Langfuse treats them.

Times are kept in their wire form, UTC with milliseconds, which sorts correctly as text.
"""

import json
import re
from datetime import UTC, datetime, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def stamp(moment):
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def stamp_millis(millis):
    return stamp(EPOCH + millis * MILLISECOND)


def stamp_seconds(seconds):
    return stamp(EPOCH + timedelta(seconds=seconds))


def seconds_between(start, end):
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)) // MILLISECOND / 1000


def _refuse_constant(name):
    raise ValueError(f"{name} is not JSON")


# Python reads NaN and Infinity by default; JavaScript does not.
strict_json = json.JSONDecoder(parse_constant=_refuse_constant).decode


def parsed(value):
    """The JSON inside a string if there is any, otherwise the value as it is."""
    if not isinstance(value, str):
        return value
    try:
        return strict_json(value)
    except ValueError:
        return value


def as_text(value):
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def flattened(nested, prefix=""):
    flat = {}
    for key, value in nested.items():
        flat |= flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def environment_name(sent):
    if not isinstance(sent, str):
        return "default"
    name = re.sub(r"^(langfuse[-_]?)+", "", sent.lower())[:40]
    return name if re.fullmatch(r"[a-z0-9_-]+", name) else "default"
