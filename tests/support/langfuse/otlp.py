"""POST /otel/v1/traces: decodes an export request into plain spans."""

import uuid
from typing import NamedTuple

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from .spans import store_spans
from .values import as_text, stamp_millis, stamp_seconds
from .wire import Refusal, Reply


class Span(NamedTuple):
    trace_id: str
    id: str
    parent_id: str | None
    name: str
    start: str
    end: str
    status: dict
    attributes: dict
    resource: dict
    scope: dict


def export(server, request):
    content_type = request.headers.get("content-type", "").lower()
    if "application/x-protobuf" in content_type:
        document = from_protobuf(request.body or b"")
    elif "application/json" not in content_type:
        raise Refusal(400, {"error": "Invalid content type"})
    elif not isinstance(document := request.body, dict):
        raise Refusal(400, {"error": "Failed to parse OTel JSON Trace"})
    if not document.get("resourceSpans"):
        return Reply(200, {})
    version = request.headers.get("x-langfuse-ingestion-version")
    if version and not (version.isdecimal() and int(version) <= 4):
        error = f'Unsupported x-langfuse-ingestion-version: "{version}". Maximum supported: "4".'
        raise Refusal(400, {"error": error})
    if "json" in content_type and server.is_between((3, 0), (3, 80)):
        for _, _, span in _walk(document):
            span["traceId"] = span["traceId"].encode().hex()
    accept(server, document, request.time)
    return Reply(200, _job(server, request, version))


def from_protobuf(body):
    try:
        message = ExportTraceServiceRequest.FromString(body)
    except DecodeError:
        raise Refusal(400, {"error": "Failed to parse OTel Protobuf Trace"}) from None
    document = MessageToDict(message, use_integers_for_enums=True)
    spans = (span for resource in message.resource_spans for s in resource.scope_spans for span in s.spans)
    # MessageToDict writes ids in base64, where OTLP's JSON has hex.
    for span, (_, _, plain) in zip(spans, _walk(document), strict=True):
        ids = {"traceId": span.trace_id, "spanId": span.span_id, "parentSpanId": span.parent_span_id}
        plain |= {key: value.hex() for key, value in ids.items() if value}
    return document


def accept(server, document, time):
    found, now = list(_walk(document)), stamp_seconds(time)
    _require_ids(found)
    store_spans(server, [_span(*parts, now) for parts in found], now)


def _walk(document):
    for resource in document.get("resourceSpans", ()):
        for scope in resource.get("scopeSpans", ()):
            for span in scope.get("spans", ()):
                yield resource.get("resource", {}), scope.get("scope", {}), span


def _require_ids(found):
    reasons, scopes, broken = {}, {}, 0
    for _, scope, span in found:
        if bad := [key for key in ("traceId", "spanId") if not isinstance(span.get(key), str)]:
            broken += 1
            reasons |= dict.fromkeys(f"{k}:{'absent' if span.get(k) is None else 'not_an_id'}" for k in bad)
            scopes[scope.get("name") or "unknown"] = None
    if broken:
        error = (
            f"Invalid OTLP trace export: {broken} of {len(found)} span(s) cannot be processed "
            f"({', '.join(reasons)}). traceId and spanId are required on every span, and each must be "
            "a string or a byte array. The entire export was rejected and no spans were ingested. "
            f"Instrumentation scopes: {', '.join(scopes)}. This endpoint accepts OpenTelemetry traces only — "
            "if you are exporting OpenTelemetry logs, point your log exporter elsewhere."
        )
        raise Refusal(400, {"error": error})


def _span(resource, scope, span, now):
    start, end = (
        stamp_millis(int(span[key]) // 10**6) if span.get(key) else None
        for key in ("startTimeUnixNano", "endTimeUnixNano")
    )
    return Span(
        trace_id=span["traceId"],
        id=span["spanId"],
        parent_id=span.get("parentSpanId") or None,
        name=span.get("name", ""),
        start=start or end or now,
        end=end or start or now,
        status=span.get("status", {}),
        attributes=_attributes(span),
        resource=_attributes(resource),
        scope=scope | {"attributes": _attributes(scope)},
    )


def _attributes(owner):
    return {item["key"]: _value(item.get("value", {})) for item in owner.get("attributes", ())}


def _value(value):
    match value:
        case {"stringValue": plain} | {"boolValue": plain}:
            return plain
        case {"intValue": number}:
            return int(number)
        case {"doubleValue": number}:
            return int(number) if isinstance(number, float) and number.is_integer() else number
        case {"arrayValue": {"values": items}}:
            return [_value(item) for item in items]
    # Maps, bytes and empty arrays are stored in their OTLP wrapping.
    return as_text(value)


def _job(server, request, version):
    """The real reply is a dump of the queued job, not an OTLP response."""
    name = "otel-ingestion-job"
    scope = {"projectId": server.project_id, "accessLevel": "project", "orgId": "demo-org"}
    payload = {
        "data": {"fileKey": f"otel/{server.project_id}/{uuid.uuid4()}.json", "publicKey": server.public_key},
        "authCheck": {"validKey": True, "scope": scope},
        "sdkName": request.headers.get("x-langfuse-sdk-name", "unknown"),
        "sdkVersion": request.headers.get("x-langfuse-sdk-version", "unknown"),
    } | ({"ingestionVersion": version} if version else {})
    now = stamp_seconds(request.time)
    backoff = {"type": "exponential", "delay": 5000}
    return {
        "name": name,
        "data": {"id": str(uuid.uuid4()), "timestamp": now, "name": name, "payload": payload},
        "opts": {"attempts": 6, "removeOnComplete": True, "removeOnFail": 100000, "backoff": backoff},
        "id": str(len(server.requests)),
        "timestamp": int(request.time * 1000),
        "queueQualifiedName": "bull:otel-ingestion-queue",
        **dict.fromkeys(("returnvalue", "stacktrace")),
        **dict.fromkeys(("progress", "priority", "attemptsStarted", "attemptsMade", "stalledCounter"), 0),
    }
