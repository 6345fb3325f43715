"""OpenLIT's `@trace` decorator. Its other spans follow the GenAI and database conventions."""

from evaluator.model import Span
from evaluator.scoring.extract.conventions.base import SpanFields
from evaluator.scoring.extract.values import decode


def read(span: Span) -> SpanFields:
    arguments = {name: decode(span.attributes.get(f"function.{name}")) for name in ("args", "kwargs")}
    return SpanFields(input=arguments if any(arguments.values()) else None)
