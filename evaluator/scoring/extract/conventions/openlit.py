"""OpenLIT's `@trace` decorator. Its other spans follow the GenAI and database conventions."""

from evaluator.model import Span
from evaluator.scoring.extract.conventions.reading import Reading
from evaluator.scoring.extract.values import decode


def read(span: Span) -> Reading:
    arguments = {name: decode(span.attributes.get(f"function.{name}")) for name in ("args", "kwargs")}
    return Reading(input=arguments if any(arguments.values()) else None)
