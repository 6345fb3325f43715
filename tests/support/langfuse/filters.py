"""The `filter` parameter, and the plain parameters that it overrides column by column."""

import operator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from .params import moment, several, single
from .values import as_text, parsed, stamp
from .wire import bad_request, invalid, is_number, issue

ORDER = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
TEXT = {
    "=": operator.eq,
    "contains": operator.contains,
    "does not contain": lambda held, wanted: wanted not in held,
    "starts with": str.startswith,
    "ends with": str.endswith,
}
OPERATORS = {
    "datetime": ORDER,
    "number": ORDER | {"=": operator.eq},
    "string": TEXT,
    "stringObject": TEXT,
    "boolean": {"=": operator.eq, "<>": operator.ne},
    "stringOptions": {
        "any of": lambda held, wanted: held in wanted,
        "none of": lambda held, wanted: held not in wanted,
    },
    "arrayOptions": {
        "any of": lambda held, wanted: not wanted.isdisjoint(held),
        "none of": lambda held, wanted: wanted.isdisjoint(held),
        "all of": lambda held, wanted: wanted.issubset(held),
    },
    "null": {"is null": lambda held, _: held in (None, ""), "is not null": lambda held, _: bool(held)},
}
# Real columns that the stand-in lacks. A 400 for these would teach a client something false.
NOT_MODELLED = ("score", "token", "cost", "tool", "count", "latency", "experiment", "prompt", "model")


class Condition(NamedTuple):
    type: str
    column: str
    operator: str
    value: Any
    key: str | None = None

    def holds(self, held):
        if self.type == "stringObject":
            held = as_text(held.get(self.key, ""))
        return (held is not None or self.type == "null") and OPERATORS[self.type][self.operator](
            held, self.value
        )


def columns(**names_by_type):
    return {name: kind for kind, names in names_by_type.items() for name in names.split()}


def conditions(query, known, plain, time_bounds, aliases):
    """Everything a query asks for. `time_bounds` is a column and its two parameters."""
    column, low, high = time_bounds
    found = [Condition("string", name, "=", single(query, name)) for name in plain.split() if name in query]
    for name, comparison in ((low, ">="), (high, "<")):
        if bound := moment(query, name):
            found.append(Condition("datetime", column, comparison, bound))
    if environments := several(query, "environment"):
        found.append(Condition("stringOptions", "environment", "any of", set(environments)))
    if "tags" in known and (tags := several(query, "tags")):
        found.append(Condition("arrayOptions", "tags", "all of", set(tags)))
    if "isRootObservation" in known and (root := single(query, "isRootObservation")):
        if root not in ("true", "false"):
            message = 'Invalid option: expected one of "true"|"false"'
            raise invalid(issue(["isRootObservation"], message, "invalid_value"))
        found.append(Condition("boolean", "isRootObservation", "=", root == "true"))

    items = parsed(single(query, "filter") or "[]")
    if not isinstance(items, list):
        raise bad_request("Invalid JSON in filter parameter")
    given = [_checked(_read(index, item), known, aliases) for index, item in enumerate(items)]
    overridden = {condition.column for condition in given}
    return given + [condition for condition in found if condition.column not in overridden]


def _read(index, item):
    try:
        kind = item["type"]
        if item["operator"] in OPERATORS[kind] and isinstance(item["column"], str):
            value = _value(kind, item["value"])
            key = item["key"] if kind == "stringObject" else None
            return Condition(kind, item["column"], item["operator"], value, key)
    except (KeyError, TypeError, ValueError):
        pass
    raise invalid(issue(["filter", index], "Invalid input"))


def _value(kind, value):
    if kind == "datetime":
        # Unlike the plain parameters, a filter takes a time without a zone.
        time = datetime.fromisoformat(value)
        return stamp(time if time.tzinfo else time.replace(tzinfo=UTC))
    if kind.endswith("Options"):
        if isinstance(value, list) and value and all(isinstance(option, str) for option in value):
            return set(value)
    elif is_number(value) if kind == "number" else isinstance(value, bool if kind == "boolean" else str):
        return value
    raise ValueError(value)


def _checked(condition, known, aliases):
    column = aliases.get(condition.column, condition.column)
    if column not in known:
        if any(word in column.lower() for word in NOT_MODELLED):
            raise NotImplementedError(f"the stand-in cannot filter on {column}")
        raise bad_request(f"Column {column} does not match a UI / CH table mapping.")
    expected = known[column]
    if condition.type not in (expected, "null") and (expected, condition.type) != ("string", "stringOptions"):
        raise bad_request(
            f"Invalid filter type '{condition.type}' for column '{condition.column}'. "
            f"Expected filter type '{expected}'."
        )
    return condition._replace(column=column)
