"""OTLP over gRPC."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Any

import grpc

from evaluator.connectors.otlp.receiver import Receiver, Signal, in_time, status_codes
from evaluator.errors import EvaluatorError, PermanentError

# gRPC tells a message's size only once it holds all of it, so few are read at a time.
_READ_AT_ONCE = 2
_SERVICES: dict[Signal, str] = {
    "traces": "opentelemetry.proto.collector.trace.v1.TraceService",
    "logs": "opentelemetry.proto.collector.logs.v1.LogsService",
    "metrics": "opentelemetry.proto.collector.metrics.v1.MetricsService",
}


def create_server(receiver: Receiver, authorize: Callable[[str | None], None]) -> grpc.aio.Server:
    """`authorize` gets the authorization header, and raises if the caller is not allowed."""
    reading = asyncio.Semaphore(_READ_AT_ONCE)

    def handler(signal: Signal) -> "grpc.RpcMethodHandler[bytes, bytes]":
        # Takes bytes, so that a malformed message gets our answer instead of gRPC's INTERNAL.
        async def export(_: AsyncIterator[bytes], context: grpc.aio.ServicerContext[Any, Any]) -> bytes:
            try:
                with receiver.admitting() as share:
                    headers = dict(tuple(context.invocation_metadata() or ()))
                    authorize(str(headers.get("authorization", "")))
                    async with in_time(), reading:
                        # The iterator would keep the body in memory until the next garbage collection.
                        body = await context.read()
                    if not isinstance(body, bytes):
                        raise PermanentError("The call ended without a message that fits.")
                    return (await receiver.export(signal, body, share)).SerializeToString()
            except EvaluatorError as error:
                # `abort` would leak memory: gRPC keeps its exception, which refers to the whole body.
                context.set_code(status_codes(error)[1])
                context.set_details(str(error))
                return b""

        # On the wire this equals a unary call, but the body is not read until the request is admitted.
        return grpc.stream_unary_rpc_method_handler(export)

    return grpc.aio.server(
        handlers=[
            grpc.method_handlers_generic_handler(service, {"Export": handler(signal)})
            for signal, service in _SERVICES.items()
        ],
        options=[
            ("grpc.max_receive_message_length", min(receiver.max_body_bytes, 2**31 - 1)),
            # Bandwidth probing widens the flow-control window, so waiting requests would fill the memory.
            ("grpc.http2.bdp_probe", 0),
            ("grpc.http2.lookahead_bytes", 2**20),
            # Otherwise a second process can bind the same port and silently take half the traffic.
            ("grpc.so_reuseport", 0),
        ],
    )
