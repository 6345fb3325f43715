"""Decodes export requests from HTTP and gRPC alike, and answers once `pipeline/ingest.py` has committed them."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from functools import partial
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

from evaluator.connectors.otlp.decode import Batch, parse_json, parse_protobuf, read_logs, read_spans
from evaluator.connectors.otlp.limits import decompress, expands_too_far
from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.model import Span

log = logging.getLogger(__name__)

Signal = Literal["traces", "logs", "metrics"]

# Exporters give up at once if asked to wait longer than their own timeout.
RETRY_SECONDS = 1
_MOST_AT_ONCE = 64
# How many bodies of the largest size all requests together may hold.
_BODIES_AT_ONCE = 2
_SENDING_SECONDS = 60
# Decoding this much takes less than handing it to a thread.
_SMALL_BODY = 2**16
_GRPC_CODES = {
    401: StatusCode.UNAUTHENTICATED,
    413: StatusCode.RESOURCE_EXHAUSTED,
    503: StatusCode.UNAVAILABLE,
}


def status_codes(error: EvaluatorError) -> tuple[int, StatusCode]:
    """Maps an error to its HTTP and gRPC codes. Never 500: exporters would drop the batch, while they retry a 503."""
    status = (error.status or 400) if isinstance(error, PermanentError) else 503
    return status, _GRPC_CODES.get(status, StatusCode.INVALID_ARGUMENT)


@asynccontextmanager
async def in_time() -> AsyncIterator[None]:
    """Limits the time for reading a body, so that a stalled sender does not hold memory."""
    try:
        async with asyncio.timeout(_SENDING_SECONDS):
            yield
    except TimeoutError:
        raise RetryableError(f"The body did not arrive within {_SENDING_SECONDS} seconds.") from None


class Share:
    """One request's share of the memory budget for request bodies."""

    def __init__(self, everyone: set["Share"], capacity: int) -> None:
        self._everyone, self._capacity = everyone, capacity
        self._bytes = 0

    def hold(self, size: int) -> None:
        """Reserves memory. A lone request always fits. It is thread-safe, as a request changes only its own share."""
        self._bytes = size
        if sum(share._bytes for share in tuple(self._everyone)) > max(self._capacity, size):
            self._bytes = 0
            raise RetryableError("Too many large export requests at once. Try again.")


class Receiver:
    def __init__(self, commit: Callable[[list[Span]], Awaitable[None]], max_body_bytes: int) -> None:
        self._commit = commit
        self.max_body_bytes = max_body_bytes
        self._shares: set[Share] = set()
        # One decoder is enough: decoding takes the most memory, and more threads would share one core anyway.
        self._decoder = ThreadPoolExecutor(1, "otlp-decode")
        self.spans: Counter[str] = Counter()
        self.refusals: Counter[int] = Counter()

    @contextmanager
    def admitting(self) -> Iterator[Share]:
        """Wraps one request. Whatever goes wrong inside leaves as an EvaluatorError, and is counted."""
        self._shares.add(share := Share(self._shares, _BODIES_AT_ONCE * self.max_body_bytes))
        try:
            if len(self._shares) > _MOST_AT_ONCE:
                raise RetryableError("Too many export requests at once. Try again.")
            yield share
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
            self._shares.remove(share)

    async def export(
        self, signal: Signal, body: bytes, share: Share, *, is_json: bool = False, encoding: str = ""
    ) -> Message:
        share.hold(len(body))
        decode = partial(self._decode, signal, body, share, is_json, encoding)
        if len(body) <= _SMALL_BODY and not (is_json or encoding):
            batch = decode()
        else:
            batch = await asyncio.wrap_future(self._decoder.submit(decode))
        await self._commit(batch.spans)
        if signal != "traces":
            return ExportLogsServiceResponse() if signal == "logs" else ExportMetricsServiceResponse()
        self.spans.update(accepted=len(batch.spans), rejected=batch.rejected)
        response = ExportTraceServiceResponse()
        if batch.rejected:
            response.partial_success.rejected_spans = batch.rejected
            response.partial_success.error_message = batch.message
        return response

    def _decode(self, signal: Signal, body: bytes, share: Share, is_json: bool, encoding: str) -> Batch:
        limit = self.max_body_bytes
        body = decompress(body, encoding, limit)
        share.hold(len(body))
        parse = parse_json if is_json else parse_protobuf
        if signal == "logs":
            return read_logs(parse(body, ExportLogsServiceRequest, limit))
        if signal == "metrics":
            # Metrics are accepted and dropped, so that apps with one endpoint for all signals log no errors.
            parse(body, ExportMetricsServiceRequest, limit)
            return Batch()
        batch = read_spans(parse(body, ExportTraceServiceRequest, limit))
        if batch.added_bytes > _BODIES_AT_ONCE * limit:
            raise expands_too_far()
        share.hold(len(body) + batch.added_bytes)
        return batch
