"""Requests, replies and the shapes of Langfuse's errors."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Request:
    method: str
    path: str
    query: dict  # A repeated parameter is a list, any other a string.
    headers: dict = field(repr=False)  # Names are in lower case.
    body: Any  # Unzipped, and parsed if it is JSON; None if empty.
    size: int
    time: float
    status: int | None = None


@dataclass
class Reply:
    status: int
    body: Any  # Text and bytes are sent as they are, anything else as JSON.
    headers: dict = field(default_factory=dict)


class Refusal(Exception):
    def __init__(self, status, body):
        super().__init__(status, body)
        self.reply = Reply(status, body)


def not_found(message):
    return Refusal(404, {"message": message, "error": "LangfuseNotFoundError"})


def bad_request(message):
    return Refusal(400, {"message": message, "error": "InvalidRequestError"})


def invalid(*issues):
    return Refusal(400, {"message": "Invalid request data", "error": list(issues)})


def issue(path, message, code="custom", **details):
    return {**details, "code": code, "path": path, "message": message}


def wrong_type(path, expected, value):
    names = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}
    message = f"Invalid input: expected {expected}, received {names.get(type(value), 'undefined')}"
    return issue(path, message, "invalid_type", expected=expected)


def range_issues(path, value, low, high):
    """Issues for a number, or a string's length, outside the bounds."""
    text = isinstance(value, str)
    size, origin = (len(value), "string") if text else (value, "number")
    expected = "expected string to have {} characters" if text else "expected number to be {}"
    if size < low:
        message = "Too small: " + expected.format(f">={low}")
        return [issue(path, message, "too_small", origin=origin, minimum=low, inclusive=True)]
    if size > high:
        message = "Too big: " + expected.format(f"<={high}")
        return [issue(path, message, "too_big", origin=origin, maximum=high, inclusive=True)]
    return []


def text_issues(path, value, longest=float("inf")):
    if not isinstance(value, str):
        return [wrong_type(path, "string", value)]
    return range_issues(path, value, 1, longest)


def is_number(value):
    return type(value) in (int, float)


def json_body(request, megabytes):
    if request.size > megabytes * 2**20:
        raise Refusal(413, f"Body exceeded {megabytes}mb limit")
    if isinstance(request.body, bytes):
        if "json" in request.headers.get("content-type", ""):
            raise Refusal(400, "Invalid JSON")
        return request.body.decode(errors="replace")
    return request.body
