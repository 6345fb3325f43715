"""Prepares spans for storage: drops encoded files and vectors, applies the size limits, and redacts."""

import re
from dataclasses import replace
from typing import Any

from evaluator.model import Span, SpanEvent
from evaluator.model.span import DEEPEST, LEFT_OUT, LONGEST_VECTOR, vector_note
from evaluator.pipeline.redaction import redact_spans
from evaluator.settings import Settings

_SCALARS = (int, float, bool, type(None))

# Shorter values cost more to search than to keep.
WORTH_SEARCHING = 2**15

_SHORTEST_DATA = 4096
# Some serialisers escape / or +, and MIME breaks the lines.
_BASE64 = re.compile(
    r"[A-Za-z0-9+/]{16}(?:[A-Za-z0-9+/_-]++|\\++(?:/|u002[bB])|(?<=[A-Za-z0-9+/]{60})(?:\\++n|\r?\n)(?=[\w+/]{60}))*+"
)
_NUMBER = r"\s*+-?\d++(?:\.\d++)?(?:[eE][+-]?\d++)?\s*+"
_VECTOR = re.compile(rf"\[(?=\s*+-?\d\.\d)(?:{_NUMBER},){{{LONGEST_VECTOR},}}+{_NUMBER}\]")


def admit(batch: list[Span], settings: Settings) -> list[Span]:
    most = settings.limits.attribute_characters
    small = min(most, WORTH_SEARCHING)
    # The spans of a request share a few resources.
    resources = {id(span.resource): span.resource for span in batch}
    plain_resources = {key for key, resource in resources.items() if _is_plain(resource, small)}

    def is_plain(span: Span) -> bool:
        if span.events and not all(_is_plain(event.attributes, small) for event in span.events):
            return False
        return id(span.resource) in plain_resources and _is_plain(span.attributes, small)

    within = [span if is_plain(span) else _within_limits(span, most) for span in batch]
    return redact_spans(within, settings.redaction)


def _is_plain(attributes: dict[str, Any], small: int) -> bool:
    """The fast path: nearly all attributes are small and flat, and need no further work."""
    for value in attributes.values():
        if type(value) is str:
            if len(value) >= small:
                return False
        elif type(value) not in _SCALARS and (_is_too_deep(value) or _characters(value) >= small):
            return False
    return True


def _within_limits(span: Span, most: int) -> Span:
    """An attribute is left out whole, because a part would be judged as if it were all."""
    left_out: list[str] = []

    def kept(attributes: dict[str, Any]) -> dict[str, Any]:
        within = {}
        for key, value in attributes.items():
            if _is_too_deep(value):
                left_out.append(f"{key[:100]} is nested over {DEEPEST} levels deep")
            elif (size := _characters(slim := without_bulk(value))) > most:
                left_out.append(
                    f"{key[:100]} has {size} characters, and EVALUATOR_LIMITS__ATTRIBUTE_CHARACTERS is {most}"
                )
            else:
                within[key] = slim
        return within

    span = replace(
        span.with_attributes(kept(span.attributes)),
        resource=kept(span.resource),
        events=[SpanEvent(name, kept(attributes)) for name, attributes in span.events],
    )
    if left_out:
        span.attributes[LEFT_OUT] = left_out[0]
        span.dropped_attributes += len(left_out)
    return span


def _is_too_deep(value: Any, room: int = DEEPEST) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_is_too_deep(item, room - 1) for item in items)


def _characters(value: Any) -> int:
    """Estimates the length of the value's JSON."""
    if isinstance(value, dict):
        return sum(len(key) + _characters(item) for key, item in value.items())
    if isinstance(value, list):
        return sum(map(_characters, value)) + len(value)
    return len(value) if isinstance(value, str) else 16


def without_bulk(value: Any) -> Any:
    """Replaces encoded images, files and vectors by a short note. JSON inside a string stays valid."""
    if isinstance(value, str):
        if len(value) < WORTH_SEARCHING:
            return value
        return _VECTOR.sub("[]", _BASE64.sub(_data_note, value) if _may_hold_data(value) else value)
    if isinstance(value, dict):
        return {key: without_bulk(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    if len(value) > LONGEST_VECTOR and isinstance(value[0], float):
        return vector_note(len(value))
    return [without_bulk(item) for item in value]


def _may_hold_data(text: str) -> bool:
    """A prefilter for the slow pattern: encoded data is a long stretch without spaces."""
    step = _SHORTEST_DATA // 2
    return any(text.find(" ", at, at + step) < 0 for at in range(0, len(text) - step + 1, step))


def _data_note(run: re.Match[str]) -> str:
    data = run[0]
    # A gene sequence or a long number is text.
    if len(data) < _SHORTEST_DATA or data.isupper() or data.islower() or data.isdecimal():
        return data
    # The first characters stay, since they may be the end of an escape.
    return f"{data[:16]} ({len(data)} characters of encoded data left out)"
