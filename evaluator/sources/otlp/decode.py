"""Turns OTLP export requests into spans."""

import base64
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.message import DecodeError, Message
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import SpanFlags, Status

from evaluator.errors import PermanentError
from evaluator.model import Span, SpanEvent
from evaluator.model.sample import storable
from evaluator.model.span import CONTENT_IN_LOGS

Request = TypeVar("Request", bound=Message)

_ID_KEYS = {"traceId", "spanId", "parentSpanId", "trace_id", "span_id", "parent_span_id"}
_CONTENT_EVENT = re.compile(r"gen_ai\.(\w+\.message|choice|client\.inference\.operation\.details)")
_REMOTE_PARENT = SpanFlags.SPAN_FLAGS_CONTEXT_IS_REMOTE_MASK


@dataclass
class Batch:
    spans: list[Span] = field(default_factory=list)
    rejected: int = 0
    message: str = ""
    """Why spans were rejected."""


def parse_protobuf(body: bytes, request_type: type[Request]) -> Request:
    try:
        return request_type.FromString(body)
    except DecodeError:
        raise PermanentError(f"The body is not a protobuf {request_type.__name__}.") from None


def parse_json(body: bytes, request_type: type[Request]) -> Request:
    try:
        document = json.loads(body) if body.strip() else {}
    except (ValueError, RecursionError) as error:
        raise PermanentError(f"The body is not valid JSON: {error}.") from None
    return parse_document(document, request_type)


def parse_document(document: Any, request_type: type[Request]) -> Request:
    if not isinstance(document, dict):
        raise PermanentError(f"The body must be a JSON object that holds an {request_type.__name__}.")
    try:
        return json_format.ParseDict(_for_protobuf(document), request_type(), ignore_unknown_fields=True)
    except (json_format.ParseError, RecursionError, TypeError, ValueError) as error:
        raise PermanentError(f"The body is not an OTLP {request_type.__name__}: {str(error)[:300]}") from None


def _for_protobuf(value: Any) -> Any:
    """OTLP writes ids in hex where protobuf's parser expects base64, and JavaScript can halve an emoji."""
    if isinstance(value, dict):
        return {
            key: _base64_id(item) if key in _ID_KEYS else _for_protobuf(item) for key, item in value.items()
        }
    if isinstance(value, list):
        return [_for_protobuf(item) for item in value]
    return storable(value) if isinstance(value, str) and not value.isascii() else value


def _base64_id(value: Any) -> str:
    if not value:
        return ""
    try:
        return base64.b64encode(bytes.fromhex(value)).decode()
    except (TypeError, ValueError):
        # Protobuf's own JSON printer writes base64. Anything else gets a length that is refused below.
        return (
            value if isinstance(value, str) and re.fullmatch(r"[\w+/-]{11}=|[\w+/-]{22}==", value) else "AQ=="
        )


def read_spans(request: ExportTraceServiceRequest) -> Batch:
    batch = Batch()
    for resource_spans in request.resource_spans:
        resource = _attributes(resource_spans.resource.attributes)
        for scope_spans in resource_spans.scope_spans:
            for span in scope_spans.spans:
                parent = span.parent_span_id
                if not (_is_id(span.trace_id, 16) and _is_id(span.span_id, 8) and len(parent) in (0, 8)):
                    batch.rejected += 1
                    batch.message = "A span needs a trace id of 16 bytes and span ids of 8, not all zero."
                    continue
                batch.spans.append(
                    Span(
                        trace_id=span.trace_id.hex(),
                        span_id=span.span_id.hex(),
                        parent_id=parent.hex() if any(parent) else None,
                        name=span.name,
                        start_ns=span.start_time_unix_nano,
                        end_ns=span.end_time_unix_nano or span.start_time_unix_nano or 1,
                        attributes=_attributes(span.attributes),
                        resource=resource,
                        scope=scope_spans.scope.name,
                        events=[
                            SpanEvent(event.name, _attributes(event.attributes)) for event in span.events
                        ],
                        error=span.status.message if span.status.code == Status.STATUS_CODE_ERROR else None,
                        remote_parent=bool(span.flags & _REMOTE_PARENT),
                        dropped_attributes=span.dropped_attributes_count,
                    )
                )
    return batch


def read_logs(request: ExportLogsServiceRequest) -> Batch:
    """Log records are not kept. A placeholder notes which traces had their messages sent that way."""
    trace_ids = {
        record.trace_id.hex()
        for resource_logs in request.resource_logs
        for scope_logs in resource_logs.scope_logs
        for record in scope_logs.log_records
        if _is_id(record.trace_id, 16)
        and _CONTENT_EVENT.fullmatch(
            record.event_name or str(_attributes(record.attributes).get("event.name"))
        )
    }
    return Batch(
        [Span(trace_id, "logs", attributes={CONTENT_IN_LOGS: True}) for trace_id in sorted(trace_ids)]
    )


def _is_id(value: bytes, length: int) -> bool:
    return len(value) == length and any(value)


def _attributes(pairs: Iterable[KeyValue]) -> dict[str, Any]:
    return {pair.key: _value(pair.value) for pair in pairs}


def _value(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case None:
            return None
        case "array_value":
            return [_value(item) for item in value.array_value.values]
        case "kvlist_value":
            return _attributes(value.kvlist_value.values)
        case "bytes_value":
            return value.bytes_value.decode(errors="replace")
        case scalar:
            return getattr(value, scalar)
