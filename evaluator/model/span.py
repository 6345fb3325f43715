"""One span, whether it came over OTLP or as a Langfuse observation."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

# The instrumentation scope of everything we emit, by which we recognise it when it comes back.
OWN_SCOPE = "online-rag-evaluator"

# Attributes of spans that stand for something else: a trace's log records that hold message
# content, and the trace object of a legacy Langfuse server.
CONTENT_IN_LOGS = "evaluator.content_in_logs"
TRACE_OBJECT = "evaluator.trace_object"

APP_ROOT = "langfuse.internal.is_app_root"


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
