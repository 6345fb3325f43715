"""Traces for tests, built span by span in the Langfuse SDK's convention."""

import json
import secrets
import time

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from evaluator.model import Span

QUESTION = "How long is the refund window?"
CHUNK = "Refunds are accepted for 30 days."
INVENTED = "Shipping is free."


class Trace:
    def __init__(self, at=None, **shared):
        self.id = secrets.token_hex(16)
        self.spans = []
        self._shared = shared
        self._start_ns = int((time.time() if at is None else at) * 1000) * 10**6
        self._tick = 0

    def add(self, name, kind="span", given=None, returned=None, parent=None, attributes=None, **fields):
        """Each span lasts a millisecond and follows the last, and its parents stretch to hold it."""
        values = {"langfuse.observation.input": given, "langfuse.observation.output": returned}
        attributes = {
            **({"langfuse.observation.type": kind} if kind else {}),
            **{key: _encoded(value) for key, value in values.items() if value is not None},
            **self._shared,
            **(attributes or {}),
        }
        start = self._start_ns + self._tick * 10**6
        self._tick += 1
        span = Span(
            self.id,
            secrets.token_hex(8),
            parent and parent.span_id,
            name,
            start,
            start + 10**6,
            attributes,
            **fields,
        )
        self.spans.append(span)
        while parent:
            parent.end_ns = span.end_ns
            parent = next((other for other in self.spans if other.span_id == parent.parent_id), None)
        return span

    def body(self):
        return export_body(self.spans)


def rag_trace(answer=CHUNK, chunks=(CHUNK,), question=QUESTION, name="ask", at=None, **shared):
    trace = Trace(at, **shared)
    trace.root = trace.add(name, "span", question, answer)
    hits = [{"id": f"doc-{index}", "text": text} for index, text in enumerate(chunks)]
    trace.retriever = trace.add("search", "retriever", question, hits, trace.root)
    trace.llm = trace.add("llm", "generation", prompt(chunks, question), answer, trace.root)
    return trace


def chat_trace(at=None, **shared):
    """A request that is no RAG: no search, and no passages in its prompt."""
    trace = Trace(at, **shared)
    trace.root = trace.add("ask", "span", QUESTION, CHUNK)
    trace.llm = trace.add("llm", "generation", QUESTION, CHUNK, trace.root)
    return trace


def prompt(chunks, question=QUESTION):
    context = "\n\n".join(chunks)
    return [
        {"role": "system", "content": f"Answer from this context:\n\n{context}"},
        {"role": "user", "content": question},
    ]


def export_body(spans, service="shop"):
    request = ExportTraceServiceRequest()
    resource = request.resource_spans.add()
    resource.resource.attributes.add(key="service.name").value.string_value = service
    for span in spans:
        scope = resource.scope_spans.add()
        scope.scope.name = span.scope or "langfuse-sdk"
        message = scope.spans.add(
            trace_id=bytes.fromhex(span.trace_id),
            span_id=bytes.fromhex(span.span_id),
            parent_span_id=bytes.fromhex(span.parent_id or ""),
            name=span.name,
            start_time_unix_nano=span.start_ns,
            end_time_unix_nano=span.end_ns,
            flags=0x300 if span.remote_parent else 0x100,
        )
        for key, value in span.attributes.items():
            target = message.attributes.add(key=key).value
            if isinstance(value, list):
                for item in value:
                    target.array_value.values.add(string_value=item)
            else:
                setattr(target, "bool_value" if isinstance(value, bool) else "string_value", value)
    return request.SerializeToString()


def _encoded(value):
    return value if isinstance(value, str) else json.dumps(value)
