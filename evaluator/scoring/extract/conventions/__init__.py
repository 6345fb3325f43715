"""One module per tracing convention, each reading what it knows from a span.

A span can follow several at once. For each field, the first convention with a value wins.
"""

from collections.abc import Callable

from evaluator.model import Span
from evaluator.scoring.extract.conventions import (
    databases,
    genai,
    haystack,
    langfuse,
    mlflow,
    openinference,
    openlit,
    openllmetry,
    spring,
    vercel,
)
from evaluator.scoring.extract.conventions.base import SpanFields

# Langfuse is last: its server derives a type from the other conventions, and loses detail in doing so.
CONVENTIONS: tuple[Callable[[Span], SpanFields], ...] = (
    openinference.read,
    haystack.read,
    mlflow.read,
    vercel.read,
    spring.read,
    genai.read,
    openllmetry.read,
    openlit.read,
    databases.read,
    langfuse.read,
)
