"""Hides private text before it is stored or judged. A value gets the same placeholder on every path."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel

from evaluator.model import Span, SpanEvent
from evaluator.pipeline.redaction.redactor import Redactor
from evaluator.pipeline.redaction.rules import rules_of
from evaluator.settings.service import RedactionSettings

log = logging.getLogger(__name__)

Model = TypeVar("Model", bound=BaseModel)

# These ids link a record to its file or trace. Chunk ids are redacted, alike on both sides of a comparison.
_KEPT_FIELDS = {"id", "item_id", "trace_id", "span_id", "source_trace_id", "source", "role"}


def redact_text(text: str, settings: RedactionSettings) -> str:
    """Returns the text in the form in which it is stored."""
    return _redactor(settings).text(text) if settings.enabled else text


def restore_text(text: str, originals: Iterable[str], settings: RedactionSettings) -> str:
    """Puts the values back into a text that a model wrote from the redacted `originals`."""
    for original in originals if settings.enabled else ():
        for placeholder, value in _redactor(settings).hidden_in(original).items():
            text = text.replace(placeholder, value)
    return text


def redact_record(record: Model, settings: RedactionSettings) -> Model:
    """Redacts every text of a sample, an item, an exchange or labels."""
    if not settings.enabled:
        return record
    redactor = _redactor(settings)

    def redacted(value: Any) -> Any:
        if isinstance(value, BaseModel):
            fields = {name: item if name in _KEPT_FIELDS else redacted(item) for name, item in value}
            return type(value).model_validate(fields)
        if isinstance(value, list):
            return [redacted(item) for item in value]
        if isinstance(value, dict):
            return {redactor.text(key): redacted(item) for key, item in value.items()}
        return redactor.text(value) if isinstance(value, str) else value

    changed: Model = redacted(record)
    return changed


def redact_spans(spans: list[Span], settings: RedactionSettings) -> list[Span]:
    if not settings.enabled:
        return spans
    redactor = _redactor(settings)
    # The spans of a request repeat their resource, and often each other's input.
    text_under = lru_cache(maxsize=None)(redactor.value)

    def redacted(attributes: dict[str, Any]) -> dict[str, Any]:
        return {
            _attribute_name(key, redactor): (text_under if isinstance(value, str) else redactor.value)(
                value, key
            )
            for key, value in attributes.items()
        }

    return [
        replace(
            span.with_attributes(redacted(span.attributes)),
            name=text_under(span.name),
            resource=redacted(span.resource),
            events=[SpanEvent(text_under(name), redacted(attributes)) for name, attributes in span.events],
            error=span.error and redactor.text(span.error),
        )
        for span in spans
    ]


def _attribute_name(key: str, redactor: Redactor) -> str:
    """Redacts the names of metadata attributes, the only ones that the app chooses."""
    prefix, separator, name = key.partition("metadata.")
    return prefix + separator + redactor.name(name) if separator else key


def _redactor(settings: RedactionSettings) -> Redactor:
    key = settings.key.get_secret_value() if settings.key else ""
    return _compiled(settings.model_dump_json(exclude={"key"}), key)


@lru_cache(maxsize=8)
def _compiled(settings: str, key: str) -> Redactor:
    if not key:
        log.warning("Set EVALUATOR_REDACTION__KEY. Without it, a hidden value can be found by guessing.")
    return Redactor(rules_of(RedactionSettings.model_validate_json(settings)), key)
