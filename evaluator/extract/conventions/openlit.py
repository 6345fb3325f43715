"""OpenLIT's `@trace` decorator. Its other spans follow the GenAI and database conventions."""

from evaluator.extract.conventions.reading import Reading
from evaluator.extract.values import decode
from evaluator.model import Span


def read(span: Span) -> Reading:
    arguments = {name: decode(span.attributes.get(f"function.{name}")) for name in ("args", "kwargs")}
    return Reading(input=arguments if any(arguments.values()) else None)
