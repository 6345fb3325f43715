"""One span, whether it came over OTLP or as a Langfuse observation."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

# The instrumentation scope of everything we emit, by which we recognise it when it comes back.
OWN_SCOPE = "online-rag-evaluator"

# Attributes of spans that stand for something else: a trace's log records that hold message
# content, and the trace object of a legacy Langfuse server.
CONTENT_IN_LOGS = "evaluator.content_in_logs"
TRACE_OBJECT = "evaluator.trace_object"

# Attributes that we add: why one was left out, and the former lengths of the texts that we changed,
# which show where an SDK cut them.
LEFT_OUT = "evaluator.left_out"
SENT_LENGTHS = "evaluator.sent_lengths"

APP_ROOT = "langfuse.internal.is_app_root"
PHOENIX_PROJECT = "openinference.project.name"

# Levels of lists and maps in one attribute.
DEEPEST = 64
# A longer list of decimals is an embedding, and is not kept.
LONGEST_VECTOR = 255


def vector_note(length: int) -> str:
    return f"({length} numbers left out)"


class SpanEvent(NamedTuple):
    name: str
    attributes: dict[str, Any]


@dataclass(slots=True)
class Span:
    trace_id: str
    span_id: str
    parent_id: str | None = None
    name: str = ""
    start_ns: int = 0
    end_ns: int = 0
    """0 while the span is still open, which only a legacy Langfuse server shows."""
    attributes: dict[str, Any] = field(default_factory=dict)
    resource: dict[str, Any] = field(default_factory=dict)
    scope: str = ""
    events: list[SpanEvent] = field(default_factory=list)
    error: str | None = None
    """The status message, possibly empty, of a span that failed."""
    remote_parent: bool = False
    dropped_attributes: int = 0

    @property
    def is_placeholder(self) -> bool:
        return CONTENT_IN_LOGS in self.attributes or TRACE_OBJECT in self.attributes

    @property
    def is_root(self) -> bool:
        """Whether the request ends with this span. An SDK can flag a root that has a parent."""
        if self.is_placeholder:
            return False
        return self.parent_id is None or self.attributes.get(APP_ROOT) in (True, "true")

    def sent_lengths(self) -> dict[str, int]:
        """How long each text attribute was when it arrived."""
        noted = self.attributes.get(SENT_LENGTHS)
        noted = noted if isinstance(noted, dict) else {}
        return {
            key: length if type(length := noted.get(key)) is int else len(value)
            for key, value in self.attributes.items()
            if isinstance(value, str)
        }

    def with_attributes(self, attributes: dict[str, Any]) -> "Span":
        changed = {
            key: length
            for key, length in self.sent_lengths().items()
            if isinstance(value := attributes.get(key), str) and len(value) != length
        }
        return replace(self, attributes=attributes | {SENT_LENGTHS: changed} if changed else attributes)
