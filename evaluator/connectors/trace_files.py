"""Reads spans from files: OTLP request bodies, or what Langfuse's API returned."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from evaluator.connectors.langfuse.observations import observation_span, trace_spans
from evaluator.connectors.otlp.decode import Batch, parse_document, parse_protobuf, read_logs, read_spans
from evaluator.connectors.otlp.limits import decompress
from evaluator.errors import PermanentError
from evaluator.files.limits import FILE_BYTES
from evaluator.files.text import TextLines, json_values, read_bytes
from evaluator.model import Span

_EXPECTED = (
    "Expected an OTLP request body (protobuf or JSON), or JSON from Langfuse's observations or traces API."
)


def read_traces(paths: Iterable[Path]) -> dict[str, list[Span]]:
    """The spans of each trace, which may be spread over the files."""
    traces: dict[str, dict[str, Span]] = {}
    for path in paths:
        data = read_bytes(path)
        try:
            spans = _spans(data)
        except PermanentError as error:
            raise PermanentError(f"{path}: {error}") from None
        for span in spans:
            traces.setdefault(span.trace_id, {}).setdefault(span.span_id, span)
    return {trace_id: list(spans.values()) for trace_id, spans in traces.items()}


def _spans(data: bytes) -> list[Span]:
    if data.startswith(b"\x1f\x8b"):
        data = decompress(data, "gzip", FILE_BYTES)
    if not data.strip():
        raise PermanentError(f"the file is empty. {_EXPECTED}")
    # A protobuf body starts with a line feed, and can go on with a brace, so it is tried first.
    if (spans := _from_protobuf(data)) is not None:
        return spans
    if not re.match(rb"[\s\x00\xef\xbb\xbf\xfe\xff]*([\[{]|//|```)", data):
        raise PermanentError(f"this is neither protobuf nor JSON. {_EXPECTED}")
    return [span for _, document in json_values(TextLines(data)) for span in _from_json(document)]


def _from_protobuf(data: bytes) -> list[Span] | None:
    try:
        batch = read_spans(parse_protobuf(data, ExportTraceServiceRequest, FILE_BYTES))
        if batch.spans:
            return _complete(batch)
    except PermanentError:
        pass
    try:
        logs = parse_protobuf(data, ExportLogsServiceRequest, FILE_BYTES)
    except PermanentError:
        return None
    return read_logs(logs).spans if logs.resource_logs else None


def _from_json(document: Any) -> Iterator[Span]:
    if isinstance(document, list):
        for item in document:
            yield from _from_json(item)
    elif not isinstance(document, dict):
        raise PermanentError(f"it holds a {type(document).__name__} where an object should be. {_EXPECTED}")
    elif {"resourceSpans", "resource_spans"} & set(document):
        yield from _complete(read_spans(parse_document(document, ExportTraceServiceRequest)))
    elif {"resourceLogs", "resource_logs"} & set(document):
        yield from read_logs(parse_document(document, ExportLogsServiceRequest)).spans
    elif "traceId" in document and "startTime" in document:
        yield observation_span(document)
    elif "timestamp" in document and "id" in document:
        yield from trace_spans(document)
    elif isinstance(document.get("data"), list):
        yield from _from_json(document["data"])
    elif isinstance(trace := document.get("trace"), dict):
        yield from trace_spans({"observations": document.get("observations")} | trace)
    else:
        raise PermanentError(f"no spans or observations found. {_EXPECTED}")


def _complete(batch: Batch) -> list[Span]:
    if batch.rejected:
        raise PermanentError(f"{batch.rejected} of its spans cannot be read. {batch.message}")
    return batch.spans
