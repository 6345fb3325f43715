"""Accepts export requests, whichever way they came, and answers only after the commit."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from google.protobuf.message import Message
from grpc import StatusCode
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import (
    ExportLogsServiceRequest,
    ExportLogsServiceResponse,
)
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import (
    ExportMetricsServiceRequest,
    ExportMetricsServiceResponse,
)
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)

from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.model import Span
from evaluator.sources.otlp.compression import decompress
from evaluator.sources.otlp.decode import Batch, parse_json, parse_protobuf, read_logs, read_spans

log = logging.getLogger(__name__)

Signal = Literal["traces", "logs", "metrics"]

# Exporters give up at once if asked to wait longer than their own timeout.
RETRY_SECONDS = 1
_MOST_AT_ONCE = 64
_GRPC_CODES = {
    401: StatusCode.UNAUTHENTICATED,
    413: StatusCode.RESOURCE_EXHAUSTED,
    503: StatusCode.UNAVAILABLE,
}


def status_codes(error: EvaluatorError) -> tuple[int, StatusCode]:
    """Exporters retry a 503 and lose the batch on a 500, so no failure of ours may become that."""
    status = (error.status or 400) if isinstance(error, PermanentError) else 503
    return status, _GRPC_CODES.get(status, StatusCode.INVALID_ARGUMENT)


class Receiver:
    def __init__(self, commit: Callable[[list[Span]], Awaitable[None]], max_body_bytes: int) -> None:
        self._commit = commit
        self.max_body_bytes = max_body_bytes
        self._in_flight = 0
        self.spans: Counter[str] = Counter()
        self.refusals: Counter[int] = Counter()

    @contextmanager
    def admitting(self) -> Iterator[None]:
        """Wraps one request. Whatever goes wrong inside leaves as an EvaluatorError, and is counted."""
        self._in_flight += 1
        try:
            if self._in_flight > _MOST_AT_ONCE:
                raise RetryableError("Too many export requests at once. Try again.")
            yield
        except EvaluatorError as error:
            self.refusals[status_codes(error)[0]] += 1
            log.warning("Refused an OTLP request. %s", error)
            raise
        except Exception:
            self.refusals[503] += 1
            log.exception("Cannot take an OTLP request")
            raise RetryableError(
                "The request could not be stored. The service's log has the cause."
            ) from None
        finally:
            self._in_flight -= 1

    async def export(
        self, signal: Signal, body: bytes, *, is_json: bool = False, encoding: str = ""
    ) -> Message:
        batch = await asyncio.to_thread(self._decode, signal, body, is_json, encoding)
        await self._commit(batch.spans)
        if signal != "traces":
            return ExportLogsServiceResponse() if signal == "logs" else ExportMetricsServiceResponse()
        self.spans.update(accepted=len(batch.spans), rejected=batch.rejected)
        response = ExportTraceServiceResponse()
        if batch.rejected:
            response.partial_success.rejected_spans = batch.rejected
            response.partial_success.error_message = batch.message
        return response

    def _decode(self, signal: Signal, body: bytes, is_json: bool, encoding: str) -> Batch:
        body = decompress(body, encoding, self.max_body_bytes)
        parse = parse_json if is_json else parse_protobuf
        if signal == "traces":
            return read_spans(parse(body, ExportTraceServiceRequest))
        if signal == "logs":
            return read_logs(parse(body, ExportLogsServiceRequest))
        # Metrics are taken only so that apps with one endpoint for everything log no errors.
        parse(body, ExportMetricsServiceRequest)
        return Batch()
