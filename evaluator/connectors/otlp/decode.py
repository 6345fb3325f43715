"""Turns OTLP export requests into spans."""

import base64
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.message import DecodeError, Message
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span as SpanMessage
from opentelemetry.proto.trace.v1.trace_pb2 import SpanFlags, Status

from evaluator.connectors.otlp.limits import check_json, check_protobuf, without_json_vectors
from evaluator.errors import PermanentError
from evaluator.model import Span, SpanEvent
from evaluator.model.sample import storable
from evaluator.model.span import CONTENT_IN_LOGS, LONGEST_VECTOR, vector_note

Request = TypeVar("Request", bound=Message)

_ID_KEYS = {"traceId", "spanId", "parentSpanId", "trace_id", "span_id", "parent_span_id"}
_CONTENT_EVENT = re.compile(r"gen_ai\.(\w+\.message|choice|client\.inference\.operation\.details)")
_REMOTE_PARENT = SpanFlags.SPAN_FLAGS_CONTEXT_IS_REMOTE_MASK
_FAILED = Status.STATUS_CODE_ERROR
_TOO_DEEP = "The body is nested too deeply. An attribute may hold 30 levels of maps."
_BYTES_PER_SPAN, _BYTES_PER_ATTRIBUTE = 256, 32


@dataclass
class Batch:
    spans: list[Span] = field(default_factory=list)
    rejected: int = 0
    message: str = ""
    """Why spans were rejected."""
    added_bytes: int = 0
    """Roughly how much the spans grow when each is stored with its own copy of the resource."""


def parse_protobuf(body: bytes, request_type: type[Request], max_body_bytes: int) -> Request:
    try:
        check_protobuf(body, request_type, max_body_bytes)
        return request_type.FromString(body)
    except DecodeError as error:
        cause = (
            _TOO_DEEP if "MaxDepth" in str(error) else f"The body is not a protobuf {request_type.__name__}."
        )
        raise PermanentError(cause) from None


def parse_json(body: bytes, request_type: type[Request], max_body_bytes: int) -> Request:
    check_json(body := without_json_vectors(body), max_body_bytes)
    try:
        document = json.loads(body) if body.strip() else {}
    except RecursionError:
        raise PermanentError(_TOO_DEEP) from None
    except ValueError as error:
        raise PermanentError(f"The body is not valid JSON: {error}.") from None
    return parse_document(document, request_type)


def parse_document(document: Any, request_type: type[Request]) -> Request:
    if not isinstance(document, dict):
        raise PermanentError(f"The body must be a JSON object that holds an {request_type.__name__}.")
    try:
        return json_format.ParseDict(_for_protobuf(document), request_type(), ignore_unknown_fields=True)
    except (json_format.ParseError, ArithmeticError, RecursionError, TypeError, ValueError) as error:
        if isinstance(error, RecursionError) or "too deep" in str(error):
            raise PermanentError(_TOO_DEEP) from None
        # Only the field names are kept, because the rest of the message quotes trace text.
        path = ".".join(re.findall(r"Failed to parse (\w+) field: ", str(error)))
        cause = f"{path or 'a field'} has a bad value"
        raise PermanentError(f"The body is not an OTLP {request_type.__name__}: {cause}.") from None


def _for_protobuf(value: Any) -> Any:
    """Converts hex ids to the base64 that protobuf expects, and repairs emoji that JavaScript cut in half."""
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
        resource_bytes = resource_spans.resource.ByteSize()
        for scope_spans in resource_spans.scope_spans:
            scope = scope_spans.scope.name
            for message in scope_spans.spans:
                if span := _span(message, resource, scope):
                    batch.spans.append(span)
                    values = len(span.attributes) + len(span.events)
                    batch.added_bytes += (
                        resource_bytes + len(scope) + _BYTES_PER_SPAN + _BYTES_PER_ATTRIBUTE * values
                    )
                else:
                    batch.rejected += 1
                    batch.message = "A span needs a trace id of 16 bytes and span ids of 8, not all zero."
    return batch


def _span(message: SpanMessage, resource: dict[str, Any], scope: str) -> Span | None:
    # Each read of a field makes a new object, so none is read twice.
    trace_id, span_id, parent = message.trace_id, message.span_id, message.parent_span_id
    if not (_is_id(trace_id, 16) and _is_id(span_id, 8) and len(parent) in (0, 8)):
        return None
    start_ns, status, events = message.start_time_unix_nano, message.status, message.events
    return Span(
        trace_id=trace_id.hex(),
        span_id=span_id.hex(),
        parent_id=parent.hex() if any(parent) else None,
        name=message.name,
        start_ns=start_ns,
        end_ns=message.end_time_unix_nano or start_ns or 1,
        attributes=_attributes(message.attributes),
        resource=resource,
        scope=scope,
        events=[SpanEvent(event.name, _attributes(event.attributes)) for event in events] if events else [],
        error=status.message if status.code == _FAILED else None,
        remote_parent=bool(message.flags & _REMOTE_PARENT),
        dropped_attributes=message.dropped_attributes_count,
    )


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


def _attributes(pairs: Sequence[KeyValue]) -> dict[str, Any]:
    # Most values are strings, and a slice is quicker than protobuf's iterator.
    return {pair.key: pair.value.string_value or _value(pair.value) for pair in pairs[:]}


def _value(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case None:
            return None
        case "array_value":
            items = value.array_value.values
            if len(items) > LONGEST_VECTOR and items[0].HasField("double_value"):
                return vector_note(len(items))
            return [_value(item) for item in items]
        case "kvlist_value":
            return _attributes(value.kvlist_value.values)
        case "bytes_value":
            try:
                return value.bytes_value.decode()
            except UnicodeDecodeError:
                # Base64 matches OTLP's JSON encoding, and lets admission recognise an image.
                return base64.b64encode(value.bytes_value).decode()
        case scalar:
            return getattr(value, scalar)
