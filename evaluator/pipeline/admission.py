"""What happens to every span before it is stored."""

from dataclasses import replace
from typing import Any

from evaluator.model import Span, SpanEvent
from evaluator.model.span import DEEPEST, LEFT_OUT
from evaluator.pipeline.bulk import WORTH_SEARCHING, without_bulk
from evaluator.pipeline.redaction import redact_spans
from evaluator.settings import Settings

_SCALARS = (int, float, bool, type(None))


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
    """Nearly all are, so this is what ingest pays for."""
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
    """About as many as its JSON has."""
    if isinstance(value, dict):
        return sum(len(key) + _characters(item) for key, item in value.items())
    if isinstance(value, list):
        return sum(map(_characters, value)) + len(value)
    return len(value) if isinstance(value, str) else 16
